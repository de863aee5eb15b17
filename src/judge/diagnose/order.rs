//! Words were taken in an order that let a longer ladder win.

use super::{Evidence, Gap, gap::Rungs};
use crate::{
    judge::{
        follow::{ArrivalId, Following, Manner, SeenValue},
        outline::SiteKind,
        report::{Diagnosis, DiagnosisKind},
    },
    wording::counted,
};

const MOST_NAMES_FOR_A_TAKE: usize = 4;

/// A word of a shortest ladder waited while deeper ones were taken.
pub fn left_waiting(evidence: &Evidence, following: &Following, gap: &Gap) -> Option<Diagnosis> {
    let walk = &following.walk;
    let has_longer_ladder = evidence.claim.has_ladder() && walk.ladder_length() > evidence.reference.length();
    let waiting = walk.arrivals[gap.reached];
    // Once it has had its turn, the order is at fault only if the next word had joined already.
    let is_too_late = |step: usize| {
        let mut arrivals = walk.arrivals.iter().enumerate();
        arrivals.any(|(id, each)| each.word == gap.next && each.side == waiting.side && walk.position_of(id) <= step)
    };
    let is_cause = has_longer_ladder && !walk.is_assumed && waiting.taken_at.is_none_or(is_too_late);
    is_cause.then(|| passed_over(following, gap.reached))?
}

/// The first take of a deeper word while this one waited.
pub fn passed_over(following: &Following, passed: ArrivalId) -> Option<Diagnosis> {
    let walk = &following.walk;
    let waiting = walk.arrivals[passed];
    let is_deeper = |&step: &usize| walk.taken(step).side == waiting.side && walk.taken(step).depth > waiting.depth;
    let step = (walk.position_of(passed)..waiting.taken_at.unwrap_or(walk.takes.len())).find(is_deeper)?;
    let taken = walk.taken(step);
    let (lesson, chapter) = match taken.line.filter(|_| following.manner == Manner::Stack && walk.is_stack) {
        Some(put) => (
            format!("It always takes the word that line {put} added last. That is a stack, not a queue."),
            "depth-first",
        ),
        None => ("Every nearer word must be taken before any further one.".to_owned(), "queue"),
    };
    let sentence = format!(
        "{} ({} away) while {} ({}) was still waiting. {lesson}",
        following.taking(step),
        counted(taken.depth, "step"),
        if waiting.word == taken.word { "an earlier entry for it".to_owned() } else { following.name(passed) },
        counted(waiting.depth, "step"),
    );
    let line = Some(line_that_chose(following, step));
    Some(Diagnosis::new(DiagnosisKind::OutOfOrder, line, sentence).at(step + 1).taught_in(Some(chapter)))
}

/// A word may get its name on a later line than the one that takes it out of the container.
fn line_that_chose(following: &Following, step: usize) -> u32 {
    let Following { recording, walk, .. } = following;
    let take = walk.takes[step];
    let sites = recording.events.iter().take(take.place + 1).rev().map(|event| recording.site_of(event));
    let mut holding = sites.take_while(|site| site.kind.is_holding()).take(MOST_NAMES_FOR_A_TAKE);
    holding.find(|site| site.kind == SiteKind::Take).map_or(take.line, |site| site.line)
}

/// A search from both ends turned to the other side while a word of a shortest ladder waited in the same level.
pub fn changed_sides(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let walk = &following.walk;
    if !evidence.has_missed_shortest() || !evidence.habit.is_sound() || walk.is_assumed {
        return None;
    }
    let rungs = Rungs::of(following);
    let mut changes = (1..walk.takes.len()).rev().filter(|&step| walk.taken(step).side != walk.taken(step - 1).side);
    changes.find_map(|step| {
        let before = walk.taken(step - 1);
        let left = walk.arrivals.iter().enumerate().position(|(id, each)| {
            (each.side, each.depth) == (before.side, before.depth)
                && !each.is_repeat
                && walk.position_of(id) < step
                && each.taken_at.is_none_or(|taken| taken > step)
                && rungs.is_in_time(each)
        })?;
        let sentence = format!(
            "{}, and the search turned to the other end while {}, of the same level, was still waiting. A shortest \
             ladder goes through {1}. Finish a whole level before changing sides.",
            following.taking(step - 1),
            following.name(left),
        );
        Some(Diagnosis::new(DiagnosisKind::OutOfOrder, None, sentence).at(step + 1).taught_in(Some("both-ends")))
    })
}

