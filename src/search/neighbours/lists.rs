//! Reads each node's own list of neighbours, in a maze or a graph. A check is one look along an edge.

use super::Finder;
use crate::{
    network::Network,
    node_id::NodeId,
    search::{Side, seen::SeenNodes},
};

pub struct Lists<'a> {
    network: &'a Network,
    /// Depth-first search goes on from where it left off in a node's list.
    passed: Vec<usize>,
    checks: usize,
}

impl<'a> Lists<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, passed: vec![0; network.id_count()], checks: 0 }
    }
}

impl Finder for Lists<'_> {
    fn candidates(&mut self, node: NodeId, _depth: u32, found: &mut Vec<NodeId>) {
        let neighbours = self.network.onward(node);
        self.checks += neighbours.len();
        found.extend_from_slice(&neighbours);
    }

    /// The search from the end goes against the arrows.
    fn show_neighbours(&mut self, node: NodeId, side: Side, seen: &mut SeenNodes) {
        let neighbours = match side {
            Side::Start => self.network.onward(node),
            Side::End => self.network.backward(node),
        };
        self.checks += neighbours.len();
        seen.see(&neighbours);
    }

    fn first_unseen(&mut self, node: NodeId, is_seen: &[bool]) -> Option<NodeId> {
        let passed = &mut self.passed[node.index()];
        for &next in &self.network.onward(node)[*passed..] {
            *passed += 1;
            self.checks += 1;
            if !is_seen[next.index()] {
                return Some(next);
            }
        }
        None
    }

    fn checks(&self) -> u32 {
        self.checks as u32
    }
}
