//! Depth-first search: go on to the first unseen neighbour in alphabetical order, or back up.
//!
//! The parents in the trace serve as the stack, so a ladder of any length needs no recursion.

use super::{EntryId, Trace, neighbours::Finder};
use crate::words::{Lexicon, WordId};

pub fn search(words: &Lexicon, start: WordId, end: Option<WordId>, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    let mut is_seen = vec![false; words.count()];
    is_seen[start.index()] = true;
    let mut top = EntryId::START;
    while Some(trace.entry(top).word) != end {
        if let Some(word) = finder.first_unseen(trace.entry(top).word, &is_seen) {
            is_seen[word.index()] = true;
            let child = trace.next_id();
            trace.add_children(top, &[word]);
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
