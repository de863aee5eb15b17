//! The lesson, its exercises, the listings and the classic mistakes.

pub mod chapters;
pub mod exercise;
pub mod listing;
mod mistake;
pub mod mistaken_run;
pub mod practice;
#[cfg(test)]
mod tests;

pub use mistake::{Edit, Mistake};
