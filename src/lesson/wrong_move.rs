//! The ways to go wrong in a search done by hand, and what the learner is told of each.

use super::exercise::{Exercise, Nodes};
use crate::{
    node_id::NodeId,
    search::Terms,
    wording::{agree, counted, strong},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongMove {
    NothingTaken,
    // In taking a node from the queue.
    NotInQueue(NodeId),
    TakenBefore(NodeId),
    LaterLevel { picked: NodeId, level: u32, front: NodeId, front_level: u32 },
    LaterParent { picked: NodeId, parent: NodeId, front: NodeId, front_parent: NodeId },
    // In adding the neighbours of the node taken.
    SameNode(NodeId),
    NotANeighbour { picked: NodeId, taken: NodeId },
    AlreadySeen { picked: NodeId, taken: NodeId, is_waiting: bool },
    NeighboursMissed { taken: NodeId, missed: usize, first: NodeId },
}

impl WrongMove {
    /// Names between asterisks are set in bold.
    pub fn sentence(self, exercise: &Exercise) -> String {
        let name = |node: NodeId| strong(exercise.text(node));
        let (noun, unit) = (exercise.terms().node(), exercise.terms().unit());
        match self {
            Self::NothingTaken => format!("Take a {noun} from the queue first."),
            Self::NotInQueue(picked) => {
                format!("{} is not in the queue: no {noun} taken so far has added it.", name(picked))
            }
            Self::TakenBefore(picked) => {
                format!("{} has had its turn. Each {noun} leaves the queue once.", name(picked))
            }
            Self::LaterLevel { picked, level, front, front_level } => {
                let [picked, front] = [picked, front].map(name);
                format!(
                    "{front} has waited longer than {picked}: level {front_level} must be finished before level {level}."
                )
            }
            Self::LaterParent { picked, parent, front, front_parent } => {
                let [picked, parent, front, front_parent] = [picked, parent, front, front_parent].map(name);
                format!(
                    "{front} has waited longer than {picked}: it joined from {front_parent}, which was taken before {parent}."
                )
            }
            Self::SameNode(picked) => {
                format!("{} is the {noun} that you took. Look for {noun}s {unit} from it.", name(picked))
            }
            Self::NotANeighbour { picked, taken } => no_neighbour(exercise, picked, taken),
            Self::AlreadySeen { picked, taken, is_waiting } => {
                let [picked, taken] = [picked, taken].map(name);
                let state = if is_waiting { "is waiting in the queue" } else { "has had its turn" };
                format!(
                    "{picked} is {unit} from {taken}, but it is already seen: it {state}. A {noun} joins only once."
                )
            }
            Self::NeighboursMissed { taken, missed, first } => format!(
                "{} {unit} from {} {} not been seen. {}",
                counted(missed, noun),
                name(taken),
                agree(missed, "has", "have"),
                where_to_look(exercise, taken, first)
            ),
        }
    }
}

fn no_neighbour(exercise: &Exercise, picked: NodeId, taken: NodeId) -> String {
    let [picked_name, taken_name] = [picked, taken].map(|node| strong(exercise.text(node)));
    match (&exercise.nodes, exercise.terms()) {
        (Nodes::Words(words), _) => {
            let differences = words.distance(taken, picked);
            format!(
                "{picked_name} differs from {taken_name} in {differences} letters. A neighbour differs in exactly one."
            )
        }
        (_, Terms::Maze) => {
            format!("{picked_name} shares no side with {taken_name}. A step goes up, left, right or down.")
        }
        _ if exercise.leads(picked, taken) => {
            format!("That arrow points from {picked_name} to {taken_name}, and cannot be followed back.")
        }
        _ => format!("No edge leads from {taken_name} to {picked_name}."),
    }
}

fn where_to_look(exercise: &Exercise, taken: NodeId, missed: NodeId) -> String {
    match (&exercise.nodes, exercise.terms()) {
        (Nodes::Words(words), _) => format!("Try changing letter {}.", words.step(taken, missed).unwrap_or(0) + 1),
        (_, Terms::Maze) => "Look up, left, right and down.".into(),
        _ => "Follow each edge that leads from it.".into(),
    }
}
