//! The words that a breadth-first search has seen. Most of a search's time is spent here.

use crate::words::{Lexicon, WordId};

pub struct SeenWords {
    is_seen: Vec<bool>,
    /// Starts with the `new_count` words that were first seen since the last [`Self::take_new`]. The rest is spare.
    new_words: Vec<WordId>,
    new_count: usize,
}

impl SeenWords {
    pub fn new(words: &Lexicon, root: WordId) -> Self {
        let mut is_seen = vec![false; words.count()];
        is_seen[root.index()] = true;
        Self { is_seen, new_words: vec![WordId::default(); words.count()], new_count: 0 }
    }

    pub fn contains(&self, word: WordId) -> bool {
        self.is_seen[word.index()]
    }

    /// Marks `words` as seen, and keeps those that are new for [`Self::take_new`].
    #[inline]
    pub fn see(&mut self, words: &[WordId]) {
        let mut count = self.new_count;
        let is_seen = self.is_seen.as_mut_slice();
        let new_words = self.new_words.as_mut_slice();
        for &word in words {
            // The processor cannot predict whether a word is new, so an `if` would be slow. Every word is written
            // down, and one that was seen before is overwritten by the next.
            new_words[count] = word;
            count += usize::from(!is_seen[word.index()]);
            is_seen[word.index()] = true;
        }
        self.new_count = count;
    }

    /// The words that were first seen since the last call, in alphabetical order.
    #[inline]
    pub fn take_new(&mut self) -> &[WordId] {
        let words = &mut self.new_words[..self.new_count];
        self.new_count = 0;
        words.sort_unstable();
        words
    }
}
