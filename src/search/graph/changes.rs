//! Finds the words of one length that differ only at one position.
//!
//! In alphabetical order, words that differ only in their last letter stand together. A stable sort by the last letter
//! then brings together those that differ only in the letter before, and so on: one pass for each position.

use super::word_keys::WordKeys;
use crate::words::{Lexicon, WordId};

/// `file` hears a position, and two or more words that differ only there, in alphabetical order.
pub fn for_each_bucket(words: &Lexicon, mut file: impl FnMut(usize, &[WordId])) {
    let keys = WordKeys::new(words);
    let mut order: Vec<WordId> = words.ids().collect();
    for position in (0..words.length()).rev() {
        let wildcard = keys.wildcard_at(position);
        for run in order.chunk_by(|&first, &second| wildcard.joins(words, first, second)) {
            if run.len() > 1 {
                file(position, run);
            }
        }
        if position > 0 {
            order = words.sorted_by_letter(position, &order);
        }
    }
}
