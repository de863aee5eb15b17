//! Makes a whole source file of what a learner pastes. Every line keeps its number.

use std::{collections::BTreeSet, ops::Range};

use super::{
    Setback,
    token::{Token, closing, declared_type, tokens},
};

/// As on LeetCode.
const IMPLICIT_IMPORTS: &str =
    "import java.util.*;import java.util.function.*;import java.util.stream.*;import javafx.util.*;";
const JAVAS_ANNOTATIONS: [&str; 10] = [
    "interface",
    "Override",
    "Deprecated",
    "SuppressWarnings",
    "FunctionalInterface",
    "SafeVarargs",
    "Retention",
    "Target",
    "Documented",
    "Serial",
];

#[derive(Debug, Default)]
pub struct Draft {
    /// What `javac` is given.
    pub text: String,
    /// The imports that were passed over, such as `org.junit.Test`.
    pub absent: Vec<String>,
    /// The unknown classes that were taken to be in other files.
    pub elsewhere: BTreeSet<String>,
    /// The classes that were passed over, since a later one has the same name.
    pub superseded: Vec<String>,
    /// Where annotations were passed over.
    pub(super) annotations: Vec<usize>,
    /// The names of the fields and methods that were taken out, and why.
    pub(super) removed: Vec<(String, Setback)>,
    /// Those of `java.util`.
    pub(super) usual_classes: Vec<String>,
    pub(super) has_package: bool,
    /// A superclass or an interface was taken out.
    pub(super) has_lost_parent: bool,
}

/// Something that stands at the top level of a file.
struct Declaration<'a>(&'a [Token<'a>]);

impl<'a> Declaration<'a> {
    fn all(tokens: &'a [Token<'a>]) -> Vec<Self> {
        let all = tokens.split_inclusive(|token| token.depth == 0 && matches!(token.text, ";" | "}"));
        all.filter(|tokens| tokens[0].text != ";").map(Self).collect()
    }

    fn span(&self) -> Range<usize> {
        self.0[0].start..self.0[self.0.len() - 1].end()
    }

    /// The dotted name after `import` or `package`.
    fn path_after(&self, keyword: &str) -> Option<String> {
        let [first, path @ .., last] = self.0 else { return None };
        let path = &path[usize::from(path.first()?.text == "static")..];
        let is_dotted = path.iter().skip(1).step_by(2).all(|token| token.text == ".");
        (first.text == keyword && last.text == ";" && is_dotted).then(|| path.iter().map(|token| token.text).collect())
    }

    fn type_name(&self) -> Option<&'a str> {
        declared_type(self.0)
    }

    fn is_method(&self) -> bool {
        let has = |mark: &str| self.0.iter().any(|token| token.depth == 0 && token.text == mark);
        self.type_name().is_none() && has("(") && has("{")
    }
}

impl Draft {
    /// `classes_in` gives the names that a program may use in a package such as `java.util`.
    pub fn new(source: &str, classes_in: &dyn Fn(&str) -> Vec<String>) -> Self {
        let tokens = tokens(source);
        let declarations = Declaration::all(&tokens);
        let mut draft = Self { text: source.to_owned(), usual_classes: classes_in("java.util"), ..Self::default() };
        let package = declarations.first().filter(|first| first.path_after("package").is_some());
        draft.has_package = package.is_some();
        let own_package = package.and_then(|package| package.path_after("package")).unwrap_or_default();
        let is_pasted =
            |path: &str| path.split('.').any(|part| declarations.iter().any(|each| each.type_name() == Some(part)));
        let is_present = |path: &str| {
            let mut prefixes = path.match_indices('.').map(|(end, _)| &path[..end]);
            let package = prefixes.rfind(|prefix| !prefix.contains(char::is_uppercase)).unwrap_or_default();
            !classes_in(package).is_empty() || (package == own_package && is_pasted(path))
        };

        // Files that were joined have packages and imports in their midst.
        let mut imports = IMPLICIT_IMPORTS.to_owned();
        let mut members: Vec<&Declaration> = Vec::new();
        for (index, declaration) in declarations.iter().enumerate().skip(usize::from(package.is_some())) {
            let is_redeclared =
                |name: &&str| declarations[index + 1..].iter().any(|later| later.type_name() == Some(name));
            if let Some(path) = declaration.path_after("import") {
                if !is_present(&path) {
                    draft.absent.extend((!is_pasted(&path)).then_some(path));
                } else if members.is_empty() {
                    continue;
                } else {
                    imports.extend(declaration.0.iter().flat_map(|token| [token.text, " "]));
                }
            } else if let Some(name) = declaration.type_name().filter(is_redeclared) {
                draft.superseded.push(name.to_owned());
            } else if declaration.path_after("package").is_none() {
                members.push(declaration);
                continue;
            }
            draft.blank(declaration.span());
        }

        draft.wrap_bare_methods(&members, &tokens);
        draft.text.insert_str(package.map_or(0, |package| package.span().end), &imports);
        draft.pass_over_annotations();
        draft
    }

