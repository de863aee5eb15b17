//! Breadth-first search from both ends: a whole level at a time, the smaller frontier first.
//!
//! Any word that both sides have seen lies on a shortest ladder: a shorter one would have met a level earlier.

use super::{EntryRange, Side, Trace, expand::Expander, neighbours::Finder};
use crate::words::{Lexicon, WordId};

pub fn search(words: &Lexicon, start: WordId, end: WordId, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, Some(end));
    let mut expander = Expander::new(words, &mut trace);
    let mut frontiers = [EntryRange::from_indices(0..1), EntryRange::from_indices(1..2)];
    while frontiers.iter().all(|frontier| !frontier.is_empty()) {
        let (side, other) =
            if frontiers[0].len() <= frontiers[1].len() { (Side::Start, Side::End) } else { (Side::End, Side::Start) };
        let level = expander.expand(&mut trace, frontiers[side as usize], finder);
        if let Some(ours) = level.clone().find(|&id| expander.has_seen(other, trace.entry(id).word)) {
            let theirs = frontiers[other as usize].clone().find(|&id| trace.entry(id).word == trace.entry(ours).word);
            let theirs = theirs.expect("sides meet at their frontiers");
            let (from_start, from_end) = if side == Side::Start { (ours, theirs) } else { (theirs, ours) };
            trace.ladder = trace.path_to(from_start);
            trace.ladder.extend(trace.path_to(from_end).into_iter().rev());
            break;
        }
        frontiers[side as usize] = level;
    }
    trace
}
