//! What the page can ask of the worker, and the state that answers. It does no I/O: when it lacks a list, it says
//! which, and the page supplies it and asks again.

mod explain;
mod learn;
mod library;
mod lists;
mod play;
mod query;
mod solve;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use explain::{Costs, ExplainNoLadder, FindLongest, MeasureCosts, NoLadder};
pub use learn::{MakeExercises, MistakeReport, OwnExercise, RunMistakes};
pub use lists::{AddEnglish, CountLetters, ListSummary, ReadList};
pub use play::{JudgeMove, MakePuzzle, Stand, Stood};
pub use query::{List, Query};
pub use solve::{Answer, EXPORT_CAP, ExportLadders, Ladder, PickLadder, Solve, Solved};

use crate::{
    search::{Field, QuestionError},
    words::EnglishFile,
};
use library::Library;

/// Something that the user can put right. The message names the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub message: String,
    pub field: Option<Field>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), field: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Problem(Problem),
    /// Send [`AddEnglish`] for this file, and ask again.
    NeedsEnglish(EnglishFile),
    /// Send [`ReadList`] for the list with this digest, and ask again.
    NeedsList(String),
}

impl From<QuestionError> for Refusal {
    fn from(error: QuestionError) -> Self {
        Self::Problem(Problem { message: error.to_string(), field: Some(error.field()) })
    }
}

fn refuse(message: impl Into<String>) -> Refusal {
    Refusal::Problem(Problem::new(message))
}

pub type Outcome<T> = Result<T, Refusal>;

pub struct Context<'a> {
    library: &'a mut Library,
    /// The text of the file that came with the request, if one did.
    attachment: &'a str,
    progress: &'a mut dyn FnMut(f32),
}

pub trait Job: Serialize + DeserializeOwned {
    type Output: Serialize + DeserializeOwned;

    fn run(self, context: Context) -> Outcome<Self::Output>;
}

/// A job's number in a request. Each side then links only its own half of the code for each job.
pub trait Numbered: Job {
    const NUMBER: u8;
}

#[derive(Default)]
pub struct Engine {
    library: Library,
}

macro_rules! jobs {
    ($($number:literal $job:ident),*) => {
        $(impl Numbered for $job {
            const NUMBER: u8 = $number;
        })*

        impl Engine {
            /// Takes the bytes of [`encode`], and returns those for [`decode`].
            pub fn answer(&mut self, request: &[u8], attachment: &str, progress: &mut dyn FnMut(f32)) -> Vec<u8> {
                let context = Context { library: &mut self.library, attachment, progress };
                match request {
                    $([$number, job @ ..] => run_encoded::<$job>(job, context),)*
                    _ => Vec::new(),
                }
            }
        }
    };
}

jobs!(
    0 AddEnglish, 1 ReadList, 2 Solve, 3 PickLadder, 4 ExportLadders, 5 ExplainNoLadder, 6 MeasureCosts, 7 FindLongest,
    8 RunMistakes, 9 MakeExercises, 10 OwnExercise, 11 Stand, 12 JudgeMove, 13 MakePuzzle, 14 CountLetters
);

fn run_encoded<J: Job>(job: &[u8], context: Context) -> Vec<u8> {
    postcard::from_bytes::<J>(job).and_then(|job| postcard::to_allocvec(&job.run(context))).unwrap_or_default()
}

pub fn encode<J: Numbered>(job: &J) -> Vec<u8> {
    postcard::to_extend(job, vec![J::NUMBER]).unwrap_or_default()
}

pub fn decode<J: Job>(reply: &[u8]) -> Outcome<J::Output> {
    postcard::from_bytes(reply)
        .unwrap_or_else(|_| Err(refuse("The search worker’s reply made no sense. Reload the page.")))
}

/// The refusal in the reply to any job, if that is what it holds.
pub fn refusal_in(reply: &[u8]) -> Option<Refusal> {
    // Read as a job with no output, a reply is its tag and its refusal; postcard ignores what is left over.
    decode::<AddEnglish>(reply).err()
}
