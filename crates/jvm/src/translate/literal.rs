//! Values as JavaScript spells them.

use std::fmt::Write;

pub fn quoted(text: &str) -> String {
    quoted_units(text.encode_utf16())
}

pub fn quoted_units(units: impl IntoIterator<Item = u16>) -> String {
    let mut literal = String::from('"');
    for unit in units {
        match u8::try_from(unit) {
            Ok(plain @ b' '..=b'~') if !b"\"\\".contains(&plain) => literal.push(plain.into()),
            _ => write!(literal, "\\u{unit:04x}").expect("a string has room"),
        }
    }
    literal + "\""
}

/// In brackets if it is negative, so that it can follow any operator.
pub fn number(digits: String) -> String {
    if digits.starts_with('-') { format!("({digits})") } else { digits }
}

pub fn double(value: f64) -> String {
    number(format!("{value:?}").replace("inf", "Infinity"))
}
