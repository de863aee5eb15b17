//! Check: the small inputs, then the large ones, and a shrunk counterexample at the first failure.

use super::{
    answer::{CaseGrade, returned_text},
    cases::{Assignment, JudgeCase, blind_alleys},
    cost::{ALLEY_ALLOWANCE, Measured, explain_cost},
    diagnose::{notes_on_program, other_rule, stale_state},
    protocol::{CaseResult, Limits},
    quoting::quoted,
    reference::Reference,
    report::{CaseTally, CheckResult, CheckVerdict, Counterexample, Diagnosis, DiagnosisKind, JudgeReport},
    request::{EnglishTexts, LearnerProgram},
    run::{report_hang, show_run},
    sandbox::SandboxLink,
    shrink::{FailedCase, shrink},
    study::Study,
    subject::{MOST_WORDS_FOR_ENDLESS, Subject},
};
use crate::{
    search::Rule,
    wording::{counted, grouped, strong},
};

/// Most faults show in the first cases, so the rest are sent only if those pass.
const FIRST_BATCH: usize = 150;
/// Of the program's own running time, for work that takes no steps.
const MOST_SMALL_MS: u64 = 60_000;
const LEAST_ALLEY_STEPS: u64 = 2_000_000;
const MOST_PLAINER_TRIES: usize = 4;

const LEETCODE_RULE_NOTE: &str = "Your program finds no ladder when the end word is not in the list. That is \
    LeetCode’s rule, so it was judged by that rule. Tick “End word must be in the dictionary” to make the form agree.";

pub async fn check(
    link: SandboxLink,
    program: LearnerProgram,
    rule: Rule,
    english: &EnglishTexts,
    is_for_mark: bool,
) -> JudgeReport {
    let subject = match Subject::load(link, program).await {
        Ok(subject) => subject,
        Err(diagnosis) => return unloadable(diagnosis),
    };
    let assignment = subject.assignment();
    // A class is held to the teacher's rule.
    let changes_rule = rule == Rule::Classic && subject.keeps_leetcode_rule && !is_for_mark;
    let rule = if changes_rule { Rule::LeetCode } else { rule };
    let cases = assignment.small_cases(english);
    let large = assignment.large_input(english).map(|input| Reference::new(input, rule));
    let all = cases.len() + usize::from(large.is_some()) + usize::from(assignment == Assignment::EveryLadder);
    let tally = CaseTally { all, ..CaseTally::default() };
    let mut checker = Checker { subject: &subject, rule, is_for_mark, tally, slow_on: None, measured: Vec::new() };

    let mut failure = checker.try_small(cases).await;
    if let Some(large) = large.filter(|_| checker.slow_on.is_none() && failure.is_none()) {
        failure = checker.try_large(large).await;
    }
    let mut report = match failure {
        Some(report) => report,
        None => checker.succeeded(english).await,
    };
    if let Some(check) = &mut report.check {
        check.tally = checker.tally;
    }
    if changes_rule {
        report.notes.insert(0, LEETCODE_RULE_NOTE.to_owned());
    }
    report
}

fn unloadable(diagnosis: Diagnosis) -> JudgeReport {
    let verdict = if diagnosis.kind == DiagnosisKind::Timeout { CheckVerdict::Timeout } else { CheckVerdict::Error };
    let summary = "The program could not be run.".to_owned();
    let check = CheckResult { verdict, summary, counterexample: None, tally: CaseTally::default(), work: None };
    JudgeReport { check: Some(check), diagnosis: Some(diagnosis), ..JudgeReport::default() }
}

fn is_unexplained(report: &JudgeReport) -> bool {
    report.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.kind == DiagnosisKind::Unknown)
}

struct Checker<'a> {
    subject: &'a Subject,
    rule: Rule,
    is_for_mark: bool,
    tally: CaseTally,
    /// The smallest input on which it was stopped.
    slow_on: Option<Reference>,
    /// The large inputs, in the order in which they were tried.
    measured: Vec<Measured>,
}

