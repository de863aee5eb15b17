//! Runs a learner's own program, judges it, follows its search and says where it goes wrong. docs/judge.md has the
//! method.
//!
//! The judge does no I/O. The page sends [`JudgeMessage::Start`] to a [`Judge`], and for as long as the reply is
//! [`JudgeReply::Ask`], it has the sandbox carry out the order and sends back [`JudgeMessage::Resume`].
//!
//! The sandbox carries out an order with one synchronous call of the runner in `static/sandbox/LANGUAGE/`, and sends
//! back the strings that it posts. [`protocol`] has both. A runner serves one program, and the next gets an untouched one.

mod answer;
mod calling;
mod cases;
mod check;
mod cost;
mod diagnose;
mod download;
mod fault;
mod follow;
mod identity;
mod input;
mod language;
mod origin;
mod outline;
mod pasted;
mod printed;
mod protocol;
mod quoting;
mod reference;
mod report;
mod request;
mod run;
mod sandbox;
mod session;
mod shrink;
mod sizing;
mod study;
mod subject;
mod terms;
#[cfg(test)]
mod tests;
mod value;
mod variables;

pub use input::LadderInput;
pub use language::Language;
pub use pasted::{OddCharacters, indent_of};
pub use report::{
    CaseTally, CheckResult, CheckVerdict, Counterexample, Diagnosis, DiagnosisKind, FollowedSearch, JudgeReport,
    ProgramRun, Variables, WorkComparison,
};
pub use request::{
    EnglishTexts, JudgeMessage, JudgeReply, JudgeRequest, LearnerProgram, SandboxOrder, SandboxOutput, TestFile,
    TestFormat,
};
pub use session::Judge;
pub use terms::mentions;
