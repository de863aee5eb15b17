//! Words with nothing but separators between them.

use super::{Piece, before_comment, is_comment, lines, quoted::unquote, trim};

fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t' | '，' | '、' | '،')
}

fn cut(line: &str, at_spaces: bool) -> impl Iterator<Item = &str> {
    line.split(move |c: char| is_comma(c) || (at_spaces && c.is_whitespace()))
        .map(|entry| unquote(trim(entry).trim_matches(['[', ']', '{', '}'])))
        .filter(|entry| !entry.is_empty())
}

pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
    cut(line, true)
}

/// A word, or an entry such as "bird's" or "well-worn" that stands where a word would.
pub fn is_wordlike(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
        && token.split(['\'', '’', '-']).all(|part| part.is_empty() || super::is_word(part))
}

pub fn split<'a>(text: &'a str, at_spaces: bool, take: &mut dyn FnMut(Piece<'a>)) {
    // A list typed as a sentence ends with a full stop.
    let text = trim(text);
    let text = text.strip_suffix('.').unwrap_or(text);
    let mut title = title(text);
    for line in lines(text) {
        if is_comment(line) {
            take(Piece::Comment(line));
        } else if let Some(title) = title.take() {
            take(Piece::Heading(title));
        } else {
            cut(before_comment(line), at_spaces).for_each(|entry| take(Piece::Entry(entry)));
        }
    }
}

/// The first line, if it has the punctuation of a title and the next has words alone.
fn title(text: &str) -> Option<&str> {
    let mut content = lines(text).filter(|line| !is_comment(line));
    let (first, second) = (content.next()?, content.next()?);
    let looks_like_title =
        trim(first).ends_with([':', '.', ')']) || tokens(first).any(|token| token.parse::<u32>().is_ok());
    (looks_like_title && tokens(before_comment(second)).take(100).all(is_wordlike)).then_some(first)
}
