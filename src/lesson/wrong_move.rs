//! The ways to go wrong in a search done by hand, and what the learner is told of each.

use crate::wording::{agree, counted};

/// Words between asterisks are set in bold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WrongMove {
    #[error("Take a word from the queue first.")]
    NothingTaken,

    // In taking a word from the queue.
    #[error("*{word}* is not in the queue: no word taken so far has added it.")]
    NotInQueue { word: String },
    #[error("*{word}* has had its turn. Each word leaves the queue once.")]
    TakenBefore { word: String },
    #[error("*{front}* has waited longer than *{word}*: level {front_level} must be finished before level {level}.")]
    LaterLevel { word: String, level: u32, front: String, front_level: u32 },
    #[error(
        "*{front}* has waited longer than *{word}*: it joined from *{front_parent}*, which was taken before *{parent}*."
    )]
    LaterParent { word: String, parent: String, front: String, front_parent: String },

    // In adding the neighbours of the word taken.
    #[error("*{word}* is the word that you took. Look for words one letter from it.")]
    SameWord { word: String },
    #[error("*{word}* differs from *{taken}* in {differences} letters. A neighbour differs in exactly one.")]
    NotANeighbour { word: String, taken: String, differences: u32 },
    #[error(
        "*{word}* is one letter from *{taken}*, but it is already seen: it {}. A word joins only once.",
        if *.is_waiting { "is waiting in the queue" } else { "has had its turn" }
    )]
    AlreadySeen { word: String, taken: String, is_waiting: bool },
    #[error(
        "{} one letter from *{taken}* {} not been seen. Try changing letter {letter_number}.",
        counted(*.missed, "word"),
        agree(*.missed, "has", "have")
    )]
    NeighboursMissed { taken: String, missed: usize, letter_number: usize },
}
