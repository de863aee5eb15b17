//! All the shortest ladders, as a directed graph: counted exactly and listed without ever building them all.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Graph, Trace, UNREACHED, count::Count};
use crate::words::WordId;

#[derive(Debug)]
pub struct Ladders {
    graph: Rc<Graph>,
    depths: Vec<u32>,
    /// For each level, the words that lie on a shortest ladder, in alphabetical order.
    levels: Vec<Vec<WordId>>,
    /// The shortest ladders from each word to the end, saturating; 0 for a word that is on none.
    ways: Vec<u64>,
    count: Count,
}

impl Ladders {
    /// From the trace of a breadth-first search.
    pub fn new(graph: Rc<Graph>, trace: &Trace) -> Self {
        let mut depths = vec![UNREACHED; graph.words().count()];
        trace.entries.iter().for_each(|entry| depths[entry.word as usize] = entry.depth);
        let mut ways = vec![0; depths.len()];
        let mut levels = Vec::new();
        let mut count = Count::default();
        let mut level: FxHashMap<WordId, Count> =
            trace.ladder.last().map(|&end| (trace.entry(end).word, Count::one())).into_iter().collect();
        for depth in (0..trace.ladder.len() as u32).rev() {
            // Summing by bucket keeps this linear where a bucket joins many words on both levels.
            let mut sums: FxHashMap<u32, Count> = FxHashMap::default();
            let mut words = Vec::new();
            for (word, to_end) in level.drain() {
                ways[word as usize] = to_end.saturated();
                graph.buckets_of(word).iter().for_each(|&bucket| *sums.entry(bucket).or_default() += &to_end);
                words.push(word);
                count = to_end;
            }
            for (bucket, sum) in &sums {
                for &word in
                    graph.members(*bucket).iter().filter(|&&word| depth > 0 && depths[word as usize] == depth - 1)
                {
                    *level.entry(word).or_default() += sum;
                }
            }
            words.sort_unstable();
            levels.push(words);
        }
        levels.reverse();
        Self { graph, depths, levels, ways, count }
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
        let between = self.levels.get(1..self.levels.len().saturating_sub(1)).unwrap_or_default();
        between.iter().filter(|level| level.len() == 1).map(|level| level[0]).collect()
    }

    /// The words that can follow `word` on a shortest ladder, in alphabetical order.
    pub fn successors(&self, word: WordId) -> Vec<WordId> {
        let mut next = self.graph.neighbours(word);
        next.retain(|&next| {
            self.ways[next as usize] > 0 && self.depths[next as usize] == self.depths[word as usize] + 1
        });
        next
    }

    /// The ladder at `rank` in alphabetical order. Rank 0 is the one through the first parents.
    pub fn nth(&self, mut rank: u64) -> Option<Vec<WordId>> {
        let mut ladder = Vec::new();
        let mut choices = self.levels.first()?.clone();
        while ladder.len() < self.levels.len() {
            let word = choices.into_iter().find(|&word| match rank.checked_sub(self.ways[word as usize]) {
                Some(rest) => {
                    rank = rest;
                    false
                }
                None => true,
            })?;
            ladder.push(word);
            choices = self.successors(word);
        }
        Some(ladder)
    }

    /// The rank of the first ladder whose words cost least in total.
    pub fn cheapest(&self, cost: &dyn Fn(WordId) -> u64) -> Option<u64> {
        // For each word: the least cost from it to the end, and that ladder's rank among those from the word.
        let mut best = vec![(0, 0); self.ways.len()];
        for &word in self.levels.iter().rev().flatten() {
            let mut passed: u64 = 0;
            let onward = self.successors(word).into_iter().map(|next| {
                let (total, rank) = best[next as usize];
                let choice = (total, passed.saturating_add(rank));
                passed = passed.saturating_add(self.ways[next as usize]);
                choice
            });
            let (total, rank) = onward.min().unwrap_or_default();
            best[word as usize] = (total + cost(word), rank);
        }
        Some(best[self.levels.first()?[0] as usize].1)
    }
}
