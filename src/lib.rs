//! Shortest word ladders by breadth-first search.
//!
//! A ladder changes one letter at a time, and every word between its ends is in the dictionary. [`Moves`] allows
//! other steps.
//!
//! ```
//! use word_ladder::{Rule, Solver};
//!
//! let solver = Solver::new("hot dot dog lot log")?;
//! let solution = solver.solve("hit", "cog", Rule::Classic)?;
//! assert_eq!(solution.ladder(), ["hit", "hot", "dot", "dog", "cog"]);
//! assert_eq!((solution.length(), solution.ladder_count().as_str()), (5, "2"));
//! assert_eq!(solver.solve("hit", "cog", Rule::LeetCode)?.length(), 0);
//! # Ok::<(), word_ladder::Error>(())
//! ```

// Much of the core is there for the page alone.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

#[cfg(feature = "web")]
mod browser;
mod checksum;
mod engine;
mod graph_layout;
mod judge;
mod lesson;
mod network;
mod node_id;
mod packed;
mod plane;
mod puzzle;
mod random;
mod scene;
mod search;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(feature = "tooling")]
#[doc(hidden)]
pub mod tooling;
#[cfg(feature = "web")]
mod ui;
mod wording;
mod words;
#[cfg(feature = "worker")]
mod worker;

pub use search::Rule;
pub use solver::{Error, Solution, Solver, Visit};
pub use words::Moves;

// The entry points of the binaries. They are not part of the public API.
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::start_page;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use worker::start_worker;
