//! Finds the neighbours among the words of one length, and between them and the words of a letter less.
//!
//! A word's id changes when its lexicon gains a length. Its place among the words of its own length does not, so
//! that is what an index holds, and one index serves every graph of the list.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use rustc_hash::FxHashMap;

use super::{changes, slots::anagram_slot};
use crate::words::{Lexicon, Moves, WordId};

/// The lengths that have been indexed so far.
#[derive(Debug, Default)]
pub struct LengthIndexes {
    shared: BTreeMap<usize, Arc<SharedBuckets>>,
    /// By the length of the longer word.
    drops: BTreeMap<usize, Arc<[LetterDrop]>>,
}

/// The buckets for changes and anagrams, which keep the length.
#[derive(Debug, Default)]
pub struct SharedBuckets {
    /// For each bucket, its slot and where its words are in `places`.
    buckets: Vec<(usize, Range<usize>)>,
    places: Vec<u32>,
}

/// The places of two words, of which one is the other without a letter.
#[derive(Clone, Copy, Debug)]
pub struct LetterDrop {
    pub longer: u32,
    pub shorter: u32,
}

impl LengthIndexes {
    pub fn share(&mut self, other: &Self) {
        self.shared.extend(other.shared.clone());
        self.drops.extend(other.drops.clone());
    }

    /// `ids` are all the words of `length`.
    pub fn shared_buckets(&mut self, words: &Lexicon, length: usize, ids: &[WordId]) -> Arc<SharedBuckets> {
        let index = || Arc::new(SharedBuckets::new(&words.select(ids.iter().copied())));
        Arc::clone(self.shared.entry(length).or_insert_with(index))
    }

    /// `longer` are all the words of `length`, and `shorter` all those of a letter less.
    pub fn drops(
        &mut self,
        words: &Lexicon,
        length: usize,
        longer: &[WordId],
        shorter: &[WordId],
    ) -> Arc<[LetterDrop]> {
        Arc::clone(self.drops.entry(length).or_insert_with(|| find_drops(words, longer, shorter).into()))
    }
}

impl SharedBuckets {
    /// All of `words` have the same length, so their ids are their places.
    fn new(words: &Lexicon) -> Self {
        let mut shared = Self::default();
        if words.moves().allows(Moves::CHANGE) {
            changes::for_each_bucket(words, |position, members| shared.add(position, members));
        }
        if words.moves().allows(Moves::ANAGRAM) {
            let sorted = words.with_letters_sorted();
            let mut order: Vec<WordId> = sorted.ids().collect();
            order.sort_by_key(|&word| sorted.letters(word));
            let groups = order.chunk_by(|&first, &second| sorted.letters(first) == sorted.letters(second));
            for group in groups.filter(|group| group.len() > 1) {
                shared.add(anagram_slot(words.moves(), words.length()), group);
            }
        }
        shared
    }

    fn add(&mut self, slot: usize, members: &[WordId]) {
        let start = self.places.len();
        self.places.extend(members.iter().map(|member| member.index() as u32));
        self.buckets.push((slot, start..self.places.len()));
    }

    /// Each bucket's slot, and the places of its words.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &[u32])> {
        self.buckets.iter().map(|(slot, span)| (*slot, &self.places[span.clone()]))
    }
}

fn find_drops(words: &Lexicon, longer: &[WordId], shorter: &[WordId]) -> Vec<LetterDrop> {
    let places: FxHashMap<&[u32], u32> = shorter.iter().map(|&word| words.letters(word)).zip(0..).collect();
    let mut drops = Vec::new();
    let mut dropped = Vec::new();
    for (&word, longer) in longer.iter().zip(0..) {
        let letters = words.letters(word);
        letters[1..].clone_into(&mut dropped);
        for (position, &letter) in letters.iter().enumerate() {
            // Either half of a doubled letter leaves the same word, and that is one edge.
            let is_doubled = letters.get(position + 1) == Some(&letter);
            if !is_doubled && let Some(&shorter) = places.get(dropped.as_slice()) {
                drops.push(LetterDrop { longer, shorter });
            }
            // Putting this letter back over the next leaves the next one dropped.
            if let Some(next) = dropped.get_mut(position) {
                *next = letter;
            }
        }
    }
    drops
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{search::Graph, words::reader::read_separated};

    #[test]
    fn a_wider_graph_indexes_no_length_again() {
        let list = read_separated("at it cat cot chat coat cheat");
        let words = |lengths| list.lexicon_of(lengths).under(Moves::ANY);
        let narrow = Graph::of_lengths(words(2..=3), 2..=3, []);
        let with_more_words = Graph::of_lengths(words(1..=5), 2..=4, [&narrow]);
        let wide = with_more_words.widened(1..=5);
        assert!(Arc::ptr_eq(&narrow.length_indexes.shared[&3], &wide.length_indexes.shared[&3]));
        assert!(Arc::ptr_eq(&narrow.length_indexes.drops[&3], &wide.length_indexes.drops[&3]));
        assert!(!with_more_words.length_indexes.drops.contains_key(&5));
    }
}
