//! A search that is sound, with an answer that is not.

use super::{Evidence, quoted};
use crate::{
    judge::{
        answer::Claim,
        follow::Following,
        reference::Reference,
        report::{Diagnosis, DiagnosisKind},
    },
    wording::{counted, grouped, strong, words_and_steps},
};

pub fn of_count(evidence: &Evidence, following: &Following) -> Diagnosis {
    let walk = &following.walk;
    let end = strong(&evidence.reference.input.end);
    let returning = evidence.returning();
    let found = walk.ladder_length();
    let shortest = evidence.reference.length();
    let at_end = |sentence| Diagnosis::new(DiagnosisKind::Count, evidence.return_line(), sentence).at(walk.takes.len());
    let truth = truth(evidence.reference);
    if walk.takes.is_empty() {
        return without_search(evidence);
    }
    if found == 0 || shortest == 0 {
        return at_end(format!("The search ended with no ladder to {end}, but {returning}. {truth}"));
    }
    let is_end_waiting = walk.ladder.last().is_some_and(|&last| walk.arrivals[last].taken_at.is_none());
    if *evidence.claim == Claim::NoLadder && is_end_waiting {
        return at_end(format!("{end} was still waiting in the queue when {returning}. {truth}")).taught_in("queue");
    }
    let reached = if walk.is_last_put_supplied {
        format!("The search had only the last step to make of a ladder to {end} ({}), but", words_and_steps(found))
    } else {
        format!("The search reached {end} by a ladder of {}, but", words_and_steps(found))
    };
    match evidence.claim {
        Claim::OneLadder(_) => {
            at_end(format!("{reached} {returning}, which is not that ladder from start to end.")).taught_in("parents")
        }
        Claim::AllLadders(ladders) => {
            at_end(format!("{reached} {}", fault_of_ladders(ladders, evidence.reference))).taught_in("parents")
        }
        Claim::Unreadable => at_end(format!("{reached} {returning}.")),
        Claim::NoLadder | Claim::Length(_) => drift(evidence, following).unwrap_or_else(|| {
            let length = if let Claim::Length(length) = evidence.claim { *length } else { 0 };
            let lesson = match length.saturating_sub(found as i64) {
                -1 => " That counts the steps. The answer counts the words, with both ends.",
                1 => " That is one too many.",
                _ => "",
            };
            at_end(format!("{reached} {returning}.{lesson}"))
        }),
    }
}

pub fn without_search(evidence: &Evidence) -> Diagnosis {
    let sentence = format!("Before the search took any word, {}. {}", evidence.returning(), truth(evidence.reference));
    Diagnosis::new(DiagnosisKind::Count, evidence.return_line(), sentence)
}

fn truth(reference: &Reference) -> String {
    match reference.length() {
        0 => "There is no ladder, so the answer is 0.".to_owned(),
        length => format!("The shortest ladder has {}.", counted(length, "word")),
    }
}

fn fault_of_ladders(ladders: &[Vec<String>], reference: &Reference) -> String {
    let shown = |ladder: &[String]| quoted(&ladder.join(" → "));
    if let Some(bad) = ladders.iter().find(|ladder| !reference.is_shortest_ladder(ladder)) {
        return format!("it returned “{}”, which is not a shortest ladder.", shown(bad));
    }
    match reference.ladders(ladders.len() as u64 + 1).iter().find(|ladder| !ladders.contains(ladder)) {
        Some(missing) => format!(
            "it left out “{}”, one of {} shortest ladders. A word can have several parents in the level before it.",
            shown(missing),
            grouped(reference.ladder_count())
        ),
        None => "it returned the same ladder more than once.".to_owned(),
    }
}

/// The first take at which the counter that is returned stops keeping pace with the depth.
fn drift(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let walk = &following.walk;
    let name = &evidence.return_site?.name;
    if walk.end_root().is_some() || name.is_empty() {
        return None;
    }
    // A level counter is set before its words are taken, and a length that travels with its word just after.
    let before: Vec<usize> = walk.takes.iter().map(|take| take.place).collect();
    let after: Vec<usize> = before.iter().skip(1).copied().chain([usize::MAX]).collect();
    let values_before = following.recording.numbers_of(name, &before);
    let values = values_before.or_else(|| following.recording.numbers_of(name, &after))?;

    let depth = |step: usize| walk.arrivals[walk.takes[step].arrival].depth;
    let lead = |step: usize| values[step].saturating_sub(depth(step) as i64);
    let step = (1..values.len()).find(|&step| lead(step) != lead(0))?;
    let moment = |step: usize| {
        let word = following.name(walk.takes[step].arrival);
        format!("{} at {word} ({} away)", values[step], counted(depth(step), "step"))
    };
    let sentence = format!(
        "The counter “{}” is {} and {}, so {} for a ladder of {}. It must go up by one for each level.",
        quoted(name),
        moment(step - 1),
        moment(step),
        evidence.returning(),
        counted(walk.ladder_length(), "word"),
    );
    Some(Diagnosis::new(DiagnosisKind::Count, evidence.return_line(), sentence).at(step + 1))
}
