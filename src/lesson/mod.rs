//! The lesson, its exercises, the listings and the classic mistakes.

pub mod chapters;
pub mod exercise;
pub mod exhibit;
mod languages;
pub mod listing;
pub mod marking;
mod mistake;
mod mistaken_listing;
pub mod mistaken_run;
mod parting;
pub mod practice;
mod quiz;
pub mod small_example;
pub mod step_work;
#[cfg(test)]
mod tests;
mod wrong_move;

pub use mistake::{DiffLine, Edit, Mistake};
pub use mistaken_listing::TriedLetters;
