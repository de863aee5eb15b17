//! A graph whose nodes have names, directed or not.

mod edge_list;
mod examples;
mod lines;
mod literal;
mod name_order;
mod writing;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use edge_list::EdgeList;
pub use examples::{GRAPH_EXAMPLES, GraphExample};
pub use writing::line_of;

use super::{NetworkError, limits::MOST_EDGES, text::cleaned};
use crate::node_id::NodeId;

/// Where a node was drawn, in thousandths of the way across and down.
pub type Place = [u16; 2];
/// By the name of each node.
pub type Places = BTreeMap<String, Place>;

pub fn read(text: &str) -> Result<EdgeList, NetworkError> {
    let text = cleaned(text)?;
    let list = if literal::is_literal(&text) { literal::read(&text)? } else { lines::read(&text)? };
    if list.names().is_empty() { Err(NetworkError::EmptyGraph) } else { Ok(list) }
}

/// It has no loops, and no edge twice: neither can be on a shortest path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedGraph {
    /// In order, so ids compare as names do.
    names: Vec<String>,
    onward: Vec<Vec<NodeId>>,
    /// `None` where every edge runs both ways.
    backward: Option<Vec<Vec<NodeId>>>,
    /// For each node, if all of them were placed by hand.
    places: Option<Vec<Place>>,
}

impl NamedGraph {
    pub fn new(list: &EdgeList, is_directed: bool, places: &Places) -> Result<Self, NetworkError> {
        let mut order: Vec<usize> = (0..list.names().len()).collect();
        order.sort_by_cached_key(|&index| name_order::key(&list.names()[index]));
        let mut ids = vec![NodeId::default(); order.len()];
        for (id, &index) in order.iter().enumerate() {
            ids[index] = NodeId::new(id);
        }
        let edges = || list.edges().iter().filter(|[from, to]| from != to).map(|edge| edge.map(|index| ids[index]));
        let reversed = || edges().map(|[from, to]| [to, from]);
        let (onward, backward) = if is_directed {
            (lists_of(ids.len(), edges()), Some(lists_of(ids.len(), reversed())))
        } else {
            (lists_of(ids.len(), edges().chain(reversed())), None)
        };
        let names: Vec<String> = order.iter().map(|&index| list.names()[index].clone()).collect();
        let places = names.iter().map(|name| places.get(name).copied()).collect();
        let graph = Self { names, onward, backward, places };
        if graph.edges().count() > MOST_EDGES { Err(NetworkError::TooManyEdges) } else { Ok(graph) }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn is_directed(&self) -> bool {
        self.backward.is_some()
    }

    pub fn places(&self) -> Option<&[Place]> {
        self.places.as_deref()
    }

    pub fn onward(&self, node: NodeId) -> &[NodeId] {
        &self.onward[node.index()]
    }

    pub fn backward(&self, node: NodeId) -> &[NodeId] {
        &self.backward.as_ref().unwrap_or(&self.onward)[node.index()]
    }

    /// In order. One that runs both ways is given once, from its earlier node.
    pub fn edges(&self) -> impl Iterator<Item = [NodeId; 2]> {
        let from_node = |from: NodeId| self.onward(from).iter().map(move |&to| [from, to]);
        let all = (0..self.names.len()).map(NodeId::new).flat_map(from_node);
        all.filter(|[from, to]| self.is_directed() || from < to)
    }

    /// Each edge by its two names, and then each node that has no edge by its one.
    pub fn listing(&self) -> impl Iterator<Item = Vec<&str>> {
        let name = |node: NodeId| self.names[node.index()].as_str();
        let nodes = (0..self.names.len()).map(NodeId::new);
        let alone = nodes.filter(|&node| self.onward(node).is_empty() && self.backward(node).is_empty());
        self.edges().map(move |edge| edge.map(name).to_vec()).chain(alone.map(move |node| vec![name(node)]))
    }

    /// Capitals matter only where two names differ in nothing else.
    pub fn find(&self, typed: &str) -> Option<NodeId> {
        let typed = edge_list::tidied(&cleaned(typed).ok()?).into_owned();
        if let Some(exact) = self.names.iter().position(|name| *name == typed) {
            return Some(NodeId::new(exact));
        }
        let lower = typed.to_lowercase();
        let mut alike = (0..self.names.len()).filter(|&index| self.names[index].to_lowercase() == lower);
        alike.next().filter(|_| alike.next().is_none()).map(NodeId::new)
    }
}

fn lists_of(node_count: usize, edges: impl Iterator<Item = [NodeId; 2]>) -> Vec<Vec<NodeId>> {
    let mut lists = vec![Vec::new(); node_count];
    for [from, to] in edges {
        lists[from.index()].push(to);
    }
    for list in &mut lists {
        list.sort_unstable();
        list.dedup();
    }
    lists
}
