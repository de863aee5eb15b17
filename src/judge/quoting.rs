//! A program's own text, made fit for a sentence.

use crate::wording::clipped;

const MOST_QUOTED_CHARS: usize = 160;
const MOST_COMPILER_CHARS: usize = 400;
const MOST_CODE_CHARS: usize = 40;

/// An asterisk would begin bold type.
pub fn quoted(text: &str) -> String {
    clipped(text, MOST_QUOTED_CHARS).replace('*', "∗")
}

/// A compiler may list every method that it tried.
pub fn compilers_words(text: &str) -> String {
    clipped(text.trim_end_matches('.'), MOST_COMPILER_CHARS).replace('*', "∗")
}

/// A name or an expression of the program's, in quotation marks.
pub fn code(text: &str) -> String {
    format!("“{}”", quoted(&clipped(text, MOST_CODE_CHARS)))
}

/// For a program that has its words in capitals.
pub fn with_bold_in_capitals(sentence: &str) -> String {
    let part = |(index, part): (usize, &str)| if index % 2 == 1 { part.to_uppercase() } else { part.to_owned() };
    Vec::from_iter(sentence.split('*').enumerate().map(part)).join("*")
}