    /// Replaces it with as many bytes of white space.
    pub(super) fn blank(&mut self, span: Range<usize>) {
        let blank = self.text[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        self.text.replace_range(span, &String::from_iter(blank));
    }

    fn wrap_bare_methods(&mut self, members: &[&Declaration], tokens: &[Token]) {
        let count = |mark: &str| tokens.iter().filter(|token| token.text == mark).count();
        let first_with_body = members.iter().find(|member| member.is_method() || member.type_name().is_some());
        // After a class that was closed too early, methods are an error of which `javac` should tell.
        let is_meant = count("{") == count("}") || first_with_body.is_some_and(|first| first.is_method());
        if let [first, ..] = members
            && is_meant
            && members.iter().any(|member| member.is_method())
        {
            let is_taken = members.iter().any(|member| member.type_name() == Some("Solution"));
            self.text.insert(tokens[tokens.len() - 1].end(), '}');
            self.text.insert_str(first.span().start, if is_taken { "class Program{" } else { "class Solution{" });
        }
    }

    fn pass_over_annotations(&mut self) {
        let text = self.text.clone();
        let tokens = tokens(&text);
        let is_own = |name: &str| tokens.windows(2).any(|pair| pair[0].text == "interface" && pair[1].text == name);
        for at in (0..tokens.len().saturating_sub(1)).filter(|&at| tokens[at].text == "@") {
            let last = end_of_name(&tokens, at + 1);
            let name = tokens[last].text;
            // With nothing absent, an unknown annotation is a slip, such as `@Overide`.
            let is_foreign = !self.absent.is_empty() || last > at + 1 || name == "Test";
            if is_foreign && !JAVAS_ANNOTATIONS.contains(&name) && !is_own(name) {
                if self.absent.is_empty() {
                    self.absent.push(text[tokens[at + 1].start..tokens[last].end()].to_owned());
                }
                self.annotations.push(tokens[at].start);
                self.blank_annotation(&tokens, at);
            }
        }
    }

    /// `at` is the place of its `@`.
    pub(super) fn blank_annotation(&mut self, tokens: &[Token], at: usize) {
        let name = end_of_name(tokens, at + 1);
        let arguments = tokens.get(name + 1).filter(|next| next.text == "(").and_then(|_| closing(tokens, name + 1));
        self.blank(tokens[at].start..tokens[arguments.unwrap_or(name)].end());
    }
}

/// The place of the last part of a dotted name.
fn end_of_name(tokens: &[Token], first: usize) -> usize {
    let is_last = |&at: &usize| at + 2 >= tokens.len() || tokens[at + 1].text != ".";
    (first..).step_by(2).find(is_last).unwrap_or(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drafted(source: &str) -> (String, Vec<String>) {
        let draft = Draft::new(source, &|package| Vec::from_iter((package == "java.util").then(String::new)));
        assert_eq!(draft.text.lines().count(), source.lines().count());
        let words = Vec::from_iter(draft.text.replace(IMPLICIT_IMPORTS, "…").split_whitespace().map(str::to_owned));
        (words.join(" "), [draft.absent, draft.superseded].concat())
    }

    #[test]
    fn a_bare_method_gets_a_class() {
        assert_eq!(
            drafted("int n;\nint f() { g(\"}\"); } // end").0,
            "…class Solution{int n; int f() { g(\"}\"); }} // end"
        );
        assert_eq!(drafted("int f() {} int[] a = {1};").0, "…class Solution{int f() {} int[] a = {1};}");
        assert_eq!(drafted("class A { void f() {} }\nvoid g() {} }").0, "…class A { void f() {} } void g() {} }");
    }

    #[test]
    fn absent_libraries_are_passed_over() {
        let source = "package a;\nimport java.util.Map.Entry; import static org.junit.Assert.*;\nclass A { @Test(é = {1}) @Override void f() {} }";
        let text = "package a;… import java.util.Map.Entry; class A { @Override void f() {} }";
        assert_eq!(drafted(source), (text.to_owned(), vec!["org.junit.Assert.*".to_owned()]));
        assert_eq!(drafted("class A { @Overide int f; }"), ("…class A { @Overide int f; }".to_owned(), vec![]));
    }

    #[test]
    fn joined_files_become_one() {
        let source = "class A {}\nclass B {}\npackage b;\nimport java.util.List;\nclass A { int last; }";
        let text = "…import java . util . List ; class B {} class A { int last; }";
        assert_eq!(drafted(source), (text.to_owned(), vec!["A".to_owned()]));
    }
}
