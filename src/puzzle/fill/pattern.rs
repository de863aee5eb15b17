//! What is known of one rung: its length, and any of its letters.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::words::{Language, Lexicon, MAX_LETTERS, Word, WordId, fold_case};

/// Stands for a letter that is not known, in links.
const BLANK: &str = "_";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern(pub Vec<Option<String>>);

impl Pattern {
    pub fn blank(length: usize) -> Self {
        Self(vec![None; length])
    }

    pub fn of(word: &Word) -> Self {
        Self(word.letters().iter().cloned().map(Some).collect())
    }

    /// The boxes of a puzzle that gives the two ends of `ladder`, and nothing between them.
    pub fn ends_of(ladder: &[Word]) -> Vec<Self> {
        let is_end = |rung: usize| rung == 0 || rung + 1 == ladder.len();
        let pattern =
            |(rung, word): (usize, &Word)| if is_end(rung) { Self::of(word) } else { Self::blank(word.length()) };
        ladder.iter().enumerate().map(pattern).collect()
    }

    /// From text such as `_a__`. People also write a question mark or a dot for a blank.
    pub fn parse(text: &str) -> Option<Self> {
        let cell = |letter: &str| match letter {
            BLANK | "?" | "." => Some(None),
            letter => Word::parse(letter).ok().map(|_| Some(letter.to_owned())),
        };
        let cells: Vec<_> = fold_case(text).graphemes(true).take(MAX_LETTERS + 1).map(cell).collect::<Option<_>>()?;
        (1..=MAX_LETTERS).contains(&cells.len()).then_some(Self(cells))
    }

    pub fn spelled_in(&self, language: Option<Language>) -> Self {
        language.and_then(|language| Self::parse(&language.spell(&self.to_string()))).unwrap_or_else(|| self.clone())
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// `None` unless every letter is known.
    pub fn word(&self) -> Option<Word> {
        Word::parse(&self.to_string()).ok()
    }

    pub fn allows(&self, word: &Word) -> bool {
        let agrees = |(known, letter): (&Option<String>, &String)| known.as_ref().is_none_or(|known| known == letter);
        word.length() == self.length() && self.0.iter().zip(word.letters()).all(agrees)
    }

    /// The same for a word of a lexicon.
    pub(super) fn fits(&self, words: &Lexicon, word: WordId) -> bool {
        let letters = words.letters(word);
        let agrees = |(known, &letter): (&Option<String>, &u32)| {
            known.as_ref().is_none_or(|known| *known == words.alphabet()[letter as usize])
        };
        letters.len() == self.length() && self.0.iter().zip(letters).all(agrees)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|cell| formatter.write_str(cell.as_deref().unwrap_or(BLANK)))
    }
}
