//! Compares every pair of words to build the whole graph first. A check is one comparison.

use super::{
    Finder,
    limit::{TooCostly, within_limit},
};
use crate::words::{Lexicon, WordId};

const BLOCK_BITS: usize = u64::BITS as usize;

pub struct Pairs {
    /// A row for each word, with a bit for each other word: 25 MB at the limit, where lists could take 800.
    matrix: Vec<u64>,
    blocks_per_row: usize,
    checks: u32,
}

impl Pairs {
    pub fn new(words: &Lexicon) -> Result<Self, TooCostly> {
        let count = words.count();
        within_limit(count as u64 * (count as u64 - 1) / 2)?;
        let blocks_per_row = count.div_ceil(BLOCK_BITS);
        let mut pairs = Self { matrix: vec![0; count * blocks_per_row], blocks_per_row, checks: 0 };
        for first in words.ids() {
            for second in words.ids().take(first.index()) {
                pairs.checks += 1;
                if words.alteration(first, second).is_some() {
                    pairs.link(first, second);
                    pairs.link(second, first);
                }
            }
        }
        Ok(pairs)
    }

    fn row(&mut self, word: WordId) -> &mut [u64] {
        let start = word.index() * self.blocks_per_row;
        &mut self.matrix[start..start + self.blocks_per_row]
    }

    fn link(&mut self, from: WordId, to: WordId) {
        self.row(from)[to.index() / BLOCK_BITS] |= 1 << (to.index() % BLOCK_BITS);
    }
}

impl Finder for Pairs {
    fn candidates(&mut self, word: WordId, _depth: u32, found: &mut Vec<WordId>) {
        for (block_index, &block) in self.row(word).iter().enumerate() {
            let mut bits = block;
            while bits != 0 {
                let lowest = bits.trailing_zeros() as usize;
                found.push(WordId::new(block_index * BLOCK_BITS + lowest));
                bits &= !(1 << lowest);
            }
        }
    }

    fn checks(&self) -> u32 {
        self.checks
    }
}
