//! Breadth-first search from many words at once. Each search has one bit of an integer, so one `|` moves them all.

use super::{Graph, graph::BucketId};
use crate::words::WordId;

/// A set of searches: bit `n` stands for the search from source `n`.
type SearchSet = u64;

pub const BATCH_SIZE: usize = SearchSet::BITS as usize;

/// Some searches come to a word for the first time.
struct WordArrival {
    word: WordId,
    searches: SearchSet,
}

/// The steps from each source to the farthest word that it reaches. `sources` holds up to [`BATCH_SIZE`] different words.
pub fn eccentricities(graph: &Graph, sources: &[WordId]) -> Vec<u32> {
    let mut batch = Batch::new(graph, sources);
    let mut depths = vec![0; sources.len()];
    while !batch.level.is_empty() {
        let buckets = batch.enter_buckets();
        batch.leave_buckets(&buckets);
        let going_on = batch.level.iter().fold(0, |searches, arrival| searches | arrival.searches);
        for (bit, depth) in depths.iter_mut().enumerate() {
            *depth += (going_on >> bit & 1) as u32;
        }
    }
    depths
}

struct Batch<'a> {
    graph: &'a Graph,
    level: Vec<WordArrival>,
    /// For each word, the searches that have seen it.
    seen_by: Vec<SearchSet>,
    /// For each bucket, the searches that are passing through it on the way to the next level.
    passing: Vec<SearchSet>,
}

impl<'a> Batch<'a> {
    fn new(graph: &'a Graph, sources: &[WordId]) -> Self {
        let mut level = Vec::new();
        let mut seen_by = vec![0; graph.words().count()];
        for (bit, &word) in sources.iter().enumerate() {
            let searches = 1 << bit;
            level.push(WordArrival { word, searches });
            seen_by[word.index()] = searches;
        }
        Self { graph, level, seen_by, passing: vec![0; graph.bucket_count()] }
    }

    /// Moves the searches from the words of the level into their buckets, and returns those buckets.
    fn enter_buckets(&mut self) -> Vec<BucketId> {
        let mut entered = Vec::new();
        for arrival in self.level.drain(..) {
            for &bucket in self.graph.buckets_of(arrival.word) {
                if self.passing[bucket.index()] == 0 {
                    entered.push(bucket);
                }
                self.passing[bucket.index()] |= arrival.searches;
            }
        }
        entered
    }

    /// Moves the searches on to the words that they have not seen, which make up the next level.
    fn leave_buckets(&mut self, buckets: &[BucketId]) {
        for &bucket in buckets {
            let passing = std::mem::take(&mut self.passing[bucket.index()]);
            for &word in self.graph.members(bucket) {
                let searches = passing & !self.seen_by[word.index()];
                if searches != 0 {
                    self.seen_by[word.index()] |= searches;
                    self.level.push(WordArrival { word, searches });
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{eccentricity, graph_of, seeded, tangled_list};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn each_search_of_a_batch_goes_as_deep_as_a_plain_one(list in tangled_list(), size in 1..BATCH_SIZE) {
            let graph = graph_of(&list);
            let words: Vec<WordId> = graph.words().ids().collect();
            for sources in words.chunks(size).chain(words.chunks(BATCH_SIZE)) {
                let expected: Vec<u32> = sources.iter().map(|&source| eccentricity(&graph, source)).collect();
                prop_assert_eq!(eccentricities(&graph, sources), expected);
            }
        }
    }
}
