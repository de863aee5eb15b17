//! The inputs of Check. They are seeded, and keep the promises of LeetCode's problem: the ends differ, the list is not
//! empty and has no repeats, and the words have its letters and lengths.

mod english;
mod fitness;
mod genes;
mod hard;
mod invented;
mod large;

pub use fitness::is_fit;
pub use hard::{BLIND_ROUTES, blind_alleys};
pub use large::{growing_inputs, large_input};

use super::{input::LadderInput, request::EnglishTexts};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgeCase {
    pub input: LadderInput,
    /// Its words are real or of a fixed length, so shrinking must not respell them.
    pub keeps_spelling: bool,
}

/// The problem that a program solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    /// LeetCode 127: up to 5,000 words of up to 10 letters.
    Ladder,
    /// LeetCode 126: up to 500 words of up to 5 letters.
    EveryLadder,
    /// LeetCode 433: up to 10 genes of 8 bases.
    Genes,
}

impl Assignment {
    /// The first example that LeetCode gives with a ladder of several steps.
    pub fn sample(self) -> LadderInput {
        if self == Self::Genes { genes::sample() } else { sample() }
    }

    /// Inputs on which a search has enough to do to show which lines take words and which add them: one with a long
    /// ladder, and one with none. Neighbours are far apart in the list, so that a loop over it looks like no search.
    pub fn teaching_inputs(self) -> [LadderInput; 2] {
        if self == Self::Genes {
            return genes::teaching_inputs();
        }
        let words = "red sum fog gut him mop run cob peg owl bit gem dog sun cup hen bad pin map gun beg dot hem dig \
                     cap bin gum bed cot pen bat";
        [written("cat", "gun", words), written("cat", "owl", words)]
    }

    /// Ladders of 2 to 7 words with nothing else in the list, on which only the counting can go wrong.
    pub fn bare_ladders(self) -> Vec<LadderInput> {
        let longest = if self == Self::Genes { genes::BARE_LADDER } else { "cat cot cog dog dig pig pin" };
        let words: Vec<&str> = longest.split(' ').collect();
        (1..words.len()).map(|last| written(words[0], words[last], &words[1..=last].join(" "))).collect()
    }

    /// Every case but the large ones. The readable ones come first, and small ones first among each kind.
    pub fn small_cases(self, english: &EnglishTexts) -> Vec<JudgeCase> {
        let mut random = Random(127);
        let case = |keeps_spelling| move |input| JudgeCase { input, keeps_spelling };
        let mut cases: Vec<JudgeCase> = Vec::new();
        if self == Self::Genes {
            cases.extend(genes::inputs(&mut random).into_iter().map(case(true)));
        } else {
            cases.extend(english::inputs(&english.short, &mut random).into_iter().filter(is_fit).map(case(true)));
            cases.extend(invented::inputs(&mut random).into_iter().filter(is_fit).map(case(false)));
        }
        cases.sort_by_key(|case| (!case.keeps_spelling, case.input.words.len()));
        let most_letters = if self == Self::EveryLadder { 5 } else { 10 };
        let mut met = rustc_hash::FxHashSet::default();
        cases.retain(|JudgeCase { input, .. }| {
            keeps_promises(input) && input.start.len() <= most_letters && met.insert(input.clone())
        });
        cases
    }

    /// As large as the problem allows, if that is large at all.
    pub fn large_input(self, english: &EnglishTexts) -> Option<LadderInput> {
        match self {
            Self::Ladder => Some(large_input(english)),
            Self::EveryLadder => Some(large::middling_input(english)),
            Self::Genes => None,
        }
    }

    /// How an input breaks the problem's promises, on which a right program may rely.
    pub fn broken_promise(self, input: &LadderInput) -> Option<&'static str> {
        let all_have = |is_letter: fn(char) -> bool| input.all_words().all(|word| word.chars().all(is_letter));
        if input.start == input.end {
            Some("the two ends differ")
        } else if input.words.is_empty() {
            Some("the list is not empty")
        } else if self == Self::Genes && !(input.start.len() == genes::LENGTH && all_have(|c| "acgt".contains(c))) {
            Some("a gene is 8 of the letters A, C, G and T")
        } else if !all_have(|c| c.is_ascii_lowercase()) {
            Some("words use only the letters a to z")
        } else {
            None
        }
    }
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
