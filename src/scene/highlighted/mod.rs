//! Draws what stands out: ladders, the word just taken, a player's route and the word pointed at.

mod active;
mod edges;
mod floating;
mod words;

pub use active::ActiveHighlights;
pub use edges::draw_edges;
pub use words::HighlightedWords;
