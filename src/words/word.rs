//! What counts as a word, and what counts as one of its letters.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

pub const MAX_LETTERS: usize = 64;

/// Latin and Cyrillic letters that never combine: text made of them is in NFC, and each `char` is a letter.
fn is_plain_lower_case(c: char) -> bool {
    matches!(c, ..'\u{300}' | '\u{400}'..'\u{482}') && c.is_lowercase()
}

/// 1 to 64 letters of any script, in lower case and NFC. A letter is a grapheme.
///
/// The letters are kept apart so that the page can show them without carrying Unicode tables.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Word(Vec<String>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("is empty. Type a word")]
    Empty,
    #[error("has a space in it. Type one word, in letters only")]
    Phrase,
    #[error("has “{0}” in it, which is not a letter. Use letters only")]
    NotALetter(String),
    #[error("is too long. Use at most {MAX_LETTERS} letters")]
    TooLong,
}

impl Word {
    pub fn parse(text: &str) -> Result<Self, WordError> {
        let (folded, _) = fold(text)?;
        Ok(if folded.is_ascii() {
            Self(folded.chars().map(String::from).collect())
        } else {
            Self::from_letters(folded.graphemes(true))
        })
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
        self.0.iter().zip(&other.0).filter(|(ours, theirs)| ours != theirs).count()
    }

    /// The position that changes, when `other` is exactly one step away.
    pub fn step_to(&self, other: &Self) -> Option<usize> {
        super::only_difference(&self.0, &other.0).filter(|_| self.length() == other.length())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| formatter.write_str(letter))
    }
}

/// Drops white space, and the invisible marks that come along with copied text, from both ends.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}')
    })
}

/// The word in `text` in its one spelling, and its number of letters.
pub(super) fn fold(text: &str) -> Result<(Cow<'_, str>, usize), WordError> {
    if (1..=MAX_LETTERS).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Ok((Cow::Borrowed(text), text.len()));
    }
    let text = trim(text);
    if text.contains(char::is_whitespace) {
        return Err(WordError::Phrase);
    }
    let (folded, length) = if text.chars().all(|c| c.is_ascii_alphabetic() || is_plain_lower_case(c)) {
        (text.to_ascii_lowercase(), text.chars().count())
    } else {
        let composed = super::spelling::respell(text);
        let length = composed.graphemes(true).try_fold(0, |length, grapheme| {
            if is_letter(grapheme, length == 0) {
                Ok(length + 1)
            } else {
                Err(WordError::NotALetter(grapheme.to_owned()))
            }
        })?;
        (composed, length)
    };
    match length {
        0 => Err(WordError::Empty),
        1..=MAX_LETTERS => Ok((Cow::Owned(folded), length)),
        _ => Err(WordError::TooLong),
    }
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
}
