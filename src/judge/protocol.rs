//! The JSON that the runners in `static/sandbox/` read and write.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::request::SandboxOutput;

/// About what it costs to end a worker and start another.
const ENDING_MS: u32 = 5_000;

/// A site's place in [`LoadedProgram::sites`].
pub type SiteId = usize;

#[derive(Debug, Serialize)]
pub struct RunnerRequest<'a> {
    pub source: &'a str,
    pub cases: Vec<RunnerCase<'a>>,
    /// The sites that report events. `None` is all of them.
    pub watched: Option<&'a [SiteId]>,
    /// Load the program anew for each case, so that no case sees what another left behind.
    pub is_fresh: bool,
    /// For each top-level statement.
    pub loading: Limits,
    /// No further case is begun after this long, or after `most_stops` cases were stopped.
    pub milliseconds: u32,
    pub most_stops: usize,
    /// Characters of printed output, for each case.
    pub most_printed: usize,
    /// Words and numbers in the events of each case.
    pub most_items: usize,
    pub most_site_events: usize,
}

#[derive(Debug, Serialize)]
pub struct RunnerCase<'a> {
    pub function: &'a str,
    pub arguments: [Argument<'a>; 3],
    /// Pass the list as a set.
    pub is_set: bool,
    /// In code points. Only strings of this length are reported.
    pub word_length: usize,
    pub limits: Limits,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Argument<'a> {
    Word(&'a str),
    List(&'a [String]),
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    /// Turns of loops, and calls of functions.
    pub turns: u64,
    pub milliseconds: u32,
}

/// First `loaded` or `unloadable`. Then, for each case, any number of `events` and one `result`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RunnerMessage {
    Loaded(LoadedProgram),
    Unloadable(Exception),
    Events(Vec<SiteEvent>),
    Result(CaseResult),
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct LoadedProgram {
    pub functions: Vec<Signature>,
    pub sites: Vec<Site>,
    /// What the top-level statements that failed raised.
    pub skipped: Vec<Exception>,
    pub printed: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Signature {
    /// `ladderLength` or `Solution.ladderLength`.
    pub name: String,
    pub parameters: Vec<String>,
    /// How many of them have no default.
    pub required: usize,
}

/// A place in the program through which values pass.
#[derive(Clone, Debug, Deserialize)]
pub struct Site {
    pub kind: SiteKind,
    pub line: u32,
    /// The name that is bound, or the counter that is returned.
    pub name: String,
    pub is_in_loop: bool,
}

impl Site {
    pub fn is_return(&self) -> bool {
        self.kind == SiteKind::Return
    }
}

/// In order of how likely a site is to fill a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteKind {
    /// A value joins a container that keeps repeats.
    Append,
    /// A value joins a set or a map, or is stored in some other way.
    Add,
    /// A name is given a value, or a value leaves a container.
    Bind,
    /// It has no events. [`CaseResult::return_site`] names the last one passed.
    Return,
}

/// A value passed a site. It is sent as `[site, items]`.
#[derive(Clone, Debug, Deserialize)]
pub struct SiteEvent {
    pub site: SiteId,
    /// The strings of the words' length in the value or, if there are none, its whole numbers.
    pub items: Vec<EventItem>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum EventItem {
    Text(String),
    Number(i64),
}

#[derive(Clone, Debug, Deserialize)]
pub struct Exception {
    pub name: String,
    pub message: String,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct CaseResult {
    /// What JSON has no form for is `{"text": …}`.
    pub value: Value,
    pub fault: Option<Exception>,
    /// It was over a limit.
    pub is_stopped: bool,
    /// It had more events than were allowed.
    pub is_cut_short: bool,
    pub return_site: Option<SiteId>,
    pub turns: u64,
    /// The places in the arrays that it made whole. Only a runner that cannot measure memory counts them.
    pub cells: u64,
    pub milliseconds: u32,
    pub printed: String,
    #[serde(skip)]
    pub events: Vec<SiteEvent>,
    /// The worker was ended during this case. Starting another is slow, so the case is not to be tried again.
    #[serde(skip)]
    pub was_ended: bool,
}

impl CaseResult {
    /// It ran out of stack or memory, as a right program may on a large input.
    pub fn is_exhausted(&self) -> bool {
        let exhaustions = ["RecursionError", "MemoryError", "RangeError", "InternalError"];
        self.fault.as_ref().is_some_and(|fault| exhaustions.contains(&fault.name.as_str()))
    }
}

/// All that a runner said to one request.
#[derive(Debug, Default)]
pub struct RunnerAnswer {
    /// `None` if loading never came to an end.
    pub program: Option<Result<LoadedProgram, Exception>>,
    /// For the first cases. The runner may have given up before the last.
    pub results: Vec<CaseResult>,
}

impl RunnerAnswer {
    /// A program can post what it likes, so reading stops at the first message that makes no sense.
    pub fn read(output: &SandboxOutput, case_count: usize) -> Self {
        let mut answer = Self::default();
        let mut events = Vec::new();
        let mut was_ended = output.was_ended;
        let mut bytes = 0;
        for message in &output.messages {
            bytes += message.len();
            let parsed = if bytes <= SandboxOutput::MOST_BYTES { serde_json::from_str(message).ok() } else { None };
            match parsed {
                Some(RunnerMessage::Loaded(program)) => answer.program = Some(Ok(program)),
                Some(RunnerMessage::Unloadable(exception)) => answer.program = Some(Err(exception)),
                Some(RunnerMessage::Events(batch)) => events.extend(batch),
                Some(RunnerMessage::Result(result)) => {
                    answer.results.push(CaseResult { events: std::mem::take(&mut events), ..result });
                }
                None => {
                    was_ended = true;
                    break;
                }
            }
        }
        if was_ended || answer.results.is_empty() {
            let ended =
                CaseResult { is_stopped: true, was_ended: true, milliseconds: ENDING_MS, ..CaseResult::default() };
            answer.results.push(CaseResult { events, ..ended });
        }
        answer.results.truncate(case_count);
        answer
    }
}
