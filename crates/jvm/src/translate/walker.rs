//! Goes through a method's instructions in order, and writes the jumps, the nests and the `try` statements.

use std::{collections::HashMap, iter::Peekable, rc::Rc, vec::IntoIter};

use super::{
    emitter::Emitter,
    nesting::{Nest, nests},
    objects::instance_test,
};
use crate::{
    Result,
    class::{Handler, Instruction, Pc, Relation, Subject},
    operand::{Operand, Origin, temporary},
    probes::MethodProbes,
};

pub struct Walker<'a> {
    emitter: Emitter<'a>,
    unopened: Peekable<IntoIter<Nest>>,
    open: Vec<Nest>,
    /// For each target of a jump, the stack there, once it is known.
    arrivals: HashMap<Pc, Option<Vec<Operand>>>,
    /// Those of the `try` that is open.
    handlers: Vec<&'a Handler>,
}

impl<'a> Walker<'a> {
    pub fn new(emitter: Emitter<'a>) -> Result<Self> {
        let method = emitter.method;
        let jumps = method.instructions.iter().flat_map(|(pc, each)| each.targets().into_iter().map(|to| (*pc, to)));
        let catches = method.handlers.iter().map(|handler| (handler.covers.start, handler.target));
        let jumps: Vec<(Pc, Pc)> = jumps.chain(catches.filter(|(start, target)| start < target)).collect();
        Ok(Self {
            emitter,
            arrivals: jumps.iter().map(|&(_, target)| (target, None)).collect(),
            unopened: nests(jumps.into_iter())?.into_iter().peekable(),
            open: Vec::new(),
            handlers: Vec::new(),
        })
    }

