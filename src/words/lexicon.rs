//! The words of one search, with their letters in one buffer, and the moves that join them.

mod alphabet;
mod amending;
mod merging;
mod moves_from;

use std::{cmp::Ordering, ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

pub use amending::{Amended, Stretch};

use super::{Alteration, Moves, Word, only_difference};
use crate::node_id::NodeId;
use alphabet::{NumberedLetters, number_letters};

/// A word's place in its lexicon. Ids compare as their words do, so sorting ids sorts words alphabetically.
pub type WordId = NodeId;

/// Words are distinct and in alphabetical order, except in the result of [`Lexicon::select`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lexicon {
    length: usize,
    /// Every letter in use, in code point order.
    alphabet: Arc<[String]>,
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
        let lexicon = Self { length, alphabet: alphabet.into(), letters, ..Self::default() };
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
        self.with_words(letters, starts)
    }

    /// Other words, in the same alphabet. `starts` may be empty only if they have the same length as these.
    fn with_words(&self, letters: Vec<u32>, mut starts: Vec<u32>) -> Self {
        let longest = starts.windows(2).map(|pair| (pair[1] - pair[0]) as usize).max();
        let length = longest.unwrap_or(self.length);
        if starts.len().saturating_sub(1) * length == letters.len() {
            starts = Vec::new();
        }
        Self { length, alphabet: self.alphabet.clone(), letters, starts, moves: self.moves }
    }

    /// `alphabet` must have every letter that the words use.
    fn respelled(mut self, alphabet: Arc<[String]>) -> Self {
        if alphabet != self.alphabet {
            let place_of = |letter| alphabet.partition_point(|other| other < letter) as u32;
            let places: Vec<u32> = self.alphabet.iter().map(place_of).collect();
            for letter in &mut self.letters {
                *letter = places[*letter as usize];
            }
        }
        Self { alphabet, ..self }
    }

    /// The same words, as neighbours by other moves.
    pub fn under(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Anagrams are the same word in it.
    pub fn with_letters_sorted(&self) -> Self {
        let mut sorted = self.clone();
        for id in self.ids() {
            sorted.letters[self.span(id.index()..id.index() + 1)].sort_unstable();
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
        &self.letters[self.span(id.index()..id.index() + 1)]
    }

    /// Where the letters of some consecutive words are.
    #[inline]
    fn span(&self, ids: Range<usize>) -> Range<usize> {
        if self.starts.is_empty() {
            ids.start * self.length..ids.end * self.length
        } else {
            self.starts[ids.start] as usize..self.starts[ids.end] as usize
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
        self.place_of(&self.letters_of(word)?).ok().map(WordId::new)
    }

    /// `None` if the word has a letter that the alphabet does not.
    pub fn letters_of(&self, word: &Word) -> Option<Vec<u32>> {
        word.letters().iter().map(|letter| Some(self.alphabet.binary_search(letter).ok()? as u32)).collect()
    }

    /// A binary search. `Err` holds the place that the word would have.
    fn place_of(&self, letters: &[u32]) -> Result<usize, usize> {
        let mut low = 0;
        let mut high = self.count();
        while low < high {
            let middle = low.midpoint(high);
            match self.letters(WordId::new(middle)).cmp(letters) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Ok(middle),
                Ordering::Greater => high = middle,
            }
        }
        Err(low)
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
