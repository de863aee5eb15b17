//! Objects, arrays, fields and calls.
//!
//! An object's fields are its properties, and its methods are on its prototype, under their signatures. So is a mark for
//! each of its types, such as `is java/util/List`. An array is an object with `items`.

use std::rc::Rc;

use super::{emitter::Emitter, literal::quoted};
use crate::{
    class::{Dispatch, Element, Instruction, Member, descriptor},
    operand::{Operand, Origin, null_message},
};

/// For an object that is not null.
pub fn instance_test(object: &str, class: &str) -> String {
    let mark = format!("{object}[{}]===true", quoted(&format!("is {class}")));
    // A `String[]` is an `Object[]` too, and an array has no marks for such types.
    if class.starts_with('[') { format!("({mark}||jvm.isInstance({object},{}))", quoted(class)) } else { mark }
}

pub fn codes(operands: &[Operand]) -> String {
    Vec::from_iter(operands.iter().map(|operand| operand.code.as_str())).join(",")
}

fn outermost(class: &str) -> &str {
    class.split('$').next().unwrap_or(class)
}

impl Emitter<'_> {
    pub(super) fn use_object(&mut self, instruction: &Instruction, inputs: &[Operand]) {
        use Instruction::*;
        let input = |place: usize| inputs[place].code.as_str();
        let origin = |place: usize| Rc::clone(&inputs[place].origin);
        if matches!(
            instruction,
            GetField(_) | PutField(_) | ArrayLength | LoadElement(_) | StoreElement(_) | Throw | Monitor
        ) || matches!(instruction, Invoke(Dispatch::Virtual, _))
        {
            self.check_null(instruction, &inputs[0]);
        }
        if matches!(instruction, LoadElement(_) | StoreElement(_)) {
            self.write(&format!("if({1}>>>0>={0}.items.length)jvm.outOfBounds({0},{1});", input(0), input(1)));
        }
        match instruction {
            New(class) => {
                let maker = self.link(format!("makerOf({})", quoted(class)));
                self.push(&format!("new{maker}()"), false, Origin::New(class.clone()));
            }
            NewArray { class, dimensions } => {
                let array_class = self.link(format!("classNamed({})", quoted(class)));
                let maker = if *dimensions == 1 { "newArray" } else { "newArrays" };
                let origin = Origin::New(descriptor::spelled(class));
                self.push(&format!("jvm.{maker}({array_class},{})", codes(inputs)), false, origin);
            }
            ArrayLength => {
                self.push(&format!("{}.items.length", input(0)), false, Origin::Field(origin(0), "length".to_owned()));
            }
            LoadElement(element) => {
                let is_wide = matches!(element, Element::Number(number) if number.is_wide());
                self.push(&format!("{}.items[{}]", input(0), input(1)), is_wide, Origin::Element(origin(0), origin(1)));
            }
            StoreElement(element) => {
                // The check is slow, and the library's own stores are sound.
                if matches!(element, Element::Reference) && self.probes.is_some() {
                    self.write(&format!("jvm.checkStore({},{});", input(0), input(2)));
                }
                self.write(&format!("{}.items[{}]={};", input(0), input(1), input(2)));
            }
            GetField(field) => {
                let origin = Origin::Field(origin(0), field.name.clone());
                self.push(&self.field_of(input(0), field), descriptor::is_wide(&field.descriptor), origin);
            }
            PutField(field) => self.write(&format!("{}={};", self.field_of(input(0), field), input(1))),
            GetStatic(field) => {
                let value = self.static_field(field);
                self.push(&value, descriptor::is_wide(&field.descriptor), Origin::Static(field.clone()));
            }
            PutStatic(field) => {
                let target = self.static_field(field);
                self.write(&format!("{target}={};", input(0)));
            }
            Cast(class) => {
                let (object, test) = (input(0), instance_test(input(0), class));
                self.write(&format!("if({object}!==null&&!({test}))jvm.miscast({object},{});", quoted(class)));
                self.stack.operands.push(inputs[0].clone());
            }
            InstanceOf(class) => {
                self.push(
                    &format!("{}!==null&&{}?1:0", input(0), instance_test(input(0), class)),
                    false,
                    Origin::Unknown,
                );
            }
            Throw => self.write(&format!("throw {};", input(0))),
            Invoke(dispatch, method) => self.invoke(*dispatch, method, inputs),
            _ => {}
        }
    }

    fn check_null(&mut self, instruction: &Instruction, object: &Operand) {
        if object.origin.may_be_null() {
            let message = self.probes.as_ref().map(|_| quoted(&null_message(instruction, &object.origin)));
            self.write(&format!("if({}===null)jvm.foundNull({});", object.code, message.unwrap_or_default()));
        }
    }

    pub(super) fn field_of(&self, object: &str, field: &Member) -> String {
        format!("{object}[{}]", quoted(&self.keys.field(&field.class, &field.name)))
    }

    fn static_field(&mut self, field: &Member) -> String {
        let name = quoted(&field.name);
        format!("{}[{name}]", self.link(format!("staticsWith({},{name})", quoted(&field.class))))
    }

    fn invoke(&mut self, dispatch: Dispatch, method: &Member, inputs: &[Operand]) {
        let (class, signature) = (quoted(&method.class), quoted(&method.signature()));
        let call = match dispatch {
            Dispatch::Static => {
                format!("{}({})", self.link(format!("staticMethod({class},{signature})")), codes(inputs))
            }
            Dispatch::Special if method.class == "java/lang/Object" && method.name == "<init>" => return,
            Dispatch::Special => {
                format!("{}.call({})", self.link(format!("exactMethod({class},{signature})")), codes(inputs))
            }
            // Its methods take any arguments, so they go by their names alone.
            Dispatch::Virtual if method.class == "java/lang/invoke/VarHandle" => {
                format!("jvm.useVarHandle({},{})", quoted(&method.name), codes(inputs))
            }
            Dispatch::Virtual => {
                let may_be_private =
                    self.probes.is_some() || outermost(&method.class) == outermost(&self.method.member.class);
                let key = if may_be_private {
                    quoted(&self.keys.method(&method.class, &method.signature()))
                } else {
                    signature
                };
                format!("{}[{key}]({})", inputs[0].code, codes(&inputs[1..]))
            }
        };
        match descriptor::result(&method.descriptor) {
            descriptor::VOID => self.write(&format!("{call};")),
            result => {
                let mut origins = inputs.iter().map(|input| Rc::clone(&input.origin));
                let receiver = if dispatch == Dispatch::Static { None } else { origins.next() };
                let origin = Origin::Call { method: method.clone(), receiver, arguments: origins.collect() };
                self.push(&call, descriptor::is_wide(result), origin);
            }
        }
    }
}
