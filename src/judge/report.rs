//! What the Code page shows.
//!
//! A *sentence* has its bold words between asterisks, and no other asterisk. *Text* comes from the learner's program:
//! it is bounded, and is to be shown as it is.

use serde::{Deserialize, Serialize};

use super::input::LadderInput;
use crate::{
    search::{Method, Replay, Rule},
    wording::{counted, listed, strong},
};

const MOST_WORDS_NAMED: usize = 5;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct JudgeReport {
    /// After Check only.
    pub check: Option<CheckResult>,
    /// The input and the result that came with a printed log.
    pub pasted_case: Option<Counterexample>,
    /// The run for the stage: the form's input, the counterexample, or a sample for a right program.
    /// There is none if the program did not load.
    pub run: Option<ProgramRun>,
    /// What went wrong in that run, or in loading, or why a right program is too slow.
    pub diagnosis: Option<Diagnosis>,
    /// Sentences that accuse nobody: which rule the program keeps, a word queued twice, a line that was skipped.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckResult {
    pub verdict: CheckVerdict,
    /// A sentence: "Right on all 812 inputs."
    pub summary: String,
    pub counterexample: Option<Counterexample>,
    pub tally: CaseTally,
    /// For a program that is right or slow.
    pub work: Option<WorkComparison>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseTally {
    pub passed: usize,
    pub tried: usize,
    /// With those that were not tried.
    pub all: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckVerdict {
    Right,
    /// Right on every input that it finished, but it did not finish the large ones.
    Slow,
    Wrong,
    Error,
    Timeout,
}

impl CheckVerdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Slow => "slow",
            Self::Wrong => "wrong",
            Self::Error => "error",
            Self::Timeout => "timeout",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counterexample {
    /// [`LadderInput::test_case`] gives the text to copy.
    pub input: LadderInput,
    /// The one that it was judged by.
    pub rule: Rule,
    /// Text: a number, or ladders as JSON.
    pub expected: String,
    /// Text: what it returned, the name of its exception, or "no answer".
    pub got: String,
}

/// The program's work on one input, beside that of our three ways to find neighbours. All of it is in steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkComparison {
    pub start: String,
    pub end: String,
    pub list_size: usize,
    pub steps: u64,
    /// If not, `steps` is how far it had got when it was stopped.
    pub has_finished: bool,
    /// The steps of each line that took any. Lines count from 1.
    pub lines: Vec<(u32, u64)>,
    pub methods: Vec<(Method, u64)>,
    /// A sentence on how the work grows with the list.
    pub growth: Option<String>,
    /// A sentence on what a step is.
    pub unit: String,
}

/// The program's variables at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variables {
    /// "after line 12".
    pub moment: String,
    /// Text: names with their values.
    pub values: Vec<(String, String)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ProgramRun {
    pub start: String,
    pub end: String,
    /// Text: the function that was called, as `Solution.ladderLength`. Empty for printed words.
    pub function: String,
    /// Text: `5`, `None`, `["hit","hot"]`. There is none after an exception or a stop, or where a log does not say.
    pub returned: Option<String>,
    /// Text: the right answer, in the form that the program returns.
    pub expected: String,
    pub is_right: bool,
    /// Text.
    pub printed: String,
    /// The program's search, or a sentence that says why it cannot be followed.
    pub search: Result<FollowedSearch, String>,
    /// Our breadth-first search on the same input.
    pub right_search: Replay,
    /// For each position of the program's search, where they were kept. With no search, there is the last alone.
    pub variables: Vec<Option<Variables>>,
}

/// Each step of the replay is one word that the program took, so `replay.last_position()` counts its takes.
/// `replay.queue(side, position, most)` is the program's own queue, oldest word first.
#[derive(Debug, Serialize, Deserialize)]
pub struct FollowedSearch {
    pub replay: Replay,
    /// For each step, the line that took its word.
    pub lines: Vec<u32>,
    /// The lines are those of a printed log.
    pub is_log: bool,
    /// Only the takes were seen. The queue holds what a right search would have added after each.
    pub is_queue_assumed: bool,
    /// The program went on for longer than the replay does.
    pub is_cut_short: bool,
}

/// The subject of a sentence about a take.
pub fn taker(line: u32, is_log: bool) -> String {
    if is_log { format!("At line {line} of the log, it") } else { format!("Line {line}") }
}

impl FollowedSearch {
    /// The line to light at a position of the replay. Lines count from 1.
    pub fn line_at(&self, position: usize) -> Option<u32> {
        self.lines.get(position.checked_sub(1)?).copied()
    }

    /// A sentence for a position. The scene's narration will not do, since it takes the search to be right.
    pub fn caption(&self, position: usize) -> String {
        let replay = &self.replay;
        let Some((step, line)) = replay.trace.step_before(position).zip(self.line_at(position)) else {
            return format!("The program is about to search from {}.", strong(replay.start()));
        };
        let depth = counted(replay.trace.entry(step.expanded).depth as usize, "step");
        let taking =
            format!("{} took {} ({depth} away).", taker(line, self.is_log), strong(replay.text(step.expanded)));
        let added = replay.trace.added(position);
        let words = listed(added.take(MOST_WORDS_NAMED).map(|id| replay.text(id)), added.len());
        match (added.is_empty(), self.is_queue_assumed) {
            (true, true) => format!("{taking} It has no new neighbours."),
            (true, false) => format!("{taking} It added nothing."),
            (false, true) => format!("{taking} That should add {words}."),
            (false, false) => format!("{taking} It added {words}."),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub kind: DiagnosisKind,
    /// The line that did the wrong thing, where that is known. Lines count from 1.
    pub line: Option<u32>,
    pub sentence: String,
    /// The id of the chapter that teaches the point.
    pub chapter: Option<String>,
    /// The position of the program's replay just after the first wrong step.
    pub position: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DiagnosisKind {
    NoSearch,
    NotNeighbour,
    NotListed,
    OutOfOrder,
    MissedNeighbour,
    Repeat,
    Distance,
    Count,
    NotShortest,
    OtherRule,
    /// It asks whether two values are one object, and means to ask whether they are equal.
    Identity,
    /// It is right when run alone, and wrong after other inputs.
    StaleState,
    Cost,
    Error,
    Timeout,
    /// It needs something that this page lacks.
    Unsupported,
    Unknown,
}

impl DiagnosisKind {
    /// A heading for all the programs with this kind of fault.
    pub fn title(self) -> &'static str {
        match self {
            Self::NoSearch => "Never gets its search going",
            Self::NotNeighbour => "Steps to a word that is no neighbour",
            Self::NotListed => "Uses a word that is not in the list",
            Self::OutOfOrder => "Takes words out of order",
            Self::MissedNeighbour => "Misses a neighbour",
            Self::Repeat => "Takes the same words again and again",
            Self::Distance => "Gives a word the wrong distance or parent",
            Self::Count => "Miscounts, or returns the wrong thing",
            Self::NotShortest => "Returns longer ladders too",
            Self::OtherRule => "Wants the end word to be in the list",
            Self::Identity => "Compares objects with ==",
            Self::StaleState => "Keeps something from one call to the next",
            Self::Cost => "Right, but too slow",
            Self::Error => "Ends in an error",
            Self::Timeout => "Does not finish",
            Self::Unsupported => "Needs something that this page lacks",
            Self::Unknown => "No cause confirmed",
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::NoSearch => "no-search",
            Self::NotNeighbour => "not-neighbour",
            Self::NotListed => "not-listed",
            Self::OutOfOrder => "out-of-order",
            Self::MissedNeighbour => "missed-neighbour",
            Self::Repeat => "repeat",
            Self::Distance => "distance",
            Self::Count => "count",
            Self::NotShortest => "not-shortest",
            Self::OtherRule => "other-rule",
            Self::Identity => "identity",
            Self::Cost => "cost",
            Self::Unsupported => "unsupported",
            Self::Unknown => "unknown",
            Self::StaleState => "stale-state",
            Self::Error => "error",
            Self::Timeout => "timeout",
        }
    }
}
