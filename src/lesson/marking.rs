//! Plays the moves that a student has handed in, to see whether they are a right search.

use serde::{Deserialize, Serialize};

use super::{
    exercise::Exercise,
    practice::{Move, Practice},
};
use crate::wording::counted;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// "pin to bar".
    pub ends: String,
    /// Why the moves are not a whole and right search. Names between asterisks are set in bold.
    pub fault: Option<String>,
}

impl Mark {
    pub fn of(exercise: Exercise, moves: &[Move]) -> Self {
        let ends = format!("{} to {}", exercise.text(exercise.start), exercise.text(exercise.end));
        Self { ends, fault: fault_in(Practice::new(exercise), moves) }
    }
}

fn fault_in(mut practice: Practice, moves: &[Move]) -> Option<String> {
    let nodes = practice.exercise.ids();
    for (number, &choice) in (1..).zip(moves) {
        if practice.is_over() {
            return Some(format!("Move {number} comes after the search is over."));
        } else if matches!(choice, Move::Pick(node) if !nodes.contains(&node)) {
            return Some(format!(
                "Move {number} is to a {} that this exercise lacks.",
                practice.exercise.terms().node()
            ));
        } else if let Err(wrong) = practice.play(choice) {
            return Some(format!("Move {number} is wrong. {}", wrong.sentence(&practice.exercise)));
        }
    }
    (!practice.is_over())
        .then(|| format!("It stops after {}, before the search is over.", counted(moves.len(), "move")))
}
