//! Tries every other letter of the list's alphabet at every position. A check is one look-up in the set of words.

use rustc_hash::FxHashMap;

use super::{Finder, Side, TooCostly, within_limit};
use crate::words::{Lexicon, WordId};

pub struct Substitution<'a> {
    words: &'a Lexicon,
    ids: FxHashMap<&'a [u32], WordId>,
    checks: u32,
}

impl<'a> Substitution<'a> {
    /// For a search that will take at most `steps` steps.
    pub fn new(words: &'a Lexicon, steps: usize) -> Result<Self, TooCostly> {
        within_limit(steps as u64 * words.length() as u64 * (words.alphabet().len() as u64 - 1))?;
        Ok(Self { words, ids: words.ids().map(|id| (words.letters(id), id)).collect(), checks: 0 })
    }
}

impl Finder for Substitution<'_> {
    fn candidates(&mut self, word: WordId, _: Side, _cost: u32, found: &mut Vec<WordId>) {
        let mut guess = self.words.letters(word).to_vec();
        for (position, &own) in self.words.letters(word).iter().enumerate() {
            for letter in (0..self.words.alphabet().len() as u32).filter(|&letter| letter != own) {
                guess[position] = letter;
                self.checks += 1;
                found.extend(self.ids.get(guess.as_slice()));
            }
            guess[position] = own;
        }
    }

    fn checks(&self) -> u32 {
        self.checks
    }
}
