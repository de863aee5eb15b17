//! Breadth-first search in real languages, for students to copy and run.

use crate::search::Rule;

/// The comment on each line that the classic rule does without.
const LEETCODE_MARK: &str = "LeetCode 127 only";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub language: &'static str,
    text: &'static str,
}

pub const LANGUAGES: [Listing; 3] = [
    Listing { language: "Python", text: include_str!("listings/ladder.py") },
    Listing { language: "Java", text: include_str!("listings/Ladder.java") },
    Listing { language: "JavaScript", text: include_str!("listings/ladder.js") },
];

impl Listing {
    /// The program as it stands under `rule`.
    pub fn source(&self, rule: Rule) -> String {
        match rule {
            Rule::LeetCode => self.text.to_owned(),
            Rule::Classic => self.text.split_inclusive('\n').filter(|line| !line.contains(LEETCODE_MARK)).collect(),
        }
    }
}
