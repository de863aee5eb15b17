//! An amended graph against one that is built anew from the spellings of its words.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::{Index, select},
};

use crate::{
    search::Graph,
    testing::seeded,
    words::{Lengths, Moves, Word, WordId, reader::read_separated},
};

fn built_from(words: &BTreeSet<String>, lengths: Lengths, moves: Moves) -> Graph {
    let text = Vec::from_iter(words.clone()).join(" ");
    Graph::new(read_separated(&text).lexicon_of(lengths).under(moves))
}

/// Each word's buckets with their members. A bucket's number is the order in which it is first met, so two graphs
/// give the same rows only if the same words share buckets, on which a search's count of checks depends.
fn rows(graph: &Graph) -> Vec<Vec<(usize, &[WordId])>> {
    let mut numbers = BTreeMap::new();
    let mut describe = |&bucket| {
        let next_number = numbers.len();
        (*numbers.entry(bucket).or_insert(next_number), graph.members(bucket))
    };
    graph.words().ids().map(|word| graph.buckets_of(word).iter().map(&mut describe).collect()).collect()
}

/// A list, and words to add. Those may be listed already, repeated, neighbours, or spelled with new letters.
fn lists(moves: Moves) -> impl Strategy<Value = (Moves, BTreeSet<String>, Vec<String>)> {
    let (listed, added) =
        if moves.allows(Moves::ADD_DROP) { ("[bdé]{1,4}", "[abcdé]{1,5}") } else { ("[bdé]{3}", "[abcdé]{3}") };
    (Just(moves), btree_set(listed, 1..25), vec(prop_oneof![listed, added], 0..4))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn an_amended_graph_equals_one_built_from_strings(
        (moves, list, added) in select(Moves::SETS.to_vec()).prop_flat_map(lists),
        picks in vec(any::<Index>(), 0..8),
    ) {
        let lengths = if moves.allows(Moves::ADD_DROP) { 1..=5 } else { 3..=3 };
        let graph = built_from(&list, lengths.clone(), moves);
        let words = graph.words();
        // A question never avoids its own ends.
        let mut removed: BTreeSet<WordId> = picks.iter().map(|pick| WordId::new(pick.index(list.len()))).collect();
        removed.retain(|&word| !added.contains(&words.text(word)));
        let kept = words.ids().filter(|word| !removed.contains(word)).map(|word| words.text(word));
        let wanted: BTreeSet<String> = kept.chain(added.clone()).collect();
        prop_assume!(!wanted.is_empty());

        let added: Vec<Word> = added.iter().map(|text| Word::parse(text).unwrap()).collect();
        let amended = graph.amended(&added, &Vec::from_iter(removed));
        let rebuilt = built_from(&wanted, lengths, moves);
        prop_assert_eq!(amended.words(), rebuilt.words());
        prop_assert_eq!(rows(&amended), rows(&rebuilt));
    }
}
