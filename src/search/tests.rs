//! Every search and neighbour method, held against `pathfinding` working on plain strings.

use std::collections::BTreeSet;

use pathfinding::prelude::{astar_bag_collect, bfs, dijkstra_all};
use proptest::prelude::*;

use super::*;
use crate::testing::{every_string, graph_of, prepared, seeded, texts};

fn one_apart(first: &str, second: &str) -> bool {
    first.chars().zip(second.chars()).filter(|(ours, theirs)| ours != theirs).count() == 1
}

fn neighbours_in(list: &BTreeSet<String>, word: &str) -> Vec<String> {
    list.iter().filter(|other| one_apart(word, other)).cloned().collect()
}

fn oracle_ladders(list: &BTreeSet<String>, start: &str, end: &str) -> Vec<Vec<String>> {
    let mut list = list.clone();
    list.insert(end.to_owned());
    let successors = |word: &String| neighbours_in(&list, word).into_iter().map(|next| (next, 1));
    let mut ladders = astar_bag_collect(&start.to_owned(), successors, |_| 0, |word| word == end).unwrap_or_default().0;
    ladders.sort();
    ladders
}

/// Small alphabets make for well-joined graphs; the long prefix pushes letters out of the packed keys.
fn inputs() -> impl Strategy<Value = (BTreeSet<String>, String, String)> {
    prop::sample::select(vec!["[a-d]{3}", "[abéж字]{3}", "[a-c]{4}", "[a-z]", "[ab]{6}", "[ab]{2}q{30}[a-c]{2}"])
        .prop_flat_map(|word| (prop::collection::btree_set(word, 0..22), word, word))
}

fn joined(list: &BTreeSet<String>) -> String {
    list.iter().cloned().collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn shortest_ladders_are_counted_and_listed_in_order((list, start, end) in inputs()) {
        let expected = oracle_ladders(&list, &start, &end);
        let prepared = prepared(&start, &end, &joined(&list));
        let trace = prepared.breadth_first();
        let ladders = Ladders::new(prepared.graph.clone(), &trace);
        let listed: Vec<_> = (0..).map_while(|rank| ladders.nth(rank)).map(|ladder| texts(&prepared, &ladder)).collect();
        prop_assert_eq!(ladders.count(), expected.len().to_string());
        prop_assert_eq!(&listed, &expected);
        prop_assert_eq!(texts(&prepared, &trace.ladder_words()), expected.first().cloned().unwrap_or_default());

        let mut on_all = expected.first().cloned().unwrap_or_default();
        on_all.retain(|word| ![&start, &end].contains(&word) && expected.iter().all(|ladder| ladder.contains(word)));
        prop_assert_eq!(texts(&prepared, &ladders.unavoidable()), on_all);

        let cost = |word: &str| word.bytes().map(u64::from).sum::<u64>() % 5;
        let total = |rank: &usize| expected[*rank].iter().map(|word| cost(word)).sum::<u64>();
        let cheapest = ladders.cheapest(&|id| cost(&prepared.graph.words().text(id)));
        prop_assert_eq!(cheapest, (0..expected.len()).min_by_key(total).map(|rank| rank as u64));
    }

    #[test]
    fn every_search_by_every_method_finds_a_valid_ladder((list, start, end) in inputs()) {
        let shortest = oracle_ladders(&list, &start, &end).first().map_or(0, Vec::len);
        let prepared = prepared(&start, &end, &joined(&list));
        for (search, method) in Search::ALL.into_iter().flat_map(|search| Method::ALL.map(|method| (search, method))) {
            let trace = prepared.run(search, method).unwrap();
            prop_assert_eq!(&trace.entries, &prepared.run(search, Method::Buckets).unwrap().entries);
            let ladder = texts(&prepared, &trace.ladder_words());
            if search == Search::DepthFirst && shortest > 0 {
                prop_assert!(ladder.len() >= shortest);
            } else {
                prop_assert_eq!(ladder.len(), shortest, "{:?}", search);
            }
            if shortest > 0 {
                prop_assert_eq!((&ladder[0], ladder.last().unwrap()), (&start, &end));
                prop_assert!(ladder.windows(2).all(|pair| one_apart(&pair[0], &pair[1])));
                prop_assert!(ladder.iter().all(|word| list.contains(word) || *word == start || *word == end));
            }
        }
    }

    #[test]
    fn the_queue_shows_the_word_that_is_taken_next((list, start, end) in inputs()) {
        let prepared = prepared(&start, &end, &joined(&list));
        for search in Search::ALL {
            let replay = Replay::new(search, &prepared, prepared.run(search, Method::Buckets).unwrap());
            for (position, step) in replay.trace.steps.iter().enumerate() {
                let front = replay.queue(replay.trace.entry(step.expanded).side, position, 2);
                prop_assert_eq!(front.entries[0], step.expanded);
            }
        }
    }

    #[test]
    fn the_longest_ladder_is_the_longest_of_all_searches((list, _, _) in inputs()) {
        prop_assume!(!list.is_empty());
        let successors = |word: &String| neighbours_in(&list, word).into_iter().map(|next| (next, 1));
        let expected = list.iter().flat_map(|word| dijkstra_all(word, successors).into_values()).map(|(_, steps)| steps).max();
        let graph = graph_of(&joined(&list));
        let found = longest_ladder(&graph, &mut |_| {}).unwrap();
        prop_assert_eq!(found.steps, expected.unwrap_or(0));
        let end = graph.words().text(found.end);
        let ladder = bfs(&graph.words().text(found.start), |word| neighbours_in(&list, word), |word| *word == end);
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
    assert_eq!(longest_ladder(&graph, &mut |_| {}).unwrap().steps, 5);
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
    let id = |text| graph.words().find(&crate::words::Word::parse(text).unwrap()).unwrap();
    assert_eq!(bridges(&graph, &[id("cat"), id("cot")], &[id("dog")]), [id("cog")]);
}
