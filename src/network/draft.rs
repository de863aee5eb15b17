//! A maze or a graph as the user has it, before anything is checked.

use std::{rc::Rc, sync::Arc};

use super::{
    EdgeList, Maze, NamedGraph, Network, NetworkError, NetworkKind, NetworkQuestion, Place, Places,
    graph::{self, GraphExample},
    maze,
    text::excerpt,
};

/// With more new nodes than this, the graph is laid out afresh.
const MOST_NEWCOMERS: usize = 8;

/// A maze has only its text, which holds its ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub kind: NetworkKind,
    pub text: Rc<str>,
    /// With none, the search begins at the first node by name.
    pub from: String,
    pub to: String,
    pub is_directed: bool,
    pub places: Places,
}

impl Draft {
    pub fn of_text(kind: NetworkKind, text: &str) -> Self {
        Self {
            kind,
            text: text.into(),
            from: String::new(),
            to: String::new(),
            is_directed: false,
            places: Places::new(),
        }
    }

    pub fn of_maze(maze: &Maze) -> Self {
        Self::of_text(NetworkKind::Maze, &maze.text())
    }

    pub fn of_graph(text: &str, [from, to]: [&str; 2], is_directed: bool, places: &[Place]) -> Self {
        let mut draft =
            Self { from: from.into(), to: to.into(), is_directed, ..Self::of_text(NetworkKind::Graph, text) };
        if !places.is_empty()
            && let Ok(network) = draft.network()
        {
            draft.places = network.nodes().map(|node| network.name(node)).zip(places.iter().copied()).collect();
        }
        draft
    }

    pub fn of_example(example: &GraphExample) -> Self {
        Self::of_graph(&(example.text)(), example.ends, example.is_directed, &(example.places)())
    }

    pub fn question(&self) -> Result<NetworkQuestion, NetworkError> {
        self.question_in(&self.network()?)
    }

    pub fn network(&self) -> Result<Arc<Network>, NetworkError> {
        match self.kind {
            NetworkKind::Maze => Ok(Arc::new(Network::Maze(maze::read(&self.text)?))),
            NetworkKind::Graph => self.network_of(&self.edge_list()?),
        }
    }

    pub fn edge_list(&self) -> Result<EdgeList, NetworkError> {
        graph::read(&self.text)
    }

    pub fn network_of(&self, list: &EdgeList) -> Result<Arc<Network>, NetworkError> {
        Ok(Arc::new(Network::Graph(NamedGraph::new(list, self.is_directed, &self.places)?)))
    }

    /// `network` is this draft's own. The ends can change without its being read again.
    pub fn question_in(&self, network: &Arc<Network>) -> Result<NetworkQuestion, NetworkError> {
        let find = |name: &str, unknown: fn(String) -> NetworkError| {
            let node = Some(name).filter(|name| !name.trim().is_empty());
            node.map(|name| network.find(name).ok_or_else(|| unknown(excerpt(name)))).transpose()
        };
        let (start, end) = match network.maze() {
            Some(maze) => (Some(maze.start()), Some(maze.end())),
            None => (find(&self.from, NetworkError::UnknownStart)?, find(&self.to, NetworkError::UnknownEnd)?),
        };
        Ok(NetworkQuestion { network: Arc::clone(network), start: start.unwrap_or_default(), end })
    }

    /// In a graph that was placed by hand, a node that is typed in goes where there is most room.
    pub fn place_newcomers(&mut self, list: &EdgeList) {
        let (placed, new): (Vec<&String>, Vec<&String>) =
            list.names().iter().partition(|&name| self.places.contains_key(name));
        if placed.is_empty() || new.len() > MOST_NEWCOMERS {
            return;
        }
        let mut taken: Vec<Place> = placed.into_iter().map(|name| self.places[name]).collect();
        for name in new {
            let room = |place: &Place| {
                taken.iter().map(|other| other[0].abs_diff(place[0]).max(other[1].abs_diff(place[1]))).min()
            };
            let spots = (1..10).flat_map(|down| (1..10).map(move |across| [100 * across, 100 * down]));
            let place = spots.max_by_key(room).unwrap_or_default();
            taken.push(place);
            self.places.insert(name.clone(), place);
        }
    }

    /// For a text that is new as a whole. It says which way its edges run, and the old ends may mean nothing in it.
    pub fn adapt_to(&mut self, list: &EdgeList) {
        self.places.clear();
        self.is_directed = list.looks_directed().unwrap_or(self.is_directed);
        self.choose_ends(list);
    }

    pub fn has_lost_its_ends(&self, list: &EdgeList) -> bool {
        [&self.from, &self.to].iter().all(|end| !end.is_empty() && !is_named(end, list))
    }

    /// An end that the list lacks gives way to its first name, or its last.
    pub fn choose_ends(&mut self, list: &EdgeList) {
        for (end, name) in [(&mut self.from, list.names().first()), (&mut self.to, list.names().last())] {
            if !is_named(end, list) {
                *end = name.cloned().unwrap_or_default();
            }
        }
    }
}

fn is_named(end: &str, list: &EdgeList) -> bool {
    list.names().iter().any(|name| name.eq_ignore_ascii_case(end.trim()))
}
