//! Why a job gave no answer. The page puts these into words.

use serde::{Deserialize, Serialize};

use super::OwnList;
use crate::{
    network::NetworkKind,
    puzzle::{PuzzleKind, game::MoveError},
    search::{Method, QuestionError, Search},
    words::{
        ListFile, WordError,
        reader::{ReadError, Skipped},
    },
};

pub type Outcome<T> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    Error(JobError),
    /// Send `AddListFile` for each of these files, and ask again.
    NeedsFiles(Vec<ListFile>),
    /// Send `ReadList` for this list, and ask again.
    NeedsList(OwnList),
}

/// Something that the user can put right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobError {
    Question(QuestionError),
    /// The end word is empty, and this search cannot do without one.
    NeedsEnd(Search),
    AvoidedWord {
        text: String,
        error: WordError,
    },
    Read(ReadError),
    /// `skipped` is what the list held instead, if anything.
    NoWords {
        skipped: Option<Skipped>,
    },
    /// The list is plainly a maze or a graph. Its text comes back, for the page that can search it.
    NotWords {
        kind: NetworkKind,
        text: String,
    },
    DamagedList,
    TooManyChecks {
        method: Method,
        checks: u64,
    },
    TooDenseForMistakes,
    TooLongForExercise {
        words: usize,
    },
    TooLongForExample {
        length: usize,
    },
    RungLengths {
        shortest: usize,
        longest: usize,
    },
    AnswerDoesNotFit,
    TooManyWays,
    SameEnds,
    EndNotListed,
    NothingToPlay {
        start: Reach,
        end: Reach,
    },
    UnreadableMoves,
    Move(MoveError),
    NoPuzzleFound {
        wanted: PuzzleKind,
        /// In the list, with that length.
        words: usize,
        /// One that the list can give.
        other: Option<PuzzleKind>,
    },
}

/// How far one end of a search that has no ladder gets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reach {
    pub word: String,
    /// The other words that it can reach.
    pub others: usize,
    pub has_avoided_neighbour: bool,
}

impl From<JobError> for Refusal {
    fn from(error: JobError) -> Self {
        Self::Error(error)
    }
}

impl From<QuestionError> for Refusal {
    fn from(error: QuestionError) -> Self {
        Self::Error(JobError::Question(error))
    }
}
