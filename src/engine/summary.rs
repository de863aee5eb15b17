//! What the page is told of a list that the worker has read.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::words::{Dictionary, reader::ReadReport};

/// No list of more words than this fits in a link.
const MOST_LINKED_WORDS: usize = 1000;
/// A text box is slow to lay out more than this. docs/word-lists.md states both limits.
const MOST_EDITABLE_BYTES: usize = 100_000;
const MOST_EDITABLE_LINES: usize = 10_000;
const PREVIEW_CHARS: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListSummary {
    pub digest: String,
    /// Indexed by number of letters.
    pub counts_by_length: Vec<usize>,
    pub report: ReadReport,
    /// All its words with commas between them, if they might fit in a link.
    pub linked_words: Option<String>,
    /// The same in the order of the text.
    pub linked_words_in_order: Option<String>,
    /// The text as it was given, or only its top if it is too long to edit.
    pub text: String,
    pub is_editable: bool,
}

impl ListSummary {
    pub(super) fn new(text: &str, dictionary: &Dictionary, order: Option<&str>, report: ReadReport) -> Self {
        let is_short = dictionary.count() <= MOST_LINKED_WORDS;
        let is_editable = fits_in_text_box(text);
        Self {
            digest: dictionary.digest(),
            counts_by_length: dictionary.counts_by_length(),
            report,
            linked_words: is_short.then(|| dictionary.words().collect::<Vec<_>>().join(",")),
            linked_words_in_order: order.filter(|_| is_short).map(without_repeats),
            text: if is_editable { text.to_owned() } else { text.chars().take(PREVIEW_CHARS).collect() },
            is_editable,
        }
    }

    pub fn count(&self) -> usize {
        self.counts_by_length.iter().sum()
    }
}

fn without_repeats(words: &str) -> String {
    let mut seen = FxHashSet::default();
    words.split_terminator(',').filter(|word| seen.insert(*word)).collect::<Vec<_>>().join(",")
}

/// Whether a text box can show all of `text` without making the page wait.
pub fn fits_in_text_box(text: &str) -> bool {
    text.len() <= MOST_EDITABLE_BYTES
        && text.matches('\n').count() <= MOST_EDITABLE_LINES
        && text.matches('\r').count() <= MOST_EDITABLE_LINES
        && !has_pile_of_marks(text)
}

/// A browser takes seconds to set one letter that carries thousands of accents.
fn has_pile_of_marks(text: &str) -> bool {
    const LONGEST_LETTER_BYTES: usize = 1000;
    text.graphemes(true).any(|letter| letter.len() > LONGEST_LETTER_BYTES)
}
