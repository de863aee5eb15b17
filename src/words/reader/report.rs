//! What the reader tells the user about a list, besides its words.

use serde::{Deserialize, Serialize};

use super::layout::{ListLayout, including};
use crate::words::Casing;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadReport {
    /// The first few words, in the order of the text.
    pub first_words: Vec<String>,
    /// The entries that were words, repeats included.
    pub taken: usize,
    pub skipped: Vec<Skipped>,
    pub casing: Casing,
    /// It is a Hunspell dictionary with flags, so only its affix file can say which entries are words.
    pub lacks_affixes: bool,
    pub layout: ListLayout,
    /// The reader would take `layout` by itself.
    pub is_guessed: bool,
    /// The likeliest layout, then others that give other words. One of them is `layout`.
    pub layouts: Vec<ListLayout>,
    pub table: Option<TablePreview>,
    pub test_case: Option<TestCase>,
}

impl ReadReport {
    /// The loss, if it is more than a fifth of the entries.
    pub fn heavy_loss(&self) -> Option<Loss> {
        let mut skipped = 0;
        for group in &self.skipped {
            if group.reason.is_loss() {
                skipped += group.count;
            }
        }
        let entries = self.taken + skipped;
        (5 * skipped > entries).then_some(Loss { skipped, entries })
    }

    /// The report with `layout` chosen, as far as that is known before the list is read again. The counts stay.
    pub fn with_layout(&self, layout: &ListLayout) -> Self {
        let table = match (layout, self.table.clone()) {
            (ListLayout::Table(chosen), Some(table)) if layout.splits_like(&self.layout) => {
                let has_header = chosen.first_row.is_header(table.has_header);
                Some(TablePreview { column: chosen.column, has_header, ..table })
            }
            _ => None,
        };
        Self { layouts: including(self.layouts.clone(), layout), layout: layout.clone(), table, ..self.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub skipped: usize,
    pub entries: usize,
}

/// The top of a table. Its rows are all of one width.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TablePreview {
    /// The header, if there is one, comes first. Titles above it are left out.
    pub rows: Vec<Vec<String>>,
    /// An index into each row, and the number that [`ListLayout::with_column`] takes.
    pub column: usize,
    pub has_header: bool,
}

/// The ends of the ladder that a pasted test case asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestCase {
    pub start: String,
    pub end: String,
    pub source: CaseSource,
}

/// Whose notation a test case is in, which says whether its end word must be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CaseSource {
    LeetCode,
    /// The statement with `start`, `end` and `dict`.
    Classic,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub reason: SkipReason,
    pub count: usize,
    /// At least one.
    pub examples: Vec<String>,
}

impl Skipped {
    pub fn why(&self) -> &'static str {
        match self.reason {
            SkipReason::Heading => "as a title or header",
            SkipReason::Comment => "as a comment",
            SkipReason::Total => "as a total",
            SkipReason::RestOfLine => "as the rest of a word’s line",
            SkipReason::NoWordAlone => "as no word by itself, says the .aff",
            SkipReason::NotQuoted => "not in quotes",
            SkipReason::EmptyCell => "nothing in the chosen column",
            SkipReason::NotLetters => "not all letters",
            SkipReason::Phrase => "more than one word",
            SkipReason::TooLong => "over 64 letters",
            SkipReason::TooManyMarks => "over 15 accents on a letter",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SkipReason {
    Heading,
    Comment,
    Total,
    RestOfLine,
    NoWordAlone,
    NotQuoted,
    EmptyCell,
    NotLetters,
    Phrase,
    TooLong,
    TooManyMarks,
}

impl SkipReason {
    /// Whether what was skipped stood where a word should have.
    pub fn is_loss(self) -> bool {
        !matches!(self, Self::Heading | Self::Comment | Self::Total | Self::RestOfLine | Self::NoWordAlone)
    }
}
