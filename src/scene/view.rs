//! The two ways to draw a search: on the thing itself, or in levels.

use super::Picture;
use crate::{graph_layout::Drawing, search::Terms};

/// A list of up to this many words opens as a graph.
const MOST_OPENED_AS_GRAPH: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Graph,
    Grid,
    Levels,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Graph, Self::Grid, Self::Levels];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Graph => "graph",
            Self::Grid => "grid",
            Self::Levels => "levels",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Graph => "Graph",
            Self::Grid => "Grid",
            Self::Levels => "Levels",
        }
    }

    /// The view other than levels. `None` where there are too many nodes for one.
    pub fn own(picture: &Picture) -> Option<Self> {
        let replay = &picture.replay;
        replay.maze().map(|_| Self::Grid).or(replay.small_graph.as_ref().map(|_| Self::Graph))
    }

    /// The `chosen` view if the picture allows it, or else the one that suits it.
    pub fn of(picture: &Picture, chosen: Option<Self>) -> Self {
        let replay = &picture.replay;
        let is_long_list = matches!(replay.terms(), Terms::Words(_))
            && replay.small_graph.as_ref().is_none_or(|graph| graph.listed > MOST_OPENED_AS_GRAPH);
        let wants_levels = chosen.map_or(is_long_list, |chosen| chosen == Self::Levels);
        Self::own(picture).filter(|_| !wants_levels).unwrap_or(Self::Levels)
    }
}

/// A view with what it takes to draw it.
#[derive(Clone, Copy)]
pub enum Viewing<'a> {
    /// A maze needs no drawings, nor does a graph that was placed by hand.
    Own(&'a [Drawing]),
    Levels,
}
