//! Breadth-first search. It completes the level in which the end word appears, so that the trace holds every
//! shortest ladder.

use super::{Side, Trace, expand::Expander, neighbours::Finder};
use crate::words::{Lexicon, WordId};

pub fn search(words: &Lexicon, start: WordId, end: Option<WordId>, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    let mut expander = Expander::new(words, &mut trace);
    let mut level = trace.ids();
    while !level.is_empty() && !end.is_some_and(|end| expander.has_seen(Side::Start, end)) {
        level = expander.expand(&mut trace, level, finder);
    }
    if let Some(arrival) = level.find(|&id| Some(trace.entry(id).word) == end) {
        trace.ladder = trace.path_to(arrival);
    }
    trace
}
