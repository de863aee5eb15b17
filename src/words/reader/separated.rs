//! Words with nothing but separators between them.

use super::{
    collector::Collector,
    report::SkipReason,
    text::{
        QuoteKind, SAMPLE_BYTES, before_comment, content_lines, is_as_long_as, is_comment, is_wordlike, lines, tokens,
        top, trim, unquoted, unwrapped,
    },
};

pub fn split(text: &str, separates: fn(char) -> bool, collector: &mut Collector) {
    let mut awaits_title = has_title(top(text, SAMPLE_BYTES));
    for line in lines(text) {
        if is_comment(line) {
            collector.skip(SkipReason::Comment, line);
        } else if awaits_title {
            collector.skip(SkipReason::Heading, line);
            awaits_title = false;
        } else {
            for entry in list_in(line).split(separates) {
                collector.advance(entry.len() + 1);
                collector.add(unwrapped(entry));
            }
        }
    }
}

/// The line without a comment, the full stop of a sentence, or the name, brackets and quotes around the whole of it.
fn list_in(line: &str) -> &str {
    let line = trim(before_comment(line));
    let mut line = line.strip_suffix(['.', ';']).unwrap_or(line);
    if let Some((name, value)) = line.split_once('=')
        && !name.contains(',')
        && trim(value).starts_with(['[', '(', '{', '"', '\''])
    {
        line = trim(value);
    }
    if line.starts_with('(') && line.ends_with(')') {
        line = &line[1..line.len() - 1];
    }
    let inside = unquoted(line);
    let has_more_quotes = inside.len() < line.len() && inside.contains(|c| QuoteKind::of(c).is_some());
    if has_more_quotes { line } else { inside }
}

/// Whether the first line has the punctuation of a title, and the next has words alone.
fn has_title(sample: &str) -> bool {
    let mut content = content_lines(sample);
    let Some(first) = content.next() else { return false };
    let Some(second) = content.next() else { return false };
    let Some(word) = tokens(second).next() else { return false };

    let has_number = tokens(first).any(|token| token.parse::<u32>().is_ok());
    let is_punctuated = trim(first).ends_with([':', '.', ')']);
    let alike = tokens(list_in(first)).filter(|token| is_wordlike(token) && is_as_long_as(token, word)).count();
    let is_more_words = alike >= 2 && 2 * alike > tokens(first).count();
    (has_number || is_punctuated) && !is_more_words && tokens(before_comment(second)).all(is_wordlike)
}
