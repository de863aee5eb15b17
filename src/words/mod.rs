//! A word and its letters, text to dictionary, and the built-in lists.

mod builtin;
pub mod clues;
mod dictionary;
mod difference;
mod graded;
mod language;
mod lexicon;
pub mod meanings;
mod moves;
pub mod reader;
mod sheet_text;
mod spelling;
mod word;

pub use builtin::{Builtin, ListFile, has_english};
pub use dictionary::{Dictionary, DictionaryBuilder};
use difference::only_difference;
pub use graded::{COMMON_SIZE, GradedWords};
pub use language::Language;
pub use lexicon::{Amended, Lexicon, Stretch, WordId};
pub use moves::{Alteration, Moves};
pub use sheet_text::{ENGLISH_SHEET, SheetText};
pub use spelling::{Casing, CasingEvidence, fold_case};
pub use word::{ALL_LENGTHS, Lengths, MAX_LETTERS, Word, WordError};
