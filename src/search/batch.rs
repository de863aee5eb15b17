//! Breadth-first search from many words at once. Each search has one bit of an integer, so one `|` moves them all.

use super::{Graph, graph::BucketId};
use crate::words::WordId;

/// A set of searches: bit `n` stands for the search from source `n`.
type SearchSet = u64;

pub const BATCH_SIZE: usize = SearchSet::BITS as usize;

/// A source whose search went as deep as any.
#[derive(Clone, Copy, Debug)]
pub struct DeepestSearch {
    pub source: WordId,
    pub steps: u32,
}

/// Some searches come to a word for the first time.
struct WordArrival {
    word: WordId,
    searches: SearchSet,
}

/// `sources` holds from 1 to [`BATCH_SIZE`] different words.
pub fn search_from_batch(graph: &Graph, sources: &[WordId]) -> DeepestSearch {
    let mut batch = Batch::new(graph, sources);
    let mut deepest = DeepestSearch { source: sources[0], steps: 0 };
    loop {
        let buckets = batch.enter_buckets();
        batch.leave_buckets(&buckets);
        let Some(arrival) = batch.level.first() else { return deepest };
        deepest.source = sources[arrival.searches.trailing_zeros() as usize];
        deepest.steps += 1;
    }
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
        fn a_batch_goes_as_deep_as_its_deepest_plain_search(list in tangled_list(), size in 1..BATCH_SIZE) {
            let graph = graph_of(&list);
            let words: Vec<WordId> = graph.words().ids().collect();
            for sources in words.chunks(size).chain(words.chunks(BATCH_SIZE)) {
                let expected = sources.iter().map(|&source| eccentricity(&graph, source)).max().unwrap();
                let deepest = search_from_batch(&graph, sources);
                prop_assert_eq!(deepest.steps, expected);
                prop_assert!(sources.contains(&deepest.source));
                prop_assert_eq!(eccentricity(&graph, deepest.source), expected);
            }
        }
    }
}
