//! Names, lists and dictionaries, by the rules that JSON, Python and JavaScript share. Each value knows its line.

use crate::network::{NetworkError, error::LineFault, text::excerpt};

/// No graph nests deeper, and the parser recurses.
const DEEPEST: usize = 8;
const BRACKETS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];
/// How a test case gives its edges, up to their first bracket.
pub const EDGES_INPUT: [&str; 2] = ["edges = [", "edges=["];
const PUNCTUATION: &str = "[]{}(),:;#\"'";

pub struct Value {
    pub line: usize,
    pub shape: Shape,
}

pub enum Shape {
    /// A string, a number or a bare word.
    Name(String),
    /// Tuples and sets too.
    List(Vec<Value>),
    Dictionary(Vec<(Value, Value)>),
}

impl Value {
    pub fn name(&self) -> Option<&str> {
        if let Shape::Name(name) = &self.shape { Some(name) } else { None }
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> &[Self] {
        if let Shape::List(items) = &self.shape { items } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Shape::Dictionary(entries) = &self.shape else { return None };
        entries.iter().find(|(other, _)| other.name() == Some(key)).map(|(_, value)| value)
    }

    /// It is a dictionary with a list among its values.
    pub fn holds_lists(&self) -> bool {
        matches!(&self.shape, Shape::Dictionary(entries) if entries.iter().any(|(_, value)| !value.items().is_empty()))
    }

    pub fn is_list_of_names(&self) -> bool {
        self.items().first().is_some_and(|item| item.name().is_some())
    }
}

/// The values of the text, which has several where pairs stand one after another.
pub fn parse(text: &str) -> Result<Vec<Value>, NetworkError> {
    if let Some((before, edges)) =
        EDGES_INPUT.iter().find_map(|input| Some(text.split_at(text.find(input)? + input.len() - 1)))
    {
        return Ok(vec![Parser { rest: edges, line: 1 + before.matches('\n').count() }.value(0)?]);
    }
    let mut parser = Parser { rest: text, line: 1 };
    if parser.peek().is_some_and(|first| !"[{(".contains(first)) {
        parser.rest = parser.rest.split_once('=').map_or(parser.rest, |(_variable, value)| value);
    }
    let mut values = Vec::new();
    while let Some(next) = parser.peek() {
        if !values.is_empty() && !"[{(".contains(next) {
            return Err(parser.out_of_place());
        }
        values.push(parser.value(0)?);
        parser.take(',');
        parser.take(';');
    }
    Ok(values)
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
}

impl Parser<'_> {
    /// The next character that is neither white space nor in a comment.
    fn peek(&mut self) -> Option<char> {
        loop {
            let trimmed = self.rest.trim_start();
            self.line += self.rest[..self.rest.len() - trimmed.len()].matches('\n').count();
            self.rest = trimmed;
            if !["#", "//", "```"].iter().any(|mark| trimmed.starts_with(mark)) {
                return trimmed.chars().next();
            }
            self.rest = &trimmed[trimmed.find('\n').unwrap_or(trimmed.len())..];
        }
    }

    fn take(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        if is_next {
            self.rest = &self.rest[wanted.len_utf8()..];
        }
        is_next
    }

    fn out_of_place(&self) -> NetworkError {
        LineFault::OutOfPlace(excerpt(self.rest.lines().next().unwrap_or(""))).at(self.line)
    }

    fn value(&mut self, depth: usize) -> Result<Value, NetworkError> {
        let first = self.peek().ok_or(LineFault::MissingName.at(self.line))?;
        let line = self.line;
        let shape = if let Some(&brackets) = BRACKETS.iter().find(|(open, _)| *open == first && depth < DEEPEST) {
            self.collection(brackets, depth)?
        } else if first == '"' || first == '\'' {
            Shape::Name(self.string(first)?)
        } else {
            let length = self.rest.find(|next: char| next.is_whitespace() || PUNCTUATION.contains(next));
            let (word, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
            if word.is_empty() {
                return Err(self.out_of_place());
            }
            self.rest = rest;
            if rest.starts_with('(') { self.call(depth)? } else { Shape::Name(word.to_owned()) }
        };
        Ok(Value { line, shape })
    }

    /// `set(["B", "C"])` stands for its list, and `set()` for an empty one.
    fn call(&mut self, depth: usize) -> Result<Shape, NetworkError> {
        Ok(match self.value(depth)?.shape {
            Shape::List(mut arguments) if arguments.len() == 1 => arguments.remove(0).shape,
            shape => shape,
        })
    }

    fn collection(&mut self, (open, close): (char, char), depth: usize) -> Result<Shape, NetworkError> {
        let line = self.line;
        self.take(open);
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.take(close) {
            self.peek().ok_or(LineFault::OpenBracket(open).at(line))?;
            let item = self.value(depth + 1)?;
            if open == '{' && items.is_empty() && self.take(':') {
                entries.push((item, self.value(depth + 1)?));
            } else if entries.is_empty() {
                items.push(item);
            } else {
                return Err(LineFault::NotEdges.at(item.line));
            }
            if !self.take(',') && self.peek().is_some_and(|next| next != close) {
                return Err(self.out_of_place());
            }
        }
        Ok(if entries.is_empty() { Shape::List(items) } else { Shape::Dictionary(entries) })
    }

    fn string(&mut self, quote: char) -> Result<String, NetworkError> {
        let mut is_escaped = false;
        for (at, character) in self.rest.char_indices().skip(1).take_while(|&(_, character)| character != '\n') {
            if character == quote && !is_escaped {
                let (written, rest) = self.rest.split_at(at + 1);
                self.rest = rest;
                // JSON writes é as an escape. Python's strings seldom escape anything but their quote.
                return Ok(serde_json::from_str(written).unwrap_or_else(|_| written[1..at].replace("\\'", "'")));
            }
            is_escaped = !is_escaped && character == '\\';
        }
        Err(LineFault::OpenQuote.at(self.line))
    }
}
