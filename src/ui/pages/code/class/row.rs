//! One student's line in the table, and all of them as a CSV file.

use super::{super::findings::Findings, gathering::Submission};
use crate::{
    judge::{CaseTally, CheckVerdict, DiagnosisKind},
    ui::{hooks::Shared, spreadsheet::csv_bytes},
    wording::plain,
};

#[derive(Clone, PartialEq)]
pub struct ClassRow {
    pub submission: Submission,
    pub findings: Option<Shared<Findings>>,
}

/// In the order in which groups of one size are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowGroup {
    Mistake(DiagnosisKind),
    Right,
    Skipped,
    Waiting,
}

impl RowGroup {
    pub fn title(self) -> &'static str {
        match self {
            Self::Mistake(kind) => kind.title(),
            Self::Right => "Right",
            Self::Skipped => "Cannot be checked",
            Self::Waiting => "Not checked yet",
        }
    }
}

impl ClassRow {
    pub fn group(&self) -> RowGroup {
        match (&self.findings, &self.submission.program) {
            (Some(findings), _) => {
                findings.diagnosis.as_ref().map_or(RowGroup::Right, |each| RowGroup::Mistake(each.kind))
            }
            (None, Ok(_)) => RowGroup::Waiting,
            (None, Err(_)) => RowGroup::Skipped,
        }
    }

    pub fn verdict(&self) -> Option<CheckVerdict> {
        Some(self.findings.as_ref()?.check.as_ref()?.verdict)
    }

    /// A program that needs what the page lacks is not to be marked down for it.
    pub fn marked_verdict(&self) -> Option<CheckVerdict> {
        self.verdict().filter(|_| self.group() != RowGroup::Mistake(DiagnosisKind::Unsupported))
    }

    pub fn verdict_name(&self) -> &'static str {
        match self.marked_verdict() {
            Some(CheckVerdict::Right) => "Right",
            Some(CheckVerdict::Slow) => "Too slow",
            Some(CheckVerdict::Wrong) => "Wrong",
            Some(CheckVerdict::Error) => "Error",
            Some(CheckVerdict::Timeout) => "Timeout",
            None => "Not checked",
        }
    }

    /// There is none for a program that was never called.
    pub fn tally(&self) -> Option<CaseTally> {
        Some(self.findings.as_ref()?.check.as_ref()?.tally).filter(|tally| tally.all > 0)
    }

    /// A sentence, or nothing.
    pub fn cause(&self) -> &str {
        let diagnosis = self.findings.as_ref().and_then(|findings| findings.diagnosis.as_ref());
        diagnosis.map_or(self.submission.program.as_ref().err().copied().unwrap_or_default(), |each| &each.sentence)
    }

    fn cells(&self) -> [String; 9] {
        let findings = self.findings.as_ref();
        let count =
            |part: fn(CaseTally) -> usize| self.tally().map(|tally| part(tally).to_string()).unwrap_or_default();
        let line = findings.and_then(|findings| findings.diagnosis.as_ref()?.line);
        let example = findings.and_then(|findings| findings.check.as_ref()?.counterexample.as_ref());
        [
            self.submission.name.clone(),
            self.verdict_name().to_owned(),
            count(|tally| tally.passed),
            count(|tally| tally.tried),
            count(|tally| tally.all),
            if let RowGroup::Mistake(kind) = self.group() { kind.title() } else { "" }.to_owned(),
            line.map(|line| line.to_string()).unwrap_or_default(),
            plain(self.cause()),
            example.map(|example| example.input.test_case().replace('\n', " ")).unwrap_or_default(),
        ]
    }
}

/// It begins with a byte order mark, without which Excel garbles accents.
pub fn csv_of(rows: &[ClassRow], others: &[String]) -> Vec<u8> {
    // A student who handed in only such a file must not go missing.
    let other_row = |name: &String| ClassRow {
        submission: Submission { name: name.clone(), program: Err("Its name does not end as a program’s does.") },
        findings: None,
    };
    let rows: Vec<ClassRow> = rows.iter().cloned().chain(others.iter().map(other_row)).collect();
    let heading = ["File", "Verdict", "Passed", "Tried", "Cases", "Mistake", "Line", "Cause", "Failing input"];
    csv_bytes(heading, rows.iter().map(ClassRow::cells))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_in_a_spreadsheet() {
        let row =
            |name: &str| ClassRow { submission: Submission { name: name.into(), program: Err("No.") }, findings: None };
        let text = String::from_utf8(csv_of(&[row("=1+1.py"), row("-a, \"b\".py")], &[])).unwrap();
        let lines: Vec<&str> = text.lines().skip(1).collect();
        assert_eq!(lines, ["'=1+1.py,Not checked,,,,,,No.,", "\"'-a, \"\"b\"\".py\",Not checked,,,,,,No.,"]);
    }
}
