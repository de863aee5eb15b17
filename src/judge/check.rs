//! Check: the small inputs, then the large one, and a shrunk counterexample at the first failure.

use super::{
    answer::{CaseGrade, Goal, returned_text},
    cases::{JudgeCase, large_input, sample, small_cases},
    diagnose::{quoted, stale_state},
    protocol::CaseResult,
    reference::Reference,
    report::{
        CheckResult, CheckVerdict, Counterexample, Diagnosis, DiagnosisKind, JudgeReport, MethodWork, WorkComparison,
    },
    request::{EnglishTexts, LearnerProgram},
    run::{report_of, show_run},
    sandbox::SandboxLink,
    shrink::{FailedCase, shrink},
    subject::Subject,
};
use crate::{
    search::{Method, Rule, Search},
    wording::{counted, grouped, strong},
};

/// Most faults show in the first cases, so the rest are sent only if those pass.
const FIRST_BATCH: usize = 150;
/// Even trying every route through so few words is quick, so a program that is stopped on them would never end.
const MOST_WORDS_FOR_ENDLESS: usize = 5;
/// Of the program's own running time. One that needs more for the small inputs is slow.
const MOST_SMALL_MS: u64 = 12_000;
/// A program that lists ladders is not asked for more than this many.
const MOST_LADDERS: u64 = 500;

const LEETCODE_RULE_NOTE: &str = "Your program finds no ladder when the end word is not in the list. That is \
    LeetCode’s rule, so it was judged by that rule. Tick “End word must be in the dictionary” to make the form agree.";

pub async fn check(link: SandboxLink, program: LearnerProgram, rule: Rule, english: &EnglishTexts) -> JudgeReport {
    let subject = match Subject::load(link, program).await {
        Ok(subject) => subject,
        Err(diagnosis) => return unloadable(diagnosis),
    };
    let changes_rule = rule == Rule::Classic && subject.keeps_leetcode_rule;
    let rule = if changes_rule { Rule::LeetCode } else { rule };
    let mut checker = Checker { subject: &subject, rule, passed: 0, slow_on: None };
    let mut report = match checker.try_small(small_cases(english)).await {
        Some(report) => report,
        None => checker.try_large(english).await,
    };
    if changes_rule {
        report.notes.insert(0, LEETCODE_RULE_NOTE.to_owned());
    }
    report
}

fn unloadable(diagnosis: Diagnosis) -> JudgeReport {
    let verdict = if diagnosis.kind == DiagnosisKind::Timeout { CheckVerdict::Timeout } else { CheckVerdict::Error };
    let summary = "The program could not be run.".to_owned();
    let check = CheckResult { verdict, summary, counterexample: None, work: None };
    JudgeReport { check: Some(check), diagnosis: Some(diagnosis), ..JudgeReport::default() }
}

struct Checker<'a> {
    subject: &'a Subject,
    rule: Rule,
    passed: usize,
    /// The size of the smallest list on which it was stopped.
    slow_on: Option<usize>,
}

