//! What a learner's program is called with.

use serde::{Deserialize, Serialize};

/// The three arguments of `ladderLength`. The words are spelled as [`crate::words::Word`] prints them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LadderInput {
    pub start: String,
    pub end: String,
    /// In the order in which the program gets them. The judge drops repeats, and words of other lengths.
    pub words: Vec<String>,
}

impl LadderInput {
    /// Three lines, as LeetCode's test case box and our own word-list reader take them.
    pub fn test_case(&self) -> String {
        let quoted: Vec<String> = self.words.iter().map(|word| format!("\"{word}\"")).collect();
        format!("\"{}\"\n\"{}\"\n[{}]", self.start, self.end, quoted.join(","))
    }
}
