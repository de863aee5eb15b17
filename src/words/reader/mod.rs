//! Reads a word list as people have it. docs/word-lists.md gives the rules.
//!
//! `guess` finds the layouts that a text may be in. Each layout has a module that hands the text's entries to a
//! `Collector`, which keeps the words and counts the rest.

mod annotated;
mod collector;
mod error;
mod file_kind;
mod guess;
mod hunspell;
mod layout;
mod quoted;
mod ranking;
mod report;
mod separated;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use error::{MAX_BYTES, ReadError};
pub use file_kind::check_file;
pub use layout::ListLayout;
pub use report::{Loss, ReadReport, Skipped, TablePreview, TestCase};

use super::{Dictionary, DictionaryBuilder};
use collector::Collector;
use file_kind::FileKind;
use layout::including;

#[derive(Debug)]
pub struct Reading {
    pub dictionary: Dictionary,
    pub report: ReadReport,
}

/// Reads `text` in the given layout, or else in the likeliest, reporting the fraction done.
pub fn read(
    text: &str,
    file_name: Option<&str>,
    layout: Option<ListLayout>,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    if text.contains('\0') || text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(ReadError::NotUtf8);
    }
    let text = text.trim_start_matches('\u{feff}');
    let kind = file_name.map_or(FileKind::Plain, FileKind::of);

    let found_case = quoted::find_test_case(text);
    let guessed = match found_case {
        Some(_) => Ok(guess::test_case_layouts()),
        None => guess::layouts(text, kind),
    };
    let layouts = match guessed {
        Ok(layouts) => layouts,
        // A list that comes with its layout has been read before, and must open again.
        Err(_) if layout.is_some() => Vec::new(),
        Err(error) => return Err(error),
    };
    let layout = layout.unwrap_or_else(|| layouts[0].clone());

    let found_case = found_case.filter(|_| layout.can_read_test_case());
    let list = found_case.as_ref().map_or(text, |found| found.list);
    let mut collector = Collector::new(list.len(), progress);
    let table = split::split(list, &layout, &mut collector)?;
    let collected = collector.finish();

    let report = ReadReport {
        first_words: collected.first_words,
        taken: collected.taken,
        skipped: collected.skipped,
        layouts: including(layouts, &layout),
        layout,
        table: table.filter(|table| table.rows[0].len() > 1 || kind == FileKind::Sheet),
        test_case: found_case.map(|found| found.ends),
    };
    Ok(Reading { dictionary: collected.dictionary, report })
}

/// The words between white space and commas, with no guess at a layout. Links carry lists in this form.
pub fn read_separated(text: &str) -> Dictionary {
    let mut builder = DictionaryBuilder::default();
    for entry in text::tokens(text) {
        // As in any list, an entry that is not a word is left out.
        builder.add(entry).ok();
    }
    builder.finish(&mut |_| {})
}
