//! Ladders with a fixed number of rungs, some of whose letters are given, as newspapers print them.
//!
//! No word may repeat, so this is a search among paths and not among words. Working back from the last rung first finds
//! every word that could stand on each rung, so that the search enters no dead end but those that a repeat makes.

mod matching;
mod outlook;
mod pattern;
#[cfg(test)]
mod tests;
mod unique;
mod walk;

use serde::{Deserialize, Serialize};

pub use pattern::Pattern;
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
    pub tally: Tally,
}

/// How the solutions that were found stand to all that there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tally {
    #[default]
    All,
    /// There are more than [`MOST_SOLUTIONS`].
    More,
    /// The search reached its limit of work, so there may be more, even if it found none.
    Unknown,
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
    /// `progress` hears how near the search is to its limits.
    pub fn solve(&self, progress: &mut dyn FnMut(f32)) -> Result<Solutions, Obstacle> {
        let outlook = Outlook::new(self)?;
        let mut walk = RungWalk::new(self, &outlook, MOST_SOLUTIONS + 1, progress);
        let tally = if walk.find_any() > MOST_SOLUTIONS {
            walk.find_commonest();
            Tally::More
        } else if walk.has_given_up() {
            Tally::Unknown
        } else {
            Tally::All
        };
        let ladders: Vec<Vec<WordId>> = walk.into_ladders().take(MOST_SOLUTIONS).collect();
        if ladders.is_empty() && tally == Tally::All {
            Err(Obstacle::OnlyWithRepeats)
        } else {
            Ok(Solutions { ladders, tally })
        }
    }

    /// Any `most` of the solutions, or all if there are fewer. `None` if that is too much work.
    fn sample(&self, most: usize, progress: &mut dyn FnMut(f32)) -> Option<Vec<Vec<WordId>>> {
        let Ok(outlook) = Outlook::new(self) else { return Some(Vec::new()) };
        let mut walk = RungWalk::new(self, &outlook, most, progress);
        walk.find_any();
        (!walk.has_given_up()).then(|| walk.into_ladders().collect())
    }
}
