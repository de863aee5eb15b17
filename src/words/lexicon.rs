//! Words of one length, with their letters in one buffer.

mod word_id;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

pub use word_id::WordId;

use super::Word;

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

/// The position at which two words differ, if there is exactly one.
#[inline(always)]
pub fn only_difference<T: PartialEq>(first: &[T], second: &[T]) -> Option<usize> {
    let mut differences = first.iter().zip(second).enumerate().filter(|(_, (ours, theirs))| ours != theirs);
    let (position, _) = differences.next()?;
    differences.next().is_none().then_some(position)
}

impl Lexicon {
    /// From folded words of `length` letters, each followed by a line feed, in any order.
    pub fn from_lines(length: usize, lines: &str) -> Self {
        let (alphabet, letters) = if lines.is_ascii() { spell_bytes(length, lines) } else { spell_graphemes(lines) };
        let lexicon = Self { length, alphabet, letters };
        if lexicon.letters.chunks_exact(length).is_sorted_by(|first, second| first < second) {
            return lexicon;
        }
        let mut order: Vec<WordId> = lexicon.ids().collect();
        let mut spare = order.clone();
        (0..length).rev().for_each(|position| lexicon.sort_by_letter(position, &mut order, &mut spare));
        order.dedup_by_key(|id| lexicon.letters(*id));
        lexicon.select(order.into_iter())
    }

    /// A stable counting sort of `order`, which holds every id. `spare` is scratch space of the same length.
    pub fn sort_by_letter(&self, position: usize, order: &mut Vec<WordId>, spare: &mut Vec<WordId>) {
        let letter = |word: WordId| self.letters[word.index() * self.length + position] as usize;
        let mut next_place = vec![0_u32; self.alphabet.len()];
        self.ids().for_each(|word| next_place[letter(word)] += 1);
        next_place.iter_mut().fold(0, |before, place| before + std::mem::replace(place, before));
        for &word in &*order {
            let place = &mut next_place[letter(word)];
            spare[*place as usize] = word;
            *place += 1;
        }
        std::mem::swap(order, spare);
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
        lines.extend(added.into_iter().map(|word| format!("{word}\n")));
        Self::from_lines(self.length, &lines)
    }

    /// The given words, in the given order.
    pub fn select(&self, ids: impl Iterator<Item = WordId>) -> Self {
        let mut letters = Vec::with_capacity(ids.size_hint().0 * self.length);
        ids.for_each(|id| letters.extend_from_slice(self.letters(id)));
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

    #[inline(always)]
    pub fn letters(&self, id: WordId) -> &[u32] {
        &self.letters[id.index() * self.length..][..self.length]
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
        let places = word.letters().iter().map(|letter| Some(self.alphabet.binary_search(letter).ok()? as u32));
        let wanted: Vec<u32> = places.collect::<Option<_>>()?;
        let mut low = 0;
        let mut high = self.count();
        while low < high {
            let middle = low.midpoint(high);
            match self.letters(WordId::new(middle)).cmp(&wanted) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(WordId::new(middle)),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// The position that changes, when the two words are one step apart.
    #[inline(always)]
    pub fn step(&self, first: WordId, second: WordId) -> Option<usize> {
        only_difference(self.letters(first), self.letters(second))
    }

    /// How many positions hold different letters.
    pub fn distance(&self, first: WordId, second: WordId) -> u32 {
        self.letters(first).iter().zip(self.letters(second)).map(|(ours, theirs)| u32::from(ours != theirs)).sum()
    }
}

fn spell_bytes(length: usize, lines: &str) -> (Vec<String>, Vec<u32>) {
    let mut used = [false; 256];
    lines.bytes().for_each(|byte| used[usize::from(byte)] = true);
    let mut place = [0; 256];
    let mut alphabet = Vec::new();
    for byte in (b'a'..=b'z').filter(|&byte| used[usize::from(byte)]) {
        place[usize::from(byte)] = alphabet.len() as u32;
        alphabet.push(char::from(byte).to_string());
    }
    let mut letters = vec![0; lines.len() / (length + 1) * length];
    for (word, line) in letters.chunks_exact_mut(length).zip(lines.as_bytes().chunks_exact(length + 1)) {
        word.iter_mut().zip(line).for_each(|(letter, &byte)| *letter = place[usize::from(byte)]);
    }
    (alphabet, letters)
}

fn spell_graphemes(lines: &str) -> (Vec<String>, Vec<u32>) {
    let mut order_met = FxHashMap::default();
    let mut letters = Vec::new();
    for grapheme in lines.graphemes(true).filter(|&grapheme| grapheme != "\n") {
        let next = order_met.len() as u32;
        letters.push(*order_met.entry(grapheme).or_insert(next));
    }
    let mut alphabet: Vec<&str> = order_met.keys().copied().collect();
    alphabet.sort_unstable();
    let mut place = vec![0; alphabet.len()];
    for (index, letter) in alphabet.iter().enumerate() {
        place[order_met[letter] as usize] = index as u32;
    }
    letters.iter_mut().for_each(|letter| *letter = place[*letter as usize]);
    (alphabet.into_iter().map(str::to_owned).collect(), letters)
}
