//! Ladders with a fixed number of rungs, some of whose letters are given, as newspapers print them.
//!
//! No word may repeat, so this is a search among paths and not among words. Working back from the last rung first finds
//! every word that could stand on each rung, so that the search enters no dead end but those that a repeat makes.

mod outlook;
mod pattern;
#[cfg(test)]
mod tests;
mod unique;
mod walk;

use serde::{Deserialize, Serialize};

pub use pattern::{BLANK, Pattern};
pub use unique::make_unique;

use crate::{search::Graph, words::WordId};
use outlook::Outlook;
use walk::RungWalk;

pub const RUNG_COUNTS: std::ops::RangeInclusive<usize> = 2..=30;
/// Solutions are counted exactly up to this many.
pub const MOST_SOLUTIONS: usize = 10_000;

pub struct FillIn<'a> {
    pub graph: &'a Graph,
    pub rungs: &'a [Pattern],
    /// For each word, what it adds to a solution's obscurity.
    pub costs: &'a [u32],
}

pub struct Solutions {
    /// The commonest first, and then in alphabetical order.
    pub ladders: Vec<Vec<WordId>>,
    /// There are more than [`MOST_SOLUTIONS`].
    pub has_more: bool,
}

/// Why there is no solution. Rungs count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    NothingFits {
        rung: usize,
    },
    Avoided {
        rung: usize,
    },
    GivenTwice {
        first: usize,
        second: usize,
    },
    /// Of the words that fit this rung, none is a neighbour of one that can stand above it.
    NothingFollows {
        rung: usize,
    },
    OnlyWithRepeats,
    /// The shortest ladder between the two ends has this many words, or 0 if there is none.
    EndsTooFar {
        length: usize,
    },
}

impl FillIn<'_> {
    /// `progress` hears the share of [`MOST_SOLUTIONS`] that is found.
    pub fn solve(&self, progress: &mut dyn FnMut(f32)) -> Result<Solutions, Obstacle> {
        let outlook = Outlook::new(self)?;
        let mut walk = RungWalk::new(self, &outlook, MOST_SOLUTIONS + 1, progress);
        let has_more = walk.find_any() > MOST_SOLUTIONS;
        if has_more {
            walk.find_commonest();
        }
        let ladders: Vec<Vec<WordId>> = walk.into_ladders().take(MOST_SOLUTIONS).collect();
        if ladders.is_empty() { Err(Obstacle::OnlyWithRepeats) } else { Ok(Solutions { ladders, has_more }) }
    }

    /// Any `most` of the solutions, or all if there are fewer.
    fn sample(&self, most: usize, progress: &mut dyn FnMut(f32)) -> Vec<Vec<WordId>> {
        let Ok(outlook) = Outlook::new(self) else { return Vec::new() };
        let mut walk = RungWalk::new(self, &outlook, most, progress);
        walk.find_any();
        walk.into_ladders().collect()
    }
}
