//! Breadth-first search. It completes the level in which the end word appears, so that the trace holds every
//! shortest ladder.

use super::{Side, Trace, expand::Expander, neighbours::Finder};
use crate::words::{Lexicon, WordId};

pub fn search(words: &Lexicon, start: WordId, end: Option<WordId>, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    trace.entries.reserve(words.count());
    trace.steps.reserve(words.count());
    let mut expander = Expander::new(words, &trace);
    let mut level = 0..trace.next_id();
    while !level.is_empty() && !end.is_some_and(|end| expander.has_seen(Side::Start, end)) {
        for parent in level.clone() {
            expander.expand(&mut trace, parent, finder);
        }
        trace.end_level();
        level = level.end..trace.next_id();
    }
    if let Some(arrival) = level.find(|&id| Some(trace.entry(id).word) == end) {
        trace.ladder = trace.path_to(arrival);
    }
    trace
}
