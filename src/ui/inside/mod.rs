//! Views of what a search is doing at one step. The Solve page and the lesson share them.

mod costs;
mod edges;
mod levels;
mod listings;
mod pseudocode;
mod queues;

pub use costs::{CostChart, NeighbourWork};
pub use edges::EdgeList;
pub use levels::LevelList;
pub use listings::Listings;
pub use pseudocode::Pseudocode;
pub use queues::{Queues, TakenWord};
