//! The ways in which a walk can fail to be a breadth-first search.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::Evidence;
use crate::{
    judge::{
        answer::Claim,
        follow::{Arrival, ArrivalId, Following},
        report::{Diagnosis, DiagnosisKind},
    },
    search::{Side, distances_from},
    wording::{counted, grouped, strong},
    words::WordId,
};

/// It is going round in circles when it has taken each word this many times, on average.
const TAKES_OF_EACH_WORD: usize = 4;
const FEWEST_CIRCLING_TAKES: usize = 12;

fn steps_away(arrival: Arrival) -> String {
    counted(arrival.depth, "step")
}

/// The first of these arrivals that is no neighbour of its parent, or that the rule does not allow.
pub fn bad_arrival(following: &Following, ids: impl Iterator<Item = ArrivalId>) -> Option<Diagnosis> {
    ids.filter_map(|id| fault_of_arrival(following, id)).min_by_key(|diagnosis| diagnosis.position)
}

fn fault_of_arrival(following: &Following, id: ArrivalId) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let arrival = walk.arrivals[id];
    let parent = arrival.parent?;
    let distance = recording.words().distance(walk.arrivals[parent].word, arrival.word);
    // A word that puts itself is only a repeat.
    if distance == 0 || (distance == 1 && recording.is_allowed(arrival.word)) {
        return None;
    }
    let line = arrival.line.or(arrival.taken_at.map(|step| walk.takes[step].line));
    let who = line.map_or("The search".to_owned(), |line| format!("Line {line}"));
    let word = following.name(id);
    let from = following.name(parent);
    let diagnosis = if distance == 1 {
        let sentence = format!("{who} went from {from} to {word}, which is not in the list.");
        Diagnosis::new(DiagnosisKind::NotListed, line, sentence)
    } else if arrival.line.is_some() {
        let sentence = format!(
            "{who} added {word} as a neighbour of {from}, but they differ in {distance} letters. A step changes exactly one."
        );
        Diagnosis::new(DiagnosisKind::NotNeighbour, line, sentence)
    } else {
        let sentence = format!("{who} took {word}, which is not one letter from any word taken before it.");
        Diagnosis::new(DiagnosisKind::NotNeighbour, line, sentence)
    };
    Some(diagnosis.at(walk.position_of(id)))
}

/// The program returned from within its search, as if the word in hand were one step from the end word.
pub fn false_finish(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let step = walk.last_hand?;
    let hand = walk.takes[step].arrival;
    let site = evidence.return_site.filter(|site| site.is_in_loop)?;
    let is_one_further = *evidence.claim == Claim::Length(walk.arrivals[hand].depth as i64 + 2);
    if !is_one_further || !walk.ladder.is_empty() || walk.end_root().is_some() {
        return None;
    }
    let sentence = format!(
        "With {} in hand, {}, as if {} were its neighbour. They differ in {}, and a step changes exactly one.",
        following.name(hand),
        evidence.returning(),
        strong(&evidence.reference.input.end),
        counted(recording.words().distance(walk.arrivals[hand].word, recording.end) as usize, "letter"),
    );
    Some(Diagnosis::new(DiagnosisKind::NotNeighbour, Some(site.line), sentence).at(step + 1))
}

pub fn unlisted_end(evidence: &Evidence) -> Diagnosis {
    let sentence = format!(
        "{} is not in the list, so by LeetCode’s rule there is no ladder, but {}. If your course allows an unlisted end \
         word, untick “End word must be in the dictionary”.",
        strong(&evidence.reference.input.end),
        evidence.returning()
    );
    Diagnosis::new(DiagnosisKind::NotListed, evidence.return_line(), sentence)
}

/// For a log, which has no answer to show that the rule was broken.
pub fn took_unlisted_end(following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let step = walk.takes.iter().position(|take| !recording.is_allowed(walk.arrivals[take.arrival].word))?;
    let take = walk.takes[step];
    let sentence = format!("Line {} took {}, which is not in the list.", take.line, following.name(take.arrival));
    let diagnosis = Diagnosis::new(DiagnosisKind::NotListed, Some(take.line), sentence).at(step + 1);
    (walk.arrivals[take.arrival].word == recording.end).then_some(diagnosis)
}