    pub fn walk(mut self) -> Result<Emitter<'a>> {
        let instructions = &self.emitter.method.instructions;
        let mut is_reached = true;
        self.emitter.probe(|probes| probes.crossing(None, 0));
        for (index, (pc, instruction)) in instructions.iter().enumerate() {
            let next = instructions.get(index + 1).map_or(pc + 1, |next| next.0);
            is_reached = self.arrive(*pc, is_reached);
            if !is_reached {
                continue;
            }
            (self.emitter.pc, self.emitter.next_pc) = (*pc, next);
            self.emitter.probe(|probes| probes.approaching(*pc, instruction));
            self.step(instruction)?;
            is_reached = instruction.falls_through();
            if is_reached {
                self.emitter.probe(|probes| probes.finishing(*pc, next) + &probes.crossing(Some(*pc), next));
            }
            self.emitter.code.push('\n');
        }
        self.arrive(Pc::MAX, false);
        Ok(self.emitter)
    }

    /// Ends and begins what ends and begins here. Gives whether the instruction can be reached.
    fn arrive(&mut self, pc: Pc, is_fallen_into: bool) -> bool {
        let mut is_reached = is_fallen_into;
        if self.arrivals.contains_key(&pc) {
            if is_fallen_into {
                self.settle_for(pc);
            }
            is_reached = self.arrivals[&pc].is_some();
            self.emitter.stack.operands = self.arrivals[&pc].clone().unwrap_or_default();
            self.emitter.probes.iter_mut().for_each(MethodProbes::joining);
        }
        while let Some(nest) = self.open.pop_if(|nest| nest.covers.end <= pc) {
            self.set_handlers(Vec::new());
            self.emitter.write(if nest.is_loop { "break}" } else { "}" });
        }
        while let Some(nest) = self.unopened.next_if(|nest| nest.covers.start == pc) {
            self.set_handlers(Vec::new());
            self.emitter.write(&self.opening(&nest));
            self.open.push(nest);
        }
        // A handler may cover its own first instructions, which cannot fail here.
        let covers = |handler: &&Handler| handler.covers.contains(&pc) && pc < handler.target;
        self.set_handlers(self.emitter.method.handlers.iter().filter(covers).collect());
        is_reached
    }

    fn opening(&self, nest: &Nest) -> String {
        if !nest.is_loop {
            return format!("to{}:{{", nest.covers.end);
        }
        // The learner's line is charged for the items that a collection goes through.
        let count = if self.emitter.method.member.class.starts_with("java/util/") { "work.turns++;" } else { "" };
        format!("loop{}:for(;;){{{count}", nest.covers.start)
    }

    fn set_handlers(&mut self, handlers: Vec<&'a Handler>) {
        if self.handlers.iter().map(|each| &raw const **each).eq(handlers.iter().map(|each| &raw const **each)) {
            return;
        }
        let ended = std::mem::replace(&mut self.handlers, handlers);
        if !ended.is_empty() {
            self.catch(&ended);
        }
        if !self.handlers.is_empty() {
            self.emitter.write("try{");
        }
    }

    fn catch(&mut self, handlers: &[&Handler]) {
        let thrown = temporary(0);
        self.emitter.stack.temporary_count = self.emitter.stack.temporary_count.max(1);
        self.emitter.write(&format!("}}catch(error){{{thrown}=jvm.caught(error);"));
        self.emitter.probe(|probes| probes.catching());
        for Handler { class, target, .. } in handlers {
            let test = class.as_ref().map_or("true".to_owned(), |class| instance_test(&thrown, class));
            self.emitter.write(&format!("if({test})break to{target};"));
            self.arrivals.insert(*target, Some(vec![Operand::new(thrown.clone(), false, Origin::Unknown)]));
        }
        self.emitter.write(&format!("throw {thrown}}}"));
    }

    fn step(&mut self, instruction: &Instruction) -> Result<()> {
        match instruction {
            Instruction::Goto(target) => self.jump(*target),
            Instruction::Branch(subject, relation, target) => {
                let inputs = self.emitter.stack.take(instruction.input_count());
                let test = self.test(*subject, *relation, &inputs);
                self.emitter.write(&format!("if({test})"));
                self.jump(*target);
            }
            Instruction::Switch { cases, otherwise } => {
                let key = self.emitter.stack.take(1).remove(0);
                self.emitter.write(&format!("switch({}){{", key.code));
                for (value, target) in cases.iter().filter(|case| case.1 != *otherwise) {
                    self.emitter.write(&format!("case {value}:"));
                    self.jump(*target);
                }
                self.emitter.write("}");
                self.jump(*otherwise);
            }
            _ => self.emitter.emit(instruction)?,
        }
        Ok(())
    }

    fn test(&mut self, subject: Subject, relation: Relation, inputs: &[Operand]) -> String {
        let pc = self.emitter.pc;
        if let (Subject::References, Some(probes)) = (subject, &mut self.emitter.probes) {
            let negation = if relation == Relation::Equal { "" } else { "!" };
            return format!("{negation}{}", probes.identity(pc, &inputs[0], &inputs[1]));
        }
        let symbol = match relation {
            Relation::Equal => "===",
            Relation::Unequal => "!==",
            Relation::Less => "<",
            Relation::AtLeast => ">=",
            Relation::Greater => ">",
            Relation::AtMost => "<=",
        };
        let other = match subject {
            Subject::IntWithZero => "0",
            Subject::ReferenceWithNull => "null",
            Subject::Ints | Subject::References => &inputs[1].code,
        };
        format!("{}{symbol}{other}", inputs[0].code)
    }

    fn jump(&mut self, target: Pc) {
        let pc = self.emitter.pc;
        self.emitter.write("{");
        self.emitter.probe(|probes| probes.crossing(Some(pc), target));
        self.settle_for(target);
        self.emitter.write(&if target > pc {
            format!("break to{target}}}")
        } else {
            format!("continue loop{target}}}")
        });
    }

    fn settle_for(&mut self, target: Pc) {
        let (moves, mut stack) = self.emitter.stack.settled();
        self.emitter.write(&moves);
        for (operand, other) in stack.iter_mut().zip(self.arrivals[&target].iter().flatten()) {
            if operand.origin != other.origin {
                operand.origin = Rc::new(Origin::Unknown);
            }
        }
        self.arrivals.insert(target, Some(stack));
    }
}
