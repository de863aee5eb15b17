//! The word graph, the searches over it and over mazes and graphs, and what can be read from their traces.

mod algorithm;
mod astar;
mod batch;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod entry_id;
mod farthest;
mod graph;
mod ladders;
pub mod lengths;
mod neighbours;
mod no_path;
mod question;
mod reach;
mod replay;
mod seen;
mod space;
mod terms;
#[cfg(test)]
mod tests;
mod trace;

pub use algorithm::Search;
pub use entry_id::{Edge, EntryId, EntryRange};
pub use farthest::farthest_pairs;
pub use graph::{BucketId, Graph};
pub use ladders::Ladders;
pub use neighbours::{Method, TooCostly};
pub use no_path::NoPath;
pub use question::{Field, PreparedQuestion, Question, QuestionError, Rule};
pub use reach::{bridges, components, distances_from};
pub use replay::{MOST_DRAWN_NODES, Pace, Replay, SmallGraph, Spellings};
pub use space::Space;
pub use terms::Terms;
pub use trace::{Entry, Side, Trace, UNREACHED};
