//! What counts as a word, and what counts as one of its letters.

use std::{borrow::Cow, fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Alteration, Moves,
    spelling::{fold_case, trim},
};

/// Numbers of letters.
pub type Lengths = RangeInclusive<usize>;

pub const MAX_LETTERS: usize = 64;
pub const ALL_LENGTHS: Lengths = 1..=MAX_LETTERS;
/// Accents, vowel signs and joined consonants on one letter. No script needs so many.
const MAX_MARKS: usize = 15;
/// Text longer than this is measured before any work is spent on folding it.
const LONG_TEXT_BYTES: usize = 256;

/// Latin and Cyrillic letters that never combine: in text made of them, each `char` is a letter.
fn is_plain_lower_case(c: char) -> bool {
    matches!(c, ..'\u{300}' | '\u{400}'..'\u{482}') && c.is_lowercase()
}

/// 1 to 64 letters of any script, in lower case and NFC. A letter is a grapheme.
///
/// The letters are kept apart, since they are compared and shown one by one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Word(Vec<String>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum WordError {
    #[error("is empty. Type a word")]
    Empty,
    #[error("has a space in it. Type one word, in letters only")]
    Phrase,
    #[error("has “{0}” in it, which is not a letter. Use letters only")]
    NotALetter(String),
    #[error("is too long. Use at most {MAX_LETTERS} letters")]
    TooLong,
    #[error("has a letter with too many accents. Use at most {MAX_MARKS} on a letter")]
    TooManyMarks,
}

impl Word {
    pub fn parse(text: &str) -> Result<Self, WordError> {
        let spelling = spell(text)?;
        Ok(Self::from_letters(spelling.text.graphemes(true)))
    }

    pub(super) fn from_letters<'a>(letters: impl Iterator<Item = &'a str>) -> Self {
        Self(letters.map(str::to_owned).collect())
    }

    pub fn letters(&self) -> &[String] {
        &self.0
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// How many positions hold different letters.
    pub fn distance(&self, other: &Self) -> usize {
        Moves::CHANGE.fewest_steps(&self.0, &other.0)
    }

    /// The move from this word to `other`, if one of `moves` leads there.
    pub fn alteration_to(&self, other: &Self, moves: Moves) -> Option<Alteration> {
        moves.between(&self.0, &other.0)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| formatter.write_str(letter))
    }
}

/// A word as [`fold_case`] spells it.
pub(super) struct Spelling<'a> {
    pub text: Cow<'a, str>,
    pub letters: usize,
}

/// Checks that `text` is a word, without the cost of a [`Word`].
pub(super) fn spell(text: &str) -> Result<Spelling<'_>, WordError> {
    // Most entries of most lists need no folding, and a list may have millions.
    if (1..=MAX_LETTERS).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Ok(Spelling { text: Cow::Borrowed(text), letters: text.len() });
    }
    let text = trim(text);
    if text.is_empty() {
        return Err(WordError::Empty);
    }
    if text.contains(char::is_whitespace) {
        return Err(WordError::Phrase);
    }
    if text.len() > LONG_TEXT_BYTES {
        count_letters(text)?;
    }
    let folded = fold_case(text);
    let letters = count_letters(&folded)?;
    Ok(Spelling { text: Cow::Owned(folded), letters })
}

fn count_letters(text: &str) -> Result<usize, WordError> {
    // Finding graphemes is slow, and these scripts have no need of it.
    if text.len() <= MAX_LETTERS && text.chars().all(is_plain_lower_case) {
        return Ok(text.chars().count());
    }
    let mut count = 0;
    for grapheme in text.graphemes(true) {
        if grapheme.chars().count() > 1 + MAX_MARKS {
            return Err(WordError::TooManyMarks);
        }
        if !is_letter(grapheme, count == 0) {
            return Err(WordError::NotALetter(grapheme.to_owned()));
        }
        count += 1;
        if count > MAX_LETTERS {
            return Err(WordError::TooLong);
        }
    }
    Ok(count)
}

/// What follows the first `char` of a grapheme is a mark or a joiner, or else belongs to an emoji.
fn is_letter(grapheme: &str, is_first: bool) -> bool {
    let is_stray_mark = || format!("a{grapheme}").graphemes(true).count() == 1;
    grapheme.starts_with(char::is_alphabetic)
        && !grapheme.contains(|c| matches!(c, '\u{20e3}' | '\u{1f000}'..'\u{20000}'))
        && !(is_first && is_stray_mark())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_fold_to_one() {
        for (typed, letters) in [
            (" COLD\u{200b} ", vec!["c", "o", "l", "d"]),
            ("PA\u{302}TE", vec!["p", "â", "t", "e"]),
            ("ΟΔΟΣ", vec!["ο", "δ", "ο", "ς"]),
            ("किताब", vec!["कि", "ता", "ब"]),
            ("\u{1112}\u{1161}\u{11ab}", vec!["한"]),
        ] {
            assert_eq!(Word::parse(typed).unwrap().letters(), letters);
        }
    }

    #[test]
    fn refusals_name_their_cause() {
        assert_eq!(Word::parse("  "), Err(WordError::Empty));
        assert_eq!(Word::parse("ice cream"), Err(WordError::Phrase));
        assert_eq!(Word::parse("4th"), Err(WordError::NotALetter("4".into())));
        assert_eq!(Word::parse("\u{301}a"), Err(WordError::NotALetter("\u{301}".into())));
        assert_eq!(Word::parse("िक"), Err(WordError::NotALetter("ि".into())));
        assert_eq!(Word::parse("a🏽"), Err(WordError::NotALetter("a🏽".into())));
        assert_eq!(Word::parse(&"é".repeat(65)), Err(WordError::TooLong));
        assert_eq!(Word::parse(&"é".repeat(64)).unwrap().length(), 64);
    }

    #[test]
    fn a_pile_of_accents_is_refused_with_the_limit() {
        for base in ["a", "4"] {
            let error = Word::parse(&format!("{base}{}", "\u{301}".repeat(100_000))).unwrap_err();
            assert_eq!(error.to_string(), "has a letter with too many accents. Use at most 15 on a letter");
        }
        assert_eq!(Word::parse(&format!("x{}", "\u{301}".repeat(15))).unwrap().length(), 1);
    }
}
