//! Tries a long list at a fraction of its size first. A browser gives JavaScript no limit of memory, and ends the tab
//! instead, so a right program with a table of every pair of words must not be given all of them.

use super::{input::LadderInput, outline::GaugeKind, reference::Reference, subject::Subject};
use crate::wording::{counted, grouped};

/// LeetCode's longest list. A table of every pair of so many words fits on a phone.
const SAFE_SIZE: usize = 5_000;
const MOST_WORK: u64 = 100_000_000;

/// Why a program must not be given the whole of an input.
pub struct Refusal {
    pub sentence: String,
    /// A part of the input on which it had to be stopped. It may be at fault there, or only slow.
    pub stopped_on: Option<Reference>,
}

pub async fn refusal(subject: &Subject, reference: &Reference) -> Option<Refusal> {
    let size = reference.input.words.len();
    if size <= SAFE_SIZE || subject.facts().watches_memory {
        return None;
    }
    let parts = [SAFE_SIZE / 2, SAFE_SIZE].map(|part| Reference::new(thinned(&reference.input, part), reference.rule));
    let mut works = Vec::new();
    for part in parts {
        let result = subject.measure(&part, subject.limits_for(&part.input), "Trying a part of the list").await;
        if result.is_exhausted() {
            let reason = format!("It did not finish on {} of them.", grouped(part.input.words.len()));
            return Some(Refusal { stopped_on: Some(part), ..not_run(size, &reason) });
        }
        let readings = subject.loaded.gauges.iter().zip(&result.readings);
        let allotted = readings.filter(|(gauge, _)| gauge.kind == GaugeKind::Allot).map(|(_, reading)| reading.amount);
        works.push(allotted.fold(result.steps, u64::saturating_add));
    }
    let scale = (size as f64 / SAFE_SIZE as f64).powi(2);
    let grows_as_pairs = works[1] >= works[0].saturating_mul(3) && works[1] >= (SAFE_SIZE * SAFE_SIZE / 4) as u64;
    (grows_as_pairs && works[1] as f64 * scale > MOST_WORK as f64).then(|| {
        let pairs = grouped((size as u64).pow(2) / 1_000_000);
        not_run(
            size,
            &format!("On parts of the list its work grew as the pairs of words do, and all of it has {pairs} million."),
        )
    })
}

fn not_run(size: usize, reason: &str) -> Refusal {
    let sentence = format!(
        "Your program was not run on all {}, since it could use up this tab’s memory. {reason} That does not make it \
        wrong: Check tells whether it is, and Run takes a shorter list.",
        counted(size, "word")
    );
    Refusal { sentence, stopped_on: None }
}

/// `size` words from all over the list, and the end word if that is listed.
fn thinned(input: &LadderInput, size: usize) -> LadderInput {
    let all = input.words.len();
    let is_taken = |index: usize| index * size / all != (index + 1) * size / all;
    let words = input.words.iter().enumerate().filter(|&(index, word)| is_taken(index) || *word == input.end);
    LadderInput { words: words.map(|(_, word)| word.clone()).collect(), ..input.clone() }
}
