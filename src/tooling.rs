//! Internals that the benchmarks and the puzzle script use. They are not part of the public API and may change.

pub use crate::{
    engine::{Extent, Library, List, OwnList, Refusal},
    puzzle::{Day, Grade, daily::CYCLE, maker::Maker},
    random::Random,
    search::{Method, Question, Search, Trace},
    words::{Builtin, EnglishFile, GradedWords, Word},
};
