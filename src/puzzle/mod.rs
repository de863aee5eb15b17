//! The game: its rules and hints, the making of puzzles, and what a player's browser keeps.

mod calendar;
pub mod daily;
mod difficulty;
pub mod fill;
pub mod game;
pub mod letter_clue;
pub mod maker;
pub mod record;
mod remaining;
mod standing;
pub mod statistics;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use calendar::Day;
pub use difficulty::{Difficulty, Grade, PuzzleKind};
pub use vocabulary::Vocabulary;
