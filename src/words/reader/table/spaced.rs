//! In lines that are split at spaces, a second word may be a definition, the rest of a phrase or another entry.

use super::sample::{CellKind, TableSample, most_are};
use crate::words::reader::text::{is_as_long_as, is_wordlike, tokens};

/// What most lines have after their word.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterWord {
    Nothing,
    /// Also a dash before a definition.
    Number,
    Definition,
}

impl AfterWord {
    pub fn of(sample: &TableSample, column: usize) -> Self {
        if most_are(&sample.rows, column + 1, CellKind::Empty) {
            Self::Nothing
        } else if most_are(&sample.rows, column + 1, CellKind::Number) {
            Self::Number
        } else {
            Self::Definition
        }
    }

    /// Whether the word and the cells after it make a phrase, such as "ice cream".
    pub fn makes_phrase(self, next_cell: &str, cells_after: usize) -> bool {
        let goes_on = next_cell.starts_with(char::is_alphabetic);
        match self {
            Self::Nothing => goes_on,
            // A lone cell after the word is its number, however it is spelt.
            Self::Number => goes_on && cells_after > 1,
            Self::Definition => false,
        }
    }
}

/// In a list of one word a line, whether this line is several such words rather than a phrase or a title.
pub fn is_run_of_words(line: &str, usual_word: &str) -> bool {
    let has_phrase = line.split([',', ';']).any(|entry| entry.trim().contains(' '));
    let is_one_length = tokens(line).all(|word| is_as_long_as(word, usual_word));
    tokens(line).count() > 1 && tokens(line).all(is_wordlike) && (is_one_length || !has_phrase)
}
