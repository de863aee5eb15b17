//! Finds the fields, methods and class headings of a source file, by its brackets alone.

use std::ops::Range;

use super::token::{Token, closing, declared_type};

pub struct MemberText<'a> {
    /// From the end of what stands before it, and so with its annotations.
    pub whole: Range<usize>,
    /// All before its body or its value.
    pub heading: &'a [Token<'a>],
    /// Of a method, with its braces.
    pub body: Option<Range<usize>>,
}

impl<'a> MemberText<'a> {
    /// Those of named classes, and not those within a method. A class itself is there with its heading only.
    pub fn all(tokens: &'a [Token<'a>]) -> Vec<Self> {
        let mut members = Vec::new();
        let mut first = 0;
        while first < tokens.len() {
            let depth = tokens[first].depth;
            let next = |marks: &[&str]| {
                (first..tokens.len()).find(|&at| tokens[at].depth <= depth && marks.contains(&tokens[at].text))
            };
            let Some(stop) = next(&["{", "}", "=", ";"]) else { break };
            let heading = &tokens[first..stop];
            let has_body = tokens[stop].text == "{" && declared_type(heading).is_none();
            let last = match tokens[stop].text {
                "=" => next(&[";"]),
                _ if has_body => closing(tokens, stop),
                _ => Some(stop),
            };
            let Some(last) = last else { break };
            let start = first.checked_sub(1).map_or(0, |before| tokens[before].end());
            let is_method = has_body && heading.iter().any(|token| token.text == "(");
            let body = is_method.then(|| tokens[stop].start..tokens[last].end());
            members.push(Self { whole: start..tokens[last].end(), heading, body });
            first = last + 1;
        }
        members
    }

    /// Of a field or a method.
    pub fn name(&self) -> Option<&'a str> {
        let parameters =
            self.heading.iter().rposition(|token| token.text == "(" && token.depth == self.heading[0].depth);
        self.heading[..parameters.filter(|_| self.body.is_some()).unwrap_or(self.heading.len())]
            .last()
            .map(|token| token.text)
    }

    /// Of a class, all from `extends` or `implements` on.
    pub fn parents(&self) -> Option<Range<usize>> {
        declared_type(self.heading)?;
        let keyword = self.heading.iter().find(|token| matches!(token.text, "extends" | "implements"))?;
        Some(keyword.start..self.heading.last()?.end())
    }

    /// Without it, the judge would call some other method, or make an object in some other way.
    pub fn is_indispensable(&self) -> bool {
        let strings = self.heading.iter().filter(|token| token.text == "String").count();
        let is_constructor = self.name().is_some_and(|name| name.starts_with(char::is_uppercase));
        declared_type(self.heading).is_some() || (self.body.is_some() && (strings >= 2 || is_constructor))
    }
}
