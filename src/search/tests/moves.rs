//! Every set of moves against a plain search that compares all pairs, and has its own idea of each move.

use std::{collections::BTreeMap, sync::Arc};

use proptest::{collection::btree_set, prelude::*, sample::select};

use crate::{
    lesson::step_work::work_of_step,
    search::*,
    testing::{is_move, prepared_with, seeded, texts},
    words::Moves,
};

/// For each word that `start` reaches, its distance and its number of shortest ladders.
fn plain_search<'a>(words: &[&'a str], start: &'a str, moves: Moves) -> BTreeMap<&'a str, (usize, u64)> {
    let mut reached = BTreeMap::from([(start, (0, 1))]);
    for depth in 1..words.len() {
        let last: Vec<(&str, u64)> =
            reached.iter().filter(|(_, found)| found.0 == depth - 1).map(|(word, found)| (*word, found.1)).collect();
        for word in words {
            let ways: u64 = last.iter().filter(|(before, _)| is_move(before, word, moves)).map(|(_, ways)| ways).sum();
            if ways > 0 {
                reached.entry(word).or_insert((depth, ways));
            }
        }
    }
    reached
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_search_and_method_agrees_with_a_plain_search(
        list in btree_set("[abé]{1,5}", 2..40),
        moves in select(Moves::SETS.to_vec()),
        ends: [prop::sample::Index; 2],
    ) {
        let mut words: Vec<&str> = list.iter().map(String::as_str).collect();
        let start = *ends[0].get(&words);
        words.retain(|word| moves.allows(Moves::ADD_DROP) || word.chars().count() == start.chars().count());
        let end = *ends[1].get(&words);
        // The start is left out of the list, so that it has to join it.
        let listed: Vec<&str> = list.iter().map(String::as_str).filter(|&word| word != start).collect();
        let prepared = prepared_with(moves, start, end, &listed.join(" "));
        let lexicon = prepared.graph.words();
        prop_assert_eq!(&texts(&prepared, &Vec::from_iter(lexicon.ids())), &words);

        let reached = plain_search(&words, start, moves);
        for (id, word) in lexicon.ids().zip(&words) {
            let expected: Vec<&str> = words.iter().copied().filter(|other| is_move(word, other, moves)).collect();
            prop_assert_eq!(texts(&prepared, &prepared.graph.neighbours(id)), expected);
            let estimate = lexicon.fewest_steps(prepared.start, id) as usize;
            prop_assert!(reached.get(word).is_none_or(|found| estimate <= found.0));
        }
        let (length, count) = reached.get(end).map_or((0, 0), |found| (found.0 + 1, found.1));
        let ladders = Ladders::new(Arc::clone(&prepared.graph), &prepared.breadth_first());
        prop_assert_eq!(ladders.count(), count.to_string());
        prop_assert_eq!((0..).map_while(|rank| ladders.nth(rank)).count() as u64, count);

        for search in Search::ALL {
            let by_buckets = prepared.run(search, Method::Buckets).unwrap();
            let ladder = texts(&prepared, &by_buckets.ladder_nodes());
            prop_assert!(ladder.windows(2).all(|pair| is_move(&pair[0], &pair[1], moves)));
            let may_be_longer = search == Search::DepthFirst && length > 0;
            prop_assert!(ladder.len() == length || (may_be_longer && ladder.len() > length));
            for method in Method::ALL {
                let replay = Replay::new(search, &prepared, prepared.run(search, method).unwrap());
                prop_assert_eq!(&replay.trace.entries, &by_buckets.entries);
                for position in 1..=replay.last_position() {
                    let checks = replay.trace.checks(position) - replay.trace.checks(position - 1);
                    let work = work_of_step(&replay, method, position).unwrap();
                    prop_assert_eq!(work.checks, checks as usize, "{:?} {:?} {:?}", search, method, work);
                }
            }
        }

        let farthest = |word| plain_search(&words, word, moves).into_values().map(|found| found.0).max().unwrap();
        let longest = farthest_pairs(&prepared.graph, 1, &mut |_| {}).first().map_or(0, |pair| pair.steps);
        prop_assert_eq!(Some(longest as usize), words.iter().copied().map(farthest).max());
    }
}

#[test]
fn the_index_stays_linear_where_every_word_drops_to_the_same_one() {
    let list: String = ('一'..).take(5000).map(|letter| format!("a{letter} ")).collect();
    let prepared = prepared_with(Moves::ANY, "a", "a丁", &list);
    let graph = &prepared.graph;
    assert_eq!(graph.neighbours(prepared.start).len(), 5000);
    let buckets: std::collections::HashSet<_> = graph.words().ids().flat_map(|word| graph.buckets_of(word)).collect();
    assert_eq!(buckets.into_iter().map(|&bucket| graph.members(bucket).len()).sum::<usize>(), 3 * 5000);
}
