//! Why a maze or a graph has no path, and what would make one.

use serde::{Deserialize, Serialize};

use super::{Search, Terms};
use crate::{
    network::{Maze, Network},
    node_id::NodeId,
    wording::{agree, counted, strong},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoPath {
    /// Names between asterisks are set in bold.
    pub reason: String,
    /// A wall without which there would be a path.
    pub wall_in_the_way: Option<NodeId>,
}

impl NoPath {
    pub fn between(network: &Network, start: NodeId, end: NodeId) -> Self {
        let from_start = reached(network, start);
        let from_end = reached(network, end);
        let terms = Terms::of(network);
        let [first, last] = [start, end].map(|node| strong(network.name(node)));
        let others = |is_reached: &[bool]| match is_reached.iter().filter(|&&is_reached| is_reached).count() - 1 {
            0 => format!("no other {}", terms.node()),
            count => counted(count, &format!("other {}", terms.node())),
        };
        let reach = format!("{first} can reach {}", others(&from_start));
        let reason = if terms == (Terms::Graph { is_directed: true }) {
            let arriving = network.backward(end).len();
            let way_back = if from_end[start.index()] {
                format!(" There is a path the other way, from {last} to {first}.")
            } else {
                String::new()
            };
            let arrival = match arriving {
                0 => format!("no arrow points to {last}"),
                _ => format!(
                    "the {} to {last} {} from beyond its reach",
                    agree(arriving, "one arrow", "arrows"),
                    agree(arriving, "comes", "all come")
                ),
            };
            format!("{reach}, and {arrival}.{way_back}")
        } else {
            format!("{reach}, and {last} can reach {}. Nothing joins the two groups.", others(&from_end))
        };
        Self { reason, wall_in_the_way: network.maze().and_then(|maze| wall_between(maze, &from_start, &from_end)) }
    }
}

/// For each id, whether `root` can reach it.
fn reached(network: &Network, root: NodeId) -> Vec<bool> {
    let mut is_reached = vec![false; network.id_count()];
    for entry in Search::BreadthFirst.run_on(network, root, None).entries {
        is_reached[entry.node.index()] = true;
    }
    is_reached
}

/// Of the walls that touch both groups, the one that is least out of the way.
fn wall_between(maze: &Maze, first: &[bool], second: &[bool]) -> Option<NodeId> {
    let touches = |wall: NodeId, group: &[bool]| maze.neighbours(wall).iter().any(|cell| group[cell.index()]);
    let walls = (0..first.len()).map(NodeId::new).filter(|&id| maze.is_wall(id));
    let detour =
        |&wall: &NodeId| maze.steps_without_walls(maze.start(), wall) + maze.steps_without_walls(wall, maze.end());
    walls.filter(|&wall| touches(wall, first) && touches(wall, second)).min_by_key(detour)
}
