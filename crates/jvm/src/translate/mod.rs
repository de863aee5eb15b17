//! Turns one method into JavaScript.
//!
//! The result is the body of a function that is given the runtime, and returns the method and a way to drop its links.
//! A *link* is a class, a method or a string that the code looks up when it first needs it, as `k0`.

mod arithmetic;
mod dynamic;
mod emitter;
mod lambda;
mod literal;
mod nesting;
mod objects;
mod walker;

use emitter::Emitter;
use walker::Walker;

use crate::{
    ClassFile, Result,
    class::{Member, Method},
    operand::local,
    probes::MethodProbes,
};

/// Names the properties of JavaScript objects. Only the runtime can, since it takes a class's ancestors to tell.
pub trait Keys {
    /// It differs from the field's name where that hides another field.
    fn field(&self, class: &str, name: &str) -> String;
    /// It differs from the signature where the method is private, so that nothing overrides it.
    fn method(&self, class: &str, signature: &str) -> String;
}

/// For the class library. `None` if the method is abstract or native.
pub fn translate_method(class: &ClassFile, index: usize, keys: &dyn Keys) -> Result<Option<String>> {
    class.method(index)?.map(|method| translate(&method, keys, None)).transpose()
}

pub(crate) fn translate<'a>(
    method: &'a Method,
    keys: &'a dyn Keys,
    probes: Option<MethodProbes<'a>>,
) -> Result<String> {
    let mut emitter = Walker::new(Emitter::new(method, keys, probes))?.walk()?;
    let parameters: Vec<String> = method.parameters().into_iter().map(|(slot, _)| local(slot)).collect();
    let locals = (0..method.slot_count).map(local).filter(|name| !parameters.contains(name));
    let temporaries = (0..emitter.stack.temporary_count).map(crate::operand::temporary);
    let variables = declaration(locals.chain(temporaries));
    let receiver = if method.is_static { "" } else { "l0=this;" };
    let body = match &mut emitter.probes {
        Some(probes) => probes.framed(&emitter.code),
        None => emitter.code,
    };
    let links = || (0..emitter.links.len()).map(|link| format!("k{link}"));
    Ok(format!(
        "'use strict';{}return[function {}({}){{{variables}{receiver}\n{body}}},()=>{{{}}}]",
        declaration(links()),
        function_name(&method.member),
        parameters.join(","),
        String::from_iter(links().map(|link| link + "=undefined;")),
    ))
}

fn declaration(names: impl Iterator<Item = String>) -> String {
    let names = Vec::from_iter(names).join(",");
    if names.is_empty() { names } else { format!("var {names};") }
}

/// For the browser's profiler.
fn function_name(method: &Member) -> String {
    format!("{}_{}", method.class, method.name).replace(|each: char| !each.is_ascii_alphanumeric(), "_")
}