/// The first take of a word while a shallower one waited, of those that `counts(step, waiting)`.
pub fn out_of_order(following: &Following, counts: impl Fn(usize, ArrivalId) -> bool) -> Option<Diagnosis> {
    let walk = &following.walk;
    let mut joining: Vec<ArrivalId> = (0..walk.arrivals.len()).filter(|&id| !walk.arrivals[id].is_repeat).collect();
    joining.sort_by_key(|&id| walk.position_of(id));
    let mut joining = joining.into_iter().peekable();
    // In order of side and then of depth.
    let mut waiting = BTreeSet::new();
    let key = |id: ArrivalId| (walk.arrivals[id].side == Side::End, walk.arrivals[id].depth, id);
    for (step, take) in walk.takes.iter().enumerate() {
        while let Some(id) = joining.next_if(|&id| walk.position_of(id) <= step) {
            waiting.insert(key(id));
        }
        waiting.remove(&key(take.arrival));
        let (side, depth, _) = key(take.arrival);
        let mut shallower = waiting.range((side, 0, 0)..(side, depth, 0)).map(|&(_, _, id)| id);
        if let Some(passed) = shallower.next().filter(|&passed| counts(step, passed)) {
            return Some(passed_over(following, step, passed));
        }
    }
    None
}

fn passed_over(following: &Following, step: usize, passed: ArrivalId) -> Diagnosis {
    let walk = &following.walk;
    let take = walk.takes[step];
    let is_newest = walk.position_of(take.arrival) == step;
    let lesson = if is_newest { "That is a stack, not a queue." } else { "A queue gives up its oldest word first." };
    let sentence = format!(
        "Line {} took {} ({} away) while {} ({}) was still waiting. {lesson}",
        take.line,
        following.name(take.arrival),
        steps_away(walk.arrivals[take.arrival]),
        following.name(passed),
        steps_away(walk.arrivals[passed]),
    );
    let diagnosis = Diagnosis::new(DiagnosisKind::OutOfOrder, Some(take.line), sentence).at(step + 1);
    if is_newest { diagnosis.taught_in("depth-first") } else { diagnosis }
}

/// For each word of the recording that is on a shortest ladder, its steps from the start word.
fn rungs(following: &Following) -> Vec<Option<usize>> {
    let recording = following.recording;
    let prepared = &recording.reference.prepared;
    let words = prepared.graph.words();
    let from_start = distances_from(&prepared.graph, prepared.start);
    let from_end = distances_from(&prepared.graph, prepared.end.unwrap_or(prepared.start));
    let mut rungs = vec![None; recording.words().count()];
    for id in words.ids() {
        let steps = u64::from(from_start[id.index()]) + u64::from(from_end[id.index()]);
        if steps + 1 == recording.reference.length() as u64
            && let Some(word) = recording.id_of(&words.text(id))
        {
            rungs[word.index()] = Some(from_start[id.index()] as usize);
        }
    }
    rungs
}

/// How far a side should have gone to reach `word`, if that is on a shortest ladder.
fn due_depth(following: &Following, rungs: &[Option<usize>], word: WordId, side: Side) -> Option<usize> {
    let rung = rungs[word.index()]?;
    match side {
        Side::Start => Some(rung),
        Side::End => Some(following.recording.reference.length() - 1 - rung),
    }
}

/// The first take that left out the next word of a shortest ladder.
pub fn missed_neighbour(following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let rungs = rungs(following);
    let from_start = walk.first_arrivals(Side::Start, recording);
    let from_end = walk.first_arrivals(Side::End, recording);
    for (step, take) in walk.takes.iter().enumerate() {
        let taken = walk.arrivals[take.arrival];
        // A program that returns a ladder in the middle of a word has not finished with that word.
        let is_unfinished = walk.last_hand == Some(step) && !walk.ladder.is_empty();
        if is_unfinished || due_depth(following, &rungs, taken.word, taken.side) != Some(taken.depth) {
            continue;
        }
        let firsts = if taken.side == Side::Start { &from_start } else { &from_end };
        let is_in_time = |id: ArrivalId| walk.arrivals[id].depth <= taken.depth + 1 || walk.position_of(id) <= step;
        for neighbour in recording.allowed_neighbours(taken.word) {
            let is_next_rung = due_depth(following, &rungs, neighbour, taken.side) == Some(taken.depth + 1);
            if is_next_rung && !firsts[neighbour.index()].is_some_and(is_in_time) {
                let word = strong(recording.words().text(neighbour));
                return Some(
                    went_deeper(following, step, &word).unwrap_or_else(|| left_out(following, step, neighbour)),
                );
            }
        }
    }
    None
}

/// A program with no queue has not overlooked the neighbour, but has gone another way first.
fn went_deeper(following: &Following, step: usize, neighbour: &str) -> Option<Diagnosis> {
    let walk = &following.walk;
    let taken = walk.takes[step].arrival;
    let next = walk.takes.get(step + 1).filter(|next| walk.arrivals[next.arrival].parent == Some(taken))?;
    let sentence = format!(
        "Line {} went on from {} to {} and left {neighbour}, which is just as near. That follows one route at a time. \
         Breadth-first search queues every neighbour before it goes deeper.",
        next.line,
        following.name(taken),
        following.name(next.arrival),
    );
    let diagnosis = Diagnosis::new(DiagnosisKind::OutOfOrder, Some(next.line), sentence).taught_in("depth-first");
    following.is_single_file.then(|| diagnosis.at(step + 2))
}

