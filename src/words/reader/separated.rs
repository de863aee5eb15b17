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

/// Whether most of the `texts` that have letters, and at least `least`, are as long as `word`. Lists for ladders tend
/// to be of one length; titles and definitions do not.
pub fn mostly_as_long_as<'a>(word: &str, texts: impl Iterator<Item = &'a str>, least: usize) -> bool {
    let (mut alike, mut all) = (0, 0);
    for text in texts.filter(|text| text.contains(char::is_alphabetic)).map(|text| text.trim_end_matches(['.', ','])) {
        all += 1;
        alike += usize::from(is_wordlike(text) && text.chars().count() == word.chars().count());
    }
    alike >= least && 2 * alike > all
}

pub fn split<'a>(text: &'a str, at_spaces: bool, take: &mut dyn FnMut(Piece<'a>)) {
    let mut title = title(text);
    for line in lines(text) {
        if is_comment(line) {
            take(Piece::Comment(line));
        } else if let Some(title) = title.take() {
            take(Piece::Heading(title));
        } else {
            // A list typed as a sentence ends with a full stop.
            let line = trim(before_comment(line));
            cut(line.strip_suffix('.').unwrap_or(line), at_spaces).for_each(|entry| take(Piece::Entry(entry)));
        }
    }
}

/// The first line, if it has the punctuation of a title and the next has words alone.
fn title(text: &str) -> Option<&str> {
    let mut content = lines(text).filter(|line| !is_comment(line));
    let (first, second) = (content.next()?, content.next()?);
    let looks_like_title =
        trim(first).ends_with([':', '.', ')']) || tokens(first).any(|token| token.parse::<u32>().is_ok());
    (looks_like_title
        && !mostly_as_long_as(tokens(second).next()?, tokens(first), 2)
        && tokens(before_comment(second)).take(100).all(is_wordlike))
    .then_some(first)
}
