//! Which of a method's code belongs to which statement. The jumps alone cannot tell: `while (true)` has no code.

use std::{cmp::Reverse, ops::Range};

use crate::{
    class::{Method, Pc, SourceRange},
    source::{SourceText, tokens},
};

pub struct Statements<'a> {
    source: &'a SourceText,
    /// Inner ones come first.
    all: Vec<&'a SourceRange>,
    /// Outer ones come first.
    pub loops: Vec<Loop>,
}

pub struct Loop {
    pub code: Range<Pc>,
    /// An empty body has no code.
    body: Option<Range<Pc>>,
    pub text: Range<usize>,
    /// What it goes through, or its condition.
    pub heading: String,
}

fn holds(outer: &Range<Pc>, inner: &Range<Pc>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

impl<'a> Statements<'a> {
    pub fn new(method: &'a Method, source: &'a SourceText) -> Self {
        let all: Vec<&SourceRange> = method.ranges.iter().filter(|range| range.is_statement).collect();
        let loops =
            all.iter().enumerate().rev().filter(|(_, statement)| statement.is_loop).map(|(index, statement)| {
                let inner = || all[..index].iter().filter(|inner| holds(&statement.code, &inner.code));
                // The plain loop that `javac` makes of a for-each loop claims only a part of its heading.
                let end = inner().map(|inner| inner.text.end).fold(statement.text.end, usize::max);
                let text = source.loop_keyword_before(statement.text.start)..end;
                Loop {
                    code: statement.code.clone(),
                    body: inner().filter(|inner| inner.is_arm).map(|arm| arm.code.clone()).max_by_key(Range::len),
                    heading: heading_of(source.slice(text.clone())).to_owned(),
                    text,
                }
            });
        let mut loops: Vec<Loop> = loops.collect();
        loops.sort_by_key(|each| (each.code.start, Reverse(each.code.end)));
        Self { source, all, loops }
    }

    /// The start of one that holds no other statement.
    pub fn simple_one_ending_at(&self, end: Pc) -> Option<Pc> {
        let index = self.all.iter().position(|statement| statement.code.end == end)?;
        let code = &self.all[index].code;
        (!self.all[..index].iter().any(|inner| holds(code, &inner.code))).then_some(code.start)
    }

    /// What the `return` around this instruction gives, as it is written, and its line.
    pub fn returned_at(&self, pc: Pc) -> Option<(&'a str, u32)> {
        let statement = self.all.iter().find(|statement| statement.code.contains(&pc))?;
        if self.source.first_word(statement.text.start) != "return" {
            return None;
        }
        let text = self.source.slice(statement.text.clone());
        Some((
            text.trim_start_matches("return").trim_end_matches(';').trim(),
            self.source.lines(statement.text.clone()).0,
        ))
    }

    /// In order, each loop that is entered (false) or begins a turn (true) between two instructions.
    pub fn crossed(&self, from: Option<Pc>, to: Pc) -> Vec<(usize, bool)> {
        let is_from = |code: &Range<Pc>| from.is_some_and(|from| code.contains(&from));
        let is_backwards = from.is_some_and(|from| to <= from);
        // Loops can share their first instruction, and a jump back to it is one of the innermost that holds the jump.
        let repeated =
            self.loops.iter().rposition(|each| is_backwards && is_from(&each.code) && each.code.contains(&to));
        let mut crossed = Vec::new();
        for (index, each) in self.loops.iter().enumerate() {
            if each.code.start == to && !is_from(&each.code) {
                crossed.push((index, false));
            }
            let is_repeated = repeated == Some(index);
            if each.body.as_ref().map_or(is_repeated, |body| body.start == to && (is_repeated || !is_from(body))) {
                crossed.push((index, true));
            }
        }
        crossed
    }
}

fn heading_of(statement: &str) -> &str {
    let tokens = tokens(statement);
    // A loop that begins with `do` has its brackets at the end.
    let is_keyword = |token: &&crate::source::Token| token.depth == 0 && matches!(token.text, "for" | "while");
    let keyword = if statement.starts_with("do") { tokens.iter().rfind(is_keyword) } else { tokens.first() };
    let after = tokens.iter().skip_while(|token| keyword.is_none_or(|keyword| token.start <= keyword.start));
    let inside: Vec<_> = after.skip(1).take_while(|token| token.depth > 0).collect();
    let mark =
        |mark: &str, from: usize| (from..inside.len()).find(|&at| inside[at].depth == 1 && inside[at].text == mark);
    let part = match (mark(";", 0), mark(":", 0).filter(|_| statement.starts_with("for"))) {
        (Some(first), _) => &inside[first + 1..mark(";", first + 1).unwrap_or(inside.len())],
        (None, Some(colon)) => &inside[colon + 1..],
        (None, None) => &inside[..],
    };
    part.first().zip(part.last()).map_or("", |(first, last)| &statement[first.start..last.end()])
}

#[cfg(test)]
mod tests {
    use super::heading_of;

    #[test]
    fn a_heading_is_the_condition_or_what_is_gone_through() {
        assert_eq!(heading_of("for (int i = f(a ? 1 : 2); i < s.length(); i++) {}"), "i < s.length()");
        assert_eq!(heading_of("for (String s : map.get(\";\")) for (;;);"), "map.get(\";\")");
        assert_eq!(heading_of("do { while (a); } while (b ? c : d);"), "b ? c : d");
        assert_eq!(heading_of("for (;;) f();"), "");
    }
}
