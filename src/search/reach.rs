//! How far words are from one another, and what would join words that are apart.

use super::{Graph, Search};
use crate::words::WordId;

pub const UNREACHED: u32 = u32::MAX;

/// The fewest steps from `start` to each word.
pub fn distances_from(graph: &Graph, start: WordId) -> Vec<u32> {
    let mut distances = vec![UNREACHED; graph.words().count()];
    for entry in Search::BreadthFirst.run(graph, start, None).entries {
        distances[entry.word as usize] = entry.depth;
    }
    distances
}

/// The words that have a neighbour in each of the two sides.
pub fn bridges(graph: &Graph, sides: [&[WordId]; 2]) -> Vec<WordId> {
    let touched = sides.map(|side| {
        let mut touched = vec![false; graph.bucket_count()];
        for &bucket in side.iter().flat_map(|&word| graph.buckets_of(word)) {
            touched[bucket as usize] = !graph.members(bucket).is_empty();
        }
        touched
    });
    let touches = |word, side: &Vec<bool>| graph.buckets_of(word).iter().any(|&bucket| side[bucket as usize]);
    graph.words().ids().filter(|&word| touched.iter().all(|side| touches(word, side))).collect()
}
