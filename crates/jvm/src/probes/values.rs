//! The sites at which variables, fields and arrays are given values, and at which a method gives one back.

use super::{MethodProbes, Probe, SiteKind, outline::GaugeKind};
use crate::{
    class::{Instruction, Member, Pc, descriptor},
    operand::{Operand, Origin, local},
};

pub fn report(site: usize, value: &str) -> String {
    format!("if(watcher.isOn)watcher.see({site},{value});")
}

/// A `char` and a `boolean` are numbers at run time, so the watcher must be told.
pub fn typed(value: &str, descriptor: &str) -> String {
    match descriptor {
        "C" => format!("String.fromCharCode({value})"),
        "Z" => format!("{value}!==0"),
        _ => value.to_owned(),
    }
}

impl MethodProbes<'_> {
    pub fn around(&mut self, pc: Pc, next: Pc, instruction: &Instruction, inputs: &[Operand]) -> Probe {
        let line = self.method.line_at(pc);
        let before = |before| Probe { before, ..Probe::default() };
        match instruction {
            Instruction::Store(slot) | Instruction::Increment { slot, .. } => {
                Probe { after: self.variable(SiteKind::Bind, *slot, next, line), ..Probe::default() }
            }
            Instruction::PutStatic(field) => before(self.field(pc, field, None, &inputs[0])),
            Instruction::PutField(field) => before(self.field(pc, field, Some(&inputs[0].origin), &inputs[1])),
            // An array that is written out in braces is one value.
            Instruction::StoreElement(_) if inputs[0].origin.may_be_null() => {
                let site = self.site(SiteKind::Store, pc, line, inputs[0].origin.written());
                let [array, index, value] = [0, 1, 2].map(|place| &inputs[place].code);
                before(report(site, &format!("[{index},watcher.asElementOf({array},{value})]")))
            }
            Instruction::NewArray { .. } => {
                let gauge = self.gauge(GaugeKind::Allot, line, String::new());
                let lengths = Vec::from_iter(inputs.iter().map(|length| length.code.as_str())).join("*");
                before(format!("meter.charge({gauge},Math.max({lengths},0));"))
            }
            Instruction::Invoke(dispatch, method) => self.call(pc, *dispatch, method, inputs),
            Instruction::Return { .. } => before(self.returning(pc, inputs.first()) + "calls.depth=depth-1;"),
            _ => Probe::default(),
        }
    }

    pub(super) fn parameters(&mut self, line: u32) -> String {
        let parameters = self.method.parameters();
        parameters.into_iter().map(|(slot, _)| self.variable(SiteKind::Parameter, slot, 0, line)).collect()
    }

    /// Those that `javac` makes for itself have no names, and are not reported.
    fn variable(&mut self, kind: SiteKind, slot: u16, pc: Pc, line: u32) -> String {
        let Some(variable) = self.method.variable(slot, pc) else { return String::new() };
        // The scope of a variable begins after the store, which may be the last code of a loop.
        let site = self.site(kind, pc.saturating_sub(1), line, variable.name.clone());
        report(site, &typed(&local(slot), &variable.descriptor))
    }

    fn field(&mut self, pc: Pc, field: &Member, owner: Option<&std::rc::Rc<Origin>>, value: &Operand) -> String {
        if field.name.contains('$') {
            return String::new();
        }
        // A method uses its own fields as it would variables.
        let is_own = owner.is_none_or(|owner| **owner == Origin::This && self.method.member.name != "<init>");
        let name = owner.map_or(field.name.clone(), |owner| Origin::Field(owner.clone(), field.name.clone()).written());
        let site = self.site(if is_own { SiteKind::Bind } else { SiteKind::Add }, pc, self.method.line_at(pc), name);
        report(site, &typed(&value.code, &field.descriptor))
    }

    fn returning(&mut self, pc: Pc, value: Option<&Operand>) -> String {
        let Some((value, (text, line))) = value.zip(self.statements.returned_at(pc)) else { return String::new() };
        let site = self.site(SiteKind::Return, pc, line, text.to_owned());
        let place = self.place(line, &[pc]);
        let value = typed(&value.code, descriptor::result(&self.method.member.descriptor));
        format!("if(watcher.isOn)watcher.leave({site},{value},{place},{});", self.locals())
    }

    /// The code for `==` between objects.
    pub fn identity(&mut self, pc: Pc, left: &Operand, right: &Operand) -> String {
        let name = format!("{} and {}", left.origin.written(), right.origin.written());
        let site = self.site(SiteKind::Identity, pc, self.method.line_at(pc), name);
        format!("({0}==={1}||watcher.isOn&&watcher.compare({site},{0},{1}))", left.code, right.code)
    }
}