impl Checker<'_> {
    /// The report of a failure, if there is one.
    async fn try_small(&mut self, mut cases: Vec<JudgeCase>) -> Option<JudgeReport> {
        // One case alone has the shortest time limit.
        let mut batch_size = if self.subject.has_hung { 1 } else { FIRST_BATCH };
        let mut spent_ms = 0;
        while !cases.is_empty() && spent_ms < MOST_SMALL_MS {
            let batch = cases.iter().take(batch_size).map(|case| Reference::new(case.input.clone(), self.rule));
            let references: Vec<Reference> = batch.collect();
            let results = self.subject.call_in_turn(&references, "Trying small inputs").await;
            spent_ms += results.iter().map(|result| u64::from(result.milliseconds)).sum::<u64>();
            let tried: Vec<JudgeCase> = cases.drain(..results.len()).collect();
            let failure = self.first_failure(&tried, references, results);
            if let Some(failure) = failure
                && let Some(report) = self.investigate(failure).await
            {
                return Some(report);
            }
            if let Some(size) = self.slow_on {
                cases.retain(|case| case.input.words.len() < size);
            }
            batch_size = usize::MAX;
        }
        None
    }

    fn first_failure(
        &mut self,
        cases: &[JudgeCase],
        references: Vec<Reference>,
        results: Vec<CaseResult>,
    ) -> Option<FailedCase> {
        let mut failures = Vec::new();
        for ((case, reference), result) in cases.iter().zip(references).zip(results) {
            match self.subject.grade(&result, &reference) {
                CaseGrade::Right => self.passed += 1,
                grade => failures.push(FailedCase { reference, result, grade, is_english: case.is_english }),
            }
        }
        // A failure that both rules agree on is the plainest.
        failures
            .into_iter()
            .min_by_key(|failure| (failure.grade == CaseGrade::Stopped, !failure.reference.prepared.end_listed))
    }

    /// `None` if the failure turns out to be no more than slowness.
    async fn investigate(&mut self, mut failure: FailedCase) -> Option<JudgeReport> {
        let size = failure.reference.input.words.len();
        if !failure.result.was_ended {
            let alone = std::slice::from_ref(&failure.reference);
            let again = self.subject.call_afresh(alone, 1, "Shrinking the failing input").await.remove(0);
            match (self.subject.grade(&again, &failure.reference), failure.grade) {
                // The machine was busy for a moment.
                (CaseGrade::Right, CaseGrade::Stopped) => return None,
                (CaseGrade::Right, _) => return Some(self.stale_report(failure).await),
                (grade, _) => failure = shrink(self.subject, FailedCase { grade, result: again, ..failure }).await,
            }
        }
        if failure.grade == CaseGrade::Stopped && failure.reference.input.words.len() > MOST_WORDS_FOR_ENDLESS {
            self.slow_on = Some(size.min(failure.reference.input.words.len()));
            return None;
        }
        let mut report = if failure.result.was_ended {
            report_of(self.subject, &failure.reference, &failure.result, None)
        } else {
            show_run(self.subject, &failure.reference).await
        };
        report.check = Some(self.failed(&failure));
        Some(report)
    }

    async fn stale_report(&self, failure: FailedCase) -> JudgeReport {
        let mut report = show_run(self.subject, &failure.reference).await;
        let check = self.failed(&failure);
        report.diagnosis = check.counterexample.as_ref().map(stale_state);
        report.check = Some(check);
        report
    }

    fn failed(&self, failure: &FailedCase) -> CheckResult {
        let input = failure.reference.input.clone();
        let expected = self.subject.goal.expected(&failure.reference);
        let place = format!(
            "from {} to {}, on a list of {}",
            strong(&input.start),
            strong(&input.end),
            counted(input.words.len(), "word")
        );
        let verdict = match failure.grade {
            CaseGrade::Raised => CheckVerdict::Error,
            CaseGrade::Stopped => CheckVerdict::Timeout,
            CaseGrade::Right | CaseGrade::Wrong => CheckVerdict::Wrong,
        };
        let summary = match verdict {
            CheckVerdict::Error => format!("An error {place}."),
            CheckVerdict::Timeout => format!("It does not finish {place}."),
            _ => format!("Wrong answer {place}."),
        };
        let got = match &failure.result.fault {
            Some(fault) if verdict == CheckVerdict::Error => quoted(&fault.name),
            _ => returned_text(&failure.result, self.subject.language()).unwrap_or("no answer".to_owned()),
        };
        CheckResult {
            verdict,
            summary,
            counterexample: Some(Counterexample { input, rule: self.rule, expected, got }),
            work: None,
        }
    }

    async fn try_large(&mut self, english: &EnglishTexts) -> JudgeReport {
        let mut work = None;
        let large = Reference::new(large_input(english), self.rule);
        let has_too_many_ladders = self.subject.goal == Goal::AllLadders && large.ladder_count() > MOST_LADDERS;
        if self.slow_on.is_none() && !has_too_many_ladders {
            let activity = format!("Trying {}", counted(large.input.words.len(), "word"));
            let result = self.subject.call_afresh(std::slice::from_ref(&large), 1, &activity).await.remove(0);
            let grade = self.subject.grade(&result, &large);
            work = Some(work_comparison(&large, &result, grade == CaseGrade::Right));
            if grade == CaseGrade::Right {
                self.passed += 1;
            } else if grade == CaseGrade::Stopped || result.is_exhausted() {
                self.slow_on = Some(large.input.words.len());
            } else if let Some(report) =
                self.investigate(FailedCase { reference: large, result, grade, is_english: true }).await
            {
                return report;
            }
        }
        let mut report = show_run(self.subject, &Reference::new(sample(), self.rule)).await;
        report.diagnosis = None;
        report.check = Some(self.succeeded(work));
        report
    }

    fn succeeded(&self, work: Option<WorkComparison>) -> CheckResult {
        let passed = grouped(self.passed);
        let verdict = if self.slow_on.is_some() { CheckVerdict::Slow } else { CheckVerdict::Right };
        let summary = match self.slow_on {
            None => format!("Right on all {passed} inputs."),
            Some(size) => format!("Right on {passed} inputs, but too slow for a list of {}.", counted(size, "word")),
        };
        CheckResult { verdict, summary, counterexample: None, work }
    }
}

fn work_comparison(large: &Reference, result: &CaseResult, has_finished: bool) -> WorkComparison {
    let list_size = large.input.words.len();
    let mut methods = Vec::new();
    for method in Method::ALL {
        let checks = match large.prepared.run(Search::BreadthFirst, method) {
            Ok(trace) => u64::from(trace.checks(trace.steps.len())),
            Err(too_costly) => too_costly.checks,
        };
        let filings = if method == Method::Buckets { list_size * large.word_length() } else { 0 };
        methods.push(MethodWork { method, checks: checks + filings as u64 });
    }
    WorkComparison {
        start: large.input.start.clone(),
        end: large.input.end.clone(),
        list_size,
        turns: result.turns,
        milliseconds: result.milliseconds,
        has_finished,
        methods,
    }
}
