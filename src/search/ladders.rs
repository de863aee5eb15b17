//! All the shortest ladders, as a directed graph: counted exactly and listed without ever building them all.

use std::sync::Arc;

use num_bigint::BigUint;

use super::{
    Trace,
    reach::depths_in,
    space::{LevelCounts, Space},
};
use crate::node_id::NodeId;

#[derive(Debug)]
pub struct Ladders<S> {
    graph: Arc<S>,
    depths: Vec<u32>,
    /// For each level, the nodes that lie on a shortest ladder, in order.
    levels: Vec<Vec<NodeId>>,
    /// The shortest ladders from each node to the end, saturating; 0 for a node that is on none.
    ways: Vec<u64>,
    count: BigUint,
}

/// A ladder from some node to the end. The cheaper compares as less, and then the earlier.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct PricedLadder {
    cost: u64,
    /// Its place among the shortest ladders from that node.
    rank: u64,
}

impl<S: Space> Ladders<S> {
    /// From the trace of a breadth-first search. It works back from the end, a level at a time.
    pub fn new(graph: Arc<S>, trace: &Trace) -> Self {
        let mut ladders = Self {
            depths: depths_in(trace, graph.id_count()),
            levels: vec![Vec::new(); trace.ladder.len()],
            ways: vec![0; graph.id_count()],
            count: BigUint::ZERO,
            graph,
        };
        let Some(&arrival) = trace.ladder.last() else { return ladders };
        let end = trace.entry(arrival);
        let mut counts = LevelCounts::default();
        counts.insert(end.node, BigUint::from(1_u32));
        ladders.record_level(end.depth, &counts);
        for depth in (0..end.depth).rev() {
            counts = ladders.count_level(depth, &counts);
            ladders.record_level(depth, &counts);
        }
        ladders.count = counts.into_values().next().expect("level 0 holds the start");
        ladders
    }

    /// A node has as many ladders as its neighbours on the next level have together.
    fn count_level(&self, depth: u32, next_level: &LevelCounts) -> LevelCounts {
        let mut counts = LevelCounts::default();
        self.graph.pass_back(next_level, |node, count| {
            if self.depths[node.index()] == depth {
                *counts.entry(node).or_default() += count;
            }
        });
        counts
    }

    fn record_level(&mut self, depth: u32, counts: &LevelCounts) {
        let level = &mut self.levels[depth as usize];
        for (&node, count) in counts {
            self.ways[node.index()] = u64::try_from(count).unwrap_or(u64::MAX);
            level.push(node);
        }
        level.sort_unstable();
    }

    /// In decimal digits, since it can pass any fixed size.
    pub fn count(&self) -> String {
        self.count.to_string()
    }

    /// `rank`, or the last if there are fewer.
    pub fn nearest_rank(&self, rank: u64) -> u64 {
        rank.min(u64::try_from(&self.count).unwrap_or(u64::MAX).saturating_sub(1))
    }

    pub fn levels(&self) -> &[Vec<NodeId>] {
        &self.levels
    }

    /// The nodes between the ends that every shortest ladder passes through.
    pub fn unavoidable(&self) -> Vec<NodeId> {
        let [_start, between @ .., _end] = self.levels.as_slice() else { return Vec::new() };
        between.iter().filter(|level| level.len() == 1).map(|level| level[0]).collect()
    }

    /// The nodes that can follow `node` on a shortest ladder, in order.
    pub fn successors(&self, node: NodeId) -> Vec<NodeId> {
        let depth = self.depths[node.index()];
        let mut neighbours = self.graph.neighbours(node);
        neighbours.retain(|next| self.ways[next.index()] > 0 && self.depths[next.index()] == depth + 1);
        neighbours
    }

    /// The ladder at `rank` in order. Rank 0 is the one through the first parents.
    pub fn nth(&self, rank: u64) -> Option<Vec<NodeId>> {
        let mut ladder = Vec::new();
        let mut to_skip = rank;
        let mut choices = self.levels.first()?.clone().into_iter();
        while ladder.len() < self.levels.len() {
            let node = choices.next()?;
            let ways = self.ways[node.index()];
            if to_skip < ways {
                ladder.push(node);
                choices = self.successors(node).into_iter();
            } else {
                to_skip -= ways;
            }
        }
        Some(ladder)
    }

    /// The rank of the first ladder whose nodes cost least in total.
    pub fn cheapest(&self, cost: impl Fn(NodeId) -> u64) -> Option<u64> {
        let start = self.levels.first()?[0];
        let mut cheapest_from = vec![PricedLadder::default(); self.ways.len()];
        for &node in self.levels.iter().rev().flatten() {
            let mut ladder = self.cheapest_after(node, &cheapest_from);
            ladder.cost += cost(node);
            cheapest_from[node.index()] = ladder;
        }
        Some(cheapest_from[start.index()].rank)
    }

    /// The cheapest way on from `node`, given the cheapest from each node of the next level.
    fn cheapest_after(&self, node: NodeId, cheapest_from: &[PricedLadder]) -> PricedLadder {
        let mut choices = Vec::new();
        let mut earlier_ladders: u64 = 0;
        for next in self.successors(node) {
            let onward = cheapest_from[next.index()];
            choices.push(PricedLadder { cost: onward.cost, rank: earlier_ladders.saturating_add(onward.rank) });
            earlier_ladders = earlier_ladders.saturating_add(self.ways[next.index()]);
        }
        choices.into_iter().min().unwrap_or_default()
    }
}
