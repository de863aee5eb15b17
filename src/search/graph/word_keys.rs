//! Words packed into integers, so that building the graph compares two words at once and not letter by letter.

use crate::words::{Lexicon, WordId};

/// For each word, as many of its leading letters as fit in 64 bits. The first letter has the lowest bits.
pub struct WordKeys {
    keys: Vec<u64>,
    bits_per_letter: usize,
    letters_per_key: usize,
}

impl WordKeys {
    pub fn new(words: &Lexicon) -> Self {
        let bits_per_letter = words.alphabet().len().max(1).ilog2() as usize + 1;
        let letters_per_key = words.length().min(u64::BITS as usize / bits_per_letter);
        let mut keys = Vec::with_capacity(words.count());
        for word in words.ids() {
            let mut key = 0;
            for &letter in words.letters(word)[..letters_per_key].iter().rev() {
                key = (key << bits_per_letter) | u64::from(letter);
            }
            keys.push(key);
        }
        Self { keys, bits_per_letter, letters_per_key }
    }

    pub fn wildcard_at(&self, position: usize) -> Wildcard<'_> {
        let mut other_letters = u64::MAX;
        if position < self.letters_per_key {
            let one_letter = (1 << self.bits_per_letter) - 1;
            other_letters = !(one_letter << (position * self.bits_per_letter));
        }
        Wildcard { keys: &self.keys, letters_per_key: self.letters_per_key, position, other_letters }
    }
}

/// Compares words while ignoring one position.
pub struct Wildcard<'a> {
    keys: &'a [u64],
    letters_per_key: usize,
    position: usize,
    /// The bits of a key that are not at `position`.
    other_letters: u64,
}

impl Wildcard<'_> {
    /// Whether two different words agree at every other position.
    #[inline]
    pub fn joins(&self, words: &Lexicon, first: WordId, second: WordId) -> bool {
        let differences = self.keys[first.index()] ^ self.keys[second.index()];
        if differences & self.other_letters != 0 {
            return false;
        }
        let keys_hold_whole_words = self.letters_per_key == words.length();
        keys_hold_whole_words || self.joins_by_letters(words, first, second)
    }

    /// Few words are too long for a key. Setting this apart leaves `joins` small enough to be inlined.
    #[cold]
    fn joins_by_letters(&self, words: &Lexicon, first: WordId, second: WordId) -> bool {
        words.step(first, second) == Some(self.position)
    }
}
