//! Java's numbers in JavaScript's. A `long` is a BigInt, and every other number is a double that is cut to size.

use crate::class::{Narrow, Number, Operator};

/// Cuts a result to the bits that its type has.
fn fitted(number: Number, value: &str) -> String {
    match number {
        Number::Int => format!("({value})|0"),
        Number::Long => format!("BigInt.asIntN(64,{value})"),
        Number::Float => format!("Math.fround({value})"),
        Number::Double => value.to_owned(),
    }
}

/// The statement that must come before a calculation.
pub fn guard(number: Number, operator: Operator, right: &str) -> String {
    match (number, operator) {
        (Number::Int | Number::Long, Operator::Divide | Operator::Remainder) => {
            format!("if(!{right})jvm.dividedByZero();")
        }
        _ => String::new(),
    }
}

pub fn calculation(number: Number, operator: Operator, left: &str, right: &str) -> String {
    let symbol = operator.symbol();
    let value = match (number, operator) {
        // A double would round the product before it was cut.
        (Number::Int, Operator::Multiply) => return format!("Math.imul({left},{right})"),
        (Number::Long, Operator::ShiftRightUnsigned) => format!("BigInt.asUintN(64,{left})>>BigInt({right}&63)"),
        (Number::Long, Operator::ShiftLeft | Operator::ShiftRight) => format!("{left}{symbol}BigInt({right}&63)"),
        _ => format!("{left}{symbol}{right}"),
    };
    fitted(number, &value)
}

pub fn negation(number: Number, value: &str) -> String {
    fitted(number, &format!("-{value}"))
}

pub fn conversion(from: Number, to: Number, value: &str) -> String {
    match (from, to) {
        (Number::Int, Number::Long) => format!("BigInt({value})"),
        (Number::Long, Number::Int) => format!("Number(BigInt.asIntN(32,{value}))"),
        (Number::Long, Number::Float) => format!("jvm.longToFloat({value})"),
        (Number::Long, _) => format!("Number({value})"),
        (_, Number::Int) => format!("jvm.toInt({value})"),
        (_, Number::Long) => format!("jvm.toLong({value})"),
        (_, Number::Float | Number::Double) => fitted(to, value),
    }
}

pub fn narrowing(narrow: Narrow, value: &str) -> String {
    match narrow {
        Narrow::Byte => format!("{value}<<24>>24"),
        Narrow::Char => format!("{value}&0xffff"),
        Narrow::Short => format!("{value}<<16>>16"),
    }
}

pub fn comparison(left: &str, right: &str, unordered: i8) -> String {
    format!("{left}>{right}?1:{left}<{right}?-1:{left}==={right}?0:{unordered}")
}
