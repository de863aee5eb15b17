//! The rules of checking a class. There is no I/O here.

use super::{
    super::{
        judging::{TrialOrder, TrialOutcome},
        trial::Request,
    },
    gathering::{Gathered, GatheringError, Given, MOST_PROGRAMS, Submission},
    joining::with_helpers_joined,
    row::{ClassRow, RowGroup},
};
use crate::{
    search::Rule,
    ui::{
        hooks::{Machine, Resumable, Shared},
        problem::Problem,
    },
};

#[derive(Clone, PartialEq)]
pub struct ClassState {
    /// Rows are only ever added at the end, or all dropped, so a place names one.
    pub rows: Vec<ClassRow>,
    /// The names of the files that are not programs.
    pub others: Vec<String>,
    pub rule: Rule,
    /// How many batches of files are being read.
    pub readings: usize,
    pub checking: Option<usize>,
    pub opened: Option<usize>,
    pub alert: Option<String>,
}

pub enum ClassEvent {
    Given(Given),
    Gathered(Result<Gathered, GatheringError>),
    Checked(Result<TrialOutcome, Problem>),
    RuleChosen(Rule),
    RowOpened(usize),
    CancelPressed,
    GoOnPressed,
    ClearPressed,
    DownloadPressed,
}

pub enum ClassEffect {
    Gather(Given),
    Check(TrialOrder),
    StopChecking,
    Download,
    RevealOpened,
}

impl Default for ClassState {
    fn default() -> Self {
        let (rows, others) = Default::default();
        Self { rows, others, rule: Rule::LeetCode, readings: 0, checking: None, opened: None, alert: None }
    }
}

impl ClassState {
    pub fn count_of(&self, is_meant: impl Fn(RowGroup) -> bool) -> usize {
        self.rows.iter().filter(|row| is_meant(row.group())).count()
    }

    fn order(&self) -> Option<TrialOrder> {
        let (language, text) = self.rows[self.checking?].submission.program.clone().ok()?;
        Some(TrialOrder { request: Request::Mark(self.rule), language: Some(language), text })
    }

    fn check_next(&mut self) -> Option<ClassEffect> {
        self.checking = self.rows.iter().position(|row| row.group() == RowGroup::Waiting);
        self.order().map(ClassEffect::Check)
    }

    fn add(&mut self, Gathered { submissions, others }: Gathered) -> Result<(), GatheringError> {
        let mut submissions = with_helpers_joined(&submissions);
        // The same files may be dropped twice.
        submissions.retain(|submission| !self.rows.iter().any(|row| is_copy(&row.submission, submission)));
        if self.rows.len() + submissions.len() > MOST_PROGRAMS {
            return Err(GatheringError::TooManyPrograms);
        }
        for submission in submissions {
            let is_free = |name: &String| self.rows.iter().all(|row| row.submission.name != *name);
            let numbered = (2..).map(|number| format!("{} ({number})", submission.name));
            let name = std::iter::once(submission.name.clone()).chain(numbered).find(is_free).unwrap_or_default();
            self.rows.push(ClassRow { submission: Submission { name, ..submission }, findings: None });
        }
        self.others.extend(others);
        self.others.sort();
        self.others.dedup();
        Ok(())
    }

    fn take_outcome(&mut self, outcome: Result<TrialOutcome, Problem>) -> Option<ClassEffect> {
        let checked = self.checking.take()?;
        match outcome {
            Ok(TrialOutcome::Judged(findings)) => {
                self.rows[checked].findings = Some(Shared(findings));
                return self.check_next();
            }
            Ok(TrialOutcome::Refused(sentence)) => self.alert = Some(sentence),
            Err(problem) => self.alert = Some(problem.to_string()),
        }
        None
    }
}

/// The row's name may have been given a number.
fn is_copy(row: &Submission, new: &Submission) -> bool {
    row.program == new.program
        && row.name.strip_prefix(&new.name).is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
}

impl Machine for ClassState {
    type Event = ClassEvent;
    type Effect = ClassEffect;

    fn first_effects(&self) -> Vec<ClassEffect> {
        Vec::from_iter(self.order().map(ClassEffect::Check))
    }

    fn apply(&mut self, event: ClassEvent) -> Vec<ClassEffect> {
        let effect = match event {
            ClassEvent::Given(given) => {
                self.readings += 1;
                self.alert = None;
                Some(ClassEffect::Gather(given))
            }
            // Clear was pressed while they were read.
            ClassEvent::Gathered(_) if self.readings == 0 => None,
            ClassEvent::Gathered(gathered) => {
                self.readings -= 1;
                self.alert = gathered.and_then(|gathered| self.add(gathered)).err().map(|error| error.to_string());
                if self.checking.is_none() && self.alert.is_none() { self.check_next() } else { None }
            }
            ClassEvent::Checked(outcome) => self.take_outcome(outcome),
            ClassEvent::RuleChosen(rule) if rule == self.rule => None,
            ClassEvent::RuleChosen(rule) => {
                (self.rule, self.alert) = (rule, None);
                self.rows.iter_mut().for_each(|row| row.findings = None);
                self.check_next()
            }
            ClassEvent::RowOpened(place) => {
                self.opened = Some(place).filter(|&place| place < self.rows.len());
                Some(ClassEffect::RevealOpened)
            }
            ClassEvent::CancelPressed => self.checking.take().map(|_| ClassEffect::StopChecking),
            ClassEvent::GoOnPressed => {
                self.alert = None;
                self.check_next()
            }
            ClassEvent::ClearPressed => {
                *self = Self { rule: self.rule, ..Self::default() };
                Some(ClassEffect::StopChecking)
            }
            ClassEvent::DownloadPressed => Some(ClassEffect::Download),
        };
        Vec::from_iter(effect)
    }
}

impl Resumable for ClassState {
    fn take_up(&mut self, left: &Self) {
        let lost =
            (left.readings > 0).then(|| "Some files were still being read when you left. Open them again.".to_owned());
        *self = Self { readings: 0, alert: lost.or(left.alert.clone()), ..left.clone() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    fn give(state: &mut ClassState, programs: &[(&str, &str)]) -> usize {
        let submission = |&(name, text): &(&str, &str)| Submission {
            name: name.into(),
            program: Ok((Language::Python, text.into())),
        };
        state.apply(ClassEvent::Given(Given::Files(Vec::new())));
        let gathered = Gathered { submissions: programs.iter().map(submission).collect(), others: Vec::new() };
        state.apply(ClassEvent::Gathered(Ok(gathered))).len()
    }

    #[test]
    fn files_given_twice_count_once_and_namesakes_are_both_kept() {
        let mut state = ClassState::default();
        assert_eq!(give(&mut state, &[("a.py", "1"), ("a.py", "2")]), 1);
        assert_eq!(give(&mut state, &[("a.py", "2"), ("b.py", "1")]), 0, "one check at a time");
        let names: Vec<&str> = state.rows.iter().map(|row| row.submission.name.as_str()).collect();
        assert_eq!(names, ["a.py", "a.py (2)", "b.py"]);
    }

    #[test]
    fn too_many_programs_are_refused_and_the_rest_stay() {
        let mut state = ClassState::default();
        give(&mut state, &[("first.py", "")]);
        let names: Vec<String> = (0..MOST_PROGRAMS).map(|number| format!("{number}.py")).collect();
        give(&mut state, &names.iter().map(|name| (name.as_str(), "")).collect::<Vec<_>>());
        assert!(state.alert.is_some() && state.rows.len() == 1 && state.checking == Some(0));
    }
}
