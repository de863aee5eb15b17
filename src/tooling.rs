//! Internals that the benchmarks and the puzzle script use. They are not part of the public API and may change.

pub use crate::{
    puzzle::{Day, Grade, daily::CYCLE, maker::Maker},
    random::Random,
    search::{Graph, Method, Question, Search, Trace, longest_ladder},
    words::{Builtin, GradedWords, Lexicon, Word, WordId},
};
