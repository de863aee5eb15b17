//! The text of the lesson. Words between asterisks are set in bold.

mod basics;
mod onward;
mod shortest;
mod speed;

pub use super::quiz::QuizQuestion;

/// Past the end of any search, so the stage stops at its last step.
const LAST_STEP: usize = usize::MAX;

pub struct Chapter {
    /// Its name in links.
    pub id: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    pub activity: Activity,
    /// Stored progress counts them, so a new one goes last.
    pub questions: &'static [QuizQuestion],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Quiz,
    Practice,
    OwnProgram,
}

pub const CHAPTERS: [Chapter; 12] = [
    basics::GRAPH,
    basics::LEVELS,
    basics::QUEUE,
    basics::SEEN,
    basics::PARENTS,
    shortest::WHY_SHORTEST,
    shortest::DEPTH_FIRST,
    speed::COST,
    speed::NEIGHBOURS,
    speed::BOTH_ENDS,
    onward::MAZES,
    onward::WRITE,
];
