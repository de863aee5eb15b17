use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;
use proptest::{prelude::*, sample::select};

use super::*;
use crate::testing::{is_move, seeded};

fn facts_of(words: &[String], length: usize, moves: Moves) -> ListFacts {
    ask(SurveyList(ListSlice { list: List::Words(words.join(",")), length, moves })).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_facts_are_those_of_comparing_every_pair(
        list in prop::collection::btree_set("[abc]{2,4}", 1..40),
        moves in select(Moves::SETS.to_vec()),
    ) {
        let list = Vec::from_iter(list);
        let facts = facts_of(&list, 3, moves);
        let words: Vec<&String> = list.iter().filter(|word| moves.allows(Moves::ADD_DROP) || word.len() == 3).collect();
        let neighbours = |word: &&String| Vec::from_iter(words.iter().copied().filter(|other| is_move(word, other, moves)));
        let counts: Vec<usize> = words.iter().map(|word| neighbours(word).len()).collect();
        let groups: BTreeSet<BTreeSet<&String>> = words.iter().map(|&word| bfs_reach(word, neighbours).collect()).collect();
        prop_assert_eq!([facts.words, 2 * facts.edges as usize, facts.groups], [words.len(), counts.iter().sum(), groups.len()]);
        for (count, &so_many) in facts.words_by_neighbours.iter().enumerate() {
            prop_assert_eq!(so_many, counts.iter().filter(|&&other| other == count).count());
        }
        prop_assert_eq!(facts.alone.len(), facts.words_by_neighbours[0]);
        let largest = groups.iter().map(BTreeSet::len).max().filter(|&size| size > 1);
        prop_assert_eq!(facts.largest_groups.first().map(|group| group.count), largest);
        for WordCount { word, count } in facts.best_connected {
            let found = ask(FindNeighbours { word: word.clone(), list: List::Words(list.join(",")), moves }).unwrap();
            prop_assert_eq!([count, found.count], [neighbours(&&word).len(); 2]);
        }
    }
}

/// Every two of them are neighbours, so to visit each edge would take far longer than a test may.
#[test]
fn a_dense_list_is_measured_without_visiting_its_edges() {
    let words: Vec<String> = ('\u{4e00}'..).take(20_000).map(String::from).collect();
    let facts = facts_of(&words, 1, Moves::CHANGE);
    assert_eq!((facts.edges, facts.groups), (199_990_000, 1));
}
