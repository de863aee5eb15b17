//! Breadth-first search from both ends: a whole level at a time, the smaller frontier first.
//!
//! Any word that both sides have seen lies on a shortest ladder: a shorter one would have met a level earlier.

use super::{EntryId, Trace, breadth_first::Frontier, neighbours::Finder};
use crate::words::{Lexicon, WordId};

/// The end word's entry comes right after the start word's.
const END_ROOT: EntryId = EntryId::new(1);

pub fn search(words: &Lexicon, start: WordId, end: WordId, finder: &mut impl Finder) -> Trace {
    let mut trace = Trace::rooted(start, Some(end));
    trace.reserve(words.count());
    let mut from_start = Frontier::new(words, &trace, EntryId::START);
    let mut from_end = Frontier::new(words, &trace, END_ROOT);
    while !from_start.level.is_empty() && !from_end.level.is_empty() {
        let meeting = if from_start.level.len() <= from_end.level.len() {
            from_start.advance(&mut trace, finder);
            first_shared_word(&trace, &from_start, &from_end)
        } else {
            from_end.advance(&mut trace, finder);
            first_shared_word(&trace, &from_end, &from_start)
        };
        if let Some(word) = meeting {
            let first_half = path_to_word(&trace, &from_start, word);
            let second_half = path_to_word(&trace, &from_end, word);
            trace.ladder = first_half;
            trace.ladder.extend(second_half.iter().rev());
            break;
        }
    }
    trace
}

/// The first word in the new level of `moved` that `other` has seen too.
fn first_shared_word(trace: &Trace, moved: &Frontier, other: &Frontier) -> Option<WordId> {
    moved.level.map(|id| trace.entry(id).word).find(|&word| other.has_seen(word))
}

fn path_to_word(trace: &Trace, frontier: &Frontier, word: WordId) -> Vec<EntryId> {
    let entry = frontier.find(trace, word).expect("sides meet at their frontiers");
    trace.path_to(entry)
}
