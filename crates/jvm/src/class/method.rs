//! A method's code, and what ties it to its source.

use std::ops::Range;

use noak::{
    AccessFlags,
    reader::attributes::{Code, LocalVariableTable},
};

use super::{ClassFile, Instruction, Member, Pc, descriptor};
use crate::Result;

pub struct Method {
    pub member: Member,
    pub generic_descriptor: Option<String>,
    pub is_static: bool,
    pub is_bridge: bool,
    pub slot_count: u16,
    pub instructions: Vec<(Pc, Instruction)>,
    /// In the order in which they are tried.
    pub handlers: Vec<Handler>,
    /// Where each line's code begins.
    pub lines: Vec<(Pc, u32)>,
    pub variables: Vec<Variable>,
    /// Inner ones come first.
    pub ranges: Vec<SourceRange>,
}

pub struct Handler {
    pub covers: Range<Pc>,
    pub target: Pc,
    /// With none, it catches everything.
    pub class: Option<String>,
}

pub struct Variable {
    pub scope: Range<Pc>,
    pub slot: u16,
    pub name: String,
    pub descriptor: String,
}

/// An entry of the table that `javac -Xjcov` writes.
pub struct SourceRange {
    pub code: Range<Pc>,
    /// In UTF-16 units, as `static/sandbox/java/compiler.js` writes them.
    pub text: Range<usize>,
    pub is_statement: bool,
    /// It is the body of a loop, or an arm of a choice.
    pub is_arm: bool,
    pub is_loop: bool,
}

impl SourceRange {
    const BYTES: usize = 14;
    const STATEMENT: u32 = 0x01;
    const FLOW_TARGET: u32 = 0x10;
    const LOOP: u32 = 0x8000;

    fn read(entry: &[u8]) -> Self {
        let number = |bytes: Range<usize>| big_endian(&entry[bytes]);
        Self {
            code: number(0..2)..number(2..4) + 1,
            text: number(4..8) as usize..number(8..12) as usize,
            is_statement: number(12..14) & Self::STATEMENT != 0,
            is_arm: number(12..14) & Self::FLOW_TARGET != 0,
            is_loop: number(12..14) & Self::LOOP != 0,
        }
    }
}

impl Method {
    /// The slot and the descriptor of each parameter but `this`.
    pub fn parameters(&self) -> Vec<(u16, &str)> {
        let mut slot = u16::from(!self.is_static);
        let place = |parameter| {
            let own = slot;
            slot += 1 + u16::from(descriptor::is_wide(parameter));
            (own, parameter)
        };
        descriptor::parameters(&self.member.descriptor).into_iter().map(place).collect()
    }

    pub fn variable(&self, slot: u16, pc: Pc) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.slot == slot && variable.scope.contains(&pc))
    }

    /// The text of its body. One that `javac` wrote may have none.
    pub fn text(&self) -> Option<Range<usize>> {
        let end = self.ranges.iter().map(|range| range.text.end).max()?;
        Some(self.ranges.last()?.text.start..end)
    }

    pub fn line_at(&self, pc: Pc) -> u32 {
        self.lines.iter().filter(|line| line.0 <= pc).max_by_key(|line| line.0).map_or(0, |line| line.1)
    }
}

impl<'a> ClassFile<'a> {
    /// The method in this place among the outline's, unless it is abstract or native.
    pub(crate) fn method(&self, index: usize) -> Result<Option<Method>> {
        let Some(method) = self.0.methods().iter().nth(index).transpose()? else { return Ok(None) };
        let Some(code) = method.attributes().find_attribute::<Code>(self.0.pool())? else { return Ok(None) };
        let instructions = code.raw_instructions().map(|entry| {
            let (pc, opcode) = entry?;
            Ok((pc.as_u32(), self.decode(pc.as_u32(), opcode)?))
        });
        let handlers = code.exception_handlers().map(|handler| {
            Ok(Handler {
                covers: handler.start().as_u32()..handler.end().as_u32(),
                target: handler.handler().as_u32(),
                class: handler.catch_type().map(|class| self.class(class)).transpose()?,
            })
        });
        Ok(Some(Method {
            member: Member {
                class: self.name()?,
                name: self.text(method.name())?,
                descriptor: self.text(method.descriptor())?,
            },
            generic_descriptor: self.generic_descriptor(&method)?,
            is_static: method.access_flags().contains(AccessFlags::STATIC),
            is_bridge: method.access_flags().contains(AccessFlags::BRIDGE),
            slot_count: code.max_locals(),
            instructions: instructions.collect::<Result<_>>()?,
            handlers: handlers.collect::<Result<_>>()?,
            lines: self.lines(&code)?,
            variables: self.variables(&code)?,
            ranges: self.ranges(&code)?,
        }))
    }

    /// `noak` has a reader for this table, but takes four bytes for each offset where there are two.
    fn lines(&self, code: &Code<'a>) -> Result<Vec<(Pc, u32)>> {
        let entries = self.table(code, "LineNumberTable")?.chunks_exact(4);
        Ok(entries.map(|entry| (big_endian(&entry[..2]), big_endian(&entry[2..]))).collect())
    }

    fn variables(&self, code: &Code<'a>) -> Result<Vec<Variable>> {
        let table = code.attributes().find_attribute::<LocalVariableTable>(self.0.pool())?;
        let mut variables = Vec::new();
        for local in table.iter().flat_map(|table| table.locals()) {
            let local = local?;
            variables.push(Variable {
                scope: local.range().start.as_u32()..local.range().end.as_u32(),
                slot: local.index(),
                name: self.text(local.name())?,
                descriptor: self.text(local.descriptor())?,
            });
        }
        Ok(variables)
    }

    fn ranges(&self, code: &Code<'a>) -> Result<Vec<SourceRange>> {
        Ok(self.table(code, "CharacterRangeTable")?.chunks_exact(SourceRange::BYTES).map(SourceRange::read).collect())
    }

    /// The bytes of its entries, which follow their count.
    fn table(&self, code: &Code<'a>, name: &str) -> Result<&'a [u8]> {
        for attribute in code.attributes() {
            let attribute = attribute?;
            if self.0.pool().retrieve(attribute.name())? == name {
                return Ok(&attribute.content()[2..]);
            }
        }
        Ok(&[])
    }
}

fn big_endian(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
}
