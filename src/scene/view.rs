//! The two ways to draw a search.

use super::Picture;
use crate::graph_layout::Drawing;

/// A list of up to this many words opens as a graph.
const MOST_OPENED_AS_GRAPH: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Graph,
    Levels,
}

impl View {
    pub const ALL: [Self; 2] = [Self::Graph, Self::Levels];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Graph => "graph",
            Self::Levels => "levels",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Graph => "Graph",
            Self::Levels => "Levels",
        }
    }

    /// The `chosen` view if the list allows it, or else the one that suits the list.
    pub fn of(picture: &Picture, chosen: Option<Self>) -> Self {
        match (&picture.replay.small_graph, chosen) {
            (Some(_), Some(chosen)) => chosen,
            (Some(graph), None) if graph.listed <= MOST_OPENED_AS_GRAPH => Self::Graph,
            _ => Self::Levels,
        }
    }
}

/// A view with what it takes to draw it.
#[derive(Clone, Copy)]
pub enum Viewing<'a> {
    Graph(&'a [Drawing]),
    Levels,
}
