//! A word and its letters, text to dictionary, and the built-in lists.

mod builtin;
mod dictionary;
mod lexicon;
pub mod meanings;
mod moves;
pub mod reader;
mod spelling;
mod word;

pub use builtin::{Builtin, COMMON_SIZE, EnglishFile, GradedWords, has_english};
pub use dictionary::{Dictionary, DictionaryBuilder};
pub use lexicon::{Lexicon, WordId, only_difference};
pub use moves::{Alteration, Moves};
pub use spelling::fold_case;
pub use word::{MAX_LETTERS, Word, WordError};
