//! A program that has loaded, and the ways in which the judge calls it.

use super::{
    answer::{CaseGrade, Claim, Goal},
    calling::{Calling, Passing, callings, file_of},
    cases::{Assignment, sample},
    diagnose::{no_function, of_fault, stuck_loading},
    fault::FaultKind,
    input::LadderInput,
    language::{Language, LanguageFacts},
    outline::LoadedProgram,
    protocol::{CallOrder, CaseResult, Limits, LoadOrder, RunnerCase, RunnerOrder, Watching},
    reference::Reference,
    report::Diagnosis,
    request::LearnerProgram,
    sandbox::SandboxLink,
};
use crate::search::Rule;

const LOADING: &str = "Loading the program";
const LOADING_LIMITS: Limits = Limits { steps: 100_000, milliseconds: 2_000 };
const BATCH_MS: u32 = 4_000;
const BATCH_MS_FOR_EACH_CASE: usize = 400;
pub const MOST_PRINTED_CHARS: usize = 20_000;
/// An input with more words than this has the language's whole budget of steps.
pub const MOST_SMALL_WORDS: usize = 100;
/// Even trying every route through so few words is quick, so a program that is stopped on them would never end.
pub const MOST_WORDS_FOR_ENDLESS: usize = 5;
/// Steps decide whether a program is slow, so that a phone agrees with a laptop. This stops what takes none.
const LARGE_MS: u32 = 30_000;

pub struct Subject {
    link: SandboxLink,
    loading: LoadOrder,
    pub language: Language,
    pub loaded: LoadedProgram,
    pub calling: Calling,
    pub goal: Goal,
    idle_statements: Vec<usize>,
    /// It finds a ladder to a listed end word, and none to an unlisted one.
    pub keeps_leetcode_rule: bool,
    /// It gave the right answer to LeetCode's sample.
    pub passes_sample: bool,
    /// The sandbox had to be ended when it was tried out, so any further call may cost seconds.
    pub has_hung: bool,
}

impl Subject {
    pub async fn load(link: SandboxLink, program: LearnerProgram) -> Result<Self, Diagnosis> {
        let LearnerProgram { language, source } = program;
        let loading = LoadOrder {
            source: source.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
            limits: LOADING_LIMITS,
            rates: language.facts().rates,
            file: file_of(&sample().words),
            most_printed: MOST_PRINTED_CHARS,
        };
        let loaded = match link.ask(RunnerOrder::Load(&loading), LOADING).await.program {
            Some(Ok(loaded)) => loaded,
            Some(Err(fault)) => return Err(of_fault(&fault)),
            None => return Err(stuck_loading()),
        };
        let may_read_file = language.facts().file_readers.iter().any(|reader| source.contains(reader));
        let callings = callings(&loaded.functions, may_read_file);
        let Some(calling) = callings.first().cloned() else { return Err(no_function(&loaded)) };
        let mut subject = Self {
            link,
            loading,
            language,
            goal: calling.goal(&Claim::Unreadable),
            idle_statements: loaded.idle_statements(&calling.function),
            loaded,
            calling,
            keeps_leetcode_rule: false,
            passes_sample: false,
            has_hung: false,
        };
        subject.try_out(&callings).await?;
        subject.idle_statements = subject.loaded.idle_statements(&subject.calling.function);
        Ok(subject)
    }

    /// Keeps the calling that does best on LeetCode's sample.
    async fn try_out(&mut self, callings: &[Calling]) -> Result<(), Diagnosis> {
        let listed = Reference::new(self.assignment().sample(), Rule::Classic);
        let mut unlisted = listed.input.clone();
        unlisted.words.retain(|word| *word != unlisted.end);
        let limits = self.limits_for(&unlisted);
        let both_cases =
            callings.iter().flat_map(|each| [each.case(&listed.input, limits), each.case(&unlisted, limits)]);
        let failed = self.loaded.statements.iter().enumerate().filter(|(_, statement)| statement.fault.is_some());
        let left_out: Vec<usize> = failed.map(|(id, _)| id).filter(|id| self.idle_statements.contains(id)).collect();
        let results =
            self.ask(&CallOrder { left_out: &left_out, ..self.order_of(both_cases.collect()) }, LOADING).await;

        // Java's runner puts off an error until the method with it is called, if a class in another file may be the cause.
        let mut faults = results.iter().take(1).filter_map(|result| result.fault.as_ref());
        if let Some(fault) = faults.find(|fault| fault.kind == FaultKind::Compile && fault.name.is_empty()) {
            return Err(of_fault(fault));
        }
        self.has_hung = results.iter().any(|result| result.was_ended);
        let reading = if self.goal == Goal::Mutations { self.goal } else { Goal::Length };
        let mut best_merit = 0;
        for (calling, pair) in callings.iter().zip(results.chunks(2)) {
            let claim = Claim::read(&pair[0].value, reading);
            let grade = CaseGrade::of(&pair[0], reading, &listed);
            // A way of calling that the program was not written for must not be blamed on it, nor hide a fault.
            let is_guess = calling.passing == Passing::Set && !calling.is_declared;
            let is_plain = calling.is_in_likeliest_place && !is_guess;
            let merit = match grade {
                CaseGrade::Right => 7,
                CaseGrade::Wrong if claim.has_ladder() => 5 + u8::from(is_plain),
                CaseGrade::Stopped => 3 + u8::from(is_plain),
                CaseGrade::Raised if matches!(pair[0].fault_kind(), Some(FaultKind::NoFile | FaultKind::NoList)) => 0,
                // With its arguments in the wrong order, a function often finds that the end word is not listed.
                CaseGrade::Wrong | CaseGrade::Raised => 1 + u8::from(is_plain),
            };
            if merit > best_merit {
                best_merit = merit;
                self.calling = calling.clone();
                self.passes_sample = grade == CaseGrade::Right;
                self.goal = calling.goal(&claim);
                self.keeps_leetcode_rule =
                    claim.has_ladder() && pair.get(1).is_some_and(|result| self.finds_none(result));
            }
        }
        Ok(())
    }

