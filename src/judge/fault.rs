//! How a program's run can end without an answer, in any language.

use serde::Deserialize;

use super::value::Value;

/// Names with their values.
pub type Scope = Vec<(String, Value)>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    Compile,
    #[default]
    Raised,
    /// It wants a module that is not here. The message is the module's name.
    Missing,
    /// It asked the user for input.
    NoInput,
    /// It opened a file in a case that has none.
    NoFile,
    /// It takes only the two words, and read no file.
    NoList,
    /// It ended the whole process. The message is the status.
    Exited,
    OutOfStack,
    OutOfMemory,
    /// It was over its limits.
    Stopped,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub name: String,
    pub message: String,
    /// Where each of the program's calls had got to, the innermost first.
    pub lines: Vec<u32>,
    /// It came of using what this top-level statement failed to give.
    #[serde(default)]
    pub needed: Option<usize>,
    #[serde(default)]
    pub variables: Scope,
}

impl Fault {
    pub fn line(&self) -> Option<u32> {
        self.lines.first().copied()
    }
}
