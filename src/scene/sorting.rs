//! The change from the graph or the grid to the levels.
//!
//! That motion is what breadth-first search does. It sorts a graph by distance.

/// The nodes travel for this share of the change. In the rest, the bands take over.
const TRAVEL_SHARE: f64 = 0.8;

/// How far the change has come, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Sorting(pub f64);

impl Sorting {
    /// How much of their way the nodes have gone.
    pub(super) fn travelled(self) -> f64 {
        let share = (self.0 / TRAVEL_SHARE).min(1.0);
        share * share * (3.0 - 2.0 * share)
    }

    /// How much the old view still hides the bands.
    pub(super) fn clarity(self) -> f64 {
        ((1.0 - self.0) / (1.0 - TRAVEL_SHARE)).min(1.0)
    }
}
