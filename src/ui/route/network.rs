//! What a link to a maze or a graph can say.

use std::rc::Rc;

use super::Parameters;
use crate::{
    network::{Draft, GRAPH_EXAMPLES, MazeRecipe, Network, NetworkKind, NetworkQuestion, Place, line_of},
    scene::View,
    search::{Pace, Search},
};

/// Safari takes an address of about 80,000 characters, and a whole maze of the largest size has 40,200.
const MOST_NETWORK_CHARS: usize = 60_000;
/// In `edges`, it makes the next character part of a name.
const ESCAPE: char = '~';

#[derive(Clone, Debug, PartialEq)]
pub struct NetworkRoute {
    pub link: NetworkLink,
    pub search: Search,
    pub compare: Option<Search>,
    pub view: Option<View>,
    pub pace: Pace,
    /// The step to open paused at. With none, the search plays.
    pub step: Option<usize>,
    /// The place of the path on show among the shortest, from 0.
    pub rank: u64,
    pub is_embedded: bool,
}

impl NetworkRoute {
    pub fn of(link: NetworkLink) -> Self {
        let (search, pace) = Default::default();
        Self { link, search, compare: None, view: None, pace, step: None, rank: 0, is_embedded: false }
    }
}

/// The part of a link that says what is searched.
#[derive(Clone, Debug, PartialEq)]
pub enum NetworkLink {
    /// Whatever the user was working on.
    Unnamed(NetworkKind),
    Seeded(MazeRecipe),
    /// With commas between them.
    Rows(Rc<str>),
    /// A place in `GRAPH_EXAMPLES`.
    Example(usize),
    Edges {
        edges: Rc<str>,
        from: String,
        to: String,
        is_directed: bool,
        places: Vec<Place>,
    },
}

impl NetworkLink {
    /// It is unnamed if it would be too long for an address.
    pub fn of(NetworkQuestion { network, start, end }: &NetworkQuestion) -> Self {
        let graph = match &**network {
            Network::Maze(maze) => return Self::Rows(maze.text().replace('#', "x").replace('\n', ",").into()),
            Network::Graph(graph) => graph,
        };
        let mut edges = Vec::new();
        let mut length = 0;
        for names in graph.listing() {
            let edge = names.into_iter().map(escaped).collect::<Vec<_>>().join("-");
            length += 1 + form_urlencoded::byte_serialize(edge.as_bytes()).map(str::len).sum::<usize>();
            if length > MOST_NETWORK_CHARS {
                return Self::Unnamed(NetworkKind::Graph);
            }
            edges.push(edge);
        }
        Self::Edges {
            edges: edges.join(",").into(),
            from: network.name(*start),
            to: end.map(|end| network.name(end)).unwrap_or_default(),
            is_directed: graph.is_directed(),
            places: graph.places().unwrap_or_default().to_vec(),
        }
    }

    /// What a page shows when there is nothing else to.
    pub fn first(kind: NetworkKind) -> Self {
        match kind {
            NetworkKind::Maze => Self::Seeded(MazeRecipe::default()),
            NetworkKind::Graph => Self::Example(0),
        }
    }

    pub fn kind(&self) -> NetworkKind {
        match self {
            Self::Unnamed(kind) => *kind,
            Self::Seeded(_) | Self::Rows(_) => NetworkKind::Maze,
            Self::Example(_) | Self::Edges { .. } => NetworkKind::Graph,
        }
    }

    pub fn draft(&self) -> Draft {
        match self {
            Self::Unnamed(kind) => Self::first(*kind).draft(),
            Self::Seeded(recipe) => Draft::of_maze(&recipe.make()),
            Self::Rows(rows) => Draft::of_text(NetworkKind::Maze, &rows.replace(',', "\n").replace('x', "#")),
            Self::Example(index) => Draft::of_example(&GRAPH_EXAMPLES[*index]),
            Self::Edges { edges, from, to, is_directed, places } => {
                let lines: Vec<String> = edges_in(edges).iter().map(|names| line_of(names, *is_directed)).collect();
                Draft::of_graph(&lines.join("\n"), [from, to], *is_directed, places)
            }
        }
    }

    pub fn parameters(&self) -> Parameters {
        let mut parameters = Parameters::default();
        match self {
            Self::Unnamed(_) => {}
            Self::Seeded(MazeRecipe { style, rows, columns, seed }) => {
                parameters.add("style", style.id());
                parameters.add("size", &format!("{rows}x{columns}"));
                parameters.add("seed", &seed.to_string());
            }
            Self::Rows(rows) => parameters.add("rows", rows),
            Self::Example(index) => parameters.add("example", GRAPH_EXAMPLES[*index].id),
            Self::Edges { edges, from, to, is_directed, places } => {
                parameters.add("edges", edges);
                parameters.add("from", from);
                parameters.add("to", to);
                if *is_directed {
                    parameters.add("directed", "1");
                }
                if !places.is_empty() {
                    let places: Vec<String> = places.iter().map(|[across, down]| format!("{across}.{down}")).collect();
                    parameters.add("at", &places.join(","));
                }
            }
        }
        parameters
    }
}

fn escaped(name: &str) -> String {
    name.chars()
        .flat_map(|character| matches!(character, '-' | ',' | ESCAPE).then_some(ESCAPE).into_iter().chain([character]))
        .collect()
}

/// The names of each edge, or of a node that stands alone.
fn edges_in(text: &str) -> Vec<Vec<String>> {
    let mut edges = Vec::new();
    let (mut names, mut name) = (Vec::new(), String::new());
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            ESCAPE => name.extend(characters.next()),
            '-' | ',' => names.push(std::mem::take(&mut name)),
            _ => name.push(character),
        }
        if character == ',' {
            edges.push(std::mem::take(&mut names));
        }
    }
    names.push(name);
    edges.push(names);
    edges
}
