//! The judge's report, in the shape that the page shares between its parts.

use std::rc::Rc;

use crate::{
    judge::{CheckResult, Diagnosis, FollowedSearch, JudgeReport, ProgramRun},
    search::{Pace, Replay},
    wording::{counted, listed, strong},
};

const MOST_NAMED: usize = 5;

pub struct Findings {
    pub check: Option<CheckResult>,
    pub run: Option<WatchedRun>,
    pub diagnosis: Option<Diagnosis>,
    pub notes: Vec<String>,
}

/// A [`ProgramRun`] whose replays the stage can hold.
pub struct WatchedRun {
    pub function: String,
    pub returned: Option<String>,
    pub expected: String,
    pub printed: String,
    pub search: Result<WatchedSearch, String>,
    pub right_search: Rc<Replay>,
}

pub struct WatchedSearch {
    pub replay: Rc<Replay>,
    lines: Vec<u32>,
    pub is_queue_assumed: bool,
    is_cut_short: bool,
}

impl Findings {
    pub fn new(report: JudgeReport) -> Self {
        let JudgeReport { check, run, diagnosis, notes } = report;
        Self { check, run: run.map(WatchedRun::new), diagnosis, notes }
    }

    pub fn search(&self) -> Option<&WatchedSearch> {
        self.run.as_ref()?.search.as_ref().ok()
    }
}

impl WatchedRun {
    fn new(run: ProgramRun) -> Self {
        Self {
            function: run.function,
            returned: run.returned,
            expected: run.expected,
            printed: run.printed,
            search: run.search.map(WatchedSearch::new),
            right_search: Rc::new(run.right_search),
        }
    }

    /// The sentence under the program's own search. It says only what the program was seen to do.
    pub fn narrate(&self, pace: Pace, position: usize) -> String {
        let Ok(search) = &self.search else { return String::new() };
        let step = search.describe_step(pace, position);
        if position < search.replay.last_position() {
            return step;
        }
        match self.returned.as_deref().map(str::parse::<i64>) {
            _ if search.is_cut_short => format!("{step} It went on for longer than is shown."),
            Some(Ok(number)) => format!("{step} Then it returned {}.", strong(number)),
            Some(Err(_)) => format!("{step} Then it returned."),
            None => format!("{step} It took no more words."),
        }
    }
}

impl WatchedSearch {
    fn new(search: FollowedSearch) -> Self {
        Self {
            replay: Rc::new(search.replay),
            lines: search.lines,
            is_queue_assumed: search.is_queue_assumed,
            is_cut_short: search.is_cut_short,
        }
    }

    /// The line that took the last word before `position`. Lines count from 1.
    pub fn line_at(&self, position: usize) -> Option<u32> {
        self.lines.get(position.checked_sub(1)?).copied()
    }

    fn describe_step(&self, pace: Pace, position: usize) -> String {
        let replay = &self.replay;
        let (Some(step), Some(line)) = (replay.trace.step_before(position), self.line_at(position)) else {
            return format!("Your search begins with {}.", strong(replay.start()));
        };
        let taken = strong(replay.text(step.expanded));
        if pace == Pace::Level {
            return format!("It has taken {}, the last being {taken}.", counted(position, "word"));
        }
        let added = replay.trace.added(position);
        if self.is_queue_assumed {
            format!("Line {line} took {taken}.")
        } else if added.is_empty() {
            format!("Line {line} took {taken}, and nothing joined the queue.")
        } else {
            let names = listed(added.take(MOST_NAMED).map(|id| replay.text(id)), added.len());
            format!("Line {line} took {taken}, and {names} joined the queue.")
        }
    }
}
