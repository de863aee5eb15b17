//! Small searches to do by hand.
//!
//! A seed must always give the same exercise, so the order in which random numbers are drawn is fixed.

mod seeded_networks;
mod seeded_words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    network::{Network, NetworkKind, NetworkQuestion},
    node_id::NodeId,
    random::Random,
    search::{PreparedQuestion, Replay, Search, Terms, Trace},
    wording::strong,
    words::Lexicon,
};

/// More nodes than this are no longer an exercise.
pub const MOST_NODES: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExerciseKind {
    #[default]
    Words,
    Maze,
    Graph,
}

impl ExerciseKind {
    pub const ALL: [Self; 3] = [Self::Words, Self::Maze, Self::Graph];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Maze => "maze",
            Self::Graph => "graph",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Words => "Words",
            Self::Maze => "A maze",
            Self::Graph => "A graph",
        }
    }

    /// "Maze exercise 7".
    pub fn title(self, seed: u32) -> String {
        match self {
            Self::Words => format!("Exercise {seed}"),
            Self::Maze => format!("Maze exercise {seed}"),
            Self::Graph => format!("Graph exercise {seed}"),
        }
    }
}

impl From<NetworkKind> for ExerciseKind {
    fn from(kind: NetworkKind) -> Self {
        match kind {
            NetworkKind::Maze => Self::Maze,
            NetworkKind::Graph => Self::Graph,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Nodes {
    /// The list, with both ends in it.
    Words(Lexicon),
    Network(Arc<Network>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub nodes: Nodes,
    pub start: NodeId,
    pub end: NodeId,
    /// Those of the ends that are not in the list as it was given.
    pub unlisted: Vec<NodeId>,
    /// The rule does not allow the end word, so the answer is 0 with no search.
    pub is_refused: bool,
}

impl Exercise {
    /// With no end word, it ends where it starts.
    pub fn of(prepared: &PreparedQuestion) -> Self {
        Self {
            nodes: Nodes::Words(prepared.graph.words().clone()),
            start: prepared.start,
            end: prepared.end.unwrap_or(prepared.start),
            unlisted: prepared.unlisted(),
            is_refused: prepared.is_refused,
        }
    }

    /// `None` if it has no end, or too many nodes.
    pub fn on(NetworkQuestion { network, start, end }: NetworkQuestion) -> Option<Self> {
        let end = end.filter(|_| network.nodes().count() <= MOST_NODES)?;
        Some(Self { nodes: Nodes::Network(network), start, end, unlisted: Vec::new(), is_refused: false })
    }

    pub fn from_seed(kind: ExerciseKind, seed: u32) -> Self {
        let random = &mut Random(seed.into());
        match kind {
            ExerciseKind::Words => seeded_words::make(random),
            ExerciseKind::Maze => seeded_networks::make(random, seeded_networks::any_maze),
            ExerciseKind::Graph => seeded_networks::make(random, seeded_networks::any_graph),
        }
    }

    pub fn terms(&self) -> Terms {
        match &self.nodes {
            Nodes::Words(words) => Terms::Words(words.moves()),
            Nodes::Network(network) => Terms::of(network),
        }
    }

    /// In the order in which a search takes neighbours.
    pub fn ids(&self) -> Vec<NodeId> {
        match &self.nodes {
            Nodes::Words(words) => words.ids().collect(),
            Nodes::Network(network) => network.nodes().collect(),
        }
    }

    pub fn text(&self, node: NodeId) -> String {
        match &self.nodes {
            Nodes::Words(words) => words.text(node),
            Nodes::Network(network) => network.name(node),
        }
    }

    pub fn find(&self, text: &str) -> Option<NodeId> {
        self.ids().into_iter().find(|&node| self.text(node) == text)
    }

    pub fn leads(&self, from: NodeId, to: NodeId) -> bool {
        match &self.nodes {
            Nodes::Words(words) => words.distance(from, to) == 1,
            Nodes::Network(network) => network.leads(from, to),
        }
    }

    pub fn task(&self) -> String {
        format!("Search breadth-first from {} to {}.", strong(self.text(self.start)), strong(self.text(self.end)))
    }

    /// The words, the edges, or the rows of the maze.
    pub fn as_text(&self) -> String {
        match &self.nodes {
            Nodes::Words(words) => words.ids().map(|word| words.text(word)).collect::<Vec<_>>().join(", "),
            Nodes::Network(network) => match &**network {
                Network::Maze(maze) => maze.text(),
                Network::Graph(graph) => graph.listing().map(|names| names.join("–")).collect::<Vec<_>>().join(", "),
            },
        }
    }

    pub(super) fn replay(&self, trace: Trace) -> Replay {
        let mut replay = match &self.nodes {
            Nodes::Words(words) => Replay::over(words, Some(self.end), Search::BreadthFirst, trace),
            Nodes::Network(network) => Replay::on(network, Some(self.end), Search::BreadthFirst, trace),
        };
        if self.is_refused {
            replay.refuse(self.end);
        }
        replay
    }
}
