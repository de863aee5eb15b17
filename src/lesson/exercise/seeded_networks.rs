//! An exercise on a maze or a graph, made from a seed.

use std::ops::RangeInclusive;

use super::Exercise;
use crate::{
    network::{Draft, Maze, NetworkQuestion},
    node_id::NodeId,
    random::Random,
    search::{Search, Space},
};

const MAZE_ROWS: usize = 5;
const MAZE_COLUMNS: usize = 5;
const WALLS: usize = 9;
const NAMES: [&str; 11] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K"];
const EDGES: usize = 14;
const STEPS: RangeInclusive<usize> = 4..=5;
/// Two nodes in a level give a choice of order, and more than three make the work dull.
const LEVEL_SIZES: RangeInclusive<usize> = 2..=3;

/// It tries until it has a path of a few steps, real choices of order, and a node that is met twice.
pub fn make(random: &mut Random, any: fn(&mut Random) -> Option<NetworkQuestion>) -> Exercise {
    loop {
        if let Some(exercise) = any(random).filter(has_good_shape).and_then(Exercise::on) {
            return exercise;
        }
    }
}

pub fn any_maze(random: &mut Random) -> Option<NetworkQuestion> {
    let mut maze = Maze::open(MAZE_ROWS, MAZE_COLUMNS);
    let mut any_cell = || NodeId::new(random.below(MAZE_ROWS * MAZE_COLUMNS));
    maze.move_start(any_cell());
    maze.move_end(any_cell());
    (0..WALLS).for_each(|_| maze.set_wall(any_cell(), true));
    Some(maze.into())
}

/// `None` if one of its ends has no edge.
pub fn any_graph(random: &mut Random) -> Option<NetworkQuestion> {
    let mut any_name = || NAMES[random.below(NAMES.len())];
    let lines: Vec<String> = (0..EDGES).map(|_| format!("{} - {}", any_name(), any_name())).collect();
    Draft::of_graph(&lines.join("\n"), [any_name(), any_name()], false, &[]).question().ok()
}

fn has_good_shape(NetworkQuestion { network, start, end }: &NetworkQuestion) -> bool {
    let trace = Search::BreadthFirst.run_on(network, *start, *end);
    let steps = trace.ladder.len().saturating_sub(1);
    let size_of = |level: usize| trace.entries.iter().filter(|entry| entry.depth as usize == level).count();
    let is_whole = Search::BreadthFirst.run_on(network, *start, None).entries.len() == network.nodes().count();
    // In a tree, each look finds a new node or the parent of the one taken.
    let looks: usize = trace.taken_nodes().map(|node| network.neighbours(node).len()).sum();
    let meets_one_twice = looks > trace.entries.len() - 1 + trace.steps.len().saturating_sub(1);
    STEPS.contains(&steps)
        && (1..steps).all(|level| LEVEL_SIZES.contains(&size_of(level)))
        && is_whole
        && meets_one_twice
}
