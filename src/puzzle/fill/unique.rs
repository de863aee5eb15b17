//! Reveals letters of a puzzle's answer until nothing else fits.
//!
//! It takes the letter that rules out the most other solutions, again and again, and then hides each that the others
//! have made needless. So no letter that it adds can be spared, though another choice of letters might be smaller.

use super::{FillIn, Pattern};
use crate::words::WordId;

/// The other solutions that are looked at to choose a letter.
const SAMPLE_SIZE: usize = 2000;

#[derive(Clone, Copy)]
struct LetterBox {
    rung: usize,
    place: usize,
}

/// `answer` is one of the puzzle's solutions. `None` if it is too much work to tell which others there are.
pub fn make_unique(puzzle: &FillIn, answer: &[WordId], progress: &mut dyn FnMut(f32)) -> Option<Vec<Pattern>> {
    let words = puzzle.graph.words();
    let mut rungs = puzzle.rungs.to_vec();
    let mut rivals = |rungs: &[Pattern], most: usize, share: f32| {
        progress(share);
        let mut solutions = FillIn { rungs, ..*puzzle }.sample(most, &mut |_| progress(share))?;
        solutions.retain(|solution| solution != answer);
        Some(solutions)
    };
    let boxes_of = |rung: usize| (0..puzzle.rungs[rung].length()).map(move |place| LetterBox { rung, place });
    let letter_in = |ladder: &[WordId], at: LetterBox| words.letters(ladder[at.rung])[at.place];
    let given = |at: LetterBox| Some(words.alphabet()[letter_in(answer, at) as usize].clone());

    let mut revealed = Vec::new();
    loop {
        let others = rivals(&rungs, SAMPLE_SIZE, 0.0)?;
        let ruled_out =
            |&at: &LetterBox| others.iter().filter(|other| letter_in(other, at) != letter_in(answer, at)).count();
        let best = (0..rungs.len()).flat_map(boxes_of).max_by_key(ruled_out);
        let Some(at) = best.filter(|_| !others.is_empty()) else { break };
        rungs[at.rung].0[at.place] = given(at);
        revealed.push(at);
    }
    for (index, &at) in revealed.iter().enumerate() {
        rungs[at.rung].0[at.place] = None;
        if !rivals(&rungs, 2, index as f32 / revealed.len() as f32)?.is_empty() {
            rungs[at.rung].0[at.place] = given(at);
        }
    }
    Some(rungs)
}
