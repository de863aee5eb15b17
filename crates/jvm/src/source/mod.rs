//! A learner's source text: what must be added or passed over before `javac` takes it, and where its parts are.

mod draft;
mod errors;
mod members;
mod revision;
mod text;
mod token;

pub use draft::Draft;
pub use errors::{CompileError, Setback, SetbackKind};
pub use text::SourceText;
pub use token::{Token, tokens};
