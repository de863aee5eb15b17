//! Jobs and their outcomes as the bytes that pass between the page and the worker. Both ends are one build.

use serde::{Deserialize, Serialize};

use super::{
    AddEnglish, AskJudge, AssessGame, ExplainNoLadder, ExportLadders, FillRungs, FindLongest, Job, JudgeMove,
    LayOutGraph, MakeExample, MakeExercises, MakeInput, MakeOwnExercise, MakePuzzle, MakePuzzleSet, MakeUnique,
    MeasureCosts, Outcome, PickLadder, ReadList, Refusal, ReviewGame, RunMistakes, Solve, code::PackedJudge,
    job::JobContext, library::Library,
};

/// Makes an enum with a variant for each job. `$into_any` turns it into an `AnyJob`.
macro_rules! jobs {
    ($group:ident, $into_any:path; $($job:ident,)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum $group {
            $($job($job),)*
        }

        $(impl From<$job> for AnyJob {
            fn from(job: $job) -> Self {
                $into_any($group::$job(job))
            }
        })*

        impl $group {
            fn run(self, context: JobContext) -> postcard::Result<Vec<u8>> {
                match self {
                    $(Self::$job(job) => postcard::to_allocvec(&job.run(context)),)*
                }
            }
        }
    };
}

#[derive(Serialize, Deserialize)]
pub enum AnyJob {
    Basic(BasicJob),
    /// The worker of a first visit is spared the code for these.
    Further(FurtherJob),
}

jobs! {
    BasicJob, AnyJob::Basic;
    AddEnglish,
    Solve,
    PickLadder,
}

jobs! {
    FurtherJob, AnyJob::Further;
    ReadList,
    ExportLadders,
    ExplainNoLadder,
    AssessGame,
    JudgeMove,
    AskJudge,
    MeasureCosts,
    FindLongest,
    LayOutGraph,
    MakeExample,
    FillRungs,
    MakeUnique,
    MakePuzzleSet,
    RunMistakes,
    MakeExercises,
    MakeOwnExercise,
    ReviewGame,
    MakePuzzle,
    MakeInput,
}

type FurtherRunner = fn(FurtherJob, JobContext) -> postcard::Result<Vec<u8>>;

/// The worker's whole state.
#[derive(Default)]
pub struct Engine {
    library: Library,
    /// It is made when it is first asked.
    judge: Option<PackedJudge>,
    /// The default engine has none, so its worker links none of those jobs.
    further: Option<FurtherRunner>,
}

impl Engine {
    /// It can do every job.
    pub fn full() -> Self {
        Self { further: Some(FurtherJob::run), ..Self::default() }
    }

    /// Takes the bytes of [`encode`], and returns those for [`decode`].
    pub fn answer(&mut self, request: &[u8], attachment: &str, progress: &mut dyn FnMut(f32)) -> Option<Vec<u8>> {
        let job: AnyJob = postcard::from_bytes(request).ok()?;
        let context = JobContext { library: &mut self.library, judge: &mut self.judge, attachment, progress };
        let reply = match (job, self.further) {
            (AnyJob::Basic(job), _) => job.run(context),
            (AnyJob::Further(job), Some(run)) => run(job, context),
            (AnyJob::Further(_), None) => postcard::to_allocvec(&Outcome::<()>::Err(Refusal::NeedsFullWorker)),
        };
        reply.ok()
    }
}

pub fn encode(job: AnyJob) -> Vec<u8> {
    postcard::to_allocvec(&job).unwrap_or_default()
}

/// `None` when the bytes are not a reply to this kind of job.
pub fn decode<J: Job>(reply: &[u8]) -> Option<Outcome<J::Output>> {
    postcard::from_bytes(reply).ok()
}
