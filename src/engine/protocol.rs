//! Jobs and their outcomes as the bytes that pass between the page and the worker. Both ends are one build.

use serde::{Deserialize, Serialize};

use super::{
    AddListFile, AssessGame, ExplainNoLadder, ExportLadders, FillRungs, FindFarthest, FindNeighbours, Job, JudgeMove,
    LayOutGraph, MakeExample, MakeExercises, MakeInput, MakeOwnExercise, MakePuzzle, MakePuzzleSet, MakeUnique,
    MarkHandIns, MeasureCosts, Outcome, PickLadder, ReadList, ReviewGame, RunMistakes, Solve, SolveAny, SolveNetwork,
    SurveyList, job::JobContext, library::Library,
};
use crate::judge::{Judge, JudgeMessage};

/// Makes `AnyJob`, with a variant for each of these jobs.
macro_rules! any_job {
    ($($job:ident,)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum AnyJob {
            $($job($job),)*
        }

        $(impl From<$job> for AnyJob {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*

        impl AnyJob {
            fn run(self, context: JobContext) -> postcard::Result<Vec<u8>> {
                match self {
                    $(Self::$job(job) => postcard::to_allocvec(&job.run(context)),)*
                }
            }
        }
    };
}

any_job! {
    AddListFile,
    AssessGame,
    ExplainNoLadder,
    ExportLadders,
    FillRungs,
    FindFarthest,
    FindNeighbours,
    JudgeMessage,
    JudgeMove,
    LayOutGraph,
    MakeExample,
    MakeExercises,
    MakeInput,
    MakeOwnExercise,
    MakePuzzle,
    MakePuzzleSet,
    MakeUnique,
    MarkHandIns,
    MeasureCosts,
    PickLadder,
    ReadList,
    ReviewGame,
    RunMistakes,
    Solve,
    SolveAny,
    SolveNetwork,
    SurveyList,
}

/// The worker's whole state.
#[derive(Default)]
pub struct Engine {
    library: Library,
    judge: Judge,
}

impl Engine {
    /// Takes the bytes of [`encode`], and returns those for [`decode`].
    pub fn answer(&mut self, request: &[u8], attachment: &str, progress: &mut dyn FnMut(f32)) -> Option<Vec<u8>> {
        let job: AnyJob = postcard::from_bytes(request).ok()?;
        job.run(JobContext { library: &mut self.library, judge: &mut self.judge, attachment, progress }).ok()
    }
}

pub fn encode(job: AnyJob) -> Vec<u8> {
    postcard::to_allocvec(&job).unwrap_or_default()
}

/// `None` when the bytes are not a reply to this kind of job.
pub fn decode<J: Job>(reply: &[u8]) -> Option<Outcome<J::Output>> {
    postcard::from_bytes(reply).ok()
}
