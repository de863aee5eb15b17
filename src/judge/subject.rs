//! A program that has loaded, and the ways in which the judge calls it.

use super::{
    answer::{CaseGrade, Claim, Goal},
    calling::{Calling, callings},
    cases::sample,
    diagnose::{no_function, of_exception, stuck_loading},
    input::LadderInput,
    protocol::{CaseResult, Limits, LoadedProgram, RunnerCase, RunnerRequest, SiteId},
    reference::Reference,
    report::Diagnosis,
    request::{Language, LearnerProgram},
    sandbox::SandboxLink,
};
use crate::search::Rule;

const LOADING_LIMITS: Limits = Limits { turns: 100_000, milliseconds: 1_000 };
const BATCH_MS: u32 = 4_000;
const BATCH_MS_FOR_EACH_CASE: usize = 400;
pub const MOST_PRINTED_CHARS: usize = 20_000;
/// An input with more words than this is limited by time alone.
pub const MOST_SMALL_WORDS: usize = 100;
const LARGE_LIMITS: Limits = Limits { turns: 1 << 40, milliseconds: 5_000 };

/// What to record of a call.
#[derive(Clone, Copy, Debug)]
pub enum Watching<'a> {
    /// The first events of every site.
    Everything,
    Sites(&'a [SiteId]),
}

pub struct Subject {
    link: SandboxLink,
    program: LearnerProgram,
    pub loaded: LoadedProgram,
    pub calling: Calling,
    pub goal: Goal,
    /// It finds a ladder to a listed end word, and none to an unlisted one.
    pub keeps_leetcode_rule: bool,
    /// It gave the right answer to LeetCode's sample.
    pub passes_sample: bool,
    /// The sandbox had to be ended when it was tried out, so any further call may cost seconds.
    pub has_hung: bool,
}

impl Subject {
    pub async fn load(link: SandboxLink, mut program: LearnerProgram) -> Result<Self, Diagnosis> {
        program.source = program.source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let request = plain_request(&program.source, Vec::new());
        let loaded = match link.ask(program.language, &request, "Loading the program").await.program {
            Some(Ok(loaded)) => loaded,
            Some(Err(exception)) => return Err(of_exception(&exception)),
            None => return Err(stuck_loading()),
        };
        let callings = callings(&loaded.functions);
        let Some(calling) = callings.first().cloned() else { return Err(no_function(&loaded)) };
        let goal = calling.goal(&Claim::Unreadable);
        let mut subject = Self {
            link,
            program,
            loaded,
            calling,
            goal,
            keeps_leetcode_rule: false,
            passes_sample: false,
            has_hung: false,
        };
        subject.try_out(&callings).await;
        Ok(subject)
    }

    /// Keeps the calling that does best on LeetCode's sample.
    async fn try_out(&mut self, callings: &[Calling]) {
        let listed = Reference::new(sample(), Rule::Classic);
        let mut unlisted = sample();
        unlisted.words.retain(|word| *word != unlisted.end);
        let limits = self.limits_for(&unlisted);
        let both_cases =
            callings.iter().flat_map(|each| [each.case(&listed.input, limits), each.case(&unlisted, limits)]);
        let request = plain_request(&self.program.source, both_cases.collect());
        let results = self.link.ask(self.program.language, &request, "Loading the program").await.results;

        self.has_hung = results.iter().any(|result| result.was_ended);
        let mut best_merit = 0;
        for (calling, pair) in callings.iter().zip(results.chunks(2)) {
            let claim = Claim::read(&pair[0].value, Goal::Length);
            let merit = match CaseGrade::of(&pair[0], Goal::Length, &listed) {
                CaseGrade::Right => 5,
                CaseGrade::Wrong if claim.has_ladder() => 4,
                CaseGrade::Stopped => 3,
                // With its arguments in the wrong order, a function often finds that the end word is not listed.
                CaseGrade::Wrong | CaseGrade::Raised => 1,
            };
            if merit > best_merit {
                best_merit = merit;
                self.calling = calling.clone();
                self.passes_sample = claim.is_right(&listed);
                self.goal = calling.goal(&claim);
                self.keeps_leetcode_rule =
                    claim.has_ladder() && pair.get(1).is_some_and(|result| self.finds_none(result));
            }
        }
    }

    /// Turns stop an endless loop soon, and do so alike on every machine. Time stops what has few turns.
    pub fn limits_for(&self, input: &LadderInput) -> Limits {
        if input.words.len() > MOST_SMALL_WORDS {
            return LARGE_LIMITS;
        }
        let letters = input.start.len().max(3) as u64;
        Limits { turns: letters * (10_000 + 2_000 * input.words.len() as u64), milliseconds: self.brief_ms() }
    }

    /// Ample for a small input. JavaScript has less because nothing but time bounds its memory.
    pub fn brief_ms(&self) -> u32 {
        match self.language() {
            Language::Python => 1_500,
            Language::JavaScript => 700,
        }
    }

    pub fn language(&self) -> Language {
        self.program.language
    }

    pub fn grade(&self, result: &CaseResult, reference: &Reference) -> CaseGrade {
        CaseGrade::of(result, self.goal, reference)
    }

    pub fn finds_none(&self, result: &CaseResult) -> bool {
        !result.is_stopped && result.fault.is_none() && Claim::read(&result.value, self.goal) == Claim::NoLadder
    }

    /// Calls it on each input in turn, in one process if LeetCode would. There is a result for at least the first.
    pub async fn call_in_turn(&self, references: &[Reference], activity: &str) -> Vec<CaseResult> {
        let request =
            RunnerRequest { is_fresh: !self.calling.is_leetcode(), most_stops: 1, ..self.request(references) };
        self.link.ask(self.language(), &request, activity).await.results
    }

    /// Calls it on each input as if it were the first. There is a result for at least the first.
    pub async fn call_afresh(&self, references: &[Reference], most_stops: usize, activity: &str) -> Vec<CaseResult> {
        let request = RunnerRequest { most_stops, ..self.request(references) };
        self.link.ask(self.language(), &request, activity).await.results
    }

    /// There is a result for at least the first input.
    pub async fn record(&self, references: &[Reference], watching: Watching<'_>, limits: Limits) -> Vec<CaseResult> {
        let mut request = self.request(references);
        for case in &mut request.cases {
            case.limits = limits;
        }
        request.most_printed = MOST_PRINTED_CHARS;
        request.most_items = 300_000;
        match watching {
            Watching::Everything => {
                request.watched = None;
                request.most_site_events = 600;
            }
            Watching::Sites(sites) => {
                request.watched = Some(sites);
                request.most_site_events = request.most_items;
            }
        }
        self.link.ask(self.language(), &request, "Following the search").await.results
    }

    fn request<'a>(&'a self, references: &'a [Reference]) -> RunnerRequest<'a> {
        let cases = references.iter().map(|each| self.calling.case(&each.input, self.limits_for(&each.input)));
        RunnerRequest { most_printed: 0, ..plain_request(&self.program.source, cases.collect()) }
    }
}

fn plain_request<'a>(source: &'a str, cases: Vec<RunnerCase<'a>>) -> RunnerRequest<'a> {
    let milliseconds = BATCH_MS.min((cases.len() * BATCH_MS_FOR_EACH_CASE) as u32);
    RunnerRequest {
        source,
        cases,
        watched: Some(&[]),
        is_fresh: true,
        loading: LOADING_LIMITS,
        milliseconds,
        most_stops: 4,
        most_printed: MOST_PRINTED_CHARS,
        most_items: 0,
        most_site_events: 0,
    }
}
