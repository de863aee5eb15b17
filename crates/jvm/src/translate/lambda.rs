//! A lambda or a method reference is an object of a small class, whose one method hands its arguments on.

use std::mem;

use noak::reader::cpool::MethodKind;

use super::{declaration, emitter::Emitter, literal::quoted, objects::codes};
use crate::{
    Error, Result,
    class::{CallSite, Constant, Dispatch, Instruction, Member, Number, descriptor},
    operand::{Operand, Origin, temporary},
};

const SERIALIZABLE: i32 = 1;

impl Emitter<'_> {
    pub(super) fn make_lambda(&mut self, site: &CallSite, captured: &[Operand]) -> Result<()> {
        use Constant::{Class, Handle, MethodType};
        let [MethodType(erased), Handle(kind, target), MethodType(exact), extras @ ..] = &site.arguments[..] else {
            return Err(Error::Unsupported("a lambda with no target"));
        };
        let mut interfaces = vec![quoted(descriptor::class_of(descriptor::result(&site.descriptor)))];
        let mut signatures = vec![quoted(&format!("{}{erased}", site.name))];
        if matches!(extras.first(), Some(Constant::Int(flags)) if flags & SERIALIZABLE != 0) {
            interfaces.push(quoted("java/io/Serializable"));
        }
        for extra in extras {
            match extra {
                Class(marker) => interfaces.push(quoted(marker)),
                MethodType(bridge) => signatures.push(quoted(&format!("{}{bridge}", site.name))),
                _ => {}
            }
        }

        let fields: Vec<String> = (0..captured.len()).map(|place| format!("c{place}")).collect();
        let keeping = String::from_iter(fields.iter().map(|field| format!("this.{field}={field};")));
        let held = captured
            .iter()
            .zip(&fields)
            .map(|(value, field)| Operand { code: format!("this.{field}"), ..value.clone() });
        let method = self.lambda_method(held.collect(), *kind, target, exact)?;
        let maker = self.link(format!(
            "lambdaMaker([{}],[{}],function({}){{{keeping}}},{method})",
            interfaces.join(","),
            signatures.join(","),
            fields.join(",")
        ));
        self.push(&format!("new{maker}({})", codes(captured)), false, Origin::Lambda(target.name.clone()));
        Ok(())
    }

    /// `exact` is the descriptor that the interface's method has, once its type arguments are filled in.
    fn lambda_method(&mut self, held: Vec<Operand>, kind: MethodKind, target: &Member, exact: &str) -> Result<String> {
        let outer = (mem::take(&mut self.code), mem::take(&mut self.stack));
        let receiver = descriptor::of_class(&target.class);
        let mut wanted = descriptor::parameters(&target.descriptor);
        let mut result = descriptor::result(&target.descriptor);
        let dispatch = match kind {
            MethodKind::InvokeStatic => Dispatch::Static,
            MethodKind::InvokeVirtual | MethodKind::InvokeInterface => Dispatch::Virtual,
            _ => Dispatch::Special,
        };
        if kind == MethodKind::NewInvokeSpecial {
            self.emit(&Instruction::New(target.class.clone()))?;
            self.stack.duplicate(1, 0);
            result = &receiver;
        } else if dispatch != Dispatch::Static {
            wanted.insert(0, &receiver);
        }

        let wanted = &wanted[held.len()..];
        self.stack.operands.extend(held);
        let parameters: Vec<String> = (0..wanted.len()).map(|place| format!("p{place}")).collect();
        for ((name, given), wanted) in parameters.iter().zip(descriptor::parameters(exact)).zip(wanted) {
            self.stack.operands.push(Operand::new(name.clone(), descriptor::is_wide(given), Origin::Unknown));
            self.adapt(given, wanted)?;
        }
        self.emit(&Instruction::Invoke(dispatch, target.clone()))?;
        if descriptor::result(exact) != descriptor::VOID {
            self.adapt(result, descriptor::result(exact))?;
            let value = self.stack.take(1).remove(0);
            self.write(&format!("return {};", value.code));
        }

        let temporaries = declaration((0..self.stack.temporary_count).map(temporary));
        let method = format!("function({}){{{temporaries}{}}}", parameters.join(","), self.code);
        (self.code, self.stack) = outer;
        Ok(method)
    }

    /// Boxes, unboxes or widens the top of the stack.
    fn adapt(&mut self, given: &str, wanted: &str) -> Result<()> {
        match (descriptor::is_primitive(given), descriptor::is_primitive(wanted)) {
            (false, false) => Ok(()),
            (true, true) if number_of(given) == number_of(wanted) => Ok(()),
            (true, true) => self.emit(&Instruction::Convert(number_of(given), number_of(wanted))),
            (true, false) => {
                let class = descriptor::box_of(given);
                let boxing = Member::new(class, "valueOf", &format!("({given})L{class};"));
                self.emit(&Instruction::Invoke(Dispatch::Static, boxing))
            }
            (false, true) => {
                let inside = descriptor::primitive_in(descriptor::class_of(given)).unwrap_or(wanted);
                let name = format!("{}Value", descriptor::spelled(inside));
                let unboxing = Member::new(descriptor::box_of(inside), &name, &format!("(){inside}"));
                self.emit(&Instruction::Invoke(Dispatch::Virtual, unboxing))?;
                self.adapt(inside, wanted)
            }
        }
    }
}

fn number_of(primitive: &str) -> Number {
    match primitive {
        "J" => Number::Long,
        "F" => Number::Float,
        "D" => Number::Double,
        _ => Number::Int,
    }
}
