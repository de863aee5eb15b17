//! Views of what a search is doing at one step. The Solve page and the lesson share them.

mod costs;
mod levels;
mod pseudocode;
mod queues;

pub use costs::{CostChart, NeighbourWork};
pub use levels::LevelList;
pub use pseudocode::Pseudocode;
pub use queues::{Queues, TakenWord};
