//! The word graph, the searches over it, and what can be read from their traces.

mod astar;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod entry_id;
mod expand;
mod graph;
mod ladders;
mod longest;
mod neighbours;
mod question;
mod reach;
mod replay;
#[cfg(test)]
mod tests;
mod trace;

use serde::{Deserialize, Serialize};

pub use entry_id::{Edge, EntryId, EntryRange};
pub use graph::Graph;
pub use ladders::Ladders;
pub use longest::longest_ladder;
pub use neighbours::{Method, TooCostly};
pub use question::{Field, PreparedSearch, Question, QuestionError, Rule};
pub use reach::{UNREACHED, bridges, distances_from};
pub use replay::*;
pub use trace::{Entry, Side, Trace};

use crate::words::WordId;
use neighbours::{Buckets, Finder, Pairs, Substitution};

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

    /// Its name in links.
    pub fn id(self) -> &'static str {
        ["bfs", "bidirectional", "astar", "dfs"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Breadth-first", "Bidirectional", "A*", "Depth-first"][self as usize]
    }

    pub fn has_levels(self) -> bool {
        matches!(self, Self::BreadthFirst | Self::Bidirectional)
    }

    pub fn needs_end(self) -> bool {
        matches!(self, Self::Bidirectional | Self::AStar)
    }

    /// Searches with wildcard buckets. With no end word it runs until nothing is left to reach.
    pub fn run(self, graph: &Graph, start: WordId, end: Option<WordId>) -> Trace {
        self.run_with(graph, start, end, &mut Buckets::new(graph))
    }

    /// Every method gives the same entries and steps; only the work differs.
    pub fn run_by(self, method: Method, graph: &Graph, start: WordId, end: Option<WordId>) -> Result<Trace, TooCostly> {
        let by_buckets = self.run(graph, start, end);
        let mut finder: Box<dyn Finder> = match method {
            Method::Buckets => return Ok(by_buckets),
            Method::Substitute => Box::new(Substitution::new(graph.words(), by_buckets.steps.len())?),
            Method::Pairs => Box::new(Pairs::new(graph.words())?),
        };
        Ok(self.run_with(graph, start, end, finder.as_mut()))
    }

    fn run_with(self, graph: &Graph, start: WordId, end: Option<WordId>, finder: &mut dyn Finder) -> Trace {
        let words = graph.words();
        match (self, end) {
            (Self::Bidirectional, Some(end)) if start != end => bidirectional::search(words, start, end, finder),
            (Self::AStar, Some(end)) if start != end => astar::search(words, start, end, finder),
            (Self::DepthFirst, _) => depth_first::search(words, start, end, finder),
            _ => breadth_first::search(words, start, end, finder),
        }
    }
}
