//! The checks of one step when every letter is tried: one for each spelling looked up.

use super::row::{StepWork, TakenWord, WorkRow, folded};
use crate::{
    search::Replay,
    wording::{blanked, counted, listed, plain, with_letter},
};

const MOST_NAMED: usize = 3;

pub fn work(replay: &Replay, taken: &TakenWord) -> StepWork {
    let alphabet = replay.alphabet();
    let rows = (0..taken.word.length()).map(|place| letter_row(taken.word.letters(), place, alphabet)).collect();
    let intro = format!(
        "These words use {}. For *{}*, every other one is tried at each position, to see which spellings are words.",
        counted(alphabet.len(), "letter"),
        taken.word
    );
    StepWork::new(intro, folded(rows))
}

fn letter_row(letters: &[String], place: usize, alphabet: &[String]) -> WorkRow {
    let label = blanked(letters, place);
    let checks = alphabet.len() - 1;
    if checks == 0 {
        return WorkRow { label, detail: "no other letter to try".into(), checks };
    }
    let other_letters = alphabet.iter().filter(|&letter| *letter != letters[place]);
    let first_few = other_letters.take(MOST_NAMED).map(|letter| with_letter(letters, place, letter));
    let spellings = plain(&listed(first_few, checks));
    WorkRow { label, detail: format!("{}: {spellings}", counted(checks, "look-up")), checks }
}
