//! A learner's source text: what must be added or passed over before `javac` takes it, and where its parts are.

mod absent;
mod draft;
mod text;
mod token;

pub use absent::{CompileError, Setback};
pub use draft::Draft;
pub use text::SourceText;
pub use token::{Token, tokens};
