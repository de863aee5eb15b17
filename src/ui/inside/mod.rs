//! Views of what a search is doing at one step. The pages that search and the lesson share them.

mod costs;
mod edges;
mod levels;
mod listings;
mod pseudocode;
mod queues;
mod work;

pub use costs::{CostChart, NeighbourWork};
pub use edges::EdgeList;
pub use levels::LevelList;
pub use listings::Listings;
pub use pseudocode::{ListingStyleSwitch, Pseudocode, PseudocodeWithChoice, chosen_listing_style};
pub use queues::{Queues, TakenWord};
pub use work::WorkDone;
