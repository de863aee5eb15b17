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
pub use file_kind::{FileKind, check_file};
pub use hunspell::AFFIX_FILE_MARK;
pub use layout::ListLayout;
pub use report::{CaseSource, Loss, ReadReport, Skipped, TablePreview, TestCase};

use super::{Casing, Dictionary, DictionaryBuilder};
use collector::Collector;
use layout::including;

/// The order is a second copy of the words, which a huge list has no room for.
const MOST_ORDERED_BYTES: usize = 16 << 20;

#[derive(Debug)]
pub struct Reading {
    pub dictionary: Dictionary,
    pub report: ReadReport,
    /// From [`read_in_order`]: each word as it came, repeats included, with a comma after it.
    pub order: Option<String>,
}

/// Reads `text` in the given layout, or else in the likeliest, reporting the fraction done.
pub fn read(
    text: &str,
    file_name: Option<&str>,
    layout: Option<ListLayout>,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    read_noting(text, file_name, layout, false, progress)
}

/// The same, and it keeps the order of the words, which can decide what a learner's program returns.
pub fn read_in_order(
    text: &str,
    file_name: Option<&str>,
    layout: Option<ListLayout>,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    read_noting(text, file_name, layout, text.len() <= MOST_ORDERED_BYTES, progress)
}

fn read_noting(
    text: &str,
    file_name: Option<&str>,
    layout: Option<ListLayout>,
    notes_order: bool,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    if text.contains('\0') || text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(hunspell::other_encoding(text).map_or(ReadError::NotUtf8, ReadError::OtherEncoding));
    }
    let text = text.trim_start_matches('\u{feff}');
    let kind = file_name.map_or(FileKind::Plain, FileKind::of);

    let (text, affixes) = hunspell::two_files(text);
    let found_case = quoted::find_test_case(text).filter(|_| affixes.is_none());
    let guessed = match found_case {
        _ if affixes.is_some() => Ok(vec![ListLayout::Hunspell]),
        Some(_) => Ok(guess::test_case_layouts()),
        None => guess::layouts(text, kind),
    };
    let layouts = match guessed {
        Ok(layouts) => layouts,
        // A list that comes with its layout has been read before, and must open again.
        Err(_) if layout.is_some() => Vec::new(),
        Err(error) => return Err(error),
    };
    let layout = layout.filter(|_| affixes.is_none()).unwrap_or_else(|| layouts[0].clone());

    let found_case = found_case.filter(|_| layout.can_read_test_case());
    let list = found_case.as_ref().map_or(text, |found| found.list);
    let mut collect = |casing: Casing| {
        let mut collector = Collector::new(list.len(), casing, &mut *progress);
        if notes_order {
            collector.note_order();
        }
        let table = match affixes {
            Some(affixes) => hunspell::split_checked(list, affixes, &mut collector).map(|()| None)?,
            None => split::split(list, &layout, &mut collector)?,
        };
        Ok((table, collector.finish()))
    };
    // Only the words themselves can say how to read them: a sheet's other columns may be in another language.
    let (table, collected) = match collect(Casing::Usual)? {
        (_, first) if first.casing == Casing::Turkish && list.contains('I') => collect(first.casing)?,
        first => first,
    };

    let report = ReadReport {
        first_words: collected.first_words,
        taken: collected.taken,
        skipped: collected.skipped,
        casing: collected.casing,
        lacks_affixes: layout == ListLayout::Hunspell && affixes.is_none() && hunspell::has_flags(list),
        is_guessed: layouts.first() == Some(&layout),
        layouts: including(layouts, &layout),
        layout,
        table: table.filter(|table| table.rows[0].len() > 1 || kind == FileKind::Sheet),
        test_case: found_case.map(|found| found.ends),
    };
    Ok(Reading { dictionary: collected.dictionary, report, order: collected.order })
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
