//! What waits in the queue, or on the stack, at any position.

use std::collections::BinaryHeap;

use super::Replay;
use crate::search::{EntryId, Search, Side, astar};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueFront {
    /// The next to be taken comes first.
    pub entries: Vec<EntryId>,
    /// How many wait in all.
    pub total: usize,
}

impl Replay {
    /// For an entry that is shown at `position`.
    pub fn is_waiting(&self, id: EntryId, position: usize) -> bool {
        !self.departures.has_left(id, position) && !self.is_replaced(id, position)
    }

    /// The first `most` waiting entries of a side.
    pub fn queue(&self, side: Side, position: usize, most: usize) -> QueueFront {
        let is_in_queue = |&id: &EntryId| self.is_waiting(id, position) && self.trace.entry(id).side == side;
        let waiting = self.trace.shown(position).filter(is_in_queue);
        let total = waiting.clone().count();
        let entries = match self.search {
            Search::BreadthFirst | Search::Bidirectional => waiting.take(most).collect(),
            Search::DepthFirst => waiting.rev().take(most).collect(),
            Search::AStar => self.most_promising(waiting, most),
        };
        QueueFront { entries, total }
    }

    fn most_promising(&self, waiting: impl Iterator<Item = EntryId>, most: usize) -> Vec<EntryId> {
        // The heap gives up its least promising entry first, so a huge queue is never sorted.
        let mut best = BinaryHeap::new();
        for id in waiting {
            let entry = self.trace.entry(id);
            let priority = astar::priority(entry.depth, self.steps_left(id), entry.node);
            let candidate = (priority, id);
            let is_outranked = best.len() == most && best.peek().is_some_and(|worst| *worst < candidate);
            if is_outranked {
                continue;
            }
            best.push(candidate);
            if best.len() > most {
                best.pop();
            }
        }
        best.into_sorted_vec().into_iter().map(|(_, id)| id).collect()
    }
}
