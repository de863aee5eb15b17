//! Which of several columns, or of the keys of records, holds the words.

use super::text::{count_distinct, is_word};
use crate::words::fold_case;

const WORD_NAMES: &str = "word words wordlist term terms vocabulary vocab lemma entry headword keyword spelling \
    spellings mot mots palabra palabras wort wörter parola parole palavra woord слово";
const VAGUE_NAMES: &str = "name item text token form string value data title question answer front back \
    english french german spanish";
const OTHER_NAMES: &str = "meaning definition translation gloss description synonym synonyms antonym rhyme hint clue \
    example note notes category type kind class pos tag tags level language count frequency freq score rank length id";

/// What a column's name says that it holds.
#[derive(Clone, Copy, PartialEq)]
pub enum ColumnName {
    Words,
    /// A common name for a column, which may or may not be the one with the words.
    Vague,
    SomethingElse,
    Unknown,
}

impl ColumnName {
    pub fn of(name: &str) -> Self {
        let name = fold_case(name).replace([' ', '_'], "");
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        if is_among(WORD_NAMES) {
            Self::Words
        } else if is_among(VAGUE_NAMES) {
            Self::Vague
        } else if is_among(OTHER_NAMES) {
            Self::SomethingElse
        } else {
            Self::Unknown
        }
    }
}

/// Labels, such as parts of speech, repeat themselves. The words of a list seldom do.
pub fn are_labels(texts: &[&str]) -> bool {
    !texts.is_empty() && 3 * count_distinct(texts.to_vec()) <= 2 * texts.len()
}

/// How well a column would do as the list: its distinct words, weighted by its name.
pub fn score(name: &str, mut entries: Vec<&str>) -> usize {
    entries.retain(|entry| is_word(entry));
    let weight = match ColumnName::of(name) {
        ColumnName::Words => 64,
        ColumnName::SomethingElse => 1,
        _ if are_labels(&entries) => 1,
        _ => 4,
    };
    weight * count_distinct(entries)
}

/// The index of the best score. People put the word first, so a later one must be twice as good.
pub fn best(scores: &[usize]) -> usize {
    let mut best = 0;
    for (index, &score) in scores.iter().enumerate() {
        if score > 0 && score >= 2 * scores[best] {
            best = index;
        }
    }
    best
}
