//! The hard kind of input for LeetCode 126: one ladder, beside billions of routes that lead nowhere.

use super::shuffle;
use crate::{judge::input::LadderInput, random::Random};

const LENGTH: usize = 5;
/// Each fork has a branch for each of these. They are consonants, so that no word is spelled by chance.
const BRANCH_LETTERS: &[u8] = b"jlmnpqrv";
const FORKS: usize = 11;
/// The routes from the start word to the far end of the last fork.
pub const BLIND_ROUTES: u64 = (BRANCH_LETTERS.len() as u64).pow(FORKS as u32);
const ALLEY_LETTERS: &[u8] = b"bcdfgh";
/// The ladder is longer than the alleys, so a search goes to the end of them all.
const LADDER_LETTERS: &[u8] = b"aeotwyz";

pub fn blind_alleys() -> LadderInput {
    let text = |word: [u8; LENGTH]| String::from_iter(word.map(char::from));
    let start = [ALLEY_LETTERS[0]; LENGTH];
    let mut words = Vec::new();

    let mut hub = start;
    for fork in 0..FORKS {
        let [first, second] = [2 * fork, 2 * fork + 1];
        let mut next_hub = hub;
        for turn in [first, second] {
            next_hub[turn % LENGTH] = ALLEY_LETTERS[1 + turn / LENGTH];
        }
        for &letter in BRANCH_LETTERS {
            for mut branch in [hub, next_hub] {
                branch[first % LENGTH] = letter;
                words.push(text(branch));
            }
        }
        words.push(text(next_hub));
        hub = next_hub;
    }

    let mut rung = start;
    for step in 0..LADDER_LETTERS.len() * LENGTH {
        rung[step % LENGTH] = LADDER_LETTERS[step / LENGTH];
        words.push(text(rung));
    }
    shuffle(&mut words, &mut Random(126));
    LadderInput { start: text(start), end: text(rung), words }
}
