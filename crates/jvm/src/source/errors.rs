//! `javac`'s errors, and which of them come of something that the page lacks.

use serde::{Deserialize, Serialize};

use super::{Draft, token::is_in_name};

/// `Sytem.out` is also a package that does not exist, so only these are believed.
const PACKAGE_ROOTS: [&str; 8] = ["java", "javax", "javafx", "org", "com", "edu", "net", "sun"];

#[derive(Clone, Debug, Deserialize)]
pub struct CompileError {
    /// `javac`'s key for it, such as `compiler.err.cant.resolve`.
    pub code: String,
    pub message: String,
    /// The message with the package of each class.
    pub qualified: String,
    pub line: u32,
    /// Where the code at fault begins, in UTF-16 units.
    pub offset: usize,
}

/// Why a program, or one of its methods, cannot be run.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Setback {
    pub kind: SetbackKind,
    pub message: String,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SetbackKind {
    Compile,
    /// The message is the library's name.
    Missing,
}

impl CompileError {
    fn is_of_unknown_name(&self) -> bool {
        ["compiler.err.cant.resolve", "compiler.err.doesnt.exist"].iter().any(|key| self.code.starts_with(key))
    }

    /// `code` is the text from the error on.
    fn unknown_class<'a>(&self, code: &'a str) -> Option<&'a str> {
        let name = first_name(code);
        let is_named = self.message.lines().take(2).any(|line| line.split_whitespace().any(|word| word == name));
        (self.is_of_unknown_name() && is_named && name.starts_with(char::is_uppercase)).then_some(name)
    }
}

fn first_name(code: &str) -> &str {
    code.split(|each| !is_in_name(each)).next().unwrap_or_default()
}

impl Draft {
    pub(super) fn setback_of(&self, error: &CompileError, code: &str) -> Setback {
        // Each detail has a line of its own.
        let lines =
            error.message.lines().map(|line| Vec::from_iter(line.trim_end_matches(';').split_whitespace()).join(" "));
        let mut message = Vec::from_iter(lines.filter(|line| !line.is_empty())).join("; ");
        let is_of_pair = error.is_of_unknown_name() && error.qualified.contains("javafx.util.Pair");
        if let Some(class) = self.foreign_class(error, code).or(is_of_pair.then_some("Pair")) {
            message += &format!(". If you have a class {class} in another file, paste that below this one");
        }
        Setback { kind: SetbackKind::Compile, message, line: error.line }
    }

    /// If the error need not keep the rest from running, what to say should the code with it be called after all.
    pub(super) fn excuse(&self, error: &CompileError, code: &str, is_in_test: bool) -> Option<Setback> {
        let name = first_name(code.trim_start_matches("this."));
        if let Some((_, setback)) = self.removed.iter().find(|(removed, _)| removed == name) {
            return Some(setback.clone());
        }
        if let Some(library) = self.library_behind(error, code, is_in_test) {
            return Some(Setback { kind: SetbackKind::Missing, message: library, line: error.line });
        }
        // A class of the same package needs no import, and neither does what a lost superclass gives. Either may be a slip.
        let may_be_elsewhere = (self.has_package && self.foreign_class(error, code).is_some())
            || (self.has_lost_parent && error.is_of_unknown_name());
        may_be_elsewhere.then(|| self.setback_of(error, code))
    }

    /// `Linkedlist` is a slip, whatever else is absent.
    pub(super) fn foreign_class<'a>(&self, error: &CompileError, code: &'a str) -> Option<&'a str> {
        error
            .unknown_class(code)
            .filter(|name| !self.usual_classes.iter().any(|usual| usual.eq_ignore_ascii_case(name)))
    }

    fn library_behind(&self, error: &CompileError, code: &str, is_in_test: bool) -> Option<String> {
        // Lombok writes constructors and methods that the source never shows. Its logging gives only `log`.
        let is_writer = |import: &&String| {
            import.starts_with("lombok.") && (!import.contains(".extern.") || code.starts_with("log"))
        };
        let is_unwritten =
            ["compiler.err.cant.", "compiler.err.var.not.initialized"].iter().any(|key| error.code.starts_with(key));
        // An implicit import has taken the place of another library's `Queue` or `Pair`.
        let is_supplanted = |import: &&String| {
            let name = import.rsplit('.').next().unwrap_or_default();
            ["java.util", "javafx.util"].iter().any(|package| error.qualified.contains(&format!("{package}.{name}")))
        };
        if let Some(import) =
            self.absent.iter().find(|import| (is_unwritten && is_writer(import)) || is_supplanted(import))
        {
            return Some(import.clone());
        }
        let path = code.split(|each| !is_in_name(each) && each != '.').next().filter(|_| error.is_of_unknown_name())?;
        let name = first_name(code);
        if error.code.ends_with("doesnt.exist") && PACKAGE_ROOTS.contains(&name) {
            return Some(path.to_owned());
        }
        let may_give = |import: &&String| match import.rsplit('.').next() {
            Some("*") if import.contains("junit") => {
                name.to_lowercase().starts_with("assert") || matches!(name, "fail" | "TestCase")
            }
            Some("*") => self.foreign_class(error, code).is_some(),
            last => last == Some(name),
        };
        let guess = self.absent.first().filter(|_| is_in_test);
        self.absent.iter().find(may_give).or(guess).cloned()
    }
}
