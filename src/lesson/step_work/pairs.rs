//! The checks of one step when every pair is compared. They are all made at the start, and count in the first step.

use super::row::{StepWork, TakenWord, WorkRow};
use crate::{search::Replay, wording::counted};

pub fn work(replay: &Replay, taken: &TakenWord) -> StepWork {
    let word = &taken.word;
    if taken.position > 1 {
        return StepWork::none(format!(
            "*{word}* needs no more checks: its neighbours are known from the comparisons counted in the first step."
        ));
    }
    let words = replay.list_size;
    let comparisons = counted(taken.checks, "comparison");
    let detail = if taken.checks as u64 == words as u64 * (words as u64 - 1) / 2 {
        format!("{} × {} ÷ 2 = {comparisons}", counted(words, "word"), counted(words - 1, "other"))
    } else {
        format!("{}, each with those within one letter of its length: {comparisons}", counted(words, "word"))
    };
    let intro =
        format!("Before *{word}* is taken, every two words are compared. All that work counts in the first step.");
    StepWork::new(intro, vec![WorkRow { label: "Every pair".into(), detail, checks: taken.checks }])
}
