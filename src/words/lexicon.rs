//! Words of one length, with their letters in one buffer.

mod alphabet;
mod difference;
mod word_id;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

pub use difference::only_difference;
pub use word_id::WordId;

use super::Word;
use alphabet::{NumberedLetters, number_letters};

/// Words are distinct and in alphabetical order, except in the result of [`Lexicon::select`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lexicon {
    length: usize,
    /// Every letter in use, in code point order.
    alphabet: Vec<String>,
    /// `length` places in `alphabet` for each word.
    #[serde(with = "crate::packed")]
    letters: Vec<u32>,
}

impl Lexicon {
    /// From folded words of `length` letters, each followed by a line feed, in any order.
    pub fn from_lines(length: usize, lines: &str) -> Self {
        let NumberedLetters { alphabet, letters } = number_letters(length, lines);
        let lexicon = Self { length, alphabet, letters };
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

    /// A copy with some words added and others taken out.
    pub fn amended(&self, added: impl IntoIterator<Item = Word>, removed: &[WordId]) -> Self {
        let mut is_kept = vec![true; self.count()];
        for id in removed {
            is_kept[id.index()] = false;
        }
        let mut lines = String::new();
        for id in self.ids().filter(|id| is_kept[id.index()]) {
            lines.extend(self.spelling(id));
            lines.push('\n');
        }
        for word in added {
            lines.push_str(&word.to_string());
            lines.push('\n');
        }
        Self::from_lines(self.length, &lines)
    }

    /// The given words, in the given order.
    pub fn select(&self, ids: impl Iterator<Item = WordId>) -> Self {
        let mut letters = Vec::with_capacity(ids.size_hint().0 * self.length);
        for id in ids {
            letters.extend_from_slice(self.letters(id));
        }
        Self { length: self.length, alphabet: self.alphabet.clone(), letters }
    }

    /// Letters in each word.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn count(&self) -> usize {
        self.letters.len().checked_div(self.length).unwrap_or(0)
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = WordId> + ExactSizeIterator + Clone + use<> {
        (0..self.count()).map(WordId::new)
    }

    pub fn alphabet(&self) -> &[String] {
        &self.alphabet
    }

    #[inline]
    pub fn letters(&self, id: WordId) -> &[u32] {
        let start = id.index() * self.length;
        &self.letters[start..start + self.length]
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

    /// The position that changes, when the two words are one step apart.
    #[inline]
    pub fn step(&self, first: WordId, second: WordId) -> Option<usize> {
        only_difference(self.letters(first), self.letters(second))
    }

    /// How many positions hold different letters.
    pub fn distance(&self, first: WordId, second: WordId) -> u32 {
        let pairs = self.letters(first).iter().zip(self.letters(second));
        pairs.filter(|(ours, theirs)| ours != theirs).count() as u32
    }
}
