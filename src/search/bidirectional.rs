//! Breadth-first search from both ends: a whole level at a time, the smaller frontier first.
//!
//! The first word that both sides have seen lies on a shortest ladder: a shorter one would have met a level earlier.
//! The sides can share their opened buckets, because the second side to reach one has already met the first.

use super::{Side, Trace, expand::Expander, neighbours::Finder};
use crate::words::{Lexicon, WordId};

pub fn search(words: &Lexicon, start: WordId, end: WordId, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, Some(end));
    trace.entries.reserve(words.count());
    trace.steps.reserve(words.count());
    let mut expander = Expander::new(words, &trace);
    let mut frontiers = [0..1, 1..2];
    while frontiers.iter().all(|frontier| !frontier.is_empty()) {
        let (side, other) =
            if frontiers[0].len() <= frontiers[1].len() { (Side::Start, Side::End) } else { (Side::End, Side::Start) };
        let level_start = trace.next_id();
        for parent in frontiers[side as usize].clone() {
            let mut added = trace.next_id()..;
            let count = expander.expand(&mut trace, parent, finder).len();
            let Some(ours) = added.by_ref().take(count).find(|&id| expander.has_seen(other, trace.entry(id).word))
            else {
                continue;
            };
            let theirs = frontiers[other as usize].clone().find(|&id| trace.entry(id).word == trace.entry(ours).word);
            let theirs = theirs.expect("sides meet at their frontiers");
            let (from_start, from_end) = if side == Side::Start { (ours, theirs) } else { (theirs, ours) };
            trace.ladder = trace.path_to(from_start);
            trace.ladder.extend(trace.path_to(from_end).into_iter().rev());
            trace.end_level();
            return trace;
        }
        trace.end_level();
        frontiers[side as usize] = level_start..trace.next_id();
    }
    trace
}
