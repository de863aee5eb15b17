//! Every search and neighbour method, held against `pathfinding` working on plain strings.

mod amending;
mod moves;
mod networks;

use std::{collections::BTreeSet, sync::Arc};

use pathfinding::prelude::{astar_bag_collect, bfs, dijkstra_all};
use proptest::prelude::*;

use super::*;
use crate::{
    testing::{every_string, graph_of, prepared, seeded, texts},
    words::Word,
};

fn one_apart(first: &str, second: &str) -> bool {
    first.chars().zip(second.chars()).filter(|(ours, theirs)| ours != theirs).count() == 1
}

fn neighbours_in(list: &BTreeSet<String>, word: &str) -> Vec<String> {
    list.iter().filter(|other| one_apart(word, other)).cloned().collect()
}

/// A list and two words of its length, which need not be in it.
#[derive(Debug)]
struct SearchCase {
    list: BTreeSet<String>,
    start: String,
    end: String,
}

impl SearchCase {
    fn list_text(&self) -> String {
        Vec::from_iter(self.list.clone()).join(" ")
    }

    fn prepared(&self) -> PreparedQuestion {
        prepared(&self.start, &self.end, &self.list_text())
    }

    fn is_an_end(&self, word: &str) -> bool {
        word == self.start || word == self.end
    }

    /// Every shortest ladder, in alphabetical order.
    fn expected_ladders(&self) -> Vec<Vec<String>> {
        let mut list = self.list.clone();
        list.insert(self.end.clone());
        let successors = |word: &String| neighbours_in(&list, word).into_iter().map(|next| (next, 1));
        let found = astar_bag_collect(&self.start, successors, |_| 0, |word| *word == self.end);
        let Some((mut ladders, _steps)) = found else { return Vec::new() };
        ladders.sort();
        ladders
    }
}

/// Small alphabets make for well-joined graphs; the long run of q pushes letters out of the packed keys.
fn cases() -> impl Strategy<Value = SearchCase> {
    let patterns = vec!["[a-d]{3}", "[abéж字]{3}", "[a-c]{4}", "[a-z]", "[ab]{6}", "[ab]{2}q{30}[a-c]{2}"];
    prop::sample::select(patterns)
        .prop_flat_map(|word| (prop::collection::btree_set(word, 0..22), word, word))
        .prop_map(|(list, start, end)| SearchCase { list, start, end })
}

