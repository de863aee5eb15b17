//! A ladder as a puzzle on paper, and a set of fresh ones for a class.

mod class_set;
mod editor;
mod set_choices;
mod setter;
mod sheet;
mod solution_count;
mod state;
mod text;
mod wording;

pub use class_set::PuzzleSetPage;
pub use setter::PrintPage;
