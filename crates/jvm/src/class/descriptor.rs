//! Types as a class file spells them: `I` is `int`, `[Ljava/lang/String;` is `String[]`, and `(II)V` is a method's.

/// Each primitive's descriptor, name and box.
const PRIMITIVES: [(&str, &str, &str); 8] = [
    ("Z", "boolean", "java/lang/Boolean"),
    ("B", "byte", "java/lang/Byte"),
    ("C", "char", "java/lang/Character"),
    ("S", "short", "java/lang/Short"),
    ("I", "int", "java/lang/Integer"),
    ("J", "long", "java/lang/Long"),
    ("F", "float", "java/lang/Float"),
    ("D", "double", "java/lang/Double"),
];

pub const OBJECT: &str = "Ljava/lang/Object;";
pub const STRING: &str = "Ljava/lang/String;";
pub const VOID: &str = "V";

pub fn parameters(method: &str) -> Vec<&str> {
    let mut rest = &method[1..];
    let mut parameters = Vec::new();
    while !rest.starts_with(')') {
        let element = rest.trim_start_matches('[');
        let element_length = if element.starts_with('L') { element.find(';').map_or(1, |end| end + 1) } else { 1 };
        let (parameter, after) = rest.split_at(rest.len() - element.len() + element_length);
        parameters.push(parameter);
        rest = after;
    }
    parameters
}

pub fn result(method: &str) -> &str {
    method.rsplit_once(')').map_or(VOID, |(_, result)| result)
}

/// It fills two slots, of the locals or of the stack.
pub fn is_wide(descriptor: &str) -> bool {
    matches!(descriptor, "J" | "D")
}

pub fn is_primitive(descriptor: &str) -> bool {
    descriptor.len() == 1
}

/// An array's class is named by its descriptor.
pub fn class_of(descriptor: &str) -> &str {
    descriptor.strip_prefix('L').and_then(|rest| rest.strip_suffix(';')).unwrap_or(descriptor)
}

pub fn of_class(class: &str) -> String {
    if class.starts_with('[') { class.to_owned() } else { format!("L{class};") }
}

pub fn box_of(primitive: &str) -> &'static str {
    PRIMITIVES.iter().find(|each| each.0 == primitive).map_or("java/lang/Void", |each| each.2)
}

pub fn primitive_in(class: &str) -> Option<&'static str> {
    PRIMITIVES.iter().find(|each| each.2 == class).map(|each| each.0)
}

/// As in source code, with its package.
pub fn spelled(descriptor: &str) -> String {
    let element = descriptor.trim_start_matches('[');
    let primitive = PRIMITIVES.iter().find(|each| each.0 == element);
    let name = primitive.map_or_else(|| class_of(element).replace('/', "."), |each| each.1.to_owned());
    name + &"[]".repeat(descriptor.len() - element.len())
}

pub fn simple_name(class: &str) -> &str {
    class.rsplit(['/', '$']).next().unwrap_or(class)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_methods_types_are_split() {
        let method = "(J[[ILa/List;[La/B;)[C";
        assert_eq!(parameters(method), ["J", "[[I", "La/List;", "[La/B;"]);
        assert_eq!((spelled(result(method)), spelled("[[La/B;")), ("char[]".to_owned(), "a.B[][]".to_owned()));
    }
}
