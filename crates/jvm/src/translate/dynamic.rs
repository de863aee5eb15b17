//! `invokedynamic`. A real JVM builds a method handle for each. `javac` asks for four things, which are written directly.

use super::{
    emitter::Emitter,
    literal::{quoted, quoted_units},
    objects::codes,
};
use crate::{
    Error, Result,
    class::{CallSite, Constant, Instruction, Member, descriptor},
    operand::{Operand, Origin},
};

/// In the recipe for joining strings, these stand for the next argument and the next constant.
const ARGUMENT: u16 = 1;
const CONSTANT: u16 = 2;

impl Emitter<'_> {
    pub(super) fn invoke_dynamic(&mut self, site: &CallSite, inputs: &[Operand]) -> Result<()> {
        match site.bootstrap.as_str() {
            "metafactory" | "altMetafactory" => self.make_lambda(site, inputs),
            "makeConcatWithConstants" => self.join_strings(site, inputs),
            "bootstrap" => self.use_record(site, inputs),
            "typeSwitch" | "enumSwitch" => self.match_pattern(site, inputs),
            _ => Err(Error::Unsupported("an unknown bootstrap method")),
        }
    }

    fn join_strings(&mut self, site: &CallSite, inputs: &[Operand]) -> Result<()> {
        let [Constant::Text(recipe), constants @ ..] = &site.arguments[..] else {
            return Err(Error::Unsupported("a string with no recipe"));
        };
        let mut constants = constants.iter();
        let mut arguments = inputs.iter().zip(descriptor::parameters(&site.descriptor));
        let mut parts = Vec::new();
        let is_mark = |unit: &u16| matches!(*unit, ARGUMENT | CONSTANT);
        for piece in recipe.chunk_by(|first, second| !is_mark(first) && !is_mark(second)) {
            parts.extend(match piece {
                [ARGUMENT] => arguments.next().map(|(value, kind)| self.text_part(&value.code, kind)),
                [CONSTANT] => match constants.next() {
                    Some(Constant::Text(text)) => Some(self.literal_part(text)),
                    _ => return Err(Error::Unsupported("a string with an odd constant")),
                },
                text => Some(self.literal_part(text)),
            });
        }
        self.push(&format!("jvm.join([{}])", parts.join(",")), false, Origin::Unknown);
        Ok(())
    }

    fn literal_part(&mut self, text: &[u16]) -> String {
        self.link(format!("literal({})", quoted_units(text.iter().copied())))
    }

    /// The runtime joins characters, strings and nulls.
    fn text_part(&mut self, value: &str, kind: &str) -> String {
        let kind = match kind {
            "C" | descriptor::STRING => return value.to_owned(),
            "B" | "S" => "I",
            _ if descriptor::is_primitive(kind) => kind,
            _ => descriptor::OBJECT,
        };
        self.static_call("java/lang/String", &format!("valueOf({kind}){}", descriptor::STRING), value)
    }

    fn static_call(&mut self, class: &str, signature: &str, arguments: &str) -> String {
        format!("{}({arguments})", self.link(format!("staticMethod({},{})", quoted(class), quoted(signature))))
    }

    /// The `toString`, `hashCode` or `equals` that a record is given.
    fn use_record(&mut self, site: &CallSite, inputs: &[Operand]) -> Result<()> {
        let own = &inputs[0].code;
        let class = &self.method.member.class;
        let fields = site.arguments.iter().filter_map(|argument| match argument {
            Constant::Handle(_, field) => Some(field),
            _ => None,
        });
        let value = match site.name.as_str() {
            "toString" => {
                let name = descriptor::simple_name(class).trim_start_matches(|each: char| each.is_ascii_digit());
                let mut parts = vec![self.link(format!("literal({})", quoted(&format!("{name}["))))];
                for (place, field) in fields.enumerate() {
                    let label = format!("{}{}=", if place == 0 { "" } else { ", " }, field.name);
                    parts.push(self.link(format!("literal({})", quoted(&label))));
                    parts.push(self.text_part(&self.field_of(own, field), &field.descriptor));
                }
                format!("jvm.join([{},{}])", parts.join(","), u32::from(']'))
            }
            "hashCode" => fields.fold("0".to_owned(), |hash, field| {
                format!("Math.imul({hash},31)+{}|0", self.component_hash(field, own))
            }),
            _ => {
                let other = &inputs[1].code;
                let tests = fields.map(|field| format!("&&{}", self.component_test(field, own, other)));
                format!("{other}!==null&&{other}.type==={own}.type{}?1:0", String::from_iter(tests))
            }
        };
        self.push(&value, false, Origin::Unknown);
        Ok(())
    }

    fn component_hash(&mut self, field: &Member, record: &str) -> String {
        let (kind, value) = (&field.descriptor, self.field_of(record, field));
        if descriptor::is_primitive(kind) {
            return self.static_call(descriptor::box_of(kind), &format!("hashCode({kind})I"), &value);
        }
        self.static_call("java/util/Objects", "hashCode(Ljava/lang/Object;)I", &value)
    }

    fn component_test(&mut self, field: &Member, record: &str, other: &str) -> String {
        let values = format!("{},{}", self.field_of(record, field), self.field_of(other, field));
        if descriptor::is_primitive(&field.descriptor) {
            return format!("Object.is({values})");
        }
        self.static_call("java/util/Objects", "equals(Ljava/lang/Object;Ljava/lang/Object;)Z", &values)
    }

    /// Gives the place of the first label that fits, from a given place on.
    fn match_pattern(&mut self, site: &CallSite, inputs: &[Operand]) -> Result<()> {
        self.stack.operands.extend_from_slice(inputs);
        for label in &site.arguments {
            self.emit(&Instruction::Push(label.clone()))?;
        }
        let arguments = self.stack.take(inputs.len() + site.arguments.len());
        self.push(&format!("jvm.firstMatch({})", codes(&arguments)), false, Origin::Unknown);
        Ok(())
    }
}
