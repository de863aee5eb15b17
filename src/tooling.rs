//! Internals that the benchmarks and the puzzle script use. They are not part of the public API and may change.

pub use crate::{
    engine::{Extent, Library, List, OwnList, Refusal},
    puzzle::{Day, Grade, PuzzleKind, Vocabulary, daily::CYCLE, maker::Maker},
    random::Random,
    search::{Method, Question, Search, Trace},
    words::{Builtin, GradedWords, ListFile, Word},
};
