//! Says where a run with a wrong answer went wrong, or that we cannot tell.
//!
//! A learner believes a cause, so each is named only where the record of that very run bears it out and it accounts for
//! the answer. The claims go by what must hold of any breadth-first search, and never by comparison with ours: any order
//! within a level is right, and so is a search from the end or from both ends.

mod beginning;
mod count;
mod faults;
mod gap;
mod ladders;
mod missed;
mod notes;
mod numbers;
mod order;
mod steps;
mod stuck;

pub use count::CountingHabit;
pub use faults::{no_function, of_fault, other_rule, stale_state, stuck_loading};
pub use gap::Gap;
pub use notes::{marking_advice, notes_on_program, repeats_note};
pub use order::passed_over;
pub use stuck::repeat;

use super::{
    answer::{Claim, Goal},
    follow::{ArrivalId, Following, Manner},
    outline::{LoadedProgram, Site},
    protocol::CaseResult,
    reference::Reference,
    report::{Diagnosis, DiagnosisKind},
};

/// All that is known of a run that failed.
pub struct Evidence<'a> {
    pub program: &'a LoadedProgram,
    pub function: &'a str,
    pub goal: Goal,
    pub reference: &'a Reference,
    pub result: &'a CaseResult,
    pub claim: &'a Claim,
    /// Fit for a sentence.
    pub returned: String,
    pub return_site: Option<&'a Site>,
    pub following: Option<&'a Following<'a>>,
    /// No take or put is missing from the record.
    pub has_every_action: bool,
    pub habit: &'a CountingHabit,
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

    /// By how many words its answer is too long.
    fn excess(&self) -> Option<i64> {
        count::excess(self.claim, self.reference)
    }

    /// It gave a longer ladder than there is, or none.
    fn has_missed_shortest(&self) -> bool {
        self.reference.length() > 0 && self.claim.length().is_none_or(|length| length > self.reference.length())
    }
}

impl Diagnosis {
    pub(super) fn new(kind: DiagnosisKind, line: Option<u32>, sentence: String) -> Self {
        let chapter = match kind {
            DiagnosisKind::NotNeighbour | DiagnosisKind::NotListed => Some("graph"),
            DiagnosisKind::OutOfOrder => Some("queue"),
            DiagnosisKind::MissedNeighbour => Some("neighbours"),
            DiagnosisKind::Count | DiagnosisKind::Distance | DiagnosisKind::NotShortest => Some("levels"),
            _ => None,
        };
        Self { kind, line, sentence, chapter: chapter.map(str::to_owned), position: None }
    }

    /// `seen` is a sentence that may help the learner to find the cause, or nothing.
    pub(super) fn unknown(seen: &str) -> Self {
        Self::new(DiagnosisKind::Unknown, None, format!("We could not confirm a cause. {seen}").trim_end().to_owned())
    }

    pub(super) fn at(self, position: usize) -> Self {
        Self { position: Some(position), ..self }
    }

    fn taught_in(self, chapter: Option<&str>) -> Self {
        Self { chapter: chapter.map(str::to_owned), ..self }
    }
}

pub fn diagnose(evidence: &Evidence) -> Diagnosis {
    let diagnosis = faults::of_top_level(evidence).or_else(|| match &evidence.result.fault {
        Some(fault) if evidence.result.is_exhausted() => Some(stuck::of_stopped(evidence, fault)),
        Some(fault) => Some(of_fault(fault).at(usize::MAX)),
        None => of_wrong_answer(evidence),
    });
    let diagnosis = diagnosis.unwrap_or_else(|| Diagnosis::unknown(""));
    let last_position = evidence.following.map(Following::last_position).filter(|&last| last > 0);
    let position = diagnosis.position.zip(last_position).map(|(position, last)| position.min(last));
    Diagnosis { position, ..diagnosis }
}

fn of_wrong_answer(evidence: &Evidence) -> Option<Diagnosis> {
    // The roles were learnt on other inputs. They are believed only if they explain this run too.
    let is_borne_out = |following: &&Following| {
        evidence.has_every_action && !following.is_doubtful && following.walk.unexplained.is_empty()
    };
    let following = evidence.following.filter(is_borne_out);
    of_answer_alone(evidence)
        .or_else(|| beginning::split_word(evidence))
        .or_else(|| beginning::guard(evidence))
        .or_else(|| beginning::idle_loop(evidence))
        .or_else(|| of_search(evidence, following.filter(|following| !following.walk.takes.is_empty())?))
        .or_else(|| ladders::unexplained(evidence))
}

/// These need no knowledge of the search.
fn of_answer_alone(evidence: &Evidence) -> Option<Diagnosis> {
    count::unreadable(evidence)
        .or_else(|| steps::unlisted_end(evidence))
        .or_else(|| ladders::misshapen(evidence))
        .or_else(|| count::always_out(evidence))
}

fn of_search(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let shortest = evidence.reference.length();
    let found = following.walk.ladder_length();
    if let Some(diagnosis) = steps::short_cut(evidence, following) {
        return Some(diagnosis);
    }
    if shortest == 0 {
        return count::after_no_ladder(evidence, following);
    }
    let gap = Gap::of(following).filter(|_| evidence.has_missed_shortest() && found != shortest);
    let overlooked = gap.as_ref().and_then(|gap| missed::overlooked(evidence, following, gap));
    if overlooked.is_some() {
        return overlooked;
    }
    if matches!(following.manner, Manner::Recursion | Manner::Greedy) && order::has_no_queue(following) {
        return order::one_route_at_a_time(evidence, following, gap.as_ref())
            .or_else(|| missed::never_reached(evidence, following, &gap?));
    }
    order::changed_sides(evidence, following).or_else(|| match &gap {
        Some(gap) => order::left_waiting(evidence, following, gap)
            .or_else(|| count::gave_up(evidence, following, gap))
            .or_else(|| missed::never_reached(evidence, following, gap))
            .or_else(|| of_sound_search(evidence, following, &gap.whole_ladder(following)?)),
        None if found == shortest => of_sound_search(evidence, following, &following.walk.ladder),
        None => None,
    })
}

/// The search came to the end word by a shortest ladder.
fn of_sound_search(evidence: &Evidence, following: &Following, ladder: &[ArrivalId]) -> Option<Diagnosis> {
    numbers::wrong_number(evidence, following, ladder)
        .or_else(|| ladders::wrong_parent(evidence, following))
        .or_else(|| ladders::left_out(evidence, following))
        .or_else(|| count::half_a_round(evidence, following))
        .or_else(|| count::overlooked_end(evidence, following))
}
