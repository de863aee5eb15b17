//! The words that sentences use for what is searched.

use crate::{
    network::{Network, NetworkKind},
    wording::counted,
    words::Moves,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    Words(Moves),
    Maze,
    Graph { is_directed: bool },
}

impl Terms {
    pub fn of(network: &Network) -> Self {
        network.graph().map_or(Self::Maze, |graph| Self::Graph { is_directed: graph.is_directed() })
    }

    pub fn of_kind(kind: NetworkKind) -> Self {
        match kind {
            NetworkKind::Maze => Self::Maze,
            NetworkKind::Graph => Self::Graph { is_directed: false },
        }
    }

    pub fn node(self) -> &'static str {
        match self {
            Self::Words(_) => "word",
            Self::Maze => "cell",
            Self::Graph { .. } => "node",
        }
    }

    pub fn path(self) -> &'static str {
        if matches!(self, Self::Words(_)) { "ladder" } else { "path" }
    }

    /// One unit of the work of finding neighbours. Along an edge, it is what the lesson calls a look.
    pub fn check(self) -> &'static str {
        if matches!(self, Self::Words(_)) { "check" } else { "look" }
    }

    /// How far apart neighbours are.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Words(moves) => moves.unit(),
            Self::Maze | Self::Graph { .. } => "one step",
        }
    }

    /// How neighbours are taken.
    pub fn order(self) -> &'static str {
        match self {
            Self::Words(_) => "in alphabetical order",
            Self::Maze => "in the order up, left, right, down",
            Self::Graph { .. } => "in order of name",
        }
    }

    /// "5 cells, 4 steps". Both are always given, because people mix them up.
    pub fn length(self, nodes: usize) -> String {
        format!("{}, {}", counted(nodes, self.node()), counted(nodes.saturating_sub(1), "step"))
    }
}
