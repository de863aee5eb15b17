//! The JVM's stack, as the translator imagines it. It leaves no trace in the JavaScript but a few variables.

mod null_message;
mod origin;

use std::rc::Rc;

pub use null_message::null_message;
pub use origin::Origin;

#[derive(Clone, Debug)]
pub struct Operand {
    /// A literal, a local such as `l1`, or a temporary such as `s0`. It is safe to write it twice.
    pub code: String,
    pub is_wide: bool,
    pub origin: Rc<Origin>,
}

#[derive(Default)]
pub struct Stack {
    pub operands: Vec<Operand>,
    /// How many temporaries the function must declare.
    pub temporary_count: usize,
}

impl Operand {
    pub fn new(code: String, is_wide: bool, origin: Origin) -> Self {
        Self { code, is_wide, origin: Rc::new(origin) }
    }
}

pub fn temporary(place: usize) -> String {
    format!("s{place}")
}

pub fn local(slot: u16) -> String {
    format!("l{slot}")
}

impl Stack {
    /// In the order in which they were pushed.
    pub fn take(&mut self, count: usize) -> Vec<Operand> {
        self.operands.split_off(self.operands.len() - count)
    }

    pub fn take_slots(&mut self, slots: usize) -> Vec<Operand> {
        let mut filled = 0;
        let is_wanted = |operand: &&Operand| {
            filled += 1 + usize::from(operand.is_wide);
            filled <= slots
        };
        self.take(self.operands.iter().rev().take_while(is_wanted).count())
    }

    pub fn duplicate(&mut self, slots: usize, under: usize) {
        let top = self.take_slots(slots);
        let below = self.take_slots(under);
        self.operands.extend([top.clone(), below, top].concat());
    }

    /// One that holds nothing on the stack. That of the next place is best, since a jump will want it there.
    pub fn free_temporary(&mut self) -> String {
        let is_free = |&place: &usize| self.operands.iter().all(|operand| operand.code != temporary(place));
        let place = (self.operands.len()..).find(is_free).unwrap_or_default();
        self.temporary_count = self.temporary_count.max(place + 1);
        temporary(place)
    }

    /// Code that copies a local which is about to change, if its old value is still on the stack.
    pub fn detach(&mut self, local: &str) -> String {
        if self.operands.iter().all(|operand| operand.code != local) {
            return String::new();
        }
        let copy = self.free_temporary();
        for operand in self.operands.iter_mut().filter(|operand| operand.code == local) {
            operand.code.clone_from(&copy);
        }
        format!("{copy}={local};")
    }

    /// Where paths meet, each operand is in the temporary of its place. Gives the code that puts it there, and the stack then.
    pub fn settled(&mut self) -> (String, Vec<Operand>) {
        self.temporary_count = self.temporary_count.max(self.operands.len());
        let settle = |(place, operand): (usize, &Operand)| Operand { code: temporary(place), ..operand.clone() };
        let settled: Vec<Operand> = self.operands.iter().enumerate().map(settle).collect();
        let pairs = settled.iter().zip(&self.operands).map(|(new, old)| (new.code.as_str(), old.code.as_str()));
        let (targets, sources): (Vec<&str>, Vec<&str>) = pairs.filter(|(new, old)| new != old).unzip();
        let would_overwrite = (0..targets.len()).any(|place| sources[place..].contains(&targets[place]));
        let code = if would_overwrite {
            format!("[{}]=[{}];", targets.join(","), sources.join(","))
        } else {
            targets.iter().zip(sources).map(|(target, source)| format!("{target}={source};")).collect()
        };
        (code, settled)
    }
}
