//! Rows that each have one word in the same column: CSV and its kin, and lines of a word with a count, a definition
//! or nothing beside it.

mod guess;
mod heading;
mod read;
mod rows;
mod sample;
mod spaced;

pub use guess::{guess_delimited, guess_spaced};
pub use read::split;
