//! A ladder that is too short, since one of its steps is not allowed.

use super::{Evidence, gap::Rungs};
use crate::{
    judge::{
        answer::Claim,
        follow::{ArrivalId, Following, SeenValue},
        outline::SiteKind,
        quoting::code,
        reference::Reference,
        report::{Diagnosis, DiagnosisKind},
    },
    search::Rule,
    wording::{counted, strong},
};

/// Its answer is the one that the other rule gives.
pub fn unlisted_end(evidence: &Evidence) -> Option<Diagnosis> {
    let reference = evidence.reference;
    let claimed = evidence.claim.length().filter(|_| reference.prepared.is_refused)?;
    let sentence = format!(
        "{} is not in the list, so by LeetCode’s rule there is no ladder, but {}. If your course allows an unlisted end \
         word, untick “End word must be in the dictionary”.",
        strong(&reference.input.end),
        evidence.returning()
    );
    let diagnosis = Diagnosis::new(DiagnosisKind::NotListed, None, sentence).at(usize::MAX);
    (claimed == Reference::new(reference.input.clone(), Rule::Classic).length()).then_some(diagnosis)
}

pub fn short_cut(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let shortest = evidence.reference.length();
    let claimed = evidence.claim.length()?;
    if shortest > 0 && claimed >= shortest && evidence.claim.ladders().is_empty() {
        return None;
    }
    let rungs = Rungs::of(following);
    let walk = &following.walk;
    let is_early = |&id: &ArrivalId| {
        let arrival = walk.arrivals[id];
        rungs.distance(arrival.word, arrival.side).is_none_or(|distance| arrival.depth < distance)
    };
    let early = walk.ladder.iter().copied().filter(is_early);
    let first = early.filter_map(|id| bad_put(following, id)).min_by_key(|diagnosis| diagnosis.position);
    first.or_else(|| false_finish(evidence, following))
}

/// An assumed put, or a name that the word was given, proves nothing, so the word must have been seen to join a container.
fn bad_put(following: &Following, id: ArrivalId) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let arrival = walk.arrivals[id];
    let parent = arrival.parent?;
    let put = &recording.events[arrival.place?];
    let site = recording.site_of(put);
    let is_new_level = matches!(site.kind, SiteKind::Bind | SiteKind::Parameter) && put.is_container;
    let (line, word, from) = (site.line, following.name(id), following.name(parent));
    let (kind, sentence) = match recording.words().distance(walk.arrivals[parent].word, arrival.word) {
        _ if !site.kind.is_filling() && !is_new_level => return None,
        1 if !recording.is_allowed(arrival.word) && site.kind.is_filling() => (
            DiagnosisKind::NotListed,
            format!("Line {line} added {word}, which is not in the list, and the ladder goes through it."),
        ),
        0 | 1 => return None,
        _ if !site.kind.is_filling() => {
            let sentence = format!(
                "{word} joined the level {}, but it is not one letter from any word taken before it. Look at how the \
                 neighbours are found.",
                code(&site.name)
            );
            return Some(Diagnosis::new(DiagnosisKind::NotNeighbour, None, sentence).at(walk.position_of(id)));
        }
        letters => (
            DiagnosisKind::NotNeighbour,
            format!(
                "Line {line} added {word} as a neighbour of {from}, but they differ in {letters} letters. A step changes \
                 exactly one, so look at how the neighbours are found."
            ),
        ),
    };
    // The line that adds a word is seldom the one that chose it.
    Some(Diagnosis::new(kind, None, sentence).at(walk.position_of(id)))
}

/// The program returned from within its search, as if the word in hand were one step from the end word.
fn false_finish(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let step = walk.last_hand?;
    let hand = walk.taken(step);
    evidence.return_site.filter(|site| site.is_in_loop)?;
    let is_one_further = *evidence.claim == Claim::Length(hand.depth as i64 + 2);
    let is_end = |event: &SeenValue| event.word() == Some(recording.end);
    let has_met_end = recording.events[walk.turn(step, recording)].iter().any(is_end);
    if !is_one_further || !has_met_end || !walk.ladder.is_empty() || walk.end_root().is_some() {
        return None;
    }
    let letters = recording.words().distance(hand.word, recording.end) as usize;
    let sentence = format!(
        "With {} in hand, {}, as if {} were its neighbour. They differ in {}, and a step changes exactly one.",
        following.word(hand.word),
        evidence.returning(),
        following.word(recording.end),
        counted(letters, "letter"),
    );
    (letters > 1).then(|| Diagnosis::new(DiagnosisKind::NotNeighbour, None, sentence).at(step + 1))
}
