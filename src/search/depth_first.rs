//! Depth-first search: go on to the first unseen neighbour in alphabetical order, or back up.
//!
//! The parents in the trace serve as the stack, so a ladder of any length needs no recursion.

use super::{EntryId, Trace, neighbours::Finder};
use crate::words::{Lexicon, WordId};

pub fn search(words: &Lexicon, start: WordId, end: Option<WordId>, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    let mut seen = vec![false; words.count()];
    seen[start.index()] = true;
    let mut top = EntryId::START;
    while Some(trace.entry(top).word) != end {
        let next = finder.first_unseen(trace.entry(top).word, &seen);
        trace.add_children(top, next.as_slice());
        trace.end_step(top, finder.checks());
        top = match next {
            Some(word) => {
                seen[word.index()] = true;
                EntryId::new(trace.entries.len() - 1)
            }
            None if top == EntryId::START => return trace,
            None => trace.entry(top).parent,
        };
    }
    trace.ladder = trace.path_to(top);
    trace
}