impl Checker<'_> {
    /// The report of a failure, if there is one.
    async fn try_small(&mut self, mut cases: Vec<JudgeCase>) -> Option<JudgeReport> {
        // One case alone has the shortest time limit.
        let mut batch_size = if self.subject.has_hung { 1 } else { FIRST_BATCH };
        let (mut spent_ms, mut spent_steps) = (0, 0);
        let mut report = None;
        while !cases.is_empty() && spent_ms < MOST_SMALL_MS && spent_steps < 2 * self.subject.facts().most_steps {
            let batch = cases.iter().take(batch_size).map(|case| Reference::new(case.input.clone(), self.rule));
            let references: Vec<Reference> = batch.collect();
            let results = self.subject.call_in_turn(&references, "Trying small inputs").await;
            spent_ms += results.iter().map(|result| u64::from(result.milliseconds)).sum::<u64>();
            spent_steps += results.iter().map(|result| result.steps.min(u32::MAX.into())).sum::<u64>();
            let was_stopped = results.iter().any(CaseResult::is_stopped);
            let tried: Vec<JudgeCase> = cases.drain(..results.len()).collect();
            if let Some(failure) = self.first_failure(&tried, references, results).filter(|_| report.is_none()) {
                report = self.investigate(failure).await;
            }
            // A program that does not finish would take too long to mark.
            if report.is_some() && (was_stopped || !self.is_for_mark) {
                break;
            }
            if let Some(slow_on) = &self.slow_on {
                cases.retain(|case| case.input.words.len() < slow_on.input.words.len());
            }
            batch_size = 4 * FIRST_BATCH;
        }
        report
    }

    fn first_failure(
        &mut self,
        cases: &[JudgeCase],
        references: Vec<Reference>,
        results: Vec<CaseResult>,
    ) -> Option<FailedCase> {
        let mut failures = Vec::new();
        for ((case, reference), result) in cases.iter().zip(references).zip(results) {
            self.tally.tried += 1;
            match self.subject.grade(&result, &reference) {
                CaseGrade::Right => self.tally.passed += 1,
                grade => failures.push(FailedCase { reference, result, grade, keeps_spelling: case.keeps_spelling }),
            }
        }
        // A failure that both rules agree on is the plainest.
        failures
            .into_iter()
            .min_by_key(|failure| (failure.grade == CaseGrade::Stopped, !failure.reference.prepared.end_listed))
    }

    /// `None` if the failure turns out to be no more than slowness.
    async fn investigate(&mut self, mut failure: FailedCase) -> Option<JudgeReport> {
        let subject = self.subject;
        let mut is_stale = false;
        if !failure.result.was_ended {
            let alone = std::slice::from_ref(&failure.reference);
            let again = subject.call_afresh(alone, 1, "Shrinking the failing input").await.remove(0);
            match (subject.grade(&again, &failure.reference), failure.grade) {
                // The machine was busy for a moment.
                (CaseGrade::Right, CaseGrade::Stopped) => {
                    self.tally.passed += 1;
                    return None;
                }
                (CaseGrade::Right, _) => is_stale = true,
                (grade, _) => failure = shrink(subject, FailedCase { grade, result: again, ..failure }).await,
            }
        }
        if failure.grade == CaseGrade::Stopped && failure.reference.input.words.len() > MOST_WORDS_FOR_ENDLESS {
            self.slow_on = Some(failure.reference);
            return None;
        }
        let mut report = if failure.result.was_ended {
            report_hang(subject, &failure.reference, &failure.result)
        } else {
            let study = Study::of(subject).await;
            let report = show_run(subject, &study, &failure.reference).await;
            let plainer = if is_unexplained(&report) && !is_stale { self.plainer_failure(&study).await } else { None };
            plainer.map_or(report, |(plainer, report)| {
                failure = plainer;
                report
            })
        };
        let check = self.failed(&failure);
        if is_stale {
            report.diagnosis = check.counterexample.as_ref().map(stale_state);
        } else if report.diagnosis.is_none() && subject.keeps_leetcode_rule && !failure.reference.prepared.end_listed {
            report.diagnosis = Some(other_rule(&failure.reference.input.end));
            report.notes = notes_on_program(&subject.loaded, &subject.calling, None);
        } else if report.diagnosis.is_none() {
            let is_right_now = report.run.as_ref().is_some_and(|run| run.is_right);
            report.diagnosis =
                Some(Diagnosis::unknown(if is_right_now { "Run again on this input, it was right." } else { "" }));
        }
        report.check = Some(check);
        Some(report)
    }

    /// The smallest failure may end before its fault can be seen. A bare ladder of a few more words may show it.
    async fn plainer_failure(&self, study: &Study) -> Option<(FailedCase, JudgeReport)> {
        let subject = self.subject;
        let bare: Vec<_> =
            subject.assignment().bare_ladders().into_iter().map(|input| Reference::new(input, self.rule)).collect();
        let results = subject.call_afresh(&bare, 1, "Looking for the cause").await;
        for (reference, result) in bare.into_iter().zip(results).skip(1).take(MOST_PLAINER_TRIES) {
            if subject.grade(&result, &reference) == CaseGrade::Wrong {
                let report = show_run(subject, study, &reference).await;
                if report.diagnosis.is_some() && !is_unexplained(&report) {
                    return Some((
                        FailedCase { reference, result, grade: CaseGrade::Wrong, keeps_spelling: true },
                        report,
                    ));
                }
            }
        }
        None
    }

    fn failed(&self, failure: &FailedCase) -> CheckResult {
        let input = self.subject.calling.spelled(&failure.reference.input);
        let expected = self.subject.goal.expected(&failure.reference);
        let place = format!(
            "from {} to {}, on a list of {}",
            strong(&input.start),
            strong(&input.end),
            counted(input.words.len(), "word")
        );
        let (verdict, summary) = match failure.grade {
            CaseGrade::Raised => (CheckVerdict::Error, format!("An error {place}.")),
            CaseGrade::Stopped => (CheckVerdict::Timeout, format!("It does not finish {place}.")),
            CaseGrade::Right | CaseGrade::Wrong => (CheckVerdict::Wrong, format!("Wrong answer {place}.")),
        };
        let got = match &failure.result.fault {
            Some(fault) if verdict == CheckVerdict::Error && !fault.name.is_empty() => quoted(&fault.name),
            _ => returned_text(&failure.result, self.subject.language).unwrap_or("no answer".to_owned()),
        };
        let counterexample = Some(Counterexample { input, rule: self.rule, expected, got });
        CheckResult { verdict, summary, counterexample, tally: self.tally, work: None }
    }

    async fn try_large(&mut self, large: Reference) -> Option<JudgeReport> {
        let limits = self.subject.limits_for(&large.input);
        let failure = self.try_measured(large, limits).await;
        if failure.is_some() || self.slow_on.is_some() || self.subject.assignment() != Assignment::EveryLadder {
            return failure;
        }
        let ordinary_steps = self.measured.last().map_or(0, |measured| measured.result.steps);
        let steps = ordinary_steps.saturating_mul(ALLEY_ALLOWANCE).max(LEAST_ALLEY_STEPS);
        self.try_measured(Reference::new(blind_alleys(), self.rule), Limits { steps, ..limits }).await
    }

    async fn try_measured(&mut self, reference: Reference, limits: Limits) -> Option<JudgeReport> {
        let activity = format!("Trying {}", counted(reference.input.words.len(), "word"));
        let result = self.subject.measure(&reference, limits, &activity).await;
        self.tally.tried += 1;
        match self.subject.grade(&result, &reference) {
            CaseGrade::Right => self.tally.passed += 1,
            _ if result.is_exhausted() => self.slow_on = Some(reference.clone()),
            grade => return self.investigate(FailedCase { reference, result, grade, keeps_spelling: true }).await,
        }
        self.measured.push(Measured { reference, result });
        None
    }

    async fn succeeded(&mut self, english: &EnglishTexts) -> JudgeReport {
        let subject = self.subject;
        let study = Study::of(subject).await;
        let mut report = show_run(subject, &study, &Reference::new(subject.assignment().sample(), self.rule)).await;
        report.diagnosis = None;
        // What it wastes is measured on larger inputs.
        report.notes = notes_on_program(&subject.loaded, &subject.calling, None);
        if let Some(reference) = self.slow_on.clone().filter(|_| self.measured.is_empty()) {
            let result = subject.measure(&reference, subject.limits_for(&reference.input), "Counting its work").await;
            self.measured.push(Measured { reference, result });
        }
        let work = explain_cost(subject, &study, &self.measured, self.slow_on.is_some(), english, &mut report).await;
        let passed = grouped(self.tally.passed);
        let (verdict, summary) = match &self.slow_on {
            None if self.tally.tried < self.tally.all => {
                (CheckVerdict::Right, format!("Right on the {passed} inputs that there was time for."))
            }
            None => (CheckVerdict::Right, format!("Right on all {passed} inputs.")),
            Some(slow_on) => {
                let size = counted(slow_on.input.words.len(), "word");
                (CheckVerdict::Slow, format!("Right on {passed} inputs, but too slow for a list of {size}."))
            }
        };
        report.check = Some(CheckResult { verdict, summary, counterexample: None, tally: self.tally, work });
        report
    }
}
