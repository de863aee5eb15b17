//! A copy of a lexicon with some words added and others taken out.

use std::{borrow::Cow, collections::BTreeSet, ops::Range};

use super::{Lexicon, WordId};
use crate::words::Word;

pub struct Amended {
    /// Its alphabet holds just the letters that its words use.
    pub words: Lexicon,
    /// Where those words come from, in order.
    pub stretches: Vec<Stretch>,
}

pub enum Stretch {
    /// The old ids of words that still stand together.
    Kept(Range<usize>),
    /// The letters of a new word.
    Added(Vec<u32>),
}

impl Lexicon {
    /// An added word that is here already is not added again.
    pub fn amended(&self, added: &[Word], removed: &[WordId]) -> Amended {
        let old = self.with_letters_of(added);
        let stretches = old.stretches(added, removed);
        Amended { words: old.spliced(&stretches).without_unused_letters(), stretches }
    }

    fn with_letters_of(&self, words: &[Word]) -> Cow<'_, Self> {
        let letters = words.iter().flat_map(Word::letters);
        let mut alphabet: BTreeSet<&String> =
            letters.filter(|letter| self.alphabet.binary_search(letter).is_err()).collect();
        if alphabet.is_empty() {
            return Cow::Borrowed(self);
        }
        alphabet.extend(self.alphabet.iter());
        Cow::Owned(self.clone().respelled(alphabet.into_iter().cloned().collect()))
    }

    fn stretches(&self, added: &[Word], removed: &[WordId]) -> Vec<Stretch> {
        // Where the old words are cut, and the word that goes in there. `None` is a word that comes out.
        let mut cuts: Vec<(usize, Option<Vec<u32>>)> = Vec::new();
        for letters in added.iter().filter_map(|word| self.letters_of(word)).collect::<BTreeSet<_>>() {
            if let Err(place) = self.place_of(&letters) {
                cuts.push((place, Some(letters)));
            }
        }
        cuts.extend(removed.iter().map(|id| (id.index(), None)));
        // The sort is stable, so at one place the new words stay in order, and before the word that comes out.
        cuts.sort_by_key(|&(place, _)| place);

        let mut stretches = Vec::new();
        let mut next_kept = 0;
        for (place, letters) in cuts {
            if next_kept < place {
                stretches.push(Stretch::Kept(next_kept..place));
            }
            next_kept = if letters.is_some() { place } else { place + 1 };
            stretches.extend(letters.map(Stretch::Added));
        }
        stretches.push(Stretch::Kept(next_kept..self.count()));
        stretches
    }

    fn spliced(&self, stretches: &[Stretch]) -> Self {
        let letters: Vec<&[u32]> = stretches.iter().map(|stretch| self.letters_in(stretch)).collect();
        let is_other_length = |stretch: &Stretch| matches!(stretch, Stretch::Added(word) if word.len() != self.length);
        let mut starts = Vec::new();
        if !self.starts.is_empty() || stretches.iter().any(is_other_length) {
            starts.push(0);
            let mut end = 0;
            let mut add_word = |length: usize| {
                end += length as u32;
                starts.push(end);
            };
            for stretch in stretches {
                match stretch {
                    Stretch::Kept(ids) => ids.clone().for_each(|id| add_word(self.letters(WordId::new(id)).len())),
                    Stretch::Added(word) => add_word(word.len()),
                }
            }
        }
        self.with_words(letters.concat(), starts)
    }

    fn letters_in<'a>(&'a self, stretch: &'a Stretch) -> &'a [u32] {
        match stretch {
            Stretch::Kept(ids) => &self.letters[self.span(ids.clone())],
            Stretch::Added(letters) => letters,
        }
    }

    /// Trying every letter would otherwise try some that no word has.
    fn without_unused_letters(self) -> Self {
        let mut is_used = vec![false; self.alphabet.len()];
        let mut unused = is_used.len();
        for &letter in &self.letters {
            if !is_used[letter as usize] {
                is_used[letter as usize] = true;
                unused -= 1;
                if unused == 0 {
                    return self;
                }
            }
        }
        let used = self.alphabet.iter().zip(is_used).filter(|&(_, is_used)| is_used);
        let alphabet = used.map(|(letter, _)| letter.clone()).collect();
        self.respelled(alphabet)
    }
}
