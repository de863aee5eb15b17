//! The neighbours of one word, found with no index but the alphabetical order.

use super::{Lexicon, WordId};
use crate::words::{Alteration, Moves};

impl Lexicon {
    /// The words one move away, in alphabetical order, each with its move.
    pub fn moves_from(&self, word: WordId) -> Vec<(WordId, Alteration)> {
        let candidates = if self.moves.allows(Moves::ANAGRAM) { self.ids().collect() } else { self.near(word) };
        candidates.into_iter().filter_map(|other| Some((other, self.alteration(word, other)?))).collect()
    }

    /// A move on one letter either keeps the first letter, or leads to one of a few spellings that can be looked up.
    fn near(&self, word: WordId) -> Vec<WordId> {
        let letters = self.letters(word);
        let first_with = |letter: u32| self.place_of(&[letter]).unwrap_or_else(|place| place);
        let mut near: Vec<WordId> = (first_with(letters[0])..first_with(letters[0] + 1)).map(WordId::new).collect();

        let mut look_up = |guess: &[u32]| near.extend(self.place_of(guess).map(WordId::new));
        let mut try_every_first_letter = |rest: &[u32]| {
            let mut guess = [&[0], rest].concat();
            for letter in 0..self.alphabet.len() as u32 {
                guess[0] = letter;
                look_up(&guess);
            }
        };
        try_every_first_letter(&letters[1..]);
        if self.moves.allows(Moves::ADD_DROP) {
            try_every_first_letter(letters);
            look_up(&letters[1..]);
        }
        near.sort();
        near.dedup();
        near
    }
}
