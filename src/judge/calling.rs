//! Which of a program's functions to call, and how to give it the words.

use super::{
    answer::{Claim, Goal},
    input::LadderInput,
    outline::{Parameter, Signature},
    protocol::{Argument, Limits, RunnerCase},
};

/// A file of helpers has many functions, and each costs a call to try.
const MOST_FUNCTIONS: usize = 6;
/// Whatever file a program opens holds the words, so the name is only for its messages.
const FILE_NAME: &str = "words.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    List,
    Set,
    FileName,
    /// The function takes only the two words, and the program opens a file by itself.
    Opened,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calling {
    pub function: String,
    pub passing: Passing,
    /// The parameter's type says how the words are passed.
    pub is_declared: bool,
    /// Which of the three arguments is the list.
    list_place: usize,
    is_end_first: bool,
}

impl Calling {
    pub fn case(&self, input: &LadderInput, limits: Limits) -> RunnerCase<'_> {
        let LadderInput { start, end, words } = self.spelled(input);
        let file = self.reads_file().then(|| file_of(&words));
        let ends = if self.is_end_first { [end, start] } else { [start, end] };
        let mut arguments = Vec::from(ends.map(Argument::Text));
        match self.passing {
            Passing::List => arguments.insert(self.list_place, Argument::List(words)),
            Passing::Set => arguments.insert(self.list_place, Argument::Set { set: words }),
            Passing::FileName => arguments.insert(self.list_place, Argument::Text(FILE_NAME.to_owned())),
            Passing::Opened => {}
        }
        RunnerCase { function: &self.function, arguments, file, limits }
    }

    /// The input as the program gets it.
    pub fn spelled(&self, input: &LadderInput) -> LadderInput {
        if self.is_about_genes() { input.respelled(str::to_uppercase) } else { input.clone() }
    }

    pub fn is_about_genes(&self) -> bool {
        name_rank(&self.function) == NameRank::MinMutation
    }

    fn reads_file(&self) -> bool {
        matches!(self.passing, Passing::FileName | Passing::Opened)
    }

    /// LeetCode calls these many times in one process.
    pub fn is_leetcode(&self) -> bool {
        name_rank(&self.function).is_leetcode() && !self.reads_file()
    }

    /// `sample` is what it returned for an input that has a ladder.
    pub fn goal(&self, sample: &Claim) -> Goal {
        match (name_rank(&self.function), sample) {
            (NameRank::LadderLength, _) => Goal::LeetCodeLength,
            (NameRank::MinMutation, _) => Goal::Mutations,
            (_, Claim::OneLadder(_)) => Goal::OneLadder,
            (_, Claim::AllLadders(_)) | (NameRank::FindLadders, _) => Goal::AllLadders,
            _ => Goal::Length,
        }
    }
}

/// One word to a line.
pub fn file_of(words: &[String]) -> String {
    words.iter().flat_map(|word| [word, "\n"]).collect()
}

/// The best name comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum NameRank {
    LadderLength,
    FindLadders,
    MinMutation,
    AboutLadders,
    Other,
}

impl NameRank {
    fn is_leetcode(self) -> bool {
        self <= Self::MinMutation
    }
}

fn name_rank(function: &str) -> NameRank {
    let own_name = function.rsplit('.').next().unwrap_or(function);
    match own_name.to_lowercase().replace('_', "").as_str() {
        "ladderlength" => NameRank::LadderLength,
        "findladders" => NameRank::FindLadders,
        "minmutation" => NameRank::MinMutation,
        name if has_any(name, &["ladder", "shortest", "solve", "solution"]) => NameRank::AboutLadders,
        _ => NameRank::Other,
    }
}

fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.to_lowercase().contains(part))
}

fn takes(function: &Signature, count: usize) -> bool {
    function.parameters.len() >= count && !function.parameters[count..].iter().any(|each| each.is_required)
}

/// The ways to call the program that are worth trying, the likeliest first.
pub fn callings(functions: &[Signature], may_read_file: bool) -> Vec<Calling> {
    let can_be_called = |function: &&Signature| takes(function, 3) || (may_read_file && takes(function, 2));
    // Of several versions in a file, the last is the newest.
    let mut candidates: Vec<&Signature> = functions.iter().rev().filter(can_be_called).collect();
    candidates.sort_by_key(|function| {
        let is_leetcode_spelling = function.name.ends_with("ladderLength");
        (name_rank(&function.name), !takes(function, 3), !function.name.starts_with("Solution."), !is_leetcode_spelling)
    });
    let has_leetcode_name = candidates.first().is_some_and(|best| name_rank(&best.name).is_leetcode());
    candidates.truncate(if has_leetcode_name { 1 } else { MOST_FUNCTIONS });
    candidates.into_iter().flat_map(|function| callings_of(function, may_read_file)).collect()
}

fn callings_of(function: &Signature, may_read_file: bool) -> Vec<Calling> {
    let parameters = &function.parameters;
    let calling = |list_place: usize, passing: Passing, is_declared: bool| {
        let first_word = parameters[usize::from(list_place == 0)].name.to_lowercase();
        let is_end_first = ["end", "target", "goal", "dest"].iter().any(|prefix| first_word.starts_with(prefix));
        Calling { function: function.name.clone(), passing, is_declared, list_place, is_end_first }
    };
    let is_named_as_list =
        |place: usize| has_any(&parameters[place].name, &["list", "words", "dict", "bank", "file", "path"]);
    let mut callings = Vec::new();
    if takes(function, 3) {
        let mut places = vec![2, 0, 1];
        places.sort_by_key(|&place| !is_named_as_list(place));
        if name_rank(&function.name).is_leetcode() && is_named_as_list(2) {
            places = vec![2];
        }
        for place in places {
            let passings = passings_of(&parameters[place], may_read_file);
            callings.extend(passings.iter().map(|&passing| calling(place, passing, passings.len() == 1)));
        }
    }
    if may_read_file && takes(function, 2) {
        callings.push(calling(2, Passing::Opened, false));
    }
    callings
}

fn passings_of(parameter: &Parameter, may_read_file: bool) -> &'static [Passing] {
    if has_any(&parameter.r#type, &["list", "[]", "array"]) {
        &[Passing::List]
    } else if has_any(&parameter.r#type, &["set"]) {
        &[Passing::Set]
    } else if may_read_file && has_any(&parameter.name, &["file", "path"]) {
        &[Passing::FileName, Passing::List, Passing::Set]
    } else if may_read_file {
        &[Passing::List, Passing::Set, Passing::FileName]
    } else {
        &[Passing::List, Passing::Set]
    }
}
