//! A*, guided by the number of letters that still differ from the end word.
//!
//! One step mends at most one letter, so the estimate is never too high and the ladder is a shortest one.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{EntryId, Trace, UNREACHED, neighbours::Finder};
use crate::words::{Lexicon, WordId};

/// Lowest first: the estimated whole length, then the letters left, then alphabetical order.
pub fn priority(depth: u32, letters_left: u32, word: WordId) -> (u32, u32, WordId) {
    (depth + letters_left, letters_left, word)
}

pub fn search(words: &Lexicon, start: WordId, end: WordId, finder: &mut dyn Finder) -> Trace {
    let mut trace = Trace::rooted(start, None);
    let mut best = vec![UNREACHED; words.count()];
    best[start.index()] = 0;
    let mut waiting = BinaryHeap::from([Reverse((priority(0, 0, start), EntryId::START))]);
    let mut improved = Vec::new();
    while let Some(Reverse((_, id))) = waiting.pop() {
        let entry = trace.entry(id);
        if entry.depth > best[entry.word.index()] {
            continue;
        }
        if entry.word == end {
            trace.end_step(id, finder.checks());
            trace.ladder = trace.path_to(id);
            break;
        }
        let depth = entry.depth + 1;
        improved.clear();
        finder.candidates(entry.word, entry.side, depth, &mut improved);
        improved.retain(|&word| depth < best[word.index()]);
        improved.sort_unstable();
        for (&word, child) in improved.iter().zip((trace.entries.len()..).map(EntryId::new)) {
            best[word.index()] = depth;
            waiting.push(Reverse((priority(depth, words.distance(word, end), word), child)));
        }
        trace.add_children(id, &improved);
        trace.end_step(id, finder.checks());
    }
    trace
}