fn left_out(following: &Following, step: usize, neighbour: WordId) -> Diagnosis {
    let words = following.recording.words();
    let take = following.walk.takes[step];
    let place = words.step(following.walk.arrivals[take.arrival].word, neighbour).unwrap_or(0);
    let sentence = format!(
        "Line {} took {}, but its neighbour {} did not join the queue. It is one step away: change letter {} to {}.",
        take.line,
        following.name(take.arrival),
        strong(words.text(neighbour)),
        place + 1,
        strong(&words.word(neighbour).letters()[place]),
    );
    Diagnosis::new(DiagnosisKind::MissedNeighbour, Some(take.line), sentence).at(step + 1)
}

/// The first word of a shortest ladder that joined in good time and was never taken.
fn forgotten(following: &Following) -> Option<ArrivalId> {
    let rungs = rungs(following);
    let is_due = |arrival: &Arrival| due_depth(following, &rungs, arrival.word, arrival.side) == Some(arrival.depth);
    following
        .walk
        .arrivals
        .iter()
        .position(|arrival| arrival.taken_at.is_none() && !arrival.is_repeat && is_due(arrival))
}

/// For a walk whose puts are assumed, where a word that was never taken may never have joined.
pub fn never_taken(following: &Following) -> Option<Diagnosis> {
    let walk = &following.walk;
    let id = forgotten(following)?;
    let parent = walk.arrivals[id].parent?;
    let line = walk.takes[walk.arrivals[parent].taken_at?].line;
    let sentence = format!(
        "Line {line} took {}, but its neighbour {} was never taken.",
        following.name(parent),
        following.name(id)
    );
    Some(Diagnosis::new(DiagnosisKind::MissedNeighbour, Some(line), sentence).at(walk.position_of(id)))
}

/// The program returned while a word of a shortest ladder was still waiting.
pub fn ended_early(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let walk = &following.walk;
    if walk.takes.is_empty() {
        return None;
    }
    if walk.is_assumed {
        return never_taken(following);
    }
    let waiting = following.name(forgotten(following)?);
    let diagnosis = if walk.ladder.is_empty() {
        let sentence = format!(
            "{waiting} joined the queue and was never taken, and {}. The search must go on until the queue is empty.",
            evidence.returning()
        );
        Diagnosis::new(DiagnosisKind::MissedNeighbour, evidence.return_line(), sentence).taught_in("queue")
    } else {
        let sentence = format!(
            "The search stopped at a ladder of {} while {waiting} was still waiting, and a shorter one goes through it. \
             Finish a level before going on.",
            counted(walk.ladder_length(), "word")
        );
        let chapter = if walk.end_root().is_some() { "both-ends" } else { "queue" };
        Diagnosis::new(DiagnosisKind::OutOfOrder, evidence.return_line(), sentence).taught_in(chapter)
    };
    Some(diagnosis.at(walk.takes.len()))
}

/// For a run that did not end: whether it kept taking the same words.
pub fn repeat(following: &Following) -> Option<Diagnosis> {
    let walk = &following.walk;
    let mut words = FxHashSet::default();
    let mut first_repeat = None;
    for (step, take) in walk.takes.iter().enumerate() {
        if !words.insert(walk.arrivals[take.arrival].word) {
            first_repeat.get_or_insert(step);
        }
    }
    let total = walk.takes.len() + walk.retakes.len();
    if total < FEWEST_CIRCLING_TAKES.max(TAKES_OF_EACH_WORD * words.len()) {
        return None;
    }
    let is_first_retaken = |step: &usize| walk.retakes.first() == Some(&walk.arrivals[walk.takes[*step].arrival].word);
    let step = first_repeat.or_else(|| (0..walk.takes.len()).find(is_first_retaken))?;
    let take = walk.takes[step];
    let lesson = if first_repeat.is_some() || words.len() > 1 {
        "Mark each word as seen when it joins the queue, and never add it again."
    } else {
        "A word must leave the queue when it is taken, and never join it again."
    };
    let sentence = format!(
        "Line {} took {} again and again: {} takes of only {}. {lesson}",
        take.line,
        following.name(take.arrival),
        grouped(total),
        counted(words.len(), "word"),
    );
    Some(Diagnosis::new(DiagnosisKind::Repeat, Some(take.line), sentence).at(step + 1))
}
