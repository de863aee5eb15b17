//! The judge's report, in the shape that the page shares between its parts.

use std::rc::Rc;

use crate::{
    judge::{CheckResult, Diagnosis, FollowedSearch, JudgeReport, ProgramRun},
    search::Replay,
    wording::strong,
};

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
    /// One for each position of the replay.
    moments: Vec<WatchedMoment>,
    pub is_queue_assumed: bool,
    is_cut_short: bool,
}

struct WatchedMoment {
    line: Option<u32>,
    caption: String,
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
    pub fn narrate(&self, position: usize) -> String {
        let Ok(search) = &self.search else { return String::new() };
        let step = &search.moments[position].caption;
        if position < search.replay.last_position() {
            return step.clone();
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
        let moment = |position| WatchedMoment { line: search.line_at(position), caption: search.caption(position) };
        Self {
            moments: (0..=search.replay.last_position()).map(moment).collect(),
            replay: Rc::new(search.replay),
            is_queue_assumed: search.is_queue_assumed,
            is_cut_short: search.is_cut_short,
        }
    }

    /// The line that took the last word before `position`. Lines count from 1.
    pub fn line_at(&self, position: usize) -> Option<u32> {
        self.moments.get(position)?.line
    }
}
