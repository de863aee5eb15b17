//! Lines that open with a word and have marks right after it, such as Knuth's `aback*2,2,3`.

use super::{
    collector::Collector,
    report::SkipReason,
    text::{before_comment, content_lines, is_comment, is_word, lines, trim},
};

/// Apostrophes, hyphens and full stops are not here: they belong to the entry, which is then no word.
const MARKS: [char; 16] = ['*', '+', '/', '#', '$', '%', '^', '~', '!', '?', '=', ':', '(', '[', '†', '‡'];

/// Whether most lines give a word this way, and more than a stray one has marks.
pub fn fits(sample: &str) -> bool {
    let mut entries = 0;
    let mut words = 0;
    let mut marked = 0;
    for line in content_lines(sample).filter(|line| !is_remark(line)) {
        entries += 1;
        let line = trim(line);
        let entry = entry_of(line);
        if is_word(entry) {
            words += 1;
            let has_marks = line[entry.len()..].starts_with(MARKS) && !line.ends_with(':');
            marked += usize::from(has_marks);
        }
    }
    2 * words > entries && marked >= 2 && 20 * marked > entries
}

pub fn split(text: &str, collector: &mut Collector) {
    for line in lines(text) {
        collector.advance(line.len() + 1);
        if is_comment(line) || is_remark(line) {
            collector.skip(SkipReason::Comment, line);
        } else {
            collector.add(entry_of(trim(line)));
        }
    }
}

fn is_remark(line: &str) -> bool {
    trim(line).starts_with(MARKS)
}

/// The line up to its marks, or up to the figures after a space.
fn entry_of(line: &str) -> &str {
    let line = before_comment(line);
    let entry = line.split(MARKS).next().unwrap_or(line);
    match entry.split_once(char::is_whitespace) {
        Some((word, figures)) if !figures.contains(char::is_alphabetic) => word,
        _ => entry,
    }
}