fn assert_is_ladder(ladder: &[String], case: &SearchCase) {
    assert_eq!(ladder.first(), Some(&case.start));
    assert_eq!(ladder.last(), Some(&case.end));
    assert!(ladder.windows(2).all(|pair| one_apart(&pair[0], &pair[1])));
    assert!(ladder.iter().all(|word| case.list.contains(word) || case.is_an_end(word)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn shortest_ladders_are_counted_and_listed_in_order(case in cases()) {
        let expected = case.expected_ladders();
        let first = expected.first().cloned().unwrap_or_default();
        let prepared = case.prepared();
        let trace = prepared.breadth_first();
        prop_assert_eq!(&texts(&prepared, &trace.ladder_nodes()), &first);

        let ladders = Ladders::new(prepared.graph.clone(), &trace);
        let listed = (0..).map_while(|rank| ladders.nth(rank)).map(|ladder| texts(&prepared, &ladder));
        prop_assert_eq!(&listed.collect::<Vec<_>>(), &expected);
        prop_assert_eq!(ladders.count(), expected.len().to_string());

        let mut on_all = first;
        on_all.retain(|word| !case.is_an_end(word) && expected.iter().all(|ladder| ladder.contains(word)));
        prop_assert_eq!(texts(&prepared, &ladders.unavoidable()), on_all);

        let cost = |word: &str| word.bytes().map(u64::from).sum::<u64>() % 5;
        let total = |rank: &usize| expected[*rank].iter().map(|word| cost(word)).sum::<u64>();
        let cheapest = ladders.cheapest(|id| cost(&prepared.graph.words().text(id)));
        prop_assert_eq!(cheapest, (0..expected.len()).min_by_key(total).map(|rank| rank as u64));
    }

    #[test]
    fn every_search_finds_a_valid_ladder(case in cases()) {
        let shortest = case.expected_ladders().first().map_or(0, Vec::len);
        let prepared = case.prepared();
        for search in Search::ALL {
            let trace = prepared.run(search, Method::Buckets).unwrap();
            let ladder = texts(&prepared, &trace.ladder_nodes());
            if shortest > 0 {
                assert_is_ladder(&ladder, &case);
            }
            let may_be_longer = search == Search::DepthFirst && shortest > 0;
            prop_assert!(may_be_longer || ladder.len() == shortest, "{:?}", search);
        }
    }

    #[test]
    fn every_method_gives_the_same_entries_and_ladder(case in cases()) {
        let prepared = case.prepared();
        for search in Search::ALL {
            let by_buckets = prepared.run(search, Method::Buckets).unwrap();
            for method in [Method::Substitute, Method::Pairs] {
                let trace = prepared.run(search, method).unwrap();
                prop_assert_eq!(&trace.entries, &by_buckets.entries);
                prop_assert_eq!(&trace.ladder, &by_buckets.ladder);
            }
        }
    }

    #[test]
    fn the_queue_shows_the_word_that_is_taken_next(case in cases()) {
        let prepared = case.prepared();
        for search in Search::ALL {
            let replay = Replay::new(search, &prepared, prepared.run(search, Method::Buckets).unwrap());
            for (position, step) in replay.trace.steps.iter().enumerate() {
                let front = replay.queue(replay.trace.entry(step.expanded).side, position, 2);
                prop_assert_eq!(front.entries[0], step.expanded);
            }
        }
    }

    #[test]
    fn the_longest_ladder_is_the_longest_of_all_searches(case in cases()) {
        prop_assume!(!case.list.is_empty());
        let neighbours = |word: &String| neighbours_in(&case.list, word);
        let successors = |word: &String| neighbours(word).into_iter().map(|next| (next, 1));
        let routes = case.list.iter().flat_map(|word| dijkstra_all(word, successors).into_values());
        let expected = routes.map(|(_parent, steps)| steps).max().unwrap_or(0);

        let graph = graph_of(&case.list_text());
        let found = farthest_pairs(&graph, 1, &mut |_| {}).pop();
        prop_assert_eq!(found.as_ref().map_or(0, |pair| pair.steps), expected);
        let Some(found) = found else { return Ok(()) };
        let end = graph.words().text(found.end);
        let ladder = bfs(&graph.words().text(found.start), neighbours, |word| *word == end);
        prop_assert_eq!(ladder.unwrap().len() as u32, found.steps + 1);
    }
}

#[test]
fn counts_pass_128_bits() {
    // Each block of four letters turns from a to b in any of 24 orders, and then from b to c likewise.
    let mut words = Vec::new();
    for (old, new) in [("a", "b"), ("b", "c")] {
        for block in 0..16 {
            let spell = |middle: String| new.repeat(4 * block) + &middle + &old.repeat(60 - 4 * block);
            words.extend(every_string(&format!("{old}{new}"), 4).into_iter().map(spell));
        }
    }
    let prepared = prepared(&"a".repeat(64), &"c".repeat(64), &words.join(" "));
    let ladders = Ladders::new(prepared.graph.clone(), &prepared.breadth_first());
    assert_eq!(ladders.count(), num_bigint::BigUint::from(24_u32).pow(32).to_string());
    assert_eq!(ladders.nth(u64::MAX - 1).unwrap().len(), 129);
}

#[test]
fn work_stays_linear_where_every_word_is_a_neighbour() {
    let words: Vec<String> = ('\u{4e00}'..).take(20_000).map(String::from).collect();
    let prepared = prepared(&words[0], "", &words.join(" "));
    for search in [Search::BreadthFirst, Search::DepthFirst] {
        let trace = prepared.run(search, Method::Buckets).unwrap();
        assert_eq!(trace.entries.len(), 20_000);
        assert!(trace.checks(trace.steps.len()) <= 3 * 20_000);
    }
    assert_eq!(prepared.run(Search::BreadthFirst, Method::Pairs), Err(TooCostly { checks: 199_990_000 }));
    assert_eq!(prepared.run(Search::BreadthFirst, Method::Substitute), Err(TooCostly { checks: 399_980_000 }));
}

#[test]
fn the_longest_ladder_is_found_where_bounds_settle_nothing() {
    let graph = graph_of(&every_string("abcd", 5).join(" "));
    assert_eq!(farthest_pairs(&graph, 1, &mut |_| {})[0].steps, 5);
}

#[test]
fn each_method_counts_its_own_work() {
    let prepared = prepared("hit", "cog", "hot dot dog lot log cog");
    let checks = Method::ALL.map(|method| prepared.run(Search::BreadthFirst, method).unwrap().checks(6));
    let both_ends = prepared.run(Search::Bidirectional, Method::Pairs).unwrap();
    assert_eq!(both_ends.checks(both_ends.steps.len()), 21);
    // Six words are taken. The alphabet has eight letters, and the seven words make 21 pairs.
    assert_eq!(checks, [6 * 3 + 12, 6 * 3 * 7, 21]);
}

#[test]
fn a_bridge_touches_both_sides() {
    let graph = graph_of("cat cot dog cog hat");
    let id = |text| graph.words().find(&Word::parse(text).unwrap()).unwrap();
    assert_eq!(bridges(&graph, &[id("cat"), id("cot")], &[id("dog")]), [id("cog")]);
}

fn parsed(texts: &[impl AsRef<str>]) -> Vec<Word> {
    texts.iter().map(|text| Word::parse(text.as_ref()).unwrap()).collect()
}

#[test]
fn only_listed_words_between_the_ends_are_avoided() {
    let mut question = Question::parse("hit", "cog", Rule::Classic).unwrap();
    question.avoid = parsed(&["dot", "cog", "zzz", "dots", "dog", "dot"]);
    let prepared = question.prepare(&Arc::new(graph_of("hot dot dog lot log cog")));
    assert_eq!(prepared.avoided, parsed(&["dot", "dog"]));
    assert_eq!(texts(&prepared, &prepared.breadth_first().ladder_nodes()), ["hit", "hot", "lot", "log", "cog"]);
}

#[test]
fn ten_thousand_words_can_be_avoided() {
    let list = every_string("abcdefghijklmn", 4);
    let mut question = Question::parse("nnnn", "", Rule::Classic).unwrap();
    question.avoid = parsed(&list[..10_000]);
    let prepared = question.prepare(&Arc::new(graph_of(&list.join(" "))));
    assert_eq!(prepared.avoided, question.avoid);
    assert_eq!(prepared.breadth_first().entries.len(), list.len() - 10_000);
}

#[test]
fn a_refusal_reaches_the_page_unchanged() {
    for end in ["c g", "c0g", "cogs"] {
        let error = Question::parse("hit", end, Rule::Classic).unwrap_err();
        let bytes = postcard::to_allocvec(&error).unwrap();
        assert_eq!(postcard::from_bytes(&bytes), Ok(error));
    }
}
