//! The JSON that the runners in `static/sandbox/` read and write. They report, and the judge interprets.

use serde::{Deserialize, Serialize};

use super::{
    fault::{Fault, FaultKind, Scope},
    language::Rates,
    outline::{LoadedProgram, SiteId},
    request::SandboxOutput,
    value::Value,
};

/// About what it costs to end a worker and start another.
const ENDING_MS: u32 = 5_000;

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RunnerOrder<'a> {
    Load(&'a LoadOrder),
    Call(&'a CallOrder<'a>),
}

/// Compiles the program, and runs its top level. The runner keeps the program for the calls that follow.
#[derive(Debug, Serialize)]
pub struct LoadOrder {
    pub source: String,
    /// For each top-level statement.
    pub limits: Limits,
    pub rates: Rates,
    /// The text of any file that the top level reads.
    pub file: String,
    pub most_printed: usize,
}

#[derive(Debug, Serialize)]
pub struct CallOrder<'a> {
    pub cases: Vec<RunnerCase<'a>>,
    pub watching: Option<&'a Watching>,
    pub reads_gauges: bool,
    /// The top level is run before the first case, without these statements.
    pub left_out: &'a [usize],
    /// It is run before every case, so that no case sees what another left behind.
    pub is_fresh: bool,
    /// No further case is begun after this long, or after `most_stops` cases were stopped.
    pub milliseconds: u32,
    pub most_stops: usize,
    /// Characters of printed output, for each case.
    pub most_printed: usize,
}

#[derive(Debug, Serialize)]
pub struct RunnerCase<'a> {
    pub function: &'a str,
    pub arguments: Vec<Argument>,
    /// The text of any file that the program reads. With none, there is no file.
    pub file: Option<String>,
    pub limits: Limits,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Argument {
    Text(String),
    List(Vec<String>),
    Set { set: Vec<String> },
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    /// A turn of a loop is a step, and so is a call. [`Rates`] has the steps of built-ins.
    pub steps: u64,
    pub milliseconds: u32,
}

/// What to record of each case.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Watching {
    pub sites: Vec<SiteId>,
    /// After a statement in which one of these sites reported, the variables are noted.
    pub pausing: Vec<SiteId>,
    /// At these sites, equal values count as the same object.
    pub equating: Vec<SiteId>,
    pub most_at_site: usize,
    pub most_events: usize,
    /// Of one value.
    pub most_parts: usize,
    pub most_snapshots: usize,
}

/// To `load`: `loaded` or `unloadable`. To `call`: for each case, any number of `events` and one `result`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RunnerMessage {
    Loaded(LoadedProgram),
    Unloadable(Fault),
    /// The runner has no program, since its worker is a new one.
    Vacant(()),
    Events(Vec<SiteEvent>),
    Result(Box<CaseResult>),
}

/// A value passed a site. It is sent as `[site, value]`.
#[derive(Clone, Debug, Deserialize)]
pub struct SiteEvent {
    pub site: SiteId,
    pub value: Value,
}

/// What one gauge counted. It is sent as an array.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Reading {
    /// Turns, calls or items.
    pub amount: u64,
    /// Uses of a built-in or, in a watched case, entries into a loop.
    pub times: u64,
    /// In a watched case, the steps that had been taken when the loop was last entered.
    pub entered: u64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Snapshot {
    /// How many events came before it.
    pub place: usize,
    pub line: u32,
    pub variables: Scope,
}

#[derive(Clone, Debug, Deserialize)]
pub struct PassedReturn {
    pub site: SiteId,
    pub value: Value,
    pub variables: Scope,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct CaseResult {
    pub value: Value,
    pub fault: Option<Fault>,
    pub steps: u64,
    pub milliseconds: u32,
    /// One for each gauge, if they were asked for.
    pub readings: Vec<Reading>,
    /// Some site had more events than were allowed.
    pub is_cut_short: bool,
    pub snapshots: Vec<Snapshot>,
    /// The last few of a watched case, in order.
    pub returns: Vec<PassedReturn>,
    pub printed: String,
    #[serde(skip)]
    pub events: Vec<SiteEvent>,
    /// The worker was ended during this case. Starting another is slow, so the case is not to be tried again.
    #[serde(skip)]
    pub was_ended: bool,
}

impl CaseResult {
    pub fn fault_kind(&self) -> Option<FaultKind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.fault_kind(), Some(FaultKind::Stopped | FaultKind::OutOfMemory))
    }

    /// It ran out of steps, time, memory or stack, as a right program may on a large input.
    pub fn is_exhausted(&self) -> bool {
        self.is_stopped() || self.fault_kind() == Some(FaultKind::OutOfStack)
    }

    fn ended(events: Vec<SiteEvent>) -> Self {
        let fault = Fault { kind: FaultKind::Stopped, ..Fault::default() };
        Self {
            fault: Some(fault),
            was_ended: true,
            is_cut_short: true,
            milliseconds: ENDING_MS,
            events,
            ..Self::default()
        }
    }
}

/// All that a runner said to one order.
#[derive(Debug, Default)]
pub struct RunnerAnswer {
    /// `None` if loading never came to an end.
    pub program: Option<Result<LoadedProgram, Fault>>,
    pub is_vacant: bool,
    /// For the first cases, and at least one. The runner may have given up before the last.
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
                Some(RunnerMessage::Unloadable(fault)) => answer.program = Some(Err(fault)),
                Some(RunnerMessage::Vacant(())) => answer.is_vacant = true,
                Some(RunnerMessage::Events(batch)) => events.extend(batch),
                Some(RunnerMessage::Result(result)) => {
                    answer.results.push(CaseResult { events: std::mem::take(&mut events), ..*result });
                }
                None => {
                    was_ended = true;
                    break;
                }
            }
        }
        if was_ended || answer.results.is_empty() {
            answer.results.push(CaseResult::ended(events));
        }
        answer.results.truncate(case_count);
        answer
    }
}
