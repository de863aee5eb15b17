//! Breadth-first search in real languages, for students to copy and run.

use crate::search::Rule;

/// The comment on each line that the classic rule does without.
const LEETCODE_MARK: &str = "LeetCode 127 only";

/// Online judges ask for the length, and courses for the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    Length,
    Ladder,
}

impl Returns {
    pub const ALL: [Self; 2] = [Self::Length, Self::Ladder];

    pub fn name(self) -> &'static str {
        match self {
            Self::Length => "the length",
            Self::Ladder => "the ladder",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub language: &'static str,
    for_length: &'static str,
    for_ladder: &'static str,
}

pub const LANGUAGES: [Listing; 4] = [
    Listing {
        language: "Python",
        for_length: include_str!("listings/ladder.py"),
        for_ladder: include_str!("listings/find_ladder.py"),
    },
    Listing {
        language: "Java",
        for_length: include_str!("listings/Ladder.java"),
        for_ladder: include_str!("listings/FindLadder.java"),
    },
    Listing {
        language: "C++",
        for_length: include_str!("listings/ladder.cpp"),
        for_ladder: include_str!("listings/find_ladder.cpp"),
    },
    Listing {
        language: "JavaScript",
        for_length: include_str!("listings/ladder.js"),
        for_ladder: include_str!("listings/find_ladder.js"),
    },
];

impl Listing {
    /// The program as it stands under `rule`.
    pub fn source(&self, returns: Returns, rule: Rule) -> String {
        let text = match returns {
            Returns::Length => self.for_length,
            Returns::Ladder => self.for_ladder,
        };
        match rule {
            Rule::LeetCode => text.to_owned(),
            Rule::Classic => text.split_inclusive('\n').filter(|line| !line.contains(LEETCODE_MARK)).collect(),
        }
    }
}
