//! "You are the queue": the learner makes each move of the search, and a wrong one is explained.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
pub use super::wrong_move::WrongMove;
use crate::{
    node_id::NodeId,
    search::{EntryId, Replay, Trace},
    wording::{listed, strong},
};

/// The learner finds neighbours by eye, so there are no look-ups to count.
const NO_CHECKS: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Take this node from the queue or, once one is taken, add this neighbour.
    Pick(NodeId),
    /// The node taken has no more new neighbours.
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub exercise: Exercise,
    /// One step for each node taken, and one for each node added.
    trace: Trace,
    pub queue: Vec<EntryId>,
    /// The node taken, while its neighbours are being added.
    pub current: Option<EntryId>,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        let mut trace = Trace::rooted(exercise.start, None);
        if exercise.start == exercise.end && !exercise.is_refused {
            trace.ladder = vec![EntryId::START];
        }
        Self { exercise, trace, queue: vec![EntryId::START], current: None }
    }

    pub fn position(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn is_over(&self) -> bool {
        self.exercise.is_refused || self.has_finished_level_of_end() || self.has_run_out()
    }

    /// As in the pseudocode and on the stage, the level that holds the end is completed.
    fn has_finished_level_of_end(&self) -> bool {
        let Some(&end) = self.trace.ladder.last() else { return false };
        let depth_of = |id| self.trace.entry(id).depth;
        self.current.is_none() && self.queue.iter().all(|&id| depth_of(id) == depth_of(end))
    }

    /// Empty until the end has joined the queue.
    pub fn ladder(&self) -> Vec<String> {
        self.trace.ladder.iter().map(|&id| self.text(id)).collect()
    }

    fn has_run_out(&self) -> bool {
        self.queue.is_empty() && self.current.is_none()
    }

    pub fn text(&self, id: EntryId) -> String {
        self.exercise.text(self.node_of(id))
    }

    fn name(&self, id: EntryId) -> String {
        strong(self.text(id))
    }

    fn node_of(&self, id: EntryId) -> NodeId {
        self.trace.entry(id).node
    }

    /// A node has an entry once it is seen.
    fn entry_of(&self, node: NodeId) -> Option<EntryId> {
        self.trace.ids().find(|&id| self.node_of(id) == node)
    }

    /// In order.
    fn unseen_neighbours(&self, id: EntryId) -> Vec<NodeId> {
        let mut nodes = self.exercise.ids();
        nodes.retain(|&node| self.exercise.leads(self.node_of(id), node) && self.entry_of(node).is_none());
        nodes
    }

    pub fn prompt(&self) -> String {
        let terms = self.exercise.terms();
        let end = strong(self.exercise.text(self.exercise.end));
        if self.exercise.is_refused {
            format!("{end} is not in the list and this rule says it must be, so the answer is 0 with no search.")
        } else if self.has_finished_level_of_end() {
            let ladder = self.ladder();
            format!(
                "You reached {end}. The parents give {}: {}.",
                strong(ladder.join(" → ")),
                terms.length(ladder.len())
            )
        } else if self.has_run_out() {
            format!("The queue is empty and {end} never joined it, so there is no {}.", terms.path())
        } else if let Some(current) = self.current {
            format!("Which {}s join the queue from {}?", terms.node(), self.name(current))
        } else {
            format!("Which {} leaves the queue next?", terms.node())
        }
    }

    /// Says what the move did, or else why it is wrong; a wrong move changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<String, WrongMove> {
        match (choice, self.current) {
            (Move::Pick(node), None) => self.take(node),
            (Move::Pick(node), Some(current)) => self.add(current, node),
            (Move::Done, Some(current)) => self.finish_turn(current),
            (Move::Done, None) => Err(WrongMove::NothingTaken),
        }
    }

    fn take(&mut self, node: NodeId) -> Result<String, WrongMove> {
        let id = self.entry_of(node).ok_or(WrongMove::NotInQueue(node))?;
        let place = self.queue.iter().position(|&waiting| waiting == id).ok_or(WrongMove::TakenBefore(node))?;
        self.check_is_next(id)?;

        self.queue.remove(place);
        self.current = Some(id);
        self.trace.end_step(id, NO_CHECKS);
        let mut account = format!("{} leaves the queue.", self.name(id));
        if place > 0 {
            let noun = self.exercise.terms().node();
            account += &format!(" It joined in the same turn as the front {noun}, and could have been added first.");
        }
        Ok(account)
    }

    /// Nodes that joined from the same parent could have joined in any order, so any of them may be next.
    fn check_is_next(&self, id: EntryId) -> Result<(), WrongMove> {
        let front = self.trace.entry(self.queue[0]);
        let picked = self.trace.entry(id);
        if front.parent == picked.parent {
            Ok(())
        } else if front.depth < picked.depth {
            Err(WrongMove::LaterLevel {
                picked: picked.node,
                level: picked.depth,
                front: front.node,
                front_level: front.depth,
            })
        } else {
            let [parent, front_parent] = [picked.parent, front.parent].map(|id| self.node_of(id));
            Err(WrongMove::LaterParent { picked: picked.node, parent, front: front.node, front_parent })
        }
    }

    fn add(&mut self, current: EntryId, node: NodeId) -> Result<String, WrongMove> {
        self.check_is_new_neighbour(self.node_of(current), node)?;

        let id = self.trace.next_id();
        self.trace.add_children(current, &[node]);
        self.trace.end_step(current, NO_CHECKS);
        self.queue.push(id);
        let mut account =
            format!("{} joins the back of the queue, in level {}.", self.name(id), self.trace.entry(id).depth);
        if node == self.exercise.end {
            self.trace.ladder = self.trace.path_to(id);
            account += &format!(" It is the end {}. Finish this level, and then stop.", self.exercise.terms().node());
        }
        Ok(account)
    }

    fn check_is_new_neighbour(&self, taken: NodeId, picked: NodeId) -> Result<(), WrongMove> {
        if picked == taken {
            Err(WrongMove::SameNode(picked))
        } else if !self.exercise.leads(taken, picked) {
            Err(WrongMove::NotANeighbour { picked, taken })
        } else if let Some(seen) = self.entry_of(picked) {
            Err(WrongMove::AlreadySeen { picked, taken, is_waiting: self.queue.contains(&seen) })
        } else {
            Ok(())
        }
    }

    fn finish_turn(&mut self, current: EntryId) -> Result<String, WrongMove> {
        let missed = self.unseen_neighbours(current);
        if let Some(&first) = missed.first() {
            return Err(WrongMove::NeighboursMissed { taken: self.node_of(current), missed: missed.len(), first });
        }
        self.current = None;
        Ok(format!("{} has nothing more to add.", self.name(current)))
    }

    /// The move that a search would make which takes neighbours in order. The search must not be over.
    pub fn right_move(&self) -> Move {
        let Some(current) = self.current else {
            return Move::Pick(self.node_of(self.queue[0]));
        };
        self.unseen_neighbours(current).first().map_or(Move::Done, |&node| Move::Pick(node))
    }

    /// A copy in which the rest of the search has been done.
    pub fn completed(&self) -> Self {
        let mut copy = self.clone();
        while !copy.is_over() {
            copy.play(copy.right_move()).expect("the right move is always accepted");
        }
        copy
    }

    /// The learner's moves and then the rest of the search, so that the picture has its final shape from the start.
    pub fn replay(&self) -> Replay {
        self.exercise.replay(self.completed().trace)
    }

    /// For an answer key: each node taken, with those that it adds.
    pub fn turns(&self) -> Vec<String> {
        let mut taken: Vec<EntryId> = self.trace.steps.iter().map(|step| step.expanded).collect();
        // One turn is several steps in a row.
        taken.dedup();
        taken.into_iter().map(|id| self.describe_turn(id)).collect()
    }

    fn describe_turn(&self, taken: EntryId) -> String {
        // The start is its own parent, but it did not add itself.
        let children = self.trace.ids().filter(|&id| id != taken && self.trace.entry(id).parent == taken);
        let added: Vec<String> = children.map(|id| self.text(id)).collect();
        let names = if added.is_empty() { "nothing".into() } else { listed(&added, added.len()) };
        format!("{} adds {names}", self.name(taken))
    }
}
