//! The nodes that a breadth-first search has seen. Most of a search's time is spent here.

use crate::node_id::NodeId;

pub struct SeenNodes {
    is_seen: Vec<bool>,
    /// Starts with the `new_count` nodes that were first seen since the last [`Self::take_new`]. The rest is spare.
    new_nodes: Vec<NodeId>,
    new_count: usize,
}

impl SeenNodes {
    pub fn new(node_count: usize, root: NodeId) -> Self {
        let mut is_seen = vec![false; node_count];
        is_seen[root.index()] = true;
        Self { is_seen, new_nodes: vec![NodeId::default(); node_count], new_count: 0 }
    }

    pub fn contains(&self, node: NodeId) -> bool {
        self.is_seen[node.index()]
    }

    /// Marks `nodes` as seen, and keeps those that are new for [`Self::take_new`].
    #[inline]
    pub fn see(&mut self, nodes: &[NodeId]) {
        let mut count = self.new_count;
        let is_seen = self.is_seen.as_mut_slice();
        let new_nodes = self.new_nodes.as_mut_slice();
        for &node in nodes {
            // The processor cannot predict whether a node is new, so an `if` would be slow. Every node is written
            // down, and one that was seen before is overwritten by the next.
            new_nodes[count] = node;
            count += usize::from(!is_seen[node.index()]);
            is_seen[node.index()] = true;
        }
        self.new_count = count;
    }

    /// The nodes that were first seen since the last call, in the order of their ids.
    #[inline]
    pub fn take_new(&mut self) -> &[NodeId] {
        let nodes = &mut self.new_nodes[..self.new_count];
        self.new_count = 0;
        nodes.sort_unstable();
        nodes
    }
}
