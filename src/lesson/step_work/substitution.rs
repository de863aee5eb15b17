//! The checks of one step when every letter is tried: one for each spelling looked up.

use super::row::{ADD_OR_DROP, REARRANGE, StepWork, TakenWord, WorkRow, folded};
use crate::{
    wording::{blanked, counted, listed, plain, with_letter},
    words::Moves,
};

const MOST_NAMED: usize = 3;

pub fn work(taken: &TakenWord) -> StepWork {
    let alphabet = taken.spellings.alphabet();
    let moves = taken.spellings.moves();
    let length = taken.word.length();
    let places = (0..length).filter(|_| moves.allows(Moves::CHANGE));
    let mut rows = folded(places.map(|place| letter_row(taken.word.letters(), place, alphabet)).collect());
    if moves.allows(Moves::ADD_DROP) {
        let checks = (length + 1) * alphabet.len() + length;
        let detail =
            format!("{}: each letter in {} gaps, and {length} dropped", counted(checks, "look-up"), length + 1);
        rows.push(WorkRow { label: ADD_OR_DROP.into(), detail, checks });
    }
    if moves.allows(Moves::ANAGRAM) {
        rows.push(WorkRow { label: REARRANGE.into(), detail: "1 look-up, of its letters sorted".into(), checks: 1 });
    }
    let trial =
        if moves == Moves::CHANGE { "every other one is tried at each position" } else { "every move is tried" };
    let intro = format!(
        "These words use {}. For *{}*, {trial}, to see which spellings are words.",
        counted(alphabet.len(), "letter"),
        taken.word
    );
    StepWork::new(intro, rows)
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
