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
    /// What the program printed, with the number of each line in the whole text.
    pub log: Vec<(&'a str, u32)>,
}

impl<'a> Block<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut block = Self::default();
        let (mut start, mut end, mut words) = (None, None, None);
        for (line, number) in text.lines().map(str::trim).zip(1..) {
            let quoted = |name: &str| {
                let value = line.strip_prefix(name)?.trim_start().strip_prefix('=')?;
                Some(value.split(['"', '“', '”']).skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>())
            };
            if let Some(mut quoted) = quoted("beginWord").filter(|_| start.is_none()) {
                start = quoted.pop();
                // What came before is the command, and what the compiler said.
                block.log.clear();
            } else if let Some(mut quoted) = quoted("endWord").filter(|_| end.is_none()) {
                end = quoted.pop();
            } else if let Some(quoted) = quoted("wordList").filter(|_| words.is_none()) {
                words = Some(quoted);
            } else if let Some(result) = line.strip_prefix("Expected ").and_then(|rest| rest.split_once(", got ")) {
                block.result = Some(result);
                break;
            } else if line.starts_with(OWN_LINE) && line.contains("end word") {
                block.rule = Some(if line.contains("need not") { Rule::Classic } else { Rule::LeetCode });
            } else if !line.starts_with(OWN_LINE) {
                block.log.push((line, number));
            }
        }
        block.input = start.zip(end).zip(words).map(|((start, end), words)| LadderInput { start, end, words });
        block
    }
}
