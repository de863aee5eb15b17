//! Which lengths of a list a question needs.
//!
//! With moves that add and drop letters, a search can wander to any length. A built-in list has a file for each, so it
//! starts with those near the two words, and takes more for as long as the search comes up against the edge.

use std::ops::RangeInclusive;

use super::List;
use crate::{
    search::{PreparedSearch, Question, Search},
    words::{MAX_LETTERS, Moves},
};

/// Each widening builds the graph again, so it takes this many lengths at a time.
const STRIDE: usize = 2;

pub type Lengths = RangeInclusive<usize>;

pub const ALL_LENGTHS: Lengths = 1..=MAX_LETTERS;

/// How much of the graph must be as it is in the whole list.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// All that this search looks at, and breadth-first search too.
    Search(Search),
    /// All that either end can reach.
    Components,
}

pub fn first_lengths(list: &List, question: &Question) -> Lengths {
    let start = question.start.length();
    let end = question.end.as_ref().map_or(start, |end| end.length());
    match list {
        _ if !question.moves.allows(Moves::ADD_DROP) => start..=start,
        // The search spreads from the start, and only has to arrive at the end.
        List::Builtin(_) => spanning(&widened(start, start, STRIDE), &widened(end, end, 1)),
        List::Words(_) | List::Own(_) => ALL_LENGTHS,
    }
}

/// No search could need more.
pub fn is_complete(lengths: &Lengths, moves: Moves) -> bool {
    !moves.allows(Moves::ADD_DROP) || *lengths == ALL_LENGTHS
}

/// `None` if every word that is taken has all its neighbours within `lengths`.
pub fn wider_lengths(lengths: &Lengths, prepared: &PreparedSearch, extent: Extent) -> Option<Lengths> {
    let graph = &prepared.graph;
    if is_complete(lengths, graph.words().moves()) {
        return None;
    }
    let traces = match extent {
        Extent::Search(search) => {
            [Search::BreadthFirst, search].map(|search| search.run(graph, prepared.start, prepared.end))
        }
        Extent::Components => [prepared.start, prepared.end.unwrap_or(prepared.start)]
            .map(|root| Search::BreadthFirst.run(graph, root, None)),
    };
    let taken = traces.iter().flat_map(|trace| trace.taken_words()).map(|word| graph.words().letters(word).len());
    let (shortest, longest) = (taken.clone().min()?, taken.max()?);
    let needed = widened(shortest, longest, 1);
    let wanted = widened(shortest, longest, STRIDE);
    let is_enough = lengths.contains(needed.start()) && lengths.contains(needed.end());
    (!is_enough).then(|| spanning(&wanted, lengths))
}

fn spanning(first: &Lengths, second: &Lengths) -> Lengths {
    *first.start().min(second.start())..=*first.end().max(second.end())
}

pub fn widened(shortest: usize, longest: usize, by: usize) -> Lengths {
    shortest.saturating_sub(by).max(1)..=(longest + by).min(MAX_LETTERS)
}
