//! Inputs for LeetCode 433, in lower case. The program gets them in capitals.

use super::{invented::walk_among, is_fit, shuffle, written};
use crate::{judge::input::LadderInput, random::Random};

pub const LENGTH: usize = 8;
pub const BARE_LADDER: &str = "aaccggtt caccggtt cgccggtt cgtcggtt cgtaggtt cgtacgtt cgtacatt";
const BASES: &[u8; 4] = b"acgt";
const MOST_GENES: usize = 10;
const WALKS: usize = 300;

pub fn sample() -> LadderInput {
    written("aaccggtt", "aaacggta", "aaccggta aaccgcta aaacggta")
}

pub fn inputs(random: &mut Random) -> Vec<LadderInput> {
    let mut inputs = vec![sample()];
    for position in 0..LENGTH {
        for (index, &base) in BASES.iter().enumerate() {
            let other = char::from(BASES[(index + 1) % BASES.len()]).to_string();
            let changed =
                format!("{}{}{}", other.repeat(position), char::from(base), other.repeat(LENGTH - 1 - position));
            inputs.push(written(&other.repeat(LENGTH), &changed, &changed));
        }
    }
    for index in 0..WALKS {
        // Where only two or three bases change, routes cross.
        let changing = [2, 3, 3, LENGTH][index % 4];
        let walk = walk_among(BASES, changing, 2 + index / 25, random);
        let (before, after) = "aaccggtt"[changing..].split_at(random.below(LENGTH - changing + 1));
        inputs.push(walk.respelled(|part| format!("{before}{part}{after}")));
    }
    inputs.retain(|input| input.words.len() <= MOST_GENES && is_fit(input));
    inputs
}

/// They have more genes than LeetCode allows, which no search minds.
pub fn teaching_inputs() -> [LadderInput; 2] {
    let rungs: Vec<&str> = BARE_LADDER.split(' ').collect();
    let mut words = vec!["tttttttt".to_owned()];
    for (index, rung) in rungs.iter().enumerate() {
        let branch = |ending: &str| format!("{}{ending}", &rung[..LENGTH - 2]);
        words.extend([["at", "ac", "gc"], ["ct", "cg", "ag"], ["ta", "ga", "gg"]][index % 3].map(branch));
    }
    words.extend(rungs[1..].iter().map(|&rung| rung.to_owned()));
    shuffle(&mut words, &mut Random(433));
    [rungs[rungs.len() - 1], "tttttttt"].map(|end| written(rungs[0], end, &words.join(" ")))
}
