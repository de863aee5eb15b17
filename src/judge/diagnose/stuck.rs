//! A run that did not end.

use rustc_hash::FxHashSet;

use super::{Evidence, marking_advice, of_fault};
use crate::{
    judge::{
        answer::Goal,
        fault::{Fault, FaultKind},
        follow::{Following, Manner},
        outline::GaugeId,
        report::{Diagnosis, DiagnosisKind},
    },
    wording::{counted, grouped},
};

/// It is going round in circles when it has taken each word this many times, on average.
const TAKES_OF_EACH_WORD: usize = 4;
const FEWEST_CIRCLING_TAKES: usize = 12;
/// Spellings that are only tried stay in a queue for one take, so this many of them taken show a search that is lost.
const FEWEST_UNLISTED_TAKES: usize = 50;

pub fn of_stopped(evidence: &Evidence, fault: &Fault) -> Diagnosis {
    let endless = endless_loop(evidence, fault);
    // Takes that are over, or that wait for an inner loop, are not what it is stuck on.
    let is_still_taking = |following: &&Following| {
        let is_taking_loop = |id: GaugeId| {
            let gauge = &evidence.program.gauges[id];
            following.walk.takes.iter().any(|take| gauge.covers(take.line)) || !evidence.has_every_action
        };
        endless.is_none_or(is_taking_loop)
    };
    let following = evidence.following.filter(|following| !following.is_doubtful).filter(is_still_taking);
    if let Some(lost) =
        following.and_then(|following| repeat(following, evidence.goal).or_else(|| off_the_list(following)))
    {
        return lost;
    }
    let (line, sentence) = match (endless, fault.line()) {
        _ if fault.kind == FaultKind::OutOfStack => return of_fault(fault).at(usize::MAX),
        (Some(id), _) => {
            let line = evidence.program.gauges[id].line;
            (
                Some(line),
                format!(
                    "The loop on line {line} does not come to an end. It was still going round when it was stopped."
                ),
            )
        }
        (None, Some(line)) => {
            (None, format!("It was stopped at line {line}. We could not confirm what keeps it from ending."))
        }
        (None, None) => (None, "The program was stopped, because it took too much time or memory.".to_owned()),
    };
    Diagnosis::new(DiagnosisKind::Timeout, line, sentence).at(usize::MAX)
}

/// The innermost loop that is under way, and whose present run holds most of the steps.
fn endless_loop(evidence: &Evidence, fault: &Fault) -> Option<GaugeId> {
    let result = evidence.result;
    let is_long_run = |&id: &GaugeId| {
        result.readings.get(id).is_some_and(|reading| reading.times > 0 && reading.entered <= result.steps / 2)
    };
    fault.lines.iter().flat_map(|&line| evidence.program.loops_around(line)).find(is_long_run)
}

/// Whether it kept taking the same words.
pub fn repeat(following: &Following, goal: Goal) -> Option<Diagnosis> {
    let walk = &following.walk;
    let mut words = FxHashSet::default();
    let mut first_repeat = None;
    for step in 0..walk.takes.len() {
        if !words.insert(walk.taken(step).word) {
            first_repeat.get_or_insert(step);
        }
    }
    let total = walk.takes.len() + walk.retakes.len();
    if total < FEWEST_CIRCLING_TAKES.max(TAKES_OF_EACH_WORD * words.len()) {
        return None;
    }
    let is_first_retaken = |&step: &usize| walk.retakes.first() == Some(&walk.taken(step).word);
    let step = first_repeat.or_else(|| (0..walk.takes.len()).find(is_first_retaken))?;
    let lesson = match (walk.taken(step).line, following.manner) {
        _ if first_repeat.is_none() && words.len() == 1 => {
            "A word must leave the queue when it is taken, and never join it again.".to_owned()
        }
        (_, Manner::Recursion | Manner::Greedy) => "Mark each word as seen, and never go back to it.".to_owned(),
        (Some(line), _) if first_repeat.is_some() => {
            format!("Nothing keeps line {line} from adding it anew. {}", marking_advice(goal))
        }
        // With no put in sight, this may be the part that reads the ladders back.
        _ if goal == Goal::AllLadders => String::new(),
        _ => marking_advice(goal).to_owned(),
    };
    let sentence = format!(
        "{} again and again: at least {} takes of only {}. {lesson}",
        following.taking(step),
        grouped(total),
        counted(words.len(), "word"),
    );
    let chapter = (goal != Goal::AllLadders).then_some("seen");
    Some(Diagnosis::new(DiagnosisKind::Repeat, None, sentence.trim_end().to_owned()).at(step + 1).taught_in(chapter))
}

/// It goes on from spellings that are not in the list.
fn off_the_list(following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let is_unlisted = |&id: &usize| !recording.is_allowed(walk.arrivals[id].word);
    let parents: FxHashSet<usize> =
        walk.arrivals.iter().filter_map(|arrival| arrival.parent).filter(is_unlisted).collect();
    let &first = parents.iter().min().filter(|_| parents.len() >= FEWEST_UNLISTED_TAKES)?;
    let line = walk.arrivals[first].line?;
    let sentence = format!(
        "Line {line} added {}, which is not in the list, and the search went on from it and from at least {} more like it.",
        following.name(first),
        grouped(parents.len() - 1),
    );
    Some(Diagnosis::new(DiagnosisKind::NotListed, None, sentence).at(walk.position_of(first)))
}
