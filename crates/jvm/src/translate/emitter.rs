//! Writes the JavaScript for the instructions that do not jump.

use std::rc::Rc;

use super::{
    Keys, arithmetic,
    literal::{self, quoted, quoted_units},
};
use crate::{
    Error, Result,
    class::{Constant, Instruction, Method, Pc},
    operand::{Operand, Origin, Stack, local},
    probes::MethodProbes,
};

pub struct Emitter<'a> {
    pub method: &'a Method,
    pub keys: &'a dyn Keys,
    /// Only a learner's code has them.
    pub probes: Option<MethodProbes<'a>>,
    pub code: String,
    pub stack: Stack,
    /// The code that looks each one up.
    pub links: Vec<String>,
    pub pc: Pc,
    pub next_pc: Pc,
}

impl<'a> Emitter<'a> {
    pub fn new(method: &'a Method, keys: &'a dyn Keys, probes: Option<MethodProbes<'a>>) -> Self {
        Self {
            method,
            keys,
            probes,
            code: String::new(),
            stack: Stack::default(),
            links: Vec::new(),
            pc: 0,
            next_pc: 0,
        }
    }

    pub fn write(&mut self, code: &str) {
        self.code.push_str(code);
    }

    pub fn probe(&mut self, write: impl FnOnce(&mut MethodProbes<'a>) -> String) {
        self.code.extend(self.probes.as_mut().map(write));
    }

    /// Code that has the runtime look something up, the first time only.
    pub fn link(&mut self, lookup: String) -> String {
        let link = self.links.iter().position(|known| *known == lookup).unwrap_or_else(|| {
            self.links.push(lookup);
            self.links.len() - 1
        });
        format!("(k{link}??=jvm.{})", self.links[link])
    }

    /// Works the value out now, and pushes it.
    pub fn push(&mut self, value: &str, is_wide: bool, origin: Origin) {
        let temporary = self.stack.free_temporary();
        self.write(&format!("{temporary}={value};"));
        self.stack.operands.push(Operand::new(temporary, is_wide, origin));
    }

    pub fn emit(&mut self, instruction: &Instruction) -> Result<()> {
        let inputs = self.stack.take(instruction.input_count());
        let (pc, next_pc) = (self.pc, self.next_pc);
        let probe = self.probes.as_mut().map(|probes| probes.around(pc, next_pc, instruction, &inputs));
        let probe = probe.unwrap_or_default();
        self.write(&probe.before);
        self.carry_out(instruction, &inputs)?;
        let result = self.stack.operands.last().map_or("", |operand| &operand.code);
        self.write(&probe.after(result));
        Ok(())
    }

    fn carry_out(&mut self, instruction: &Instruction, inputs: &[Operand]) -> Result<()> {
        let input = |place: usize| inputs[place].code.as_str();
        match *instruction {
            Instruction::Nothing => {}
            Instruction::Push(ref constant) => self.push_constant(constant)?,
            Instruction::Load { slot, is_wide } => {
                self.stack.operands.push(Operand::new(local(slot), is_wide, self.origin_of_local(slot)));
            }
            Instruction::Store(slot) => self.store(slot, input(0)),
            Instruction::Increment { slot, by } => self.store(slot, &format!("{}+({by})|0", local(slot))),
            Instruction::Discard(slots) => drop(self.stack.take_slots(slots)),
            Instruction::Duplicate { slots, under } => self.stack.duplicate(slots, under),
            Instruction::Swap => {
                let pair = self.stack.take(2);
                self.stack.operands.extend(pair.into_iter().rev());
            }
            Instruction::Calculate(number, operator) => {
                self.write(&arithmetic::guard(number, operator, input(1)));
                let origin = Origin::Calculation(Rc::clone(&inputs[0].origin), operator, Rc::clone(&inputs[1].origin));
                self.push(&arithmetic::calculation(number, operator, input(0), input(1)), number.is_wide(), origin);
            }
            Instruction::Negate(number) => {
                self.push(&arithmetic::negation(number, input(0)), number.is_wide(), Origin::Unknown);
            }
            Instruction::Convert(from, to) => {
                self.push(&arithmetic::conversion(from, to, input(0)), to.is_wide(), Origin::Unknown);
            }
            Instruction::Narrow(narrow) => self.push(&arithmetic::narrowing(narrow, input(0)), false, Origin::Unknown),
            Instruction::Compare { unordered } => {
                self.push(&arithmetic::comparison(input(0), input(1), unordered), false, Origin::Unknown);
            }
            Instruction::Return { has_value } => {
                self.write(&format!("return {};", if has_value { input(0) } else { "" }))
            }
            Instruction::InvokeDynamic(ref site) => self.invoke_dynamic(site, inputs)?,
            _ => self.use_object(instruction, inputs),
        }
        Ok(())
    }

    fn origin_of_local(&self, slot: u16) -> Origin {
        if slot == 0 && !self.method.is_static {
            return Origin::This;
        }
        let variable = self.method.variable(slot, self.pc);
        Origin::Local(variable.map_or_else(|| format!("<local{slot}>"), |variable| variable.name.clone()))
    }

    fn store(&mut self, slot: u16, value: &str) {
        // The value is kept on the stack meanwhile, or the copy might be made in its temporary.
        self.stack.operands.push(Operand::new(value.to_owned(), false, Origin::Unknown));
        let copying = self.stack.detach(&local(slot));
        self.stack.take(1);
        self.write(&format!("{copying}{}={value};", local(slot)));
    }

    pub fn push_constant(&mut self, constant: &Constant) -> Result<()> {
        let (code, is_wide) = match constant {
            Constant::Null => ("null".to_owned(), false),
            Constant::Int(value) => (literal::number(value.to_string()), false),
            Constant::Long(value) => (literal::number(format!("{value}n")), true),
            Constant::Float(value) => (literal::double((*value).into()), false),
            Constant::Double(value) => (literal::double(*value), true),
            Constant::Text(units) => {
                let text = quoted_units(units.iter().copied());
                let string = self.link(format!("literal({text})"));
                self.push(&string, false, Origin::Literal(text));
                return Ok(());
            }
            Constant::Class(class) => {
                let mirror = self.link(format!("mirrorOf({})", quoted(class)));
                self.push(&mirror, false, Origin::Unknown);
                return Ok(());
            }
            Constant::MethodType(_) | Constant::Handle(..) => return Err(Error::Unsupported("a method handle")),
        };
        let origin = Origin::Literal(code.trim_matches(['(', ')']).to_owned());
        self.stack.operands.push(Operand::new(code, is_wide, origin));
        Ok(())
    }
}
