//! What can be searched. Words, mazes and graphs differ in nothing else.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{BucketId, Graph};
use crate::{network::Network, node_id::NodeId};

/// A number for each node of one level.
pub type LevelCounts = FxHashMap<NodeId, BigUint>;

pub trait Space {
    /// More than any id.
    fn id_count(&self) -> usize;

    /// The nodes that `node` leads to, in the order of their ids.
    fn neighbours(&self, node: NodeId) -> Vec<NodeId>;

    /// No path between the two has fewer steps. A* relies on that.
    fn fewest_steps(&self, from: NodeId, to: NodeId) -> u32;

    /// Each node that leads to some of `level` receives their counts, one by one or added up. A node of the level may
    /// receive its own too.
    fn pass_back(&self, level: &LevelCounts, receive: impl FnMut(NodeId, &BigUint));
}

impl Space for Graph {
    fn id_count(&self) -> usize {
        self.words().count()
    }

    fn neighbours(&self, node: NodeId) -> Vec<NodeId> {
        self.neighbours(node)
    }

    fn fewest_steps(&self, from: NodeId, to: NodeId) -> u32 {
        self.words().fewest_steps(from, to)
    }

    /// Summing by bucket keeps this linear where a bucket joins many words on both levels.
    fn pass_back(&self, level: &LevelCounts, mut receive: impl FnMut(NodeId, &BigUint)) {
        let mut sums: FxHashMap<BucketId, BigUint> = FxHashMap::default();
        for (&word, count) in level {
            for &bucket in self.buckets_of(word) {
                *sums.entry(bucket).or_default() += count;
            }
        }
        for (&bucket, sum) in &sums {
            self.members(bucket).iter().for_each(|&word| receive(word, sum));
        }
    }
}

impl Space for Network {
    fn id_count(&self) -> usize {
        self.id_count()
    }

    fn neighbours(&self, node: NodeId) -> Vec<NodeId> {
        self.onward(node).into_owned()
    }

    /// Nothing about a graph's names says how far apart they are.
    fn fewest_steps(&self, from: NodeId, to: NodeId) -> u32 {
        self.maze().map_or(0, |maze| maze.steps_without_walls(from, to))
    }

    fn pass_back(&self, level: &LevelCounts, mut receive: impl FnMut(NodeId, &BigUint)) {
        for (&node, count) in level {
            self.backward(node).iter().for_each(|&earlier| receive(earlier, count));
        }
    }
}
