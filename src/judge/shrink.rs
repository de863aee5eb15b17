//! Makes a failing input smaller for as long as it fails in the same way.

use rustc_hash::FxHashSet;

use super::{
    answer::CaseGrade,
    cases::{is_fit, keeps_promises},
    input::LadderInput,
    protocol::CaseResult,
    reference::Reference,
    subject::Subject,
};

const MOST_ROUNDS: usize = 30;
/// For work that takes no steps. It is the program's own running time, over all rounds.
const MOST_MS: u64 = 20_000;
/// A long list is cut into this many pieces, and tried without each.
const MOST_PIECES: usize = 16;
/// Other ends are tried only once the list is this short.
const MOST_WORDS_FOR_NEW_ENDS: usize = 12;

#[derive(Clone, Debug)]
pub struct FailedCase {
    pub reference: Reference,
    pub result: CaseResult,
    pub grade: CaseGrade,
    pub keeps_spelling: bool,
}

pub async fn shrink(subject: &Subject, mut failure: FailedCase) -> FailedCase {
    // A stop is slow, and where it is what we are looking for, the first is the smallest.
    let most_stops = if failure.grade == CaseGrade::Stopped { 1 } else { 3 };
    let (mut spent_ms, mut spent_steps) = (0, 0);
    for _ in 0..MOST_ROUNDS {
        let inputs = smaller_inputs(&failure);
        if inputs.is_empty() || spent_ms > MOST_MS || spent_steps > subject.facts().most_steps {
            break;
        }
        let candidates: Vec<_> =
            inputs.into_iter().map(|input| Reference::new(input, failure.reference.rule)).collect();
        let results = subject.call_afresh(&candidates, most_stops, "Shrinking the failing input").await;
        spent_ms += results.iter().map(|result| u64::from(result.milliseconds)).sum::<u64>();
        spent_steps += results.iter().map(|result| result.steps.min(u32::MAX.into())).sum::<u64>();
        let was_ended = results.iter().any(|result| result.was_ended);
        let mut tried = candidates.into_iter().zip(results);
        let Some((reference, result)) = tried.find(|(each, result)| subject.grade(result, each) == failure.grade)
        else {
            break;
        };
        failure.reference = reference;
        failure.result = result;
        if was_ended {
            break;
        }
    }
    failure
}

/// The smallest comes first.
fn smaller_inputs(failure: &FailedCase) -> Vec<LadderInput> {
    let input = &failure.reference.input;
    let mut inputs = with_fewer_words(input);
    if let Some(ladder) = failure.reference.ladders(1).first() {
        inputs.push(keeping(input, |_, word| ladder.contains(word)));
    }
    if input.words.len() <= MOST_WORDS_FOR_NEW_ENDS {
        inputs.extend(with_other_ends(input));
    }
    if !failure.keeps_spelling {
        inputs.extend((0..input.start.len()).map(|position| without_position(input, position)).filter(is_fit));
    }
    let size = |input: &LadderInput| (input.words.len(), input.start.len());
    let mut met = FxHashSet::default();
    inputs.retain(|smaller| keeps_promises(smaller) && size(smaller) < size(input) && met.insert(smaller.clone()));
    inputs.sort_by_key(size);
    inputs
}

/// The end word stays listed, or the failure could turn into one about the rule.
fn keeping(input: &LadderInput, is_kept: impl Fn(usize, &String) -> bool) -> LadderInput {
    let kept = input.words.iter().enumerate().filter(|&(index, word)| is_kept(index, word) || *word == input.end);
    let words = kept.map(|(_, word)| word.clone()).collect();
    LadderInput { start: input.start.clone(), end: input.end.clone(), words }
}

/// Without each half, each quarter and so on, down to single words.
fn with_fewer_words(input: &LadderInput) -> Vec<LadderInput> {
    let count = input.words.len();
    let most_pieces = if count <= 4 * MOST_PIECES { count } else { MOST_PIECES };
    let mut inputs = Vec::new();
    let mut piece_size = count;
    while count.div_ceil(piece_size) <= most_pieces {
        for piece in 0..count.div_ceil(piece_size) {
            inputs.push(keeping(input, |index, _| index / piece_size != piece));
        }
        if piece_size == 1 {
            break;
        }
        piece_size = piece_size.div_ceil(2);
    }
    inputs
}

fn with_other_ends(input: &LadderInput) -> Vec<LadderInput> {
    let mut inputs = Vec::new();
    for word in &input.words {
        inputs.push(LadderInput { start: word.clone(), ..keeping(input, |_, other| other != word) });
        let mut with_new_end = LadderInput { end: word.clone(), ..input.clone() };
        with_new_end.words.retain(|other| *other != input.end);
        inputs.push(with_new_end);
    }
    inputs
}

fn without_position(input: &LadderInput, position: usize) -> LadderInput {
    let shortened = |word: &String| format!("{}{}", &word[..position], &word[position + 1..]);
    let mut words: Vec<String> = input.words.iter().map(shortened).collect();
    let mut met = FxHashSet::default();
    words.retain(|word| met.insert(word.clone()));
    LadderInput { start: shortened(&input.start), end: shortened(&input.end), words }
}
