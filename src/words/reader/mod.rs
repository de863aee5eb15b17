//! Reads a word list as people have it. docs/word-lists.md gives the rules.

mod error;
mod file_kind;
mod layout;
mod quoted;
mod report;
mod rows;
mod separated;
mod skipped;
mod table;

pub use error::{MAX_BYTES, ReadError};
pub use file_kind::check_file;
pub use layout::ListLayout;
pub use report::{Loss, ReadReport, Skipped, TablePreview, TestCase};

use super::{Dictionary, DictionaryBuilder, spelling::trim, word::spell};
use report::SkipReason;
use skipped::SkipTally;

/// The layout is chosen from this much of the top of the text.
const SAMPLE_BYTES: usize = 64 << 10;
const FIRST_WORDS: usize = 6;
const ENTRIES_PER_REPORT: usize = 1 << 16;
/// The share of the progress bar that reading takes; sorting takes the rest.
const READING_SHARE: f32 = 0.6;

#[derive(Debug)]
pub struct Reading {
    pub dictionary: Dictionary,
    pub report: ReadReport,
}

/// A piece of the text, as a layout sees it.
#[derive(Clone, Copy)]
enum Piece<'a> {
    Entry(&'a str),
    Heading(&'a str),
    Comment(&'a str),
}

/// Reads `text` in the given layout, or else in the likeliest, reporting the fraction done.
pub fn read(
    text: &str,
    _file_name: Option<&str>,
    layout: Option<ListLayout>,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    if text.contains('\0') || text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(ReadError::NotUtf8);
    }
    let (test_case, text) = match quoted::test_case(text) {
        Some((start, end, list)) => (Some(TestCase { start: start.to_owned(), end: end.to_owned() }), list),
        None => (None, text),
    };
    let layouts = layout::candidates(sample(text));
    let layout = layout.unwrap_or_else(|| layouts[0].clone());

    let mut builder = DictionaryBuilder::default();
    let mut tally = SkipTally::default();
    let mut first_words = Vec::new();
    let mut entries: usize = 0;
    layout.split(text, &mut |piece| match piece {
        Piece::Heading(line) => tally.note(SkipReason::Heading, line),
        Piece::Comment(line) => tally.note(SkipReason::Comment, line),
        Piece::Entry(entry) => {
            let text_of_entry = quoted::unescape(entry);
            match builder.add(&text_of_entry) {
                Ok(()) if first_words.len() < FIRST_WORDS => {
                    first_words.extend(spell(&text_of_entry).map(|word| word.text.into_owned()))
                }
                Ok(()) => {}
                Err(error) => tally.note_refusal(&error, entry),
            }
            entries += 1;
            if entries.is_multiple_of(ENTRIES_PER_REPORT) {
                progress(READING_SHARE * offset_in(text, entry) as f32 / text.len() as f32);
            }
        }
    });
    let dictionary = builder.finish(&mut |sorted| progress(READING_SHARE + (1.0 - READING_SHARE) * sorted));
    let report =
        ReadReport { first_words, taken: entries, skipped: tally.finish(), layout, layouts, table: None, test_case };
    Ok(Reading { dictionary, report })
}

/// The words between white space and commas, with no guess at a layout. Links carry lists in this form.
pub fn read_separated(text: &str) -> Dictionary {
    let mut builder = DictionaryBuilder::default();
    for entry in separated::tokens(text) {
        // As in any list, an entry that is not a word is left out.
        builder.add(entry).ok();
    }
    builder.finish(&mut |_| {})
}

fn offset_in(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize)
}

/// The top of the text, from below any opening comments, however long they run.
fn sample(text: &str) -> &str {
    let first = lines(text).find(|line| !is_comment(line));
    let text = &text[first.map_or(0, |line| offset_in(text, line))..];
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// The lines that are not blank, whatever ends them. They keep their tabs, which may mark empty cells.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r', '\u{85}', '\u{2028}']).filter(|line| !trim(line).is_empty())
}

fn is_comment(line: &str) -> bool {
    let line = trim(line);
    line.starts_with('#') || line.starts_with("//")
}

/// The line up to a comment at its end.
fn before_comment(line: &str) -> &str {
    let opens_comment = |at: usize| line[..at].ends_with([' ', '\t']) && is_comment(&line[at..]);
    let mut marks = line.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'#' | b'/'));
    marks.find(|&(at, _)| opens_comment(at)).map_or(line, |(at, _)| &line[..at])
}

fn is_word(text: &str) -> bool {
    spell(text).is_ok()
}
