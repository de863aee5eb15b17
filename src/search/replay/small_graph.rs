//! Every node and edge of a list or a graph that is small enough to be drawn whole.

use serde::{Deserialize, Serialize};

use crate::{
    network::{NamedGraph, Place},
    words::Lexicon,
};

/// With more nodes than this, a drawing of the graph is a hairball.
pub const MOST_DRAWN_NODES: usize = 60;

#[derive(Debug, Serialize, Deserialize)]
pub struct SmallGraph {
    /// By each node's id.
    pub names: Vec<String>,
    /// The lines, in order, each from its earlier node.
    pub edges: Vec<[usize; 2]>,
    /// In a directed graph, each edge from its tail to its head. A line can have two.
    pub arrows: Vec<[usize; 2]>,
    /// Where the user has put each node.
    pub places: Option<Vec<Place>>,
    /// The nodes, less any ends that are not in the list.
    pub listed: usize,
}

impl SmallGraph {
    /// `None` if the list is too long. The two ends are among `words` even where they are `unlisted`.
    pub fn of_words(words: &Lexicon, unlisted: usize) -> Option<Self> {
        let listed = words.count() - unlisted;
        if listed > MOST_DRAWN_NODES {
            return None;
        }
        let mut edges = Vec::new();
        for from in words.ids() {
            let later = words.ids().filter(|&to| to > from && words.alteration(from, to).is_some());
            edges.extend(later.map(|to| [from.index(), to.index()]));
        }
        let names = words.ids().map(|word| words.text(word)).collect();
        Some(Self { names, edges, arrows: Vec::new(), places: None, listed })
    }

    pub fn of_graph(graph: &NamedGraph) -> Option<Self> {
        let names = Some(graph.names()).filter(|names| names.len() <= MOST_DRAWN_NODES)?.to_vec();
        let given: Vec<[usize; 2]> = graph.edges().map(|edge| edge.map(|node| node.index())).collect();
        let mut edges: Vec<[usize; 2]> = given.iter().map(|&[from, to]| [from.min(to), from.max(to)]).collect();
        edges.sort_unstable();
        edges.dedup();
        let arrows = if graph.is_directed() { given } else { Vec::new() };
        Some(Self { listed: names.len(), names, edges, arrows, places: graph.places().map(<[Place]>::to_vec) })
    }
}
