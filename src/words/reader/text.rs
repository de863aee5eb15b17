//! Lines, comments and tokens, which mean the same in every layout.

pub use crate::words::spelling::trim;
use crate::words::word::spell;

/// Guesses are made from this much of the top of the text.
pub const SAMPLE_BYTES: usize = 64 << 10;
const CLIPPED_CHARS: usize = 32;
const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{85}', '\u{2028}'];

/// The lines that are not blank, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(LINE_ENDS).filter(|line| !trim(line).is_empty())
}

/// The first of [`lines`], and the text below it.
pub fn first_line(mut text: &str) -> Option<(&str, &str)> {
    while !text.is_empty() {
        let (line, below) = text.split_once(LINE_ENDS).unwrap_or((text, ""));
        if !trim(line).is_empty() {
            return Some((line, below));
        }
        text = below;
    }
    None
}

/// The lines that are neither blank nor comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !is_comment(line))
}

/// At most `bytes` of the top of the text, from below any opening comments, however long they run.
pub fn top(text: &str, bytes: usize) -> &str {
    let mut rest = text;
    while is_comment(rest) {
        rest = rest.trim_start().split_once(['\n', '\r']).map_or("", |(_, below)| below);
    }
    if rest.len() <= bytes {
        return rest;
    }
    let mut end = bytes;
    while !rest.is_char_boundary(end) {
        end -= 1;
    }
    // Half a line would look unlike the others.
    let last_line_end = rest[..end].rfind(['\n', '\r']).filter(|&at| at > bytes / 2);
    &rest[..last_line_end.unwrap_or(end)]
}

/// The fences that Markdown puts around a pasted list count too.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#') || line.starts_with("//") || line.starts_with("```")
}

/// The line up to a comment at its end.
pub fn before_comment(line: &str) -> &str {
    for (at, pair) in line.as_bytes().windows(2).enumerate() {
        if matches!(pair, [b' ' | b'\t', b'#' | b'/']) && is_comment(&line[at..]) {
            return &line[..at];
        }
    }
    line
}

pub fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t' | '，' | '、' | '،')
}

pub fn is_separator(c: char) -> bool {
    is_comma(c) || c.is_whitespace()
}

/// The pieces between white space and commas, without the brackets and quotes around them.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(unwrapped).filter(|token| !token.is_empty())
}

pub fn unwrapped(text: &str) -> &str {
    unquoted(trim(text).trim_matches(['[', ']', '{', '}']))
}

#[derive(Clone, Copy, PartialEq)]
pub enum QuoteKind {
    Double,
    Single,
    Back,
}

impl QuoteKind {
    /// Word processors curl quotes either way, so opening and closing quotes are of one kind.
    pub fn of(c: char) -> Option<Self> {
        match c {
            '"' | '“' | '”' | '„' | '«' | '»' => Some(Self::Double),
            '\'' | '‘' | '’' => Some(Self::Single),
            '`' => Some(Self::Back),
            _ => None,
        }
    }
}

/// The text inside a pair of quotes, or all of it if it has none.
pub fn unquoted(text: &str) -> &str {
    let mut inside = text.chars();
    let opening = inside.next().and_then(QuoteKind::of);
    let closing = inside.next_back().and_then(QuoteKind::of);
    if opening.is_some() && opening == closing { inside.as_str() } else { text }
}

pub fn is_word(text: &str) -> bool {
    spell(text).is_ok()
}

/// A word, or an entry such as "bird's" or "well-worn" that stands where a word would.
pub fn is_wordlike(token: &str) -> bool {
    token.starts_with(char::is_alphabetic) && token.split(['\'', '’', '-']).all(|part| part.is_empty() || is_word(part))
}

/// Lists for ladders tend to have words of one length. Titles and definitions do not.
pub fn is_as_long_as(text: &str, other: &str) -> bool {
    // The two are walked together, since one of them may be very long.
    text.chars().map(|_| ()).eq(other.chars().map(|_| ()))
}

pub fn count_distinct(mut texts: Vec<&str>) -> usize {
    texts.sort_unstable();
    texts.dedup();
    texts.len()
}

/// The text, cut short enough to show.
pub fn clipped(text: &str) -> String {
    let text = trim(text);
    match text.char_indices().nth(CLIPPED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
