//! What is on the stage while a question is asked.

use crate::{
    network::{Draft, NetworkKind, NetworkQuestion, Place},
    search::{Pace, Replay},
};

/// The list of most chapters. It has two shortest ladders, words met twice, a dead end and a word that nothing reaches.
pub const WORDS: &str = "act,bag,bat,big,bog,cat,cog,cot,cut,dog,dot,hut";
pub const START: &str = "cat";
pub const END: &str = "dog";
/// A stack comes upon this word the long way round.
pub const END_FOR_STACK: &str = "bag";
/// Without the word that nothing reaches, so that every word is taken.
pub const JOINED_WORDS: &str = WORDS.split_at("act,".len()).1;
// For the chapters that need a real dictionary.
pub const REAL_START: &str = "stone";
pub const REAL_END: &str = "money";

const MAZE: &str = "S..#.\n.#...\n...#.\n.#..E";
const EXAM_MAZE: &str = "..#...\n.S..#.\n.#.#..\n...#.E";
const EXAM_GRAPH: &str = "A-B, A-D, B-C, B-E, C-F, D-E, D-G, E-F, F-H, G-H";
const EXAM_PLACES: [Place; 8] =
    [[120, 500], [360, 180], [630, 180], [360, 820], [500, 500], [760, 500], [630, 820], [900, 820]];
const ROADS: &str = "Home - School\nHome - Shop\nShop - Park\nPark - School";
const ROAD_PLACES: [Place; 4] = [[180, 280], [680, 750], [820, 280], [320, 750]];
/// For each road, by its ends in the order of their names: Home, Park, School, Shop.
const MINUTES: [([usize; 2], u32); 4] = [([0, 2], 9), ([0, 3], 1), ([1, 2], 1), ([1, 3], 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    /// With no search on it.
    BareGraph,
    /// A level at a time, on the graph.
    Ripple,
    /// The same, until the answer sorts the words into their levels.
    IntoLevels,
    Queue,
    Code,
    AllLadders,
    /// The queue, with each word's distance.
    Distances,
    /// The distances in the queue after every turn.
    History,
    Stack,
    Weights,
    DepthFirst,
    /// Takes and looks.
    Counts,
    Buckets,
    /// What each way of finding neighbours costs.
    Methods,
    BothEnds,
    /// Words, until the answer puts a maze in their place.
    IntoMaze,
    Maze,
    ExamMaze,
    ExamGraph,
}

impl Exhibit {
    pub fn pace(self) -> Pace {
        match self {
            Self::BareGraph | Self::Ripple | Self::IntoLevels | Self::BothEnds | Self::IntoMaze => Pace::Level,
            _ => Pace::Node,
        }
    }

    pub fn is_in_levels(self) -> bool {
        matches!(self, Self::Queue | Self::Code | Self::AllLadders | Self::BothEnds)
    }

    /// `None` where it is words that are searched.
    pub fn network(self, is_answered: bool) -> Option<NetworkQuestion> {
        let draft = match self {
            Self::IntoMaze if is_answered => Draft::of_text(NetworkKind::Maze, MAZE),
            Self::Maze => Draft::of_text(NetworkKind::Maze, MAZE),
            Self::ExamMaze => Draft::of_text(NetworkKind::Maze, EXAM_MAZE),
            Self::ExamGraph => Draft::of_graph(EXAM_GRAPH, ["A", ""], false, &EXAM_PLACES),
            Self::Weights => Draft::of_graph(ROADS, ["Home", "School"], false, &ROAD_PLACES),
            _ => return None,
        };
        Some(draft.question().expect("the lesson's own mazes and graphs are sound"))
    }

    /// The number on each line of the graph that has one.
    pub fn edge_numbers(self, replay: &Replay, position: usize) -> Vec<([usize; 2], u32)> {
        match self {
            Self::Weights => MINUTES.into(),
            Self::Counts => looks_by_edge(replay, position),
            _ => Vec::new(),
        }
    }
}

/// A line is looked along when either of its ends is taken.
fn looks_by_edge(replay: &Replay, position: usize) -> Vec<([usize; 2], u32)> {
    let taken = replay.trace.taken_nodes().take(position);
    let looks = |edge: [usize; 2]| taken.clone().filter(|node| edge.contains(&node.index())).count() as u32;
    let edges = replay.small_graph.iter().flat_map(|graph| &graph.edges);
    edges.map(|&edge| (edge, looks(edge))).collect()
}
