//! Mazes and graphs: what is searched when it is not words. docs/mazes-and-graphs.md gives the rules.

mod draft;
mod error;
mod graph;
mod limits;
mod lookalike;
mod maze;
#[cfg(test)]
mod tests;
mod text;

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize};

pub use draft::Draft;
pub use error::NetworkError;
pub use graph::{EdgeList, GRAPH_EXAMPLES, NamedGraph, Place, Places, line_of};
pub use limits::{MOST_SIDE, MOST_TEXT_BYTES};
pub use lookalike::lookalike;
pub use maze::{Cell, Maze, MazeRecipe, MazeStyle};

use crate::node_id::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NetworkKind {
    Maze,
    Graph,
}

impl NetworkKind {
    /// Its name in links and in sentences.
    pub fn id(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Graph => "graph",
        }
    }
}

/// Nodes are numbered in the order in which a search takes them as neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Network {
    Maze(Maze),
    Graph(NamedGraph),
}

impl Network {
    /// More than any id. In a maze the walls have ids too, though they are no nodes.
    pub fn id_count(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.rows() * maze.columns(),
            Self::Graph(graph) => graph.names().len(),
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        (0..self.id_count()).map(NodeId::new).filter(|&id| !self.maze().is_some_and(|maze| maze.is_wall(id)))
    }

    pub fn name(&self, node: NodeId) -> String {
        match self {
            Self::Maze(maze) => maze.cell(node).to_string(),
            Self::Graph(graph) => graph.names()[node.index()].clone(),
        }
    }

    pub fn find(&self, name: &str) -> Option<NodeId> {
        match self {
            Self::Maze(maze) => maze.id_of(Cell::parse(name)?),
            Self::Graph(graph) => graph.find(name),
        }
    }

    /// The nodes that `node` leads to, in order.
    pub fn onward(&self, node: NodeId) -> Cow<'_, [NodeId]> {
        match self {
            Self::Maze(maze) => maze.neighbours(node).into(),
            Self::Graph(graph) => graph.onward(node).into(),
        }
    }

    /// The nodes that lead to `node`, in order.
    pub fn backward(&self, node: NodeId) -> Cow<'_, [NodeId]> {
        match self {
            Self::Maze(maze) => maze.neighbours(node).into(),
            Self::Graph(graph) => graph.backward(node).into(),
        }
    }

    pub fn leads(&self, from: NodeId, to: NodeId) -> bool {
        match self {
            Self::Maze(maze) => maze.steps_without_walls(from, to) == 1 && !maze.is_wall(from) && !maze.is_wall(to),
            Self::Graph(graph) => graph.onward(from).binary_search(&to).is_ok(),
        }
    }

    pub fn maze(&self) -> Option<&Maze> {
        if let Self::Maze(maze) = self { Some(maze) } else { None }
    }

    pub fn graph(&self) -> Option<&NamedGraph> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }
}

/// A maze or a graph with its ends, ready for any search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NetworkQuestion {
    pub network: Arc<Network>,
    pub start: NodeId,
    /// `None` asks for every node that the start can reach.
    pub end: Option<NodeId>,
}

impl From<Maze> for NetworkQuestion {
    fn from(maze: Maze) -> Self {
        Self { start: maze.start(), end: Some(maze.end()), network: Arc::new(Network::Maze(maze)) }
    }
}
