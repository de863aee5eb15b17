//! Compares every pair of words to build the whole graph first. A check is one comparison.

use super::{Finder, Side, TooCostly, within_limit};
use crate::words::{Lexicon, WordId};

pub struct Pairs {
    /// A bit for each pair: 25 MB at the limit, where lists of neighbours could take 800.
    matrix: Vec<u64>,
    row_length: usize,
    checks: u32,
}

impl Pairs {
    pub fn new(words: &Lexicon) -> Result<Self, TooCostly> {
        let count = words.count();
        within_limit(count as u64 * (count as u64 - 1) / 2)?;
        let row_length = count.div_ceil(64);
        let mut pairs = Self { matrix: vec![0; count * row_length], row_length, checks: 0 };
        for first in words.ids() {
            for second in words.ids().take(first.index()) {
                pairs.checks += 1;
                if words.step(first, second).is_some() {
                    pairs.link(first, second);
                    pairs.link(second, first);
                }
            }
        }
        Ok(pairs)
    }

    fn link(&mut self, from: WordId, to: WordId) {
        self.matrix[from.index() * self.row_length + to.index() / 64] |= 1 << (to.index() % 64);
    }
}

impl Finder for Pairs {
    fn candidates(&mut self, word: WordId, _: Side, _cost: u32, found: &mut Vec<WordId>) {
        let row = &self.matrix[word.index() * self.row_length..][..self.row_length];
        for (first, mut bits) in (0..).step_by(64).zip(row.iter().copied()) {
            while bits != 0 {
                found.push(WordId::new(first + bits.trailing_zeros() as usize));
                bits &= bits - 1;
            }
        }
    }

    fn checks(&self) -> u32 {
        self.checks
    }
}
