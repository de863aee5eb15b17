//! Breadth-first search from both ends: a whole level at a time, the smaller frontier first.
//!
//! Any node that both sides have seen lies on a shortest ladder: a shorter one would have met a level earlier.

use super::{EntryId, Trace, breadth_first::Frontier, neighbours::Finder};
use crate::node_id::NodeId;

/// The end's entry comes right after the start's.
const END_ROOT: EntryId = EntryId::new(1);

pub fn search(node_count: usize, start: NodeId, end: NodeId, finder: &mut impl Finder) -> Trace {
    let mut trace = Trace::rooted(start, Some(end));
    trace.reserve(node_count);
    let mut from_start = Frontier::new(node_count, &trace, EntryId::START);
    let mut from_end = Frontier::new(node_count, &trace, END_ROOT);
    while !from_start.level.is_empty() && !from_end.level.is_empty() {
        let meeting = if from_start.level.len() <= from_end.level.len() {
            from_start.advance(&mut trace, finder);
            first_shared_node(&trace, &from_start, &from_end)
        } else {
            from_end.advance(&mut trace, finder);
            first_shared_node(&trace, &from_end, &from_start)
        };
        if let Some(node) = meeting {
            let first_half = path_to_node(&trace, &from_start, node);
            let second_half = path_to_node(&trace, &from_end, node);
            trace.ladder = first_half;
            trace.ladder.extend(second_half.iter().rev());
            break;
        }
    }
    trace
}

/// The first node in the new level of `moved` that `other` has seen too.
fn first_shared_node(trace: &Trace, moved: &Frontier, other: &Frontier) -> Option<NodeId> {
    moved.level.map(|id| trace.entry(id).node).find(|&node| other.has_seen(node))
}

fn path_to_node(trace: &Trace, frontier: &Frontier, node: NodeId) -> Vec<EntryId> {
    let entry = frontier.find(trace, node).expect("sides meet at their frontiers");
    trace.path_to(entry)
}
