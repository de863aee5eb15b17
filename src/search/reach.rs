//! How far words are from one another, and what would join words that are apart.

use super::{Graph, Search, Trace, UNREACHED};
use crate::words::WordId;

/// The fewest steps from `start` to each word.
pub fn distances_from(graph: &Graph, start: WordId) -> Vec<u32> {
    let trace = Search::BreadthFirst.run(graph, start, None);
    depths_in(&trace, graph.words().count())
}

/// The depth of each node in the trace of a breadth-first search.
pub fn depths_in(trace: &Trace, id_count: usize) -> Vec<u32> {
    let mut depths = vec![UNREACHED; id_count];
    for entry in &trace.entries {
        depths[entry.node.index()] = entry.depth;
    }
    depths
}

/// The words that have a neighbour in each of the two groups.
pub fn bridges(graph: &Graph, first: &[WordId], second: &[WordId]) -> Vec<WordId> {
    let near_first = words_near(graph, first);
    let near_second = words_near(graph, second);
    graph.words().ids().filter(|word| near_first[word.index()] && near_second[word.index()]).collect()
}

/// For each word, whether it shares a bucket with a word of `group`.
fn words_near(graph: &Graph, group: &[WordId]) -> Vec<bool> {
    let mut is_near = vec![false; graph.words().count()];
    let mut is_open = vec![false; graph.bucket_count()];
    for &word in group {
        for &bucket in graph.buckets_of(word) {
            if is_open[bucket.index()] {
                continue;
            }
            is_open[bucket.index()] = true;
            for member in graph.members(bucket) {
                is_near[member.index()] = true;
            }
        }
    }
    is_near
}

/// The groups of words that ladders join.
pub fn components(graph: &Graph) -> Vec<Vec<WordId>> {
    let mut is_placed = vec![false; graph.words().count()];
    let mut is_open = vec![false; graph.bucket_count()];
    let mut components = Vec::new();
    for first in graph.words().ids() {
        if !is_placed[first.index()] {
            components.push(gather_component(graph, first, &mut is_placed, &mut is_open));
        }
    }
    components
}

/// Breadth-first search with no trace. The marks are shared, so that a small component costs little.
fn gather_component(graph: &Graph, first: WordId, is_placed: &mut [bool], is_open: &mut [bool]) -> Vec<WordId> {
    let mut queue = vec![first];
    is_placed[first.index()] = true;
    let mut taken = 0;
    while let Some(&word) = queue.get(taken) {
        taken += 1;
        for &bucket in graph.buckets_of(word) {
            if is_open[bucket.index()] {
                continue;
            }
            is_open[bucket.index()] = true;
            for &member in graph.members(bucket) {
                if !is_placed[member.index()] {
                    is_placed[member.index()] = true;
                    queue.push(member);
                }
            }
        }
    }
    queue
}
