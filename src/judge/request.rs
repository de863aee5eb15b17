//! What the page and the judge say to each other.

use serde::{Deserialize, Serialize};

use super::{input::LadderInput, language::Language, report::JudgeReport};
use crate::{
    search::Rule,
    words::{Builtin, ListFile},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LearnerProgram {
    pub language: Language,
    pub source: String,
}

/// The text of two shipped word files. A text that is not such a file makes the judge invent its words instead.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnglishTexts {
    /// Of [`Self::SHORT_FILE`], for small inputs that are easy to read.
    pub short: String,
    /// Of [`Self::LONG_FILE`], for the 5,000-word input.
    pub long: String,
}

impl EnglishTexts {
    pub const SHORT_FILE: ListFile = ListFile { list: Builtin::Standard, length: 3 };
    pub const LONG_FILE: ListFile = ListFile { list: Builtin::Large, length: 5 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TestFormat {
    Json,
    Java,
    Cpp,
    Python,
    JavaScript,
}

impl TestFormat {
    pub const ALL: [Self; 5] = [Self::Java, Self::Cpp, Self::Python, Self::JavaScript, Self::Json];

    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "JSON",
            Self::Java => "Java",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JudgeRequest {
    /// Runs the program on one input, and follows its search.
    Run { program: LearnerProgram, input: LadderInput, rule: Rule },
    /// Judges the program on generated inputs. For a mark, it goes on past a failure to count all that pass.
    Check { program: LearnerProgram, rule: Rule, english: EnglishTexts, is_for_mark: bool },
    /// Follows a log of the words that some program took from its queue. It needs no sandbox.
    Printed { log: String, input: LadderInput, rule: Rule },
    /// Writes the cases of Check as a file. It needs no sandbox. `provided` is the bundle of JavaScript's libraries.
    Tests { format: TestFormat, rule: Rule, english: EnglishTexts, provided: String },
}

/// From the page to the judge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JudgeMessage {
    /// Drops any request that is under way, so Stop needs no message.
    Start(JudgeRequest),
    /// Answers the last [`JudgeReply::Ask`].
    Resume(SandboxOutput),
}

/// From the judge to the page: one for each [`JudgeMessage`].
#[derive(Debug, Serialize, Deserialize)]
pub enum JudgeReply {
    Ask(SandboxOrder),
    /// Ends a Run, a Check or a reading of printed words.
    Done(Box<JudgeReport>),
    /// Ends a request for tests.
    File(TestFile),
    /// Why the request cannot be met, such as two ends of different lengths. It is a sentence for an alert.
    Refused(String),
}

/// One call of a runner in `static/sandbox/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SandboxOrder {
    /// JSON text for the runner's `run`. The page need not look inside.
    pub request: String,
    /// End the worker if `run` has not returned this long after it was called. Loading Python does not count.
    pub time_limit_ms: u32,
    /// What the judge is doing, for a status line: "Shrinking the failing input".
    pub activity: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SandboxOutput {
    /// The strings that the runner posted, in order.
    pub messages: Vec<String>,
    /// `run` did not return: the worker ran out of time, sent too much, threw or died.
    pub was_ended: bool,
}

impl SandboxOutput {
    /// End a worker whose messages for one order come to more than this. A runner stays well below it.
    pub const MOST_BYTES: usize = 32 << 20;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestFile {
    pub name: String,
    pub media_type: String,
    /// It begins with how to run it.
    pub text: String,
}
