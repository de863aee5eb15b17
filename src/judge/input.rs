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
    pub fn respelled(&self, respell: impl Fn(&str) -> String) -> Self {
        let words = self.words.iter().map(|word| respell(word)).collect();
        Self { start: respell(&self.start), end: respell(&self.end), words }
    }

    /// The two ends, and then the list.
    pub fn all_words(&self) -> impl Iterator<Item = &String> {
        [&self.start, &self.end].into_iter().chain(&self.words)
    }

    /// Three lines, as LeetCode's test case box and our own word-list reader take them.
    pub fn test_case(&self) -> String {
        let quoted: Vec<String> = self.words.iter().map(|word| format!("\"{word}\"")).collect();
        format!("\"{}\"\n\"{}\"\n[{}]", self.start, self.end, quoted.join(","))
    }
}
