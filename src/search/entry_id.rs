//! The numbers that stand for the entries of a trace.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// An entry's place in its trace. An entry that was added earlier has a lower id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Pod, Zeroable)]
#[repr(transparent)]
pub struct EntryId(u32);

impl EntryId {
    /// The start word's entry.
    pub const START: Self = Self(0);

    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One step of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edge {
    pub from: EntryId,
    pub to: EntryId,
}

/// Consecutive entries, such as a level or the children of one entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EntryRange {
    start: usize,
    end: usize,
}

impl EntryRange {
    /// From `start` up to, but not including, `end`.
    pub fn new(start: EntryId, end: EntryId) -> Self {
        Self::from_indices(start.index()..end.index())
    }

    pub fn only(id: EntryId) -> Self {
        Self::from_indices(id.index()..id.index() + 1)
    }

    pub fn from_indices(indices: Range<usize>) -> Self {
        Self { start: indices.start, end: indices.end.max(indices.start) }
    }

    /// The first id after the range.
    pub fn end(self) -> EntryId {
        EntryId::new(self.end)
    }

    /// For slicing a list that has an item for each entry.
    pub fn indices(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn contains(self, id: EntryId) -> bool {
        self.indices().contains(&id.index())
    }

    pub fn is_empty(&self) -> bool {
        self.start == self.end
    }
}

impl Iterator for EntryRange {
    type Item = EntryId;

    fn next(&mut self) -> Option<EntryId> {
        if self.start == self.end {
            return None;
        }
        let first = EntryId::new(self.start);
        self.start += 1;
        Some(first)
    }

    /// Jumps, so that `skip` and `step_by` cost nothing on a million entries.
    fn nth(&mut self, skipped: usize) -> Option<EntryId> {
        self.start += skipped.min(self.len());
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices().size_hint()
    }
}

impl DoubleEndedIterator for EntryRange {
    fn next_back(&mut self) -> Option<EntryId> {
        if self.start == self.end {
            return None;
        }
        self.end -= 1;
        Some(EntryId::new(self.end))
    }
}

impl ExactSizeIterator for EntryRange {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_yields_each_entry_once_from_either_end() {
        let mut range = EntryRange::from_indices(2..7);
        assert_eq!(range.next_back(), Some(EntryId::new(6)));
        assert_eq!(range.nth(1), Some(EntryId::new(3)));
        assert_eq!(range.len(), 2);
        assert!(range.contains(EntryId::new(5)));
        assert!(!range.contains(EntryId::new(6)));
        assert_eq!(range.nth(9), None);
        assert!(range.is_empty());
    }
}
