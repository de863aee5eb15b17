//! A ladder as a puzzle on paper, and a set of fresh ones for a class.

mod class_set;
mod clues;
mod editor;
mod setter;
mod sheet;
mod solution_count;
mod state;

pub use class_set::PuzzleSetPage;
pub use setter::PrintPage;
