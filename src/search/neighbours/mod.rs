//! The three ways to find a word's neighbours. Each really runs, and counts its work.

mod buckets;
mod pairs;
mod substitution;

use serde::{Deserialize, Serialize};

pub use buckets::Buckets;
pub use pairs::Pairs;
pub use substitution::Substitution;

use super::Side;
use crate::words::WordId;

const MOST_CHECKS: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    #[default]
    Buckets,
    Substitute,
    Pairs,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Buckets, Self::Substitute, Self::Pairs];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        ["buckets", "substitute", "pairs"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Wildcard buckets", "Try every letter", "Compare every pair"][self as usize]
    }
}

/// The method would need this many checks, which is over the limit, so it did not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TooCostly {
    pub checks: u64,
}

fn within_limit(checks: u64) -> Result<(), TooCostly> {
    if checks > MOST_CHECKS { Err(TooCostly { checks }) } else { Ok(()) }
}

pub trait Finder {
    /// Appends the neighbours of `word`, in any order. It may add `word` itself, and may leave out words that it has
    /// already offered to this `side` at this `cost` or a lower one.
    fn candidates(&mut self, word: WordId, side: Side, cost: u32, found: &mut Vec<WordId>);

    /// The first neighbour in alphabetical order that is not `seen`. A word once seen stays seen.
    fn first_unseen(&mut self, word: WordId, seen: &[bool]) -> Option<WordId> {
        let mut found = Vec::new();
        self.candidates(word, Side::Start, 0, &mut found);
        found.into_iter().filter(|&next| !seen[next.index()]).min()
    }

    /// Look-ups and comparisons so far.
    fn checks(&self) -> u32;
}