    pub fn assignment(&self) -> Assignment {
        match self.goal {
            Goal::Mutations => Assignment::Genes,
            Goal::AllLadders => Assignment::EveryLadder,
            Goal::LeetCodeLength | Goal::Length | Goal::OneLadder => Assignment::Ladder,
        }
    }

    pub fn facts(&self) -> &'static LanguageFacts {
        self.language.facts()
    }

    pub fn limits_for(&self, input: &LadderInput) -> Limits {
        let size = input.words.len();
        if size > MOST_SMALL_WORDS {
            return Limits { steps: self.facts().most_steps, milliseconds: LARGE_MS };
        }
        // LeetCode has so few genes that a program may try every route through them.
        if self.goal == Goal::Mutations && size > MOST_WORDS_FOR_ENDLESS {
            return Limits { steps: self.facts().most_steps / 10, milliseconds: LARGE_MS };
        }
        let letters = input.start.len().max(3) as u64;
        let milliseconds = self.facts().brief_ms * (1 + size as u32 / 15);
        Limits { steps: letters * (10_000 + 2_000 * size as u64), milliseconds }
    }

    pub fn grade(&self, result: &CaseResult, reference: &Reference) -> CaseGrade {
        CaseGrade::of(result, self.goal, reference)
    }

    pub fn claim(&self, result: &CaseResult) -> Claim {
        if result.fault.is_none() { Claim::read(&result.value, self.goal) } else { Claim::Unreadable }
    }

    pub fn finds_none(&self, result: &CaseResult) -> bool {
        self.claim(result) == Claim::NoLadder
    }

    // Each of these calls has a result for at least its first input.

    /// Calls it on each input in turn, in one process if LeetCode would.
    pub async fn call_in_turn(&self, references: &[Reference], activity: &str) -> Vec<CaseResult> {
        let order = CallOrder { is_fresh: !self.calling.is_leetcode(), most_stops: 1, ..self.order(references, None) };
        self.ask(&order, activity).await
    }

    /// Calls it on each input as if it were the first.
    pub async fn call_afresh(&self, references: &[Reference], most_stops: usize, activity: &str) -> Vec<CaseResult> {
        self.ask(&CallOrder { most_stops, ..self.order(references, None) }, activity).await
    }

    /// Counts the work of each line.
    pub async fn measure(&self, reference: &Reference, limits: Limits, activity: &str) -> CaseResult {
        let order = CallOrder { reads_gauges: true, ..self.order(std::slice::from_ref(reference), Some(limits)) };
        self.ask(&order, activity).await.remove(0)
    }

    pub async fn record(&self, references: &[Reference], watching: &Watching, limits: Limits) -> Vec<CaseResult> {
        let order = CallOrder {
            watching: Some(watching),
            reads_gauges: true,
            most_printed: MOST_PRINTED_CHARS,
            ..self.order(references, Some(limits))
        };
        let mut results = self.ask(&order, "Following the search").await;
        if self.calling.is_about_genes() {
            results.iter_mut().flat_map(|result| &mut result.events).for_each(|event| event.value.make_lowercase());
        }
        results
    }

    fn order(&self, references: &[Reference], limits: Option<Limits>) -> CallOrder<'_> {
        let case = |each: &Reference| self.calling.case(&each.input, limits.unwrap_or(self.limits_for(&each.input)));
        self.order_of(references.iter().map(case).collect())
    }

    fn order_of<'a>(&'a self, cases: Vec<RunnerCase<'a>>) -> CallOrder<'a> {
        CallOrder {
            milliseconds: BATCH_MS.min((cases.len().max(4) * BATCH_MS_FOR_EACH_CASE) as u32),
            cases,
            watching: None,
            reads_gauges: false,
            left_out: &self.idle_statements,
            is_fresh: true,
            most_stops: 4,
            most_printed: 0,
        }
    }

    async fn ask(&self, order: &CallOrder<'_>, activity: &str) -> Vec<CaseResult> {
        let answer = self.link.ask(RunnerOrder::Call(order), activity).await;
        if !answer.is_vacant {
            return answer.results;
        }
        self.link.ask(RunnerOrder::Load(&self.loading), activity).await;
        self.link.ask(RunnerOrder::Call(order), activity).await.results
    }
}
