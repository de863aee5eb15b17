//! The message of a NullPointerException, in HotSpot's words.

use super::Origin;
use crate::class::{Element, Instruction, Member, Narrow, descriptor};

pub fn null_message(instruction: &Instruction, null: &Origin) -> String {
    let action = match instruction {
        Instruction::Invoke(_, method) => format!("invoke \"{}\"", method_name(method)),
        Instruction::GetField(field) => format!("read field \"{}\"", field.name),
        Instruction::PutField(field) => format!("assign field \"{}\"", field.name),
        Instruction::LoadElement(element) => format!("load from {} array", element_name(*element)),
        Instruction::StoreElement(element) => format!("store to {} array", element_name(*element)),
        Instruction::ArrayLength => "read the array length".to_owned(),
        Instruction::Monitor => "enter synchronized block".to_owned(),
        _ => "throw exception".to_owned(),
    };
    match (null, source_name(null)) {
        (_, None) => format!("Cannot {action}"),
        (Origin::Call { .. }, Some(name)) => format!("Cannot {action} because the return value of \"{name}\" is null"),
        (_, Some(name)) => format!("Cannot {action} because \"{name}\" is null"),
    }
}

fn element_name(element: Element) -> String {
    match element {
        Element::Number(number) => format!("{number:?}").to_lowercase(),
        Element::Narrow(Narrow::Byte) => "byte/boolean".to_owned(),
        Element::Narrow(narrow) => format!("{narrow:?}").to_lowercase(),
        Element::Reference => "object".to_owned(),
    }
}

/// Only two classes lose their package.
fn class_name(class: &str) -> String {
    match class {
        "java/lang/Object" | "java/lang/String" => descriptor::simple_name(class).to_owned(),
        _ => class.replace('/', "."),
    }
}

fn method_name(method: &Member) -> String {
    let parameters = Vec::from_iter(descriptor::parameters(&method.descriptor).into_iter().map(descriptor::spelled));
    let parameters = parameters.join(", ").replace("java.lang.Object", "Object").replace("java.lang.String", "String");
    format!("{}.{}({parameters})", class_name(&method.class), method.name)
}

fn source_name(origin: &Origin) -> Option<String> {
    let part = |origin| source_name(origin).unwrap_or("...".to_owned());
    Some(match origin {
        Origin::This => "this".to_owned(),
        Origin::Literal(name) | Origin::Local(name) => name.clone(),
        Origin::Field(owner, name) => source_name(owner).map_or(name.clone(), |owner| format!("{owner}.{name}")),
        Origin::Static(field) => format!("{}.{}", class_name(&field.class), field.name),
        Origin::Element(array, index) => format!("{}[{}]", part(array), part(index)),
        Origin::Call { method, .. } => method_name(method),
        Origin::Unknown | Origin::Calculation(..) | Origin::New(_) | Origin::Lambda(_) => return None,
    })
}
