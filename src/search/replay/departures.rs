//! When each entry is taken, so that any position can tell what still waits.

use serde::{Deserialize, Serialize};

use crate::{
    packed,
    search::{EntryId, Search, Trace},
};

/// The departure of an entry that still waits when the search ends.
const NEVER: u32 = u32::MAX;

/// For each entry, the position at which it is taken from the queue or the stack.
#[derive(Debug, Serialize, Deserialize)]
pub struct Departures(#[serde(with = "packed")] Vec<u32>);

impl Departures {
    pub fn new(search: Search, trace: &Trace) -> Self {
        let mut departures = vec![NEVER; trace.entries.len()];
        for (step, position) in trace.steps.iter().zip(1..) {
            // A word stays on the stack for as long as it leads to new words.
            let stays = search == Search::DepthFirst && !trace.added(position).is_empty();
            if !stays {
                departures[step.expanded.index()] = position as u32;
            }
        }
        Self(departures)
    }

    pub fn has_left(&self, id: EntryId, position: usize) -> bool {
        self.0[id.index()] as usize <= position
    }
}
