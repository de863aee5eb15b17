//! Which of a program's functions to call, and with its arguments in what order.

use super::{
    answer::{Claim, Goal},
    input::LadderInput,
    protocol::{Argument, Limits, RunnerCase, Signature},
};

/// A file of helpers has many functions, and each costs a call to try.
const MOST_FUNCTIONS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calling {
    pub function: String,
    /// Which of the three arguments is the list.
    list_place: usize,
    is_end_first: bool,
    is_set: bool,
}

impl Calling {
    pub fn case<'a>(&'a self, input: &'a LadderInput, limits: Limits) -> RunnerCase<'a> {
        let first = Argument::Word(if self.is_end_first { &input.end } else { &input.start });
        let second = Argument::Word(if self.is_end_first { &input.start } else { &input.end });
        let list = Argument::List(&input.words);
        let arguments = match self.list_place {
            0 => [list, first, second],
            1 => [first, list, second],
            _ => [first, second, list],
        };
        let word_length = input.start.chars().count();
        RunnerCase { function: &self.function, arguments, is_set: self.is_set, word_length, limits }
    }

    /// LeetCode calls these many times in one process.
    pub fn is_leetcode(&self) -> bool {
        name_rank(&self.function) <= NameRank::FindLadders
    }

    /// `sample` is what it returned for an input that has a ladder.
    pub fn goal(&self, sample: &Claim) -> Goal {
        match (name_rank(&self.function), sample) {
            (NameRank::LadderLength, _) => Goal::LeetCodeLength,
            (_, Claim::OneLadder(_)) => Goal::OneLadder,
            (_, Claim::AllLadders(_)) | (NameRank::FindLadders, _) => Goal::AllLadders,
            _ => Goal::Length,
        }
    }
}

/// The best name comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum NameRank {
    LadderLength,
    FindLadders,
    AboutLadders,
    Other,
}

fn name_rank(function: &str) -> NameRank {
    let own_name = function.rsplit('.').next().unwrap_or(function);
    match own_name.to_lowercase().replace('_', "").as_str() {
        "ladderlength" => NameRank::LadderLength,
        "findladders" => NameRank::FindLadders,
        name if ["ladder", "shortest", "solve", "solution"].iter().any(|part| name.contains(part)) => {
            NameRank::AboutLadders
        }
        _ => NameRank::Other,
    }
}

/// The ways to call the program that are worth trying, the likeliest first.
pub fn callings(functions: &[Signature]) -> Vec<Calling> {
    let takes_three = |function: &&Signature| function.required <= 3 && function.parameters.len() >= 3;
    // Of several versions in a file, the last is the newest.
    let mut candidates: Vec<&Signature> = functions.iter().rev().filter(takes_three).collect();
    candidates.sort_by_key(|function| {
        let is_leetcode_spelling = function.name.ends_with("ladderLength");
        (name_rank(&function.name), !function.name.starts_with("Solution."), !is_leetcode_spelling)
    });
    let has_leetcode_name = candidates.first().is_some_and(|best| name_rank(&best.name) <= NameRank::FindLadders);
    candidates.truncate(if has_leetcode_name { 1 } else { MOST_FUNCTIONS });
    candidates.into_iter().flat_map(callings_of).collect()
}

fn callings_of(function: &Signature) -> Vec<Calling> {
    let names: Vec<String> = function.parameters[..3].iter().map(|name| name.to_lowercase()).collect();
    let calling = |list_place: usize, is_set: bool| {
        let first_word = &names[usize::from(list_place == 0)];
        let is_end_first = ["end", "target", "goal", "dest"].iter().any(|prefix| first_word.starts_with(prefix));
        Calling { function: function.name.clone(), list_place, is_end_first, is_set }
    };
    if names[2] == "wordlist" && name_rank(&function.name) <= NameRank::FindLadders {
        return vec![calling(2, false)];
    }
    let is_named_as_list =
        |place: usize| ["list", "words", "dict", "bank"].iter().any(|part| names[place].contains(part));
    let mut places = [2, 0, 1];
    places.sort_by_key(|&place| !is_named_as_list(place));
    places.into_iter().flat_map(|place| [calling(place, false), calling(place, true)]).collect()
}
