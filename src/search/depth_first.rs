//! Depth-first search: go on to the first unseen neighbour, or back up.
//!
//! The parents in the trace serve as the stack, so a ladder of any length needs no recursion.

use super::{EntryId, Trace, neighbours::Finder};
use crate::node_id::NodeId;

pub fn search(node_count: usize, start: NodeId, end: Option<NodeId>, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    let mut is_seen = vec![false; node_count];
    is_seen[start.index()] = true;
    let mut top = EntryId::START;
    while Some(trace.entry(top).node) != end {
        if let Some(node) = finder.first_unseen(trace.entry(top).node, &is_seen) {
            is_seen[node.index()] = true;
            let child = trace.next_id();
            trace.add_children(top, &[node]);
            trace.end_step(top, finder.checks());
            top = child;
        } else {
            trace.end_step(top, finder.checks());
            if top == EntryId::START {
                return trace;
            }
            top = trace.entry(top).parent;
        }
    }
    trace.ladder = trace.path_to(top);
    trace
}
