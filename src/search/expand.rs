//! The step that the level-by-level searches share.

use super::{EntryId, Side, Trace, neighbours::Finder};
use crate::words::{Lexicon, WordId};

/// Knows which sides have seen each word.
pub struct Expander {
    /// A bit for each side.
    seen: Vec<u8>,
    fresh: Vec<WordId>,
}

impl Expander {
    pub fn new(words: &Lexicon, trace: &Trace) -> Self {
        let mut seen = vec![0; words.count()];
        trace.entries.iter().for_each(|root| seen[root.word as usize] |= bit(root.side));
        Self { seen, fresh: Vec::new() }
    }

    pub fn has_seen(&self, side: Side, word: WordId) -> bool {
        self.seen[word as usize] & bit(side) != 0
    }

    /// Adds the neighbours that the entry's side has not seen, in alphabetical order, and returns them.
    #[inline]
    pub fn expand(&mut self, trace: &mut Trace, parent: EntryId, finder: &mut dyn Finder) -> &[WordId] {
        let entry = trace.entry(parent);
        let mark = bit(entry.side);
        let seen = &mut self.seen[..];
        self.fresh.clear();
        finder.candidates(entry.word, 0, &mut self.fresh);
        let mut kept = 0;
        for index in 0..self.fresh.len() {
            // Always writing, and counting only new words, avoids a branch that cannot be predicted.
            let word = self.fresh[index];
            self.fresh[kept] = word;
            kept += usize::from(seen[word as usize] & mark == 0);
            seen[word as usize] |= mark;
        }
        let fresh = &mut self.fresh[..kept];
        fresh.sort_unstable();
        trace.add_children(parent, fresh);
        trace.end_step(parent, finder.checks());
        fresh
    }
}

fn bit(side: Side) -> u8 {
    1 << side as u8
}
