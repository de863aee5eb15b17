//! Reads a class file, through the `noak` crate, into the plain forms that the translator works on.

mod decode;
pub mod descriptor;
mod instruction;
mod method;
mod outline;
mod pool;

pub use instruction::{Dispatch, Element, Instruction, Narrow, Number, Operator, Pc, Relation, Subject};
pub use method::{Handler, Method, SourceRange};
pub use outline::ClassOutline;
pub use pool::{CallSite, Constant, Member};

use crate::Result;

pub struct ClassFile<'a>(noak::reader::Class<'a>);

impl<'a> ClassFile<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        Ok(Self(noak::reader::Class::new(bytes)?))
    }
}
