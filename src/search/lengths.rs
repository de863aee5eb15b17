//! Which lengths of a list a search needs.
//!
//! With moves that add and drop letters, a search can wander to any length, but few go far. So a graph starts with the
//! lengths near the two words, and takes more for as long as the search comes up against the edge.

use super::{Graph, Question};
use crate::words::{ALL_LENGTHS, Lengths, MAX_LETTERS, Moves, WordId};

/// Each widening runs the search again, so it takes this many lengths at a time.
const STRIDE: usize = 2;

pub fn first_lengths(question: &Question) -> Lengths {
    let start = question.start.length();
    if !question.moves.allows(Moves::ADD_DROP) {
        return start..=start;
    }
    let end = question.end.as_ref().map_or(start, |end| end.length());
    // The search spreads from the start, and only has to arrive at the end.
    spanning(&widened(start, start, STRIDE), &widened(end, end, 1))
}

/// No search could need more lengths.
pub fn is_complete(graph: &Graph) -> bool {
    !graph.words().moves().allows(Moves::ADD_DROP) || *graph.indexed_lengths() == ALL_LENGTHS
}

/// `None` if the graph has all the neighbours of the words that a search has `taken`.
pub fn wider_lengths(graph: &Graph, taken: impl Iterator<Item = WordId> + Clone) -> Option<Lengths> {
    if is_complete(graph) {
        return None;
    }
    let lengths = taken.map(|word| graph.words().letters(word).len());
    let (shortest, longest) = (lengths.clone().min()?, lengths.max()?);
    let indexed = graph.indexed_lengths();
    let is_enough = covers(indexed, &widened(shortest, longest, 1));
    (!is_enough).then(|| spanning(indexed, &widened(shortest, longest, STRIDE)))
}

pub fn covers(outer: &Lengths, inner: &Lengths) -> bool {
    outer.contains(inner.start()) && outer.contains(inner.end())
}

pub fn spanning(first: &Lengths, second: &Lengths) -> Lengths {
    *first.start().min(second.start())..=*first.end().max(second.end())
}

pub fn widened(shortest: usize, longest: usize, by: usize) -> Lengths {
    shortest.saturating_sub(by).max(1)..=(longest + by).min(MAX_LETTERS)
}
