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
    /// The parameter's type says that the words are a set.
    pub is_declared: bool,
    /// Which of the three arguments is the list.
    list_place: usize,
    pub is_in_likeliest_place: bool,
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

pub fn is_about_ladders(function: &str) -> bool {
    name_rank(function) < NameRank::Other
}

fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.to_lowercase().contains(part))
}

fn takes(function: &Signature, count: usize) -> bool {
    // JavaScript lets a function leave its arguments unnamed, and LeetCode passes three all the same.
    if function.parameters.is_empty() {
        return count == 3 && name_rank(&function.name).is_leetcode();
    }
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
    let unnamed = Parameter::default();
    let parameter = |place: usize| function.parameters.get(place).unwrap_or(&unnamed);
    let is_leetcode = name_rank(&function.name).is_leetcode();
    let is_named_as_list = |place| has_any(&parameter(place).name, &["list", "words", "dict", "bank", "file", "path"]);
    let mut places = if takes(function, 3) { vec![2, 0, 1] } else { Vec::new() };
    places.sort_by_key(|&place| !is_named_as_list(place));
    if is_leetcode && is_named_as_list(2) {
        places.retain(|&place| place == 2);
    }
    // Where the types say which it is, there is nothing to guess.
    if let [only] = Vec::from_iter(places.iter().copied().filter(|&place| !parameter(place).is_text))[..] {
        places = vec![only];
    }
    let likeliest_place = places.first().copied().unwrap_or(2);
    let passings =
        |place| passings_of(parameter(place), is_leetcode, may_read_file).into_iter().map(move |each| (place, each));
    let opened = (may_read_file && takes(function, 2)).then_some((2, Passing::Opened));
    let calling = |(list_place, passing): (usize, Passing)| {
        let first_word = parameter(usize::from(list_place == 0)).name.to_lowercase();
        Calling {
            function: function.name.clone(),
            passing,
            is_declared: has_any(&parameter(list_place).r#type, &["set"]),
            list_place,
            is_in_likeliest_place: list_place == likeliest_place,
            is_end_first: ["end", "target", "goal", "dest"].iter().any(|prefix| first_word.starts_with(prefix)),
        }
    };
    places.into_iter().flat_map(passings).chain(opened).map(calling).collect()
}

/// The likeliest comes first. LeetCode's old stub says "set" of what is now a list.
fn passings_of(parameter: &Parameter, is_leetcode: bool, may_read_file: bool) -> Vec<Passing> {
    if has_any(&parameter.r#type, &["list", "[]", "array"]) {
        return vec![Passing::List];
    }
    if parameter.is_text {
        return Vec::from_iter(may_read_file.then_some(Passing::FileName));
    }
    let mut passings = vec![Passing::List, Passing::Set];
    // A course's function is called by the learner's own code, which may well give it a set.
    if has_any(&parameter.r#type, &["set"]) || !(is_leetcode || has_any(&parameter.name, &["list", "arr"])) {
        passings.reverse();
    }
    if may_read_file {
        let place = if has_any(&parameter.name, &["file", "path"]) { 0 } else { passings.len() };
        passings.insert(place, Passing::FileName);
    }
    passings
}
