//! Builds the graph for any moves but the default.
//!
//! A word's buckets are one for each letter, then one for adding and dropping, then one for rearranging, as its moves
//! allow. Anagrams of a word are anagrams of each other, so they share a bucket as changes do. Adding and dropping is
//! different: *cat* and *act* both drop to *at*, and are no neighbours. So that bucket is the word's own, and lists its
//! neighbours. A word can drop each letter once, so those lists too are linear in the letters of the dictionary.

use rustc_hash::FxHashMap;

use super::{BucketId, Graph};
use crate::words::{Lexicon, Moves, WordId};

pub fn build(words: Lexicon) -> Graph {
    let moves = words.moves();
    let has_own_bucket = moves.allows(Moves::ADD_DROP);
    let has_anagram_bucket = moves.allows(Moves::ANAGRAM);
    let further = usize::from(has_own_bucket) + usize::from(has_anagram_bucket);
    let mut first_buckets = vec![0];
    let mut total = 0;
    for word in words.ids() {
        total += further + if moves.allows(Moves::CHANGE) { words.letters(word).len() } else { 0 };
        first_buckets.push(total as u32);
    }
    let buckets = vec![BucketId::LONE; total];
    let mut graph = Graph { words, buckets, first_buckets, starts: vec![0, 0], members: Vec::new() };
    if moves.allows(Moves::CHANGE) {
        file_changes(&mut graph);
    }
    if has_own_bucket {
        file_adds_and_drops(&mut graph, further);
    }
    if has_anagram_bucket {
        file_anagrams(&mut graph);
    }
    graph
}

/// A change keeps the length, so each length has the buckets that it would have alone.
fn file_changes(graph: &mut Graph) {
    let mut by_length = vec![Vec::new(); graph.words.length() + 1];
    for word in graph.words.ids() {
        by_length[graph.words.letters(word).len()].push(word);
    }
    for ids in by_length.into_iter().filter(|ids| ids.len() > 1) {
        let alone = Graph::new(graph.words.select(ids.iter().copied()).under(Moves::CHANGE));
        let buckets_before = graph.bucket_count() as u32 - 1;
        let members_before = graph.members.len() as u32;
        graph.members.extend(alone.members.iter().map(|member| ids[member.index()]));
        graph.starts.extend(alone.starts[2..].iter().map(|start| members_before + start));
        for (word, id) in alone.words.ids().zip(&ids) {
            let first = graph.first_buckets[id.index()] as usize;
            for (slot, &bucket) in graph.buckets[first..].iter_mut().zip(alone.buckets_of(word)) {
                *slot = if bucket == BucketId::LONE { bucket } else { BucketId(buckets_before + bucket.0) };
            }
        }
    }
}

fn file_adds_and_drops(graph: &mut Graph, from_last: usize) {
    let words = &graph.words;
    let ids: FxHashMap<&[u32], WordId> = words.ids().map(|word| (words.letters(word), word)).collect();
    let mut pairs = Vec::new();
    let mut dropped = Vec::new();
    for word in words.ids() {
        let letters = words.letters(word);
        letters[1..].clone_into(&mut dropped);
        for (place, &letter) in letters.iter().enumerate() {
            // Either half of a doubled letter leaves the same word, and that is one edge.
            let is_doubled = letters.get(place + 1) == Some(&letter);
            if !is_doubled && let Some(&shorter) = ids.get(dropped.as_slice()) {
                pairs.extend([[word, shorter], [shorter, word]]);
            }
            // Putting this letter back over the next leaves the next one dropped.
            if let Some(next) = dropped.get_mut(place) {
                *next = letter;
            }
        }
    }
    pairs.sort_unstable();
    for own in pairs.chunk_by(|first, second| first[0] == second[0]) {
        let bucket = graph.add_bucket(own.iter().map(|pair| pair[1]));
        graph.set_bucket(own[0][0], from_last, bucket);
    }
}

fn file_anagrams(graph: &mut Graph) {
    let sorted = graph.words.with_letters_sorted();
    let order = sorted.alphabetical_order();
    let groups = order.chunk_by(|&first, &second| sorted.letters(first) == sorted.letters(second));
    for group in groups.filter(|group| group.len() > 1) {
        let bucket = graph.add_bucket(group.iter().copied());
        for &word in group {
            graph.set_bucket(word, 1, bucket);
        }
    }
}

impl Graph {
    fn add_bucket(&mut self, members: impl Iterator<Item = WordId>) -> BucketId {
        let bucket = BucketId(self.bucket_count() as u32);
        self.members.extend(members);
        self.starts.push(self.members.len() as u32);
        bucket
    }

    /// `from_last` is 1 for the last of the word's buckets.
    fn set_bucket(&mut self, word: WordId, from_last: usize, bucket: BucketId) {
        self.buckets[self.first_buckets[word.index() + 1] as usize - from_last] = bucket;
    }
}
