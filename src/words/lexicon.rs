//! The words of one search, with their letters in one buffer, and the moves that join them.

mod alphabet;
mod difference;
mod merging;
mod word_id;

use std::{cmp::Ordering, ops::Range};

use serde::{Deserialize, Serialize};

pub use difference::only_difference;
pub use word_id::WordId;

use super::{Alteration, Moves, Word};
use alphabet::{NumberedLetters, number_letters};

/// Words are distinct and in alphabetical order, except in the result of [`Lexicon::select`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lexicon {
    length: usize,
    /// Every letter in use, in code point order.
    alphabet: Vec<String>,
    /// A place in `alphabet` for each letter of each word.
    #[serde(with = "crate::packed")]
    letters: Vec<u32>,
    /// Where each word starts in `letters`, and then where the last one ends. Empty if all have the same length.
    #[serde(with = "crate::packed")]
    starts: Vec<u32>,
    moves: Moves,
}

impl Lexicon {
    /// From folded words of `length` letters, each followed by a line feed, in any order.
    pub fn from_lines(length: usize, lines: &str) -> Self {
        let NumberedLetters { alphabet, letters } = number_letters(length, lines);
        let lexicon = Self { length, alphabet, letters, ..Self::default() };
        if lexicon.is_in_order() { lexicon } else { lexicon.put_in_order() }
    }

    fn is_in_order(&self) -> bool {
        self.letters.chunks_exact(self.length).is_sorted_by(|first, second| first < second)
    }

    /// A radix sort, which also drops repeats.
    fn put_in_order(&self) -> Self {
        let mut order: Vec<WordId> = self.ids().collect();
        for position in (0..self.length).rev() {
            order = self.sorted_by_letter(position, &order);
        }
        order.dedup_by_key(|id| self.letters(*id));
        self.select(order.into_iter())
    }

    /// A counting sort by one letter of `order`, which holds every id. Words that share the letter keep their order.
    /// All the words must have the same length.
    pub fn sorted_by_letter(&self, position: usize, order: &[WordId]) -> Vec<WordId> {
        let mut counts = vec![0; self.alphabet.len()];
        for letters in self.letters.chunks_exact(self.length) {
            counts[letters[position] as usize] += 1;
        }
        let mut next_places = Vec::with_capacity(counts.len());
        let mut words_before = 0;
        for count in counts {
            next_places.push(words_before);
            words_before += count;
        }
        let mut sorted = vec![WordId::default(); order.len()];
        for &word in order {
            let letter = self.letters[word.index() * self.length + position];
            let place = &mut next_places[letter as usize];
            sorted[*place] = word;
            *place += 1;
        }
        sorted
    }

    /// The given words, in the given order.
    pub fn select(&self, ids: impl Iterator<Item = WordId>) -> Self {
        let mut letters = Vec::with_capacity(ids.size_hint().0 * self.length);
        let mut starts = if self.starts.is_empty() { Vec::new() } else { vec![0] };
        for id in ids {
            letters.extend_from_slice(self.letters(id));
            if !starts.is_empty() {
                starts.push(letters.len() as u32);
            }
        }
        let longest = starts.windows(2).map(|pair| (pair[1] - pair[0]) as usize).max();
        let length = longest.unwrap_or(self.length);
        if starts.len().saturating_sub(1) * length == letters.len() {
            starts = Vec::new();
        }
        Self { length, alphabet: self.alphabet.clone(), letters, starts, moves: self.moves }
    }

    /// The same words, as neighbours by other moves.
    pub fn under(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Anagrams are the same word in it.
    pub fn with_letters_sorted(&self) -> Self {
        let mut sorted = self.clone();
        for id in self.ids() {
            sorted.letters[self.span(id)].sort_unstable();
        }
        sorted
    }

    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Letters in the longest word. Unless moves add and drop letters, every word has as many.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn count(&self) -> usize {
        match self.starts.len() {
            0 => self.letters.len().checked_div(self.length).unwrap_or(0),
            starts => starts - 1,
        }
    }

    /// In all the words together.
    pub fn letter_count(&self) -> usize {
        self.letters.len()
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = WordId> + ExactSizeIterator + Clone + use<> {
        (0..self.count()).map(WordId::new)
    }

    pub fn alphabet(&self) -> &[String] {
        &self.alphabet
    }

    #[inline]
    pub fn letters(&self, id: WordId) -> &[u32] {
        &self.letters[self.span(id)]
    }

    #[inline]
    fn span(&self, id: WordId) -> Range<usize> {
        if self.starts.is_empty() {
            id.index() * self.length..(id.index() + 1) * self.length
        } else {
            self.starts[id.index()] as usize..self.starts[id.index() + 1] as usize
        }
    }

    fn spelling(&self, id: WordId) -> impl Iterator<Item = &str> {
        self.letters(id).iter().map(|&letter| self.alphabet[letter as usize].as_str())
    }

    pub fn text(&self, id: WordId) -> String {
        self.spelling(id).collect()
    }

    pub fn word(&self, id: WordId) -> Word {
        Word::from_letters(self.spelling(id))
    }

    pub fn find(&self, word: &Word) -> Option<WordId> {
        let mut wanted = Vec::with_capacity(word.length());
        for letter in word.letters() {
            let place = self.alphabet.binary_search(letter).ok()?;
            wanted.push(place as u32);
        }
        let mut low = 0;
        let mut high = self.count();
        while low < high {
            let middle = low.midpoint(high);
            match self.letters(WordId::new(middle)).cmp(&wanted) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(WordId::new(middle)),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// The move from one word to the other, if they are neighbours.
    #[inline]
    pub fn alteration(&self, from: WordId, to: WordId) -> Option<Alteration> {
        self.moves.between(self.letters(from), self.letters(to))
    }

    /// No ladder between the two words has fewer steps.
    pub fn fewest_steps(&self, from: WordId, to: WordId) -> u32 {
        self.moves.fewest_steps(self.letters(from), self.letters(to)) as u32
    }

    /// The one position at which two words of the same length differ, if there is just one.
    #[inline]
    pub fn step(&self, first: WordId, second: WordId) -> Option<usize> {
        only_difference(self.letters(first), self.letters(second))
    }

    /// How many positions hold different letters.
    pub fn distance(&self, first: WordId, second: WordId) -> u32 {
        Moves::CHANGE.fewest_steps(self.letters(first), self.letters(second)) as u32
    }
}
