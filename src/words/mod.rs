//! A word and its letters, text to dictionary, and the built-in lists.

mod builtin;
mod dictionary;
mod difference;
mod lexicon;
pub mod meanings;
mod moves;
pub mod reader;
mod spelling;
mod word;

pub use builtin::{Builtin, COMMON_SIZE, EnglishFile, GradedWords, has_english};
pub use dictionary::{Dictionary, DictionaryBuilder};
use difference::only_difference;
pub use lexicon::{Amended, Lexicon, Stretch, WordId};
pub use moves::{Alteration, Moves};
pub use spelling::{Casing, CasingEvidence, fold_case};
pub use word::{ALL_LENGTHS, Lengths, MAX_LETTERS, Word, WordError};
