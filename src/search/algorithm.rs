//! The choice of a search, and the one place that runs it.

use serde::{Deserialize, Serialize};

use super::{
    Graph, Space, Trace, astar, bidirectional, breadth_first, depth_first,
    neighbours::{Buckets, Finder, Lists, Method, Pairs, Substitution, TooCostly},
};
use crate::{
    network::{Network, NetworkKind},
    node_id::NodeId,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Search {
    #[default]
    BreadthFirst,
    Bidirectional,
    AStar,
    DepthFirst,
}

impl Search {
    pub const ALL: [Self; 4] = [Self::BreadthFirst, Self::Bidirectional, Self::AStar, Self::DepthFirst];

    /// A graph gives A* nothing to estimate by.
    pub fn all_for(kind: NetworkKind) -> &'static [Self] {
        match kind {
            NetworkKind::Maze => &Self::ALL,
            NetworkKind::Graph => &[Self::BreadthFirst, Self::Bidirectional, Self::DepthFirst],
        }
    }

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::BreadthFirst => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::AStar => "astar",
            Self::DepthFirst => "dfs",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "Breadth-first",
            Self::Bidirectional => "Bidirectional",
            Self::AStar => "A*",
            Self::DepthFirst => "Depth-first",
        }
    }

    pub fn has_levels(self) -> bool {
        matches!(self, Self::BreadthFirst | Self::Bidirectional)
    }

    pub fn needs_end(self) -> bool {
        matches!(self, Self::Bidirectional | Self::AStar)
    }

    /// Searches with wildcard buckets. With no end word it runs until nothing is left to reach.
    pub fn run(self, graph: &Graph, start: NodeId, end: Option<NodeId>) -> Trace {
        self.run_with(graph, start, end, &mut Buckets::new(graph))
    }

    /// Every method gives the same entries and steps; only the work differs.
    pub fn run_by(self, method: Method, graph: &Graph, start: NodeId, end: Option<NodeId>) -> Result<Trace, TooCostly> {
        let trace = match method {
            Method::Buckets => self.run(graph, start, end),
            Method::Substitute => {
                // The cost depends on the words that are taken, which buckets find quickly.
                let by_buckets = self.run(graph, start, end);
                self.run_with(graph, start, end, &mut Substitution::new(graph.words(), by_buckets.taken_nodes())?)
            }
            Method::Pairs => self.run_with(graph, start, end, &mut Pairs::new(graph.words())?),
        };
        Ok(trace)
    }

    pub fn run_on(self, network: &Network, start: NodeId, end: Option<NodeId>) -> Trace {
        self.run_with(network, start, end, &mut Lists::new(network))
    }

    fn run_with(self, space: &impl Space, start: NodeId, end: Option<NodeId>, finder: &mut impl Finder) -> Trace {
        let count = space.id_count();
        match (self, end) {
            (Self::Bidirectional, Some(end)) if start != end => bidirectional::search(count, start, end, finder),
            (Self::AStar, Some(end)) if start != end => astar::search(space, start, end, finder),
            (Self::DepthFirst, _) => depth_first::search(count, start, end, finder),
            // Without two different ends there is nothing to meet or to aim at.
            _ => breadth_first::search(count, start, end, finder),
        }
    }
}
