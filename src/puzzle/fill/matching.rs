//! Whether each rung can have a word of its own, leaving aside which words are neighbours.
//!
//! Twelve rungs cannot be filled from eleven words, and a search would try every order of them to find that out.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::words::WordId;

/// `candidates` holds the words that can stand on each rung.
pub fn can_all_differ(candidates: &[Vec<WordId>]) -> bool {
    let mut holders = FxHashMap::default();
    (0..candidates.len()).all(|rung| find_word_for(rung, candidates, &mut holders, &mut FxHashSet::default()))
}

/// It takes a free word, or else one whose holder can be given another.
fn find_word_for(
    rung: usize,
    candidates: &[Vec<WordId>],
    holders: &mut FxHashMap<WordId, usize>,
    asked_for: &mut FxHashSet<WordId>,
) -> bool {
    let words = &candidates[rung];
    let free = words.iter().find(|word| !holders.contains_key(word));
    let word = free.or_else(|| {
        words
            .iter()
            .find(|&&word| asked_for.insert(word) && find_word_for(holders[&word], candidates, holders, asked_for))
    });
    if let Some(&word) = word {
        holders.insert(word, rung);
    }
    word.is_some()
}
