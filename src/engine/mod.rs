//! What the page can ask of the worker, and the state that answers. It does no I/O: when it lacks a list, it says
//! which, and the page supplies it and asks again.

mod about;
mod code;
mod error;
mod explain;
mod fill;
mod graph;
mod job;
mod ladders;
mod learn;
mod library;
mod list_choice;
mod lists;
mod network;
mod play;
mod protocol;
mod puzzles;
mod query;
mod solve;
mod summary;
#[cfg(test)]
mod tests;

pub use about::{FarPair, FindFarthest, FindNeighbours, ListFacts, ListSlice, SurveyList, WordCount};
pub use code::{MOST_INPUT_WORDS, MakeInput};
pub use error::{JobError, Outcome, Reach, Refusal};
pub use explain::{Costs, ExplainNoLadder, MeasureCosts};
pub use fill::{FillRungs, Filled, MakeUnique};
pub use graph::{LayOutGraph, MakeExample};
pub use job::Job;
pub use ladders::{EXPORT_CAP, ExportLadders, Ladder, PickLadder};
pub use learn::{ExerciseSource, MakeExercises, MakeOwnExercise, MarkHandIns, MistakeReport, RunMistakes, ShownRun};
#[cfg(feature = "tooling")]
pub use library::{Extent, Library};
pub use list_choice::{FileFacts, List, OwnList};
pub use lists::{AddListFile, ReadList};
pub use network::{SolveAny, SolveNetwork};
pub use play::{AssessGame, Assessment, JudgeMove, ReviewGame};
pub use protocol::{AnyJob, Engine, decode, encode};
pub use puzzles::{MakePuzzle, MakePuzzleSet, SetPuzzle, puzzle_lengths};
pub use query::Query;
pub use solve::{Answer, Solve, Solved};
pub use summary::{ListSummary, fits_in_text_box};
