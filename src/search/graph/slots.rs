//! Where each bucket stands in a word's row.
//!
//! A word's row has a slot for each letter, then one for adding and dropping, then one for rearranging, as its moves
//! allow. Anagrams of a word are anagrams of each other, so they share a bucket as changes do. Adding and dropping is
//! different: *cat* and *act* both drop to *at*, and are no neighbours. So that bucket is the word's own, and lists its
//! neighbours. A word can drop each letter once, so those lists too are linear in the letters of the dictionary.

use crate::words::{Lexicon, Moves};

/// The slot for adding and dropping, in the row of a word of `length` letters.
pub fn own_slot(moves: Moves, length: usize) -> usize {
    if moves.allows(Moves::CHANGE) { length } else { 0 }
}

pub fn anagram_slot(moves: Moves, length: usize) -> usize {
    own_slot(moves, length) + usize::from(moves.allows(Moves::ADD_DROP))
}

pub fn slot_count(moves: Moves, length: usize) -> usize {
    anagram_slot(moves, length) + usize::from(moves.allows(Moves::ANAGRAM))
}

/// Empty with the default moves, where every row is as long as the next.
pub fn row_starts(words: &Lexicon) -> Vec<u32> {
    if words.moves() == Moves::CHANGE {
        return Vec::new();
    }
    let mut starts = vec![0];
    let mut slots = 0;
    for word in words.ids() {
        slots += slot_count(words.moves(), words.letters(word).len());
        starts.push(slots as u32);
    }
    starts
}
