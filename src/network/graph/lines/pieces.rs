//! Cuts a line into names. Whatever is in double quotes stays whole.

use std::borrow::Cow;

pub const TWO_WAY_ARROWS: [&str; 3] = ["<-->", "<->", "↔"];
pub const ARROWS: [&str; 4] = ["-->", "->", "=>", "→"];
pub const DASHES: [&str; 5] = ["---", "--", " - ", "–", "—"];
pub const DELIMITERS: [&str; 4] = ["\t", ";", ",", "|"];

/// The pieces between any of `marks`.
pub fn split<'a>(line: &'a str, marks: &[&str]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let (mut start, mut is_quoted) = (0, false);
    if marks.iter().any(|mark| line.contains(mark)) {
        for (at, character) in line.char_indices() {
            is_quoted ^= character == '"';
            if let Some(mark) = marks.iter().find(|mark| !is_quoted && at >= start && line[at..].starts_with(**mark)) {
                pieces.push(&line[start..at]);
                start = at + mark.len();
            }
        }
    }
    pieces.push(&line[start..]);
    pieces
}

pub fn has(line: &str, marks: &[&str]) -> bool {
    split(line, marks).len() > 1
}

/// It has an arrow or a dash.
pub fn is_chain(text: &str) -> bool {
    has(text, &TWO_WAY_ARROWS) || has(text, &ARROWS) || has(text, &DASHES)
}

pub fn words_of(text: &str) -> Vec<&str> {
    split(text, &[" ", "\t"]).into_iter().filter(|word| !word.is_empty()).collect()
}

pub fn delimited(line: &str) -> Option<Vec<&str>> {
    DELIMITERS.iter().map(|delimiter| split(line, &[delimiter])).find(|fields| fields.len() > 1)
}

pub fn fields_of(line: &str) -> Vec<&str> {
    delimited(line).unwrap_or_else(|| words_of(line))
}

pub fn name_in(field: &str) -> Cow<'_, str> {
    let field = field.trim();
    let inside = |quote: char| field.strip_prefix(quote)?.strip_suffix(quote);
    match inside('"') {
        Some(quoted) => quoted.replace("\"\"", "\"").into(),
        None => inside('\'').unwrap_or(field).into(),
    }
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
}

pub fn is_number(text: &str) -> bool {
    has_digit(text) && text.trim().replace(',', ".").parse::<f64>().is_ok()
}

/// "a-b".
pub fn is_dashed_pair(text: &str) -> bool {
    text.trim().split('-').map(|name| !name.is_empty() && name.chars().all(char::is_alphanumeric)).eq([true, true])
}

pub fn is_unbalanced(field: &str) -> bool {
    split(field, &["("]).len() != split(field, &[")"]).len()
}

/// What is left of an arrow, a bracket or a label that was not understood. As a name, it would make another graph.
pub fn is_debris(field: &str) -> bool {
    let field = field.trim();
    let has_stray_mark = field.starts_with(['<', '>', '-']) || field.ends_with(['<', '>', '-']);
    (has_stray_mark && !is_number(field)) || is_unbalanced(field) || has(field, &["[", "]", "{", "}", "|"])
}
