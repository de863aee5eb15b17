//! Jobs and their outcomes as the bytes that pass between the page and the worker. Both ends are one build.

use serde::{Deserialize, Serialize};

use super::{
    AddEnglish, AskJudge, AssessGame, ExplainNoLadder, ExportLadders, FindLongest, Job, JudgeMove, MakeExercises,
    MakeInput, MakeOwnExercise, MakePuzzle, MeasureCosts, Outcome, PickLadder, ReadList, ReviewGame, RunMistakes,
    Solve,
    code::{PackedJudge, packed_judge},
    job::{JobContext, ListReader},
    library::Library,
};

/// Gives `AnyJob` a variant for each job.
macro_rules! jobs {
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

jobs! {
    AddEnglish,
    ReadList,
    Solve,
    PickLadder,
    ExportLadders,
    ExplainNoLadder,
    MeasureCosts,
    FindLongest,
    RunMistakes,
    MakeExercises,
    MakeOwnExercise,
    AssessGame,
    JudgeMove,
    ReviewGame,
    MakePuzzle,
    MakeInput,
    AskJudge,
}

/// The worker's whole state.
#[derive(Default)]
pub struct Engine {
    library: Library,
    /// The reader is a third of the worker's download, so the default engine leaves it out.
    reader: Option<ListReader>,
    /// It is left out for the same reason.
    judge: Option<PackedJudge>,
}

impl Engine {
    pub fn with_reader() -> Self {
        Self { reader: Some(crate::words::reader::read), ..Self::default() }
    }

    /// It can do every job.
    pub fn full() -> Self {
        Self { judge: Some(packed_judge()), ..Self::with_reader() }
    }

    /// Takes the bytes of [`encode`], and returns those for [`decode`].
    pub fn answer(&mut self, request: &[u8], attachment: &str, progress: &mut dyn FnMut(f32)) -> Option<Vec<u8>> {
        let job: AnyJob = postcard::from_bytes(request).ok()?;
        let context = JobContext {
            library: &mut self.library,
            reader: self.reader,
            judge: &mut self.judge,
            attachment,
            progress,
        };
        job.run(context).ok()
    }
}

pub fn encode(job: AnyJob) -> Vec<u8> {
    postcard::to_allocvec(&job).unwrap_or_default()
}

/// `None` when the bytes are not a reply to this kind of job.
pub fn decode<J: Job>(reply: &[u8]) -> Option<Outcome<J::Output>> {
    postcard::from_bytes(reply).ok()
}
