//! The inputs of Check. They are seeded, and keep the promises of LeetCode 127: the ends differ, the list is not empty
//! and has no repeats, and words have 1 to 10 letters from a to z.

mod english;
mod invented;
mod large;

pub use large::large_input;

use super::{input::LadderInput, request::EnglishTexts};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgeCase {
    pub input: LadderInput,
    /// Its words are real, so shrinking must not respell them.
    pub is_english: bool,
}

/// Every case but the large one. The readable ones come first, and small ones first among each kind.
pub fn small_cases(english: &EnglishTexts) -> Vec<JudgeCase> {
    let mut random = Random(127);
    let mut cases = Vec::new();
    for input in english::inputs(&english.short, &mut random) {
        cases.push(JudgeCase { input, is_english: true });
    }
    for input in invented::inputs(&mut random) {
        cases.push(JudgeCase { input, is_english: false });
    }
    cases.sort_by_key(|case| (!case.is_english, case.input.words.len()));
    let mut met = rustc_hash::FxHashSet::default();
    cases.retain(|case| keeps_promises(&case.input) && met.insert(case.input.clone()));
    cases
}

pub fn keeps_promises(input: &LadderInput) -> bool {
    input.start != input.end && !input.start.is_empty() && !input.words.is_empty()
}

fn written(start: &str, end: &str, words: &str) -> LadderInput {
    LadderInput { start: start.to_owned(), end: end.to_owned(), words: words.split(' ').map(str::to_owned).collect() }
}

/// The first example of LeetCode 127.
pub fn sample() -> LadderInput {
    written("hit", "cog", "hot dot dog lot log cog")
}

/// Inputs on which a search has enough to do to show which lines take words and which add them: one with a long
/// ladder, and one with none. Neighbours are far apart in the list, so that a loop over it looks like no search.
pub fn teaching_inputs() -> [LadderInput; 2] {
    let words = "red sum fog gut him mop run cob peg owl bit gem dog sun cup hen bad pin map gun beg dot hem dig cap \
                 bin gum bed cot pen bat";
    [written("cat", "gun", words), written("cat", "owl", words)]
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last + 1));
    }
}

/// Makes an input of distinct words. The end word is mostly listed, and the start word sometimes.
fn with_ends(start: &str, end: &str, mut words: Vec<String>, random: &mut Random) -> LadderInput {
    words.sort();
    words.dedup();
    words.retain(|word| word != start && word != end);
    if random.below(10) > 0 {
        words.push(end.to_owned());
    }
    if random.below(4) == 0 {
        words.push(start.to_owned());
    }
    shuffle(&mut words, random);
    LadderInput { start: start.to_owned(), end: end.to_owned(), words }
}

fn reversed(input: &LadderInput) -> LadderInput {
    LadderInput { words: input.words.iter().rev().cloned().collect(), ..input.clone() }
}
