//! Runs a learner's own program, judges it, follows its search and says where it goes wrong. docs/judge.md has the
//! method.
//!
//! The judge does no I/O. The page sends [`JudgeMessage::Start`] to a [`Judge`], and for as long as the reply is
//! [`JudgeReply::Ask`], it has the sandbox carry out the order and sends back [`JudgeMessage::Resume`].
//!
//! The sandbox carries out an order with one synchronous call of a runner:
//!
//! - `static/sandbox/runner.py`: `run(request, post, memory_used)`, in a module of its own;
//! - `static/sandbox/runner.js`: `run(request, post, parse)`, an ES module with no imports; `parse` is acorn's.
//!
//! `request` is [`SandboxOrder::request`]. `post` takes a string, which must leave the worker at once, since the worker
//! may be ended. `memory_used` returns the size of Python's heap in bytes. One worker serves any number of orders.

mod answer;
mod calling;
mod cases;
mod check;
mod diagnose;
mod download;
mod follow;
mod input;
mod printed;
mod protocol;
mod reference;
mod report;
mod request;
mod run;
mod sandbox;
mod session;
mod shrink;
mod sizing;
mod subject;
#[cfg(test)]
mod tests;

pub use input::LadderInput;
pub use report::{
    CheckResult, CheckVerdict, Counterexample, Diagnosis, DiagnosisKind, FollowedSearch, JudgeReport, MethodWork,
    ProgramRun, WorkComparison,
};
pub use request::{
    EnglishTexts, JudgeMessage, JudgeReply, JudgeRequest, Language, LearnerProgram, SandboxOrder, SandboxOutput,
    TestFile, TestFormat,
};
pub use session::Judge;
