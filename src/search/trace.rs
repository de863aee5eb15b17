//! The append-only record of a search. Any moment of the search is a prefix of it.

use bytemuck::{CheckedBitPattern, NoUninit};
use serde::{Deserialize, Serialize};

use super::{EntryId, EntryRange};
use crate::{node_id::NodeId, packed};

/// The depth of a node that a search has not reached.
pub const UNREACHED: u32 = u32::MAX;

/// The end of the ladder that an entry was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit, CheckedBitPattern)]
#[repr(u32)]
pub enum Side {
    Start,
    End,
}

/// One arrival at a node. A node can have several: A* finds better routes, and two sides meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit, CheckedBitPattern)]
#[repr(C)]
pub struct Entry {
    pub node: NodeId,
    /// A root is its own parent.
    pub parent: EntryId,
    pub depth: u32,
    pub side: Side,
}

/// The search takes one entry and looks at its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit, CheckedBitPattern)]
#[repr(C)]
pub struct Step {
    pub expanded: EntryId,
    /// Entries in the trace after this step.
    pub entries_end: u32,
    /// Look-ups and comparisons up to the end of this step.
    pub checks: u32,
}

/// A position is a number of steps taken: 0 is before the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    #[serde(with = "packed")]
    pub entries: Vec<Entry>,
    #[serde(with = "packed")]
    pub steps: Vec<Step>,
    /// The position at which each level is done, in searches that have levels.
    #[serde(with = "packed")]
    pub level_ends: Vec<u32>,
    /// From start to end; empty when there is no ladder. Where two sides meet, both entries for the node are here.
    #[serde(with = "packed")]
    pub ladder: Vec<EntryId>,
    roots: u32,
}

impl Trace {
    /// A trace before its first step. Only a search from both ends gives `end`.
    pub fn rooted(start: NodeId, end: Option<NodeId>) -> Self {
        let mut entries = vec![Entry { node: start, parent: EntryId::START, depth: 0, side: Side::Start }];
        if let Some(end) = end {
            entries.push(Entry { node: end, parent: EntryId::new(1), depth: 0, side: Side::End });
        }
        Self { roots: entries.len() as u32, entries, ..Self::default() }
    }

    /// Makes room for a search that takes each of `node_count` nodes once, so that the trace is never moved.
    pub fn reserve(&mut self, node_count: usize) {
        self.entries.reserve(node_count);
        self.steps.reserve(node_count);
    }

    #[inline]
    pub fn entry(&self, id: EntryId) -> Entry {
        self.entries[id.index()]
    }

    #[inline]
    pub fn next_id(&self) -> EntryId {
        EntryId::new(self.entries.len())
    }

    /// Every entry.
    pub fn ids(&self) -> EntryRange {
        EntryRange::new(EntryId::START, self.next_id())
    }

    pub fn add_children(&mut self, parent: EntryId, nodes: &[NodeId]) {
        let Entry { depth, side, .. } = self.entry(parent);
        for &node in nodes {
            self.entries.push(Entry { node, parent, depth: depth + 1, side });
        }
    }

    #[inline]
    pub fn end_step(&mut self, expanded: EntryId, checks: u32) {
        self.steps.push(Step { expanded, entries_end: self.entries.len() as u32, checks });
    }

    pub fn end_level(&mut self) {
        self.level_ends.push(self.steps.len() as u32);
    }

    /// The step that led to `position`.
    pub fn step_before(&self, position: usize) -> Option<Step> {
        self.steps.get(position.checked_sub(1)?).copied()
    }

    /// The entries that there are at `position`.
    pub fn shown(&self, position: usize) -> EntryRange {
        let count = self.step_before(position).map_or(self.roots, |step| step.entries_end);
        EntryRange::from_indices(0..count as usize)
    }

    /// The entries that the step before `position` added.
    pub fn added(&self, position: usize) -> EntryRange {
        let before = self.shown(position.saturating_sub(1));
        EntryRange::new(before.end(), self.shown(position).end())
    }

    /// The node of each step.
    pub fn taken_nodes(&self) -> impl Iterator<Item = NodeId> + Clone {
        self.steps.iter().map(|step| self.entry(step.expanded).node)
    }

    pub fn checks(&self, position: usize) -> u32 {
        self.step_before(position).map_or(0, |step| step.checks)
    }

    /// The entries from a root down to `id`.
    pub fn path_to(&self, id: EntryId) -> Vec<EntryId> {
        let mut path = vec![id];
        let mut current = id;
        while self.entry(current).parent != current {
            current = self.entry(current).parent;
            path.push(current);
        }
        path.reverse();
        path
    }

    /// The node at which two sides meet is here once.
    pub fn ladder_nodes(&self) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> = self.ladder.iter().map(|&id| self.entry(id).node).collect();
        nodes.dedup();
        nodes
    }
}
