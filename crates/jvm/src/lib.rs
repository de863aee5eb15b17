//! Translates Java bytecode to JavaScript, one method at a time. `docs/java.md` says what it does and does not do.
//!
//! The JavaScript calls the runtime in `static/sandbox/java/vm/`, which it knows as `jvm`.

#[cfg(target_arch = "wasm32")]
mod bindings;
mod class;
mod library;
mod operand;
mod probes;
mod program;
mod source;
mod translate;

pub use class::{ClassFile, ClassOutline};
pub use library::Library;
pub use program::{TranslatedProgram, translate_program};
pub use source::{CompileError, Draft, Setback, SetbackKind};
pub use translate::{Keys, translate_method};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("a class file cannot be read: {0}")]
    Decode(#[from] noak::error::DecodeError),
    #[error("the class library cannot be read: {0}")]
    Archive(#[from] zip::result::ZipError),
    /// It is valid bytecode, but not such as `javac` writes.
    #[error("{0} cannot be translated")]
    Unsupported(&'static str),
}

pub type Result<T> = std::result::Result<T, Error>;
