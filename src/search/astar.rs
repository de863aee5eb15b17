//! A*, guided by an estimate of the steps that are left: the letters that differ, or the way with no walls.
//!
//! The estimate is never too high, so the path is a shortest one.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{EntryId, Space, Trace, UNREACHED, neighbours::Finder};
use crate::node_id::NodeId;

/// The lowest is taken first. The fields are compared in order, so each breaks the ties of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    estimated_steps: u32,
    steps_left: u32,
    node: NodeId,
}

pub fn priority(depth: u32, steps_left: u32, node: NodeId) -> Priority {
    Priority { estimated_steps: depth + steps_left, steps_left, node }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueuedEntry {
    priority: Priority,
    id: EntryId,
}

pub fn search(space: &impl Space, start: NodeId, end: NodeId, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    let mut best_depths = vec![UNREACHED; space.id_count()];
    best_depths[start.index()] = 0;
    let mut queue = BinaryHeap::new();
    queue.push(Reverse(QueuedEntry {
        priority: priority(0, space.fewest_steps(start, end), start),
        id: EntryId::START,
    }));
    let mut improved = Vec::new();
    while let Some(Reverse(QueuedEntry { id, .. })) = queue.pop() {
        let entry = trace.entry(id);
        let has_better_route = best_depths[entry.node.index()] < entry.depth;
        if has_better_route {
            continue;
        }
        if entry.node == end {
            trace.end_step(id, finder.checks());
            trace.ladder = trace.path_to(id);
            break;
        }
        let depth = entry.depth + 1;
        improved.clear();
        finder.candidates(entry.node, depth, &mut improved);
        improved.retain(|node| depth < best_depths[node.index()]);
        improved.sort_unstable();
        trace.add_children(id, &improved);
        trace.end_step(id, finder.checks());
        for child in trace.added(trace.steps.len()) {
            let node = trace.entry(child).node;
            best_depths[node.index()] = depth;
            queue.push(Reverse(QueuedEntry {
                priority: priority(depth, space.fewest_steps(node, end), node),
                id: child,
            }));
        }
    }
    trace
}
