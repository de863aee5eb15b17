//! Says where a run with a wrong answer went wrong.
//!
//! It goes by what must hold of any breadth-first search, and never by comparison with ours: any order within a level
//! is right, and so is a search from the end or from both ends.

mod breaches;
mod count;
mod faults;
mod notes;

pub use breaches::{bad_arrival, never_taken, out_of_order, repeat, took_unlisted_end};
pub use faults::{no_function, of_exception, stale_state, stuck_loading};
pub use notes::{notes_on_right_run, skipped_note};

use super::{
    answer::Claim,
    follow::Following,
    protocol::{CaseResult, Site},
    reference::Reference,
    report::{Diagnosis, DiagnosisKind},
};
use crate::wording::clipped;

const MOST_QUOTED_CHARS: usize = 160;
/// The calls of a constructor and of the function itself.
const MOST_TURNS_WITHOUT_LOOP: u64 = 2;

/// All that is known of a run that failed.
pub struct Evidence<'a> {
    pub reference: &'a Reference,
    pub result: &'a CaseResult,
    pub claim: &'a Claim,
    /// Fit for a sentence.
    pub returned: String,
    pub return_site: Option<&'a Site>,
    pub following: Option<&'a Following<'a>>,
}

impl Evidence<'_> {
    fn return_line(&self) -> Option<u32> {
        self.return_site.map(|site| site.line)
    }

    /// "line 12 returned 4".
    fn returning(&self) -> String {
        match self.return_line() {
            Some(line) => format!("line {line} returned {}", self.returned),
            None => format!("the program returned {}", self.returned),
        }
    }
}

/// The program's own text, made fit for a sentence.
pub fn quoted(text: &str) -> String {
    clipped(text, MOST_QUOTED_CHARS).replace('*', "∗")
}

impl Diagnosis {
    fn new(kind: DiagnosisKind, line: Option<u32>, sentence: String) -> Self {
        let chapter = match kind {
            DiagnosisKind::NotNeighbour | DiagnosisKind::NotListed => Some("graph"),
            DiagnosisKind::OutOfOrder => Some("queue"),
            DiagnosisKind::MissedNeighbour => Some("neighbours"),
            DiagnosisKind::Repeat => Some("seen"),
            DiagnosisKind::Count => Some("levels"),
            DiagnosisKind::StaleState | DiagnosisKind::Error | DiagnosisKind::Timeout => None,
        };
        Self { kind, line, sentence, chapter: chapter.map(str::to_owned), position: None }
    }

    fn at(self, position: usize) -> Self {
        Self { position: Some(position), ..self }
    }

    fn taught_in(self, chapter: &str) -> Self {
        Self { chapter: Some(chapter.to_owned()), ..self }
    }
}

/// `None` where the search cannot be followed and nothing else tells.
pub fn diagnose(evidence: &Evidence) -> Option<Diagnosis> {
    let diagnosis = if evidence.result.is_stopped {
        Some(of_stopped(evidence))
    } else if let Some(exception) = &evidence.result.fault {
        let circling = evidence.following.filter(|_| evidence.result.is_exhausted()).and_then(repeat);
        Some(circling.unwrap_or_else(|| of_exception(exception).at(usize::MAX)))
    } else {
        of_wrong_answer(evidence)
    };
    let last_position = evidence.following.map(Following::last_position).filter(|&last| last > 0);
    diagnosis.map(|diagnosis| {
        let position = diagnosis.position.zip(last_position).map(|(position, last)| position.min(last));
        Diagnosis { position, ..diagnosis }
    })
}

fn of_stopped(evidence: &Evidence) -> Diagnosis {
    let lost = |following: &Following| {
        let taken = following.walk.takes.iter().map(|take| take.arrival);
        repeat(following).or_else(|| bad_arrival(following, taken))
    };
    evidence.following.and_then(lost).unwrap_or_else(|| faults::endless(evidence.result).at(usize::MAX))
}

fn of_wrong_answer(evidence: &Evidence) -> Option<Diagnosis> {
    let is_about_rule = evidence.reference.prepared.is_refused && evidence.claim.has_ladder();
    let Some(following) = evidence.following.filter(|_| !evidence.result.is_cut_short) else {
        if evidence.result.turns <= MOST_TURNS_WITHOUT_LOOP {
            return Some(count::without_search(evidence));
        }
        return is_about_rule.then(|| breaches::unlisted_end(evidence));
    };
    let ladder = &following.walk.ladder;
    if is_about_rule && !ladder.is_empty() {
        return Some(breaches::unlisted_end(evidence).at(usize::MAX));
    }
    let found = following.walk.ladder_length();
    let shortest = evidence.reference.length();
    let has_missed_shortest = shortest > 0 && (found == 0 || found > shortest);

    let mut causes = Vec::new();
    if evidence.claim.has_ladder() {
        causes.extend(bad_arrival(following, ladder.iter().copied()));
        causes.extend(breaches::false_finish(evidence, following));
        // Order makes no difference to whether there is a ladder.
        if found > 0 && shortest > 0 {
            causes.extend(out_of_order(following, |_, _| true));
        }
    }
    if has_missed_shortest {
        causes.extend(breaches::missed_neighbour(following));
    }
    let first_cause = causes.into_iter().min_by_key(|cause| cause.position);
    let late_cause = || if has_missed_shortest { breaches::ended_early(evidence, following) } else { None };
    Some(first_cause.or_else(late_cause).unwrap_or_else(|| count::of_count(evidence, following)))
}
