//! All the shortest ladders, as a directed graph: counted exactly and listed without ever building them all.

use std::sync::Arc;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{Graph, Trace, graph::BucketId, reach::depths_in};
use crate::words::WordId;

/// For each word of one level, the number of shortest ladders from it to the end word.
type LevelCounts = FxHashMap<WordId, BigUint>;

#[derive(Debug)]
pub struct Ladders {
    graph: Arc<Graph>,
    depths: Vec<u32>,
    /// For each level, the words that lie on a shortest ladder, in alphabetical order.
    levels: Vec<Vec<WordId>>,
    /// The shortest ladders from each word to the end, saturating; 0 for a word that is on none.
    ways: Vec<u64>,
    count: BigUint,
}

/// A ladder from some word to the end word. The cheaper compares as less, and then the earlier.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct PricedLadder {
    cost: u64,
    /// Its place among the shortest ladders from that word.
    rank: u64,
}

impl Ladders {
    /// From the trace of a breadth-first search. It works back from the end word, a level at a time.
    pub fn new(graph: Arc<Graph>, trace: &Trace) -> Self {
        let mut ladders = Self {
            depths: depths_in(trace, graph.words()),
            levels: vec![Vec::new(); trace.ladder.len()],
            ways: vec![0; graph.words().count()],
            count: BigUint::ZERO,
            graph,
        };
        let Some(&arrival) = trace.ladder.last() else { return ladders };
        let end = trace.entry(arrival);
        let mut counts = LevelCounts::default();
        counts.insert(end.word, BigUint::from(1_u32));
        ladders.record_level(end.depth, &counts);
        for depth in (0..end.depth).rev() {
            counts = ladders.count_level(depth, &counts);
            ladders.record_level(depth, &counts);
        }
        ladders.count = counts.into_values().next().expect("level 0 holds the start word");
        ladders
    }

    /// A word has as many ladders as its neighbours on the next level have together.
    fn count_level(&self, depth: u32, next_level: &LevelCounts) -> LevelCounts {
        // Summing by bucket keeps this linear where a bucket joins many words on both levels.
        let mut sums: FxHashMap<BucketId, BigUint> = FxHashMap::default();
        for (&word, count) in next_level {
            for &bucket in self.graph.buckets_of(word) {
                *sums.entry(bucket).or_default() += count;
            }
        }
        let mut counts = LevelCounts::default();
        for (&bucket, sum) in &sums {
            for &word in self.graph.members(bucket) {
                if self.depths[word.index()] == depth {
                    *counts.entry(word).or_default() += sum;
                }
            }
        }
        counts
    }

    fn record_level(&mut self, depth: u32, counts: &LevelCounts) {
        let level = &mut self.levels[depth as usize];
        for (&word, count) in counts {
            self.ways[word.index()] = u64::try_from(count).unwrap_or(u64::MAX);
            level.push(word);
        }
        level.sort_unstable();
    }

    /// In decimal digits, since it can pass any fixed size.
    pub fn count(&self) -> String {
        self.count.to_string()
    }

    pub fn levels(&self) -> &[Vec<WordId>] {
        &self.levels
    }

    /// The words between the ends that every shortest ladder passes through.
    pub fn unavoidable(&self) -> Vec<WordId> {
        let [_start, between @ .., _end] = self.levels.as_slice() else { return Vec::new() };
        between.iter().filter(|level| level.len() == 1).map(|level| level[0]).collect()
    }

    /// The words that can follow `word` on a shortest ladder, in alphabetical order.
    pub fn successors(&self, word: WordId) -> Vec<WordId> {
        let depth = self.depths[word.index()];
        let mut neighbours = self.graph.neighbours(word);
        neighbours.retain(|next| self.ways[next.index()] > 0 && self.depths[next.index()] == depth + 1);
        neighbours
    }

    /// The ladder at `rank` in alphabetical order. Rank 0 is the one through the first parents.
    pub fn nth(&self, rank: u64) -> Option<Vec<WordId>> {
        let mut ladder = Vec::new();
        let mut to_skip = rank;
        let mut choices = self.levels.first()?.clone().into_iter();
        while ladder.len() < self.levels.len() {
            let word = choices.next()?;
            let ways = self.ways[word.index()];
            if to_skip < ways {
                ladder.push(word);
                choices = self.successors(word).into_iter();
            } else {
                to_skip -= ways;
            }
        }
        Some(ladder)
    }

    /// The rank of the first ladder whose words cost least in total.
    pub fn cheapest(&self, cost: impl Fn(WordId) -> u64) -> Option<u64> {
        let start = self.levels.first()?[0];
        let mut cheapest_from = vec![PricedLadder::default(); self.ways.len()];
        for &word in self.levels.iter().rev().flatten() {
            let mut ladder = self.cheapest_after(word, &cheapest_from);
            ladder.cost += cost(word);
            cheapest_from[word.index()] = ladder;
        }
        Some(cheapest_from[start.index()].rank)
    }

    /// The cheapest way on from `word`, given the cheapest from each word of the next level.
    fn cheapest_after(&self, word: WordId, cheapest_from: &[PricedLadder]) -> PricedLadder {
        let mut choices = Vec::new();
        let mut earlier_ladders: u64 = 0;
        for next in self.successors(word) {
            let onward = cheapest_from[next.index()];
            choices.push(PricedLadder { cost: onward.cost, rank: earlier_ladders.saturating_add(onward.rank) });
            earlier_ladders = earlier_ladders.saturating_add(self.ways[next.index()]);
        }
        choices.into_iter().min().unwrap_or_default()
    }
}
