//! Tries every other letter of the list's alphabet at every position. A check is one look-up in the set of words.

use rustc_hash::FxHashMap;

use super::{
    Finder,
    limit::{TooCostly, within_limit},
};
use crate::words::{Lexicon, WordId};

pub struct Substitution<'a> {
    words: &'a Lexicon,
    ids: FxHashMap<&'a [u32], WordId>,
    checks: u32,
}

impl<'a> Substitution<'a> {
    /// For a search that will take at most `steps` steps.
    pub fn new(words: &'a Lexicon, steps: usize) -> Result<Self, TooCostly> {
        let guesses_per_word = words.length() as u64 * (words.alphabet().len() as u64 - 1);
        within_limit(steps as u64 * guesses_per_word)?;
        let ids = words.ids().map(|id| (words.letters(id), id)).collect();
        Ok(Self { words, ids, checks: 0 })
    }
}

impl Finder for Substitution<'_> {
    fn candidates(&mut self, word: WordId, _depth: u32, found: &mut Vec<WordId>) {
        let mut guess = self.words.letters(word).to_vec();
        for (position, &own) in self.words.letters(word).iter().enumerate() {
            for letter in (0..self.words.alphabet().len() as u32).filter(|&letter| letter != own) {
                guess[position] = letter;
                self.checks += 1;
                if let Some(&neighbour) = self.ids.get(guess.as_slice()) {
                    found.push(neighbour);
                }
            }
            guess[position] = own;
        }
    }

    fn checks(&self) -> u32 {
        self.checks
    }
}
