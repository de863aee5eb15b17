//! What a link that a student hands in can say.

use super::NetworkLink;
use crate::{
    engine::{ExerciseSource, Query},
    lesson::{exercise::ExerciseKind, practice::Move},
    node_id::NodeId,
};

/// Stands for `Move::Done`. Any other move is the number of a node.
const DONE: &str = "x";

/// An exercise, by what makes it.
#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseLink {
    Seeded(ExerciseKind, u32),
    Words(Query),
    Network(NetworkLink),
}

impl ExerciseLink {
    /// `None` if its maze or graph cannot be read.
    pub fn source(&self) -> Option<ExerciseSource> {
        Some(match self {
            Self::Seeded(kind, seed) => ExerciseSource::Seeded(*kind, *seed),
            Self::Words(query) => ExerciseSource::Words(query.clone()),
            Self::Network(link) => ExerciseSource::Network(link.draft().question().ok()?),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub exercise: ExerciseLink,
    pub student: String,
    /// The right ones.
    pub moves: Vec<Move>,
    pub wrong_moves: usize,
    pub hints: usize,
}

pub(super) fn moves_as_numbers(moves: &[Move]) -> String {
    let text = |choice: &Move| match choice {
        Move::Pick(node) => node.index().to_string(),
        Move::Done => DONE.to_owned(),
    };
    moves.iter().map(text).collect::<Vec<_>>().join(".")
}

pub(super) fn parse_moves(text: &str) -> Option<Vec<Move>> {
    let parse = |text: &str| {
        if text == DONE {
            Some(Move::Done)
        } else {
            text.parse().ok().map(|index: u16| Move::Pick(NodeId::new(index.into())))
        }
    };
    text.split_terminator('.').map(parse).collect()
}
