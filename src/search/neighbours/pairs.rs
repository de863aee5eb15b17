//! Compares every pair of words to build the whole graph first. A check is one comparison.
//! No move joins words whose lengths differ by two or more, so those pairs are left out.

use std::ops::Range;

use super::{
    Finder,
    limit::{TooCostly, within_limit},
};
use crate::words::{Lexicon, WordId};

const BLOCK_BITS: usize = u64::BITS as usize;

pub struct Pairs {
    by_length: Vec<WordId>,
    /// One for each word, by its id.
    rows: Vec<NeighbourBits>,
    checks: u32,
}

/// A bit for each word that is compared with this one: 25 MB in all at the limit, where lists could take 800.
struct NeighbourBits {
    /// The place in `by_length` that the first bit stands for.
    first: usize,
    blocks: Vec<u64>,
}

impl NeighbourBits {
    fn over(places: &Range<usize>) -> Self {
        Self { first: places.start, blocks: vec![0; places.len().div_ceil(BLOCK_BITS)] }
    }

    fn set(&mut self, place: usize) {
        let bit = place - self.first;
        self.blocks[bit / BLOCK_BITS] |= 1 << (bit % BLOCK_BITS);
    }
}

impl Pairs {
    pub fn new(words: &Lexicon) -> Result<Self, TooCostly> {
        let length = |word: WordId| words.letters(word).len();
        let by_length: Vec<WordId> =
            (1..=words.length()).flat_map(|wanted| words.ids().filter(move |&word| length(word) == wanted)).collect();
        let compared_with = |word: WordId| {
            let first = by_length.partition_point(|&other| length(other) + 1 < length(word));
            first..by_length.partition_point(|&other| length(other) <= length(word) + 1)
        };
        within_limit(words.ids().map(|word| compared_with(word).len() as u64 - 1).sum::<u64>() / 2)?;

        let mut rows: Vec<NeighbourBits> = words.ids().map(|word| NeighbourBits::over(&compared_with(word))).collect();
        let mut checks = 0;
        for (place, &word) in by_length.iter().enumerate() {
            for (other_place, &other) in by_length[..place].iter().enumerate().skip(rows[word.index()].first) {
                checks += 1;
                if words.alteration(word, other).is_some() {
                    rows[word.index()].set(other_place);
                    rows[other.index()].set(place);
                }
            }
        }
        Ok(Self { by_length, rows, checks })
    }
}

impl Finder for Pairs {
    fn candidates(&mut self, word: WordId, _depth: u32, found: &mut Vec<WordId>) {
        let row = &self.rows[word.index()];
        for (block_index, &block) in row.blocks.iter().enumerate() {
            let mut bits = block;
            while bits != 0 {
                let lowest = bits.trailing_zeros() as usize;
                found.push(self.by_length[row.first + block_index * BLOCK_BITS + lowest]);
                bits &= !(1 << lowest);
            }
        }
    }

    fn checks(&self) -> u32 {
        self.checks
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::prepared_with, words::Moves};

    #[test]
    fn only_words_of_like_length_are_compared() {
        let prepared = prepared_with(Moves::ADD_DROP, "a", "chat", "at it cat cheats");
        // a with at and it; at with it; both with cat; cat with chat.
        assert_eq!(Pairs::new(prepared.graph.words()).unwrap().checks(), 6);
    }
}
