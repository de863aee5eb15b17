//! The expansion of one level, which the level-by-level searches share.

use super::{EntryRange, Side, Trace, neighbours::Finder};
use crate::words::{Lexicon, WordId};

/// Knows which sides have seen each word.
pub struct Expander {
    /// A bit for each side.
    seen: Vec<u8>,
    found: Vec<WordId>,
}

impl Expander {
    pub fn new(words: &Lexicon, trace: &mut Trace) -> Self {
        trace.entries.reserve(words.count());
        trace.steps.reserve(words.count());
        let mut seen = vec![0; words.count()];
        trace.entries.iter().for_each(|root| seen[root.word.index()] |= bit(root.side));
        Self { seen, found: Vec::new() }
    }

    pub fn has_seen(&self, side: Side, word: WordId) -> bool {
        self.seen[word.index()] & bit(side) != 0
    }

    /// Takes each entry of `level` in turn and adds the neighbours that its side has not seen, in alphabetical order.
    /// Returns the new level.
    pub fn expand(&mut self, trace: &mut Trace, level: EntryRange, finder: &mut dyn Finder) -> EntryRange {
        let (first_new, side) = (trace.next_id(), trace.entry(level.start()).side);
        let (seen, mark) = (&mut self.seen[..], bit(side));
        for parent in level {
            self.found.clear();
            finder.candidates(trace.entry(parent).word, side, 0, &mut self.found);
            let (found, mut kept) = (&mut self.found[..], 0);
            for index in 0..found.len() {
                // Always writing, and counting only new words, avoids a branch that cannot be predicted.
                let word = found[index];
                found[kept] = word;
                kept += usize::from(seen[word.index()] & mark == 0);
                seen[word.index()] |= mark;
            }
            found[..kept].sort_unstable();
            trace.add_children(parent, &found[..kept]);
            trace.end_step(parent, finder.checks());
        }
        trace.end_level();
        EntryRange::new(first_new, trace.next_id())
    }
}

fn bit(side: Side) -> u8 {
    1 << side as u8
}
