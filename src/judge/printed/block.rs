//! Takes apart the block that the downloaded tests print. Any of its parts may be missing.

use crate::{judge::input::LadderInput, search::Rule};

/// The tests begin each line of their own with this, so that it cannot be taken for one of the program's.
const OWN_LINE: &str = "==";

#[derive(Debug, Default)]
pub struct Block<'a> {
    pub input: Option<LadderInput>,
    pub rule: Option<Rule>,
    /// What was expected, and what was got.
    pub result: Option<(&'a str, &'a str)>,
    /// The tests left out some of what was printed.
    pub is_cut_short: bool,
    /// The tests say that no case failed.
    pub has_passed: bool,
    /// What the program printed, with the number of each line in the whole text.
    pub log: Vec<(&'a str, u32)>,
}

impl<'a> Block<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut block = Self::default();
        let (mut start, mut end, mut words) = (None, None, None);
        let mut logged = usize::MAX;
        for (line, number) in text.lines().map(str::trim).zip(1..) {
            let quoted = |name: &str| {
                let value = line.strip_prefix(name)?.trim_start().strip_prefix('=')?;
                Some(value.split(['"', '“', '”']).skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>())
            };
            if let Some(mut quoted) = quoted("beginWord").filter(|_| start.is_none()) {
                start = quoted.pop();
                // What came before is the command, and what the compiler said.
                block.log.clear();
                (block.result, logged) = (None, usize::MAX);
            } else if let Some(mut quoted) = quoted("endWord").filter(|_| end.is_none()) {
                end = quoted.pop();
            } else if let Some(quoted) = quoted("wordList").filter(|_| words.is_none()) {
                words = Some(quoted);
            } else if let Some(result) = line.strip_prefix("Expected ").and_then(|rest| rest.split_once(", got ")) {
                // A program may print such a line too, and the tests' own is the last.
                (block.result, logged) = (Some(result), block.log.len());
            } else if let Some((passed, all)) =
                line.strip_suffix(" cases passed.").and_then(|counts| counts.split_once(" of "))
            {
                block.has_passed = passed == all;
            } else if line.starts_with(OWN_LINE) && line.contains("left out") {
                block.is_cut_short = true;
            } else if line.starts_with(OWN_LINE) && line.contains("end word") {
                block.rule = Some(if line.contains("need not") { Rule::Classic } else { Rule::LeetCode });
            } else if !line.starts_with(OWN_LINE) {
                block.log.push((line, number));
            }
        }
        block.log.truncate(logged);
        block.input = start.zip(end).zip(words).map(|((start, end), words)| LadderInput { start, end, words });
        block
    }
}
