//! A trace can arrive at one word more than once. This decides which of its entries is drawn and counted.
//!
//! - A* finds a better route: the new entry replaces the old one, so the word moves.
//! - Two sides meet: the word stays with the side that reached it first, and the new entry is only a way to it.
//! - A mistaken breadth-first search queues a word again: both are drawn, because that is the mistake.

use super::Replay;
use crate::search::{EntryId, Search};

impl Replay {
    /// Distinct words reached.
    pub fn reached(&self, position: usize) -> usize {
        let shown = self.trace.shown(position);
        shown.len() - self.repeats.count_among(shown)
    }

    /// How many more words are drawn than are reached. Only a mistaken run has any.
    pub fn repeats_drawn(&self, position: usize) -> usize {
        match self.search {
            Search::AStar | Search::Bidirectional => 0,
            Search::BreadthFirst | Search::DepthFirst => self.repeats.count_among(self.trace.shown(position)),
        }
    }

    /// Whether an earlier entry has the same word.
    pub fn is_repeat(&self, id: EntryId) -> bool {
        self.repeats.earlier_entry(id).is_some()
    }

    pub fn is_drawn(&self, id: EntryId, position: usize) -> bool {
        self.trace.shown(position).contains(id) && !self.is_replaced(id, position) && self.met_entry(id).is_none()
    }

    /// Whether A* has found a better route to this entry's word by `position`.
    pub fn is_replaced(&self, id: EntryId, position: usize) -> bool {
        self.repeats.replacement(id).is_some_and(|better| self.trace.shown(position).contains(better))
    }

    /// The entry that this one replaces, if it is a better route that A* found.
    pub fn replaced_entry(&self, id: EntryId) -> Option<EntryId> {
        if self.search == Search::AStar { self.repeats.earlier_entry(id) } else { None }
    }

    /// The other side's entry for the same word, if the two sides meet with this one.
    pub fn met_entry(&self, id: EntryId) -> Option<EntryId> {
        if self.search == Search::Bidirectional { self.repeats.earlier_entry(id) } else { None }
    }
}
