//! Everything that can go wrong, kept as a type until it is shown.

mod alert;
mod sentences;

pub use alert::{ProblemAlert, ProblemNote};
pub use sentences::{file_size, no_ladder_reason};

use super::route::LinkError;
use crate::{
    browser::{lists::ListStoreError, worker::WorkerError},
    engine::{JobError, OwnList},
    judge::Language,
    network::{NetworkError, NetworkKind},
    puzzle::{Day, PuzzleKind},
    search::{Field, QuestionError, Search},
    words::reader::ReadError,
};

/// Its `Display` names the cause and what to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Link(LinkError),
    Worker(WorkerError),
    ListStore(ListStoreError),
    Network(NetworkError),
    /// The end of a graph is empty, and this search cannot do without one.
    NeedsEndNode(Search),
    /// A maze or a graph does not suit a search by hand.
    NoExercise,
    /// A download or the worker has been silent for too long. It may yet finish.
    Stalled,
    EmptyList,
    ListNotRead,
    SeveralFiles,
    ReadingCancelled,
    SearchCancelled,
    /// The list that was given is not the one that the link names.
    WrongList(OwnList),
    DefinitionDownload,
    ClueDownload,
    PuzzleDownload,
    LanguageNotKept(Language),
    NoLetterChosen,
    BeforeFirstPuzzle,
    FuturePuzzle(Day),
}

impl Problem {
    /// The word field that is at fault, if one is.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Worker(WorkerError::Job(JobError::Question(error))) => Some(error.field()),
            Self::Worker(WorkerError::Job(JobError::NeedsEnd(_)))
            | Self::NeedsEndNode(_)
            | Self::Network(NetworkError::UnknownEnd(_)) => Some(Field::End),
            Self::Network(NetworkError::UnknownStart(_)) => Some(Field::Start),
            _ => None,
        }
    }

    /// Whether the same thing may well work a second time.
    pub fn may_pass(&self) -> bool {
        matches!(
            self,
            Self::Stalled
                | Self::PuzzleDownload
                | Self::LanguageNotKept(_)
                | Self::DefinitionDownload
                | Self::ClueDownload
                | Self::Worker(
                    WorkerError::Stopped | WorkerError::DictionaryDownload | WorkerError::Job(JobError::DamagedList)
                )
        )
    }

    pub fn is_about_lengths(&self) -> bool {
        matches!(
            self,
            Self::Worker(WorkerError::Job(
                JobError::Question(QuestionError::Lengths { .. }) | JobError::RungLengths { .. }
            ))
        )
    }

    /// The maze or the graph that was given in place of a word list.
    pub fn lookalike(&self) -> Option<(NetworkKind, &str)> {
        let Self::Worker(WorkerError::Job(JobError::NotWords { kind, text })) = self else { return None };
        Some((*kind, text))
    }

    /// What a list can give in place of the puzzle that was asked for.
    pub fn other_puzzle(&self) -> Option<PuzzleKind> {
        let Self::Worker(WorkerError::Job(JobError::NoPuzzleFound { other, .. })) = self else { return None };
        *other
    }

    pub fn is_missing_list(&self) -> bool {
        matches!(self, Self::Worker(WorkerError::MissingList(_)))
    }

    pub fn is_wrong_encoding(&self) -> bool {
        matches!(self, Self::Worker(WorkerError::Job(JobError::Read(ReadError::NotUtf8 | ReadError::OtherEncoding(_)))))
    }
}

impl From<LinkError> for Problem {
    fn from(error: LinkError) -> Self {
        Self::Link(error)
    }
}

impl From<WorkerError> for Problem {
    fn from(error: WorkerError) -> Self {
        Self::Worker(error)
    }
}

impl From<NetworkError> for Problem {
    fn from(error: NetworkError) -> Self {
        Self::Network(error)
    }
}

impl From<ListStoreError> for Problem {
    fn from(error: ListStoreError) -> Self {
        Self::ListStore(error)
    }
}

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        Self::Worker(WorkerError::Job(JobError::Read(error)))
    }
}
