//! The three ways to find a word's neighbours, and the one for mazes and graphs. Each really runs, and counts its work.

mod buckets;
mod finder;
mod limit;
mod lists;
mod pairs;
mod substitution;

use serde::{Deserialize, Serialize};

pub use buckets::Buckets;
pub use finder::Finder;
pub use limit::TooCostly;
pub use lists::Lists;
pub use pairs::Pairs;
pub use substitution::Substitution;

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
        match self {
            Self::Buckets => "buckets",
            Self::Substitute => "substitute",
            Self::Pairs => "pairs",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Buckets => "Wildcard buckets",
            Self::Substitute => "Try every letter",
            Self::Pairs => "Compare every pair",
        }
    }
}
