//! The judge's report, in the shape that the page shares between its parts.

use std::rc::Rc;

use crate::{
    engine::{List, Query},
    judge::{
        CheckResult, Counterexample, Diagnosis, DiagnosisKind, FollowedSearch, JudgeReport, ProgramRun, Variables,
    },
    search::Replay,
    wording::strong,
};

const MOST_SHADED_LINES: u32 = 5_000;

pub struct Findings {
    pub check: Option<CheckResult>,
    pub pasted_case: Option<Counterexample>,
    pub run: Option<WatchedRun>,
    pub diagnosis: Option<Diagnosis>,
    pub notes: Vec<String>,
}

/// A [`ProgramRun`] whose replays the stage can hold.
pub struct WatchedRun {
    pub function: String,
    pub returned: Option<String>,
    pub expected: String,
    pub is_right: bool,
    pub printed: String,
    pub variables: Vec<Option<Variables>>,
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
        let JudgeReport { check, pasted_case, run, diagnosis, notes } = report;
        Self { check, pasted_case, run: run.map(WatchedRun::new), diagnosis, notes }
    }

    /// The input on which the program has been seen to fail.
    pub fn failing_query(&self) -> Option<Query> {
        let found = self.check.as_ref().and_then(|check| check.counterexample.as_ref());
        let Counterexample { input, rule, .. } = found.or(self.pasted_case.as_ref())?;
        Some(Query { rule: *rule, ..Query::new(&input.start, &input.end, List::Words(input.words.join(","))) })
    }

    /// The input of the run on the stage, where that is known. `in_form` is what Run was given.
    pub fn query(&self, in_form: &Query) -> Option<Query> {
        self.failing_query().or_else(|| self.check.is_none().then(|| in_form.clone()))
    }

    /// What is wrong with the run on the stage. A slow program's is a right one.
    pub fn fault(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref().filter(|diagnosis| diagnosis.kind != DiagnosisKind::Cost)
    }

    /// Each line's share of the counted work, in hundredths, from the first line on.
    pub fn shares_of_work(&self) -> Vec<u8> {
        let Some(work) = self.check.as_ref().and_then(|check| check.work.as_ref()) else { return Vec::new() };
        let last_line = work.lines.last().map_or(0, |&(line, _)| line.min(MOST_SHADED_LINES));
        let steps_of = |line| work.lines.iter().find(|(each, _)| *each == line).map_or(0, |&(_, steps)| steps);
        (1..=last_line).map(|line| (100 * steps_of(line) / work.steps.max(1)).min(100) as u8).collect()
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
            is_right: run.is_right,
            printed: run.printed,
            variables: run.variables,
            search: run.search.map(WatchedSearch::new),
            right_search: Rc::new(run.right_search),
        }
    }

    /// It is of a printed log, and not of a program that ran here.
    pub fn is_printed(&self) -> bool {
        self.function.is_empty()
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
            // A log's result may be an error.
            _ if self.is_printed() => format!("{step} The log has no more words."),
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