/// A queue whose entries all share one path also seems to hold one word at a time.
pub fn has_no_queue(following: &Following) -> bool {
    let Following { recording, walk, .. } = following;
    let is_call =
        walk.takes.iter().all(|take| recording.site_of(&recording.events[take.place]).kind == SiteKind::Parameter);
    let moves_word = |event: &SeenValue| {
        matches!(recording.site_of(event).kind, SiteKind::Take | SiteKind::Append)
            && event.items.iter().any(|item| item.word().is_some())
    };
    is_call || !recording.events.iter().any(moves_word)
}

/// For a program with no queue. No one line is at fault.
pub fn one_route_at_a_time(evidence: &Evidence, following: &Following, gap: Option<&Gap>) -> Option<Diagnosis> {
    let walk = &following.walk;
    if !evidence.has_missed_shortest() || !evidence.habit.is_sound() {
        return None;
    }
    let (step, seen) =
        gap.and_then(|gap| turned_aside(evidence, following, gap)).or_else(|| came_the_long_way(following, gap))?;
    let sentence = format!(
        "It follows one route at a time. {seen} Breadth-first search takes every nearer word before any further one."
    );
    let diagnosis = Diagnosis::new(DiagnosisKind::OutOfOrder, None, sentence).taught_in(Some("depth-first"));
    Some(diagnosis.at((step + 1).min(walk.takes.len())))
}

/// It went on to another neighbour, and ended without coming back.
fn turned_aside(evidence: &Evidence, following: &Following, gap: &Gap) -> Option<(usize, String)> {
    let walk = &following.walk;
    let step = gap.step(following)? + 1;
    let aside = walk.takes.get(step).filter(|take| walk.arrivals[take.arrival].parent == Some(gap.reached))?;
    let is_first_ladder_kept = evidence.claim.length() == Some(walk.ladder_length())
        && walk.takes[walk.takes.len() - 1..].iter().all(|last| walk.ladder.contains(&last.arrival));
    let seen = format!(
        "From {} it went on to {}, and never came back for {}, which is on a shortest ladder.",
        following.name(gap.reached),
        following.name(aside.arrival),
        following.word(gap.next),
    );
    // Once may be by the other neighbour, but a second time is by the way back.
    let has_come_back = (step..walk.takes.len()).filter(|&later| walk.taken(later).word == gap.next).count() > 1;
    (!has_come_back && (following.manner == Manner::Greedy || is_first_ladder_kept)).then_some((step, seen))
}

/// It first came to a word of a shortest ladder by a longer route, and did not go on from it by the short one.
fn came_the_long_way(following: &Following, gap: Option<&Gap>) -> Option<(usize, String)> {
    let walk = &following.walk;
    let rungs = Rungs::of(following);
    let is_in_question = |word| gap.is_none_or(|gap| word == gap.next || word == walk.arrivals[gap.reached].word);
    (0..walk.takes.len()).find_map(|step| {
        let taken = walk.taken(step);
        let due = rungs.due_depth(taken.word, taken.side).filter(|&due| due < taken.depth)?;
        let seen = format!(
            "It first came to {} the long way, from {}, although it is only {} away.",
            following.word(taken.word),
            following.name(taken.parent?),
            counted(due, "step"),
        );
        (!taken.is_repeat && is_in_question(taken.word)).then_some((step, seen))
    })
}
