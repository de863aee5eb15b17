//! Looks up one wildcard bucket for each letter. A check is one look-up, or one word read from a bucket.

use super::{Finder, Side};
use crate::{search::Graph, words::WordId};

pub struct Buckets<'a> {
    graph: &'a Graph,
    /// For each side and bucket, the complement of the lowest cost at which it was opened, so that 0 means never.
    /// Depth-first search keeps here instead how many of its words it has passed.
    marks: [Vec<u32>; 2],
    checks: u32,
}

impl<'a> Buckets<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, marks: [vec![0; graph.bucket_count()], Vec::new()], checks: 0 }
    }
}

impl Finder for Buckets<'_> {
    fn candidates(&mut self, word: WordId, side: Side, cost: u32, found: &mut Vec<WordId>) {
        let (buckets, before) = (self.graph.buckets_of(word), found.len());
        let marks = &mut self.marks[side as usize];
        if marks.is_empty() {
            marks.resize(self.graph.bucket_count(), 0);
        }
        for &bucket in buckets {
            let mark = &mut marks[bucket as usize];
            if *mark < !cost {
                *mark = !cost;
                found.extend(self.graph.members(bucket).iter().copied());
            }
        }
        self.checks = self.checks.saturating_add((buckets.len() + found.len() - before) as u32);
    }

    fn first_unseen(&mut self, word: WordId, seen: &[bool]) -> Option<WordId> {
        let first_of_each = self.graph.buckets_of(word).iter().filter_map(|&bucket| {
            let cursor = &mut self.marks[0][bucket as usize];
            let rest = &self.graph.members(bucket)[*cursor as usize..];
            let passed = rest.iter().take_while(|&&member| seen[member.index()]).count();
            *cursor += passed as u32;
            self.checks = self.checks.saturating_add(1 + passed as u32);
            rest.get(passed).copied()
        });
        first_of_each.min()
    }

    fn checks(&self) -> u32 {
        self.checks
    }
}
