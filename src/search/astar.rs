//! A*, guided by the number of letters that still differ from the end word.
//!
//! One step mends at most one letter, so the estimate is never too high and the ladder is a shortest one. For other
//! moves, `Moves::fewest_steps` gives an estimate of which the same holds.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{EntryId, Trace, UNREACHED, neighbours::Finder};
use crate::words::{Lexicon, WordId};

/// The lowest is taken first. The fields are compared in order, so each breaks the ties of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    estimated_steps: u32,
    letters_left: u32,
    word: WordId,
}

pub fn priority(depth: u32, letters_left: u32, word: WordId) -> Priority {
    Priority { estimated_steps: depth + letters_left, letters_left, word }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueuedEntry {
    priority: Priority,
    id: EntryId,
}

pub fn search(words: &Lexicon, start: WordId, end: WordId, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    let mut best_depths = vec![UNREACHED; words.count()];
    best_depths[start.index()] = 0;
    let mut queue = BinaryHeap::new();
    queue.push(Reverse(QueuedEntry {
        priority: priority(0, words.fewest_steps(start, end), start),
        id: EntryId::START,
    }));
    let mut improved = Vec::new();
    while let Some(Reverse(QueuedEntry { id, .. })) = queue.pop() {
        let entry = trace.entry(id);
        let has_better_route = best_depths[entry.word.index()] < entry.depth;
        if has_better_route {
            continue;
        }
        if entry.word == end {
            trace.end_step(id, finder.checks());
            trace.ladder = trace.path_to(id);
            break;
        }
        let depth = entry.depth + 1;
        improved.clear();
        finder.candidates(entry.word, depth, &mut improved);
        improved.retain(|word| depth < best_depths[word.index()]);
        improved.sort_unstable();
        trace.add_children(id, &improved);
        trace.end_step(id, finder.checks());
        for child in trace.added(trace.steps.len()) {
            let word = trace.entry(child).word;
            best_depths[word.index()] = depth;
            queue.push(Reverse(QueuedEntry {
                priority: priority(depth, words.fewest_steps(word, end), word),
                id: child,
            }));
        }
    }
    trace
}
