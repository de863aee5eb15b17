//! Breadth-first search: take each node from the front of a queue, and add its unseen neighbours at the back.
//!
//! The entries of the trace serve as the queue. The search completes the level in which the end appears, so that
//! the trace holds every shortest ladder.

use super::{Entry, EntryId, EntryRange, Side, Trace, neighbours::Finder, seen::SeenNodes};
use crate::node_id::NodeId;

pub fn search(node_count: usize, start: NodeId, end: Option<NodeId>, finder: &mut impl Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    trace.reserve(node_count);
    let mut frontier = Frontier::new(node_count, &trace, EntryId::START);
    while !frontier.level.is_empty() {
        if let Some(arrival) = end.and_then(|end| frontier.find(&trace, end)) {
            trace.ladder = trace.path_to(arrival);
            break;
        }
        frontier.advance(&mut trace, finder);
    }
    trace
}

/// How far a search has spread from one node.
pub struct Frontier {
    /// The entries that wait in the queue. All are the same number of steps from the root.
    pub level: EntryRange,
    side: Side,
    seen: SeenNodes,
}

impl Frontier {
    pub fn new(node_count: usize, trace: &Trace, root: EntryId) -> Self {
        let entry = trace.entry(root);
        Self { level: EntryRange::only(root), side: entry.side, seen: SeenNodes::new(node_count, entry.node) }
    }

    /// Takes each entry of the level in turn, and queues its unseen neighbours. They make up the next level.
    pub fn advance(&mut self, trace: &mut Trace, finder: &mut impl Finder) {
        let first_child = trace.next_id();
        for parent in self.level {
            let taken = trace.entry(parent);
            finder.show_neighbours(taken.node, self.side, &mut self.seen);
            for &node in self.seen.take_new() {
                trace.entries.push(Entry { node, parent, depth: taken.depth + 1, side: self.side });
            }
            trace.end_step(parent, finder.checks());
        }
        trace.end_level();
        self.level = EntryRange::new(first_child, trace.next_id());
    }

    pub fn has_seen(&self, node: NodeId) -> bool {
        self.seen.contains(node)
    }

    /// The entry for `node` in the current level.
    pub fn find(&self, trace: &Trace, node: NodeId) -> Option<EntryId> {
        if !self.has_seen(node) {
            return None;
        }
        self.level.into_iter().find(|&id| trace.entry(id).node == node)
    }
}
