//! Tells a learner's compile errors from those that come of a library which the page lacks.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Draft, SourceText,
    token::{Token, closing, declared_type, is_in_name, tokens},
};
use crate::translate::quoted;

/// `Sytem.out` is also a package that does not exist, so only these are believed.
const PACKAGE_ROOTS: [&str; 8] = ["java", "javax", "javafx", "org", "com", "edu", "net", "sun"];

#[derive(Clone, Debug, Deserialize)]
pub struct CompileError {
    /// `javac`'s key for it, such as `compiler.err.cant.resolve`.
    pub code: String,
    pub message: String,
    pub line: u32,
    /// Where the code at fault begins, in UTF-16 units.
    pub offset: usize,
}

/// Why a program cannot be run.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Setback {
    Compile {
        message: String,
        line: u32,
    },
    /// The message is the library's name.
    Missing {
        message: String,
        line: u32,
    },
}

/// A method, with its annotations and its braces.
struct MethodText {
    whole: Range<usize>,
    body: Range<usize>,
}

impl Draft {
    /// Empties the methods that need an absent library, so that they fail only if they are called.
    pub fn revise(&mut self, errors: &[CompileError]) -> Result<(), Setback> {
        let source = SourceText::new(&self.text);
        let methods = methods_in(&tokens(&self.text));
        let mut emptied: Vec<(Range<usize>, String, u32)> = Vec::new();
        let mut missing = None;
        for error in errors {
            let offset = source.byte_offset(error.offset);
            let method = methods.iter().find(|method| method.body.contains(&offset));
            let is_test = method.is_some_and(|method| self.annotations.iter().any(|at| method.whole.contains(at)));
            let library = self.library_behind(error, &self.text[offset..], is_test);
            let library =
                library.ok_or_else(|| Setback::Compile { message: one_line(&error.message), line: error.line })?;
            match method {
                Some(method) => emptied.push((method.body.clone(), library, error.line)),
                None => missing = missing.or(Some(Setback::Missing { message: library, line: error.line })),
            }
        }
        if let Some(setback) = missing {
            return Err(setback);
        }
        emptied.sort_by_key(|(body, ..)| body.start);
        emptied.dedup_by_key(|(body, ..)| body.start);
        for (body, library, line) in emptied.into_iter().rev() {
            let lines_before = line as usize - 1 - self.text[..body.start].matches('\n').count();
            let lines_after = self.text[body.clone()].matches('\n').count().saturating_sub(lines_before);
            let stub = format!("throw page.Absent.library({});", quoted(&library));
            self.text
                .replace_range(body, &format!("{{{}{stub}{}}}", "\n".repeat(lines_before), "\n".repeat(lines_after)));
        }
        self.annotations.clear();
        Ok(())
    }

    /// `code` is the text from the error on.
    fn library_behind(&self, error: &CompileError, code: &str, is_in_test: bool) -> Option<String> {
        if !["compiler.err.cant.resolve", "compiler.err.doesnt.exist"].iter().any(|key| error.code.starts_with(key)) {
            return None;
        }
        let path = code.split(|each| !is_in_name(each) && each != '.').next()?;
        let name = path.split('.').next()?;
        if error.code.ends_with("doesnt.exist") && PACKAGE_ROOTS.contains(&name) {
            return Some(path.to_owned());
        }
        let may_give = |import: &&String| match import.rsplit('.').next() {
            // It writes methods that the source never shows.
            _ if import.starts_with("lombok.") => true,
            Some("*") if import.contains("junit") => name.to_lowercase().starts_with("assert") || name == "fail",
            Some("*") => name.starts_with(char::is_uppercase) && error.message.contains(&format!(" {name}")),
            // Another library's `Pair` was taken for ours.
            Some("Pair") => name == "Pair" || error.message.contains("Pair"),
            last => last == Some(name),
        };
        let guess = self.absent.first().filter(|_| is_in_test);
        self.absent.iter().find(may_give).or(guess).cloned()
    }
}

/// `javac` puts each detail on a line of its own.
fn one_line(message: &str) -> String {
    let lines = message.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join("; ")
}

/// Those of named classes, and not those within another method.
fn methods_in(tokens: &[Token]) -> Vec<MethodText> {
    let mut methods = Vec::new();
    let (mut heading, mut at) = (0, 0);
    while at < tokens.len() {
        if tokens[at].text == "{" && declared_type(&tokens[heading..at]).is_none() {
            let Some(close) = closing(tokens, at) else { break };
            let has = |mark: &str| tokens[heading..at].iter().any(|token| token.text == mark);
            if has("(") && !has("=") {
                let start = heading.checked_sub(1).map_or(0, |before| tokens[before].end());
                methods.push(MethodText {
                    whole: start..tokens[close].end(),
                    body: tokens[at].start..tokens[close].end(),
                });
            }
            at = close;
        }
        if matches!(tokens[at].text, "{" | "}" | ";") {
            heading = at + 1;
        }
        at += 1;
    }
    methods
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str =
        "import static org.junit.Assert.*; import a.Log;\nclass A { Log log;\nvoid f() {\nassertTrue(é);\n} }";

    fn revised(unknown: &str) -> Result<String, Setback> {
        let mut draft = Draft::new(SOURCE, &|_| false);
        let before = &draft.text[..draft.text.find(unknown).unwrap()];
        let (line, offset) = (before.matches('\n').count() as u32 + 1, before.encode_utf16().count());
        let (code, message) = ("compiler.err.cant.resolve".to_owned(), "cannot find\n  symbol:   x".to_owned());
        draft.revise(&[CompileError { code, message, line, offset }])?;
        Ok(Vec::from_iter(draft.text.lines().skip(2)).join("\n"))
    }

    #[test]
    fn only_what_an_absent_library_would_give_is_excused() {
        assert_eq!(
            revised("assertTrue").unwrap(),
            "void f() {\nthrow page.Absent.library(\"org.junit.Assert.*\");\n} }"
        );
        assert_eq!(revised("Log"), Err(Setback::Missing { message: "a.Log".to_owned(), line: 2 }));
        assert_eq!(revised("é"), Err(Setback::Compile { message: "cannot find; symbol: x".to_owned(), line: 4 }));
    }
}
