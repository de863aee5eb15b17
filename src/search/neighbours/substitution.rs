//! Tries every other letter of the list's alphabet at every position. A check is one look-up in the set of words.
//!
//! With other moves it also tries every letter in every gap, and the word without each letter. Trying every order of
//! the letters would take for ever, so anagrams are found with one look-up of the letters sorted.

use rustc_hash::FxHashMap;

use super::{
    Finder,
    limit::{TooCostly, within_limit},
};
use crate::words::{Lexicon, Moves, WordId};

pub struct Substitution<'a> {
    words: &'a Lexicon,
    ids: FxHashMap<&'a [u32], WordId>,
    /// Keyed by their letters in sorted order.
    anagrams: FxHashMap<Vec<u32>, Vec<WordId>>,
    checks: u32,
}

impl<'a> Substitution<'a> {
    /// For a search that will take the words of `taken`.
    pub fn new(words: &'a Lexicon, taken: impl Iterator<Item = WordId>) -> Result<Self, TooCostly> {
        within_limit(taken.map(|word| guess_count(words, word) as u64).sum())?;
        let ids = words.ids().map(|id| (words.letters(id), id)).collect();
        let mut anagrams: FxHashMap<Vec<u32>, Vec<WordId>> = FxHashMap::default();
        for word in words.ids().filter(|_| words.moves().allows(Moves::ANAGRAM)) {
            anagrams.entry(sorted(words.letters(word))).or_default().push(word);
        }
        Ok(Self { words, ids, anagrams, checks: 0 })
    }

    fn look_up(&mut self, guess: &[u32], found: &mut Vec<WordId>) {
        self.checks += 1;
        found.extend(self.ids.get(guess));
    }

    fn try_changes(&mut self, letters: &[u32], found: &mut Vec<WordId>) {
        let mut guess = letters.to_vec();
        for (position, &own) in letters.iter().enumerate() {
            for letter in (0..self.words.alphabet().len() as u32).filter(|&letter| letter != own) {
                guess[position] = letter;
                self.look_up(&guess, found);
            }
            guess[position] = own;
        }
    }

    fn try_adds_and_drops(&mut self, letters: &[u32], found: &mut Vec<WordId>) {
        for gap in 0..=letters.len() {
            let (before, after) = letters.split_at(gap);
            let mut guess = [before, &[0], after].concat();
            for letter in 0..self.words.alphabet().len() as u32 {
                guess[gap] = letter;
                self.look_up(&guess, found);
            }
            if let [_dropped, rest @ ..] = after {
                self.look_up(&[before, rest].concat(), found);
            }
        }
        // Two guesses find the same word where a letter is doubled.
        found.sort_unstable();
        found.dedup();
    }
}

fn guess_count(words: &Lexicon, word: WordId) -> usize {
    let length = words.letters(word).len();
    let alphabet = words.alphabet().len();
    let by_kind = [
        (Moves::CHANGE, length * (alphabet - 1)),
        (Moves::ADD_DROP, (length + 1) * alphabet + length),
        (Moves::ANAGRAM, 1),
    ];
    by_kind.into_iter().filter(|&(kind, _)| words.moves().allows(kind)).map(|(_, guesses)| guesses).sum()
}

fn sorted(letters: &[u32]) -> Vec<u32> {
    let mut sorted = letters.to_vec();
    sorted.sort_unstable();
    sorted
}

impl Finder for Substitution<'_> {
    fn candidates(&mut self, word: WordId, _depth: u32, found: &mut Vec<WordId>) {
        let letters = self.words.letters(word);
        let moves = self.words.moves();
        if moves.allows(Moves::CHANGE) {
            self.try_changes(letters, found);
        }
        if moves.allows(Moves::ADD_DROP) {
            self.try_adds_and_drops(letters, found);
        }
        if moves.allows(Moves::ANAGRAM) {
            self.checks += 1;
            found.extend(&self.anagrams[&sorted(letters)]);
        }
    }

    fn checks(&self) -> u32 {
        self.checks
    }
}
