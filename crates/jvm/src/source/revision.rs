//! Takes out of a draft what needs something that the page lacks, so that the rest can run.

use std::ops::Range;

use serde_json::json;

use super::{CompileError, Draft, Setback, SetbackKind, SourceText, members::MemberText, token::tokens};

impl Draft {
    /// After this the text should be compiled again, since other code may have used what is gone.
    pub fn revise(&mut self, errors: &[CompileError]) -> Result<(), Setback> {
        let text = self.text.clone();
        let (source, tokens) = (SourceText::new(&text), tokens(&text));
        let members = MemberText::all(&tokens);
        let mut emptied: Vec<(Range<usize>, Setback)> = Vec::new();
        let mut fatal = None;
        for error in errors {
            let offset = source.byte_offset(error.offset);
            let member = members.iter().find(|member| member.whole.contains(&offset));
            if error.code.ends_with("does.not.override.superclass") && self.has_lost_parent {
                self.blank_annotation(&tokens, tokens.partition_point(|token| token.start < offset));
                continue;
            }
            let is_test = member.is_some_and(|member| self.annotations.iter().any(|at| member.whole.contains(at)));
            let code = &text[offset..];
            let setback = self.excuse(error, code, is_test).ok_or_else(|| self.setback_of(error, code))?;
            if setback.kind == SetbackKind::Compile {
                self.elsewhere.extend(self.foreign_class(error, code).map(str::to_owned));
            }
            match member {
                Some(MemberText { body: Some(body), .. }) if body.contains(&offset) => {
                    emptied.push((body.clone(), setback))
                }
                Some(member) if self.remove(member, offset, &setback) => {}
                _ => fatal = fatal.or(Some(setback)),
            }
        }

        emptied.retain(|(body, _)| self.text[body.clone()].starts_with('{'));
        emptied.sort_by_key(|(body, _)| body.start);
        emptied.dedup_by_key(|(body, _)| body.start);
        for (body, setback) in emptied.into_iter().rev() {
            let lines = "\n".repeat(text[body.clone()].matches('\n').count());
            // JSON, as a string that Java can read.
            let setback = json!(json!(setback).to_string());
            self.text.replace_range(body, &format!("{{throw page.Absent.halt({setback});{lines}}}"));
        }
        self.annotations.clear();
        fatal.map_or(Ok(()), Err)
    }

    /// For an error outside any method's body. Gives whether enough is left to run.
    fn remove(&mut self, member: &MemberText, offset: usize, setback: &Setback) -> bool {
        if let Some(at) = member.heading.windows(2).position(|pair| pair[0].text == "@" && pair[1].start == offset) {
            self.blank_annotation(member.heading, at);
        } else if let Some(parents) = member.parents().filter(|parents| parents.contains(&offset)) {
            self.has_lost_parent = true;
            self.blank(parents);
        } else if let Some(name) = member.name().filter(|_| !member.is_indispensable()) {
            self.removed.push((name.to_owned(), setback.clone()));
            self.blank(member.whole.clone());
        } else {
            return false;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "import static org.junit.Assert.*; import a.Log; import a.Base;
        class A extends Base { Log log = f(); int f(String a, String b, Log c) {\nassertTrue(é);\n} }";

    /// The words of the class, once `javac` has failed to find a name there.
    fn revised(unknown: &str) -> Result<String, Setback> {
        let mut draft = Draft::new(SOURCE, &|_| Vec::new());
        let before = &draft.text[..draft.text.find(unknown).unwrap()];
        let (line, offset) = (before.matches('\n').count() as u32 + 1, before.encode_utf16().count());
        let (code, message) = ("compiler.err.cant.resolve".to_owned(), "cannot find\n  symbol:   x;".to_owned());
        draft.revise(&[CompileError { code, qualified: message.clone(), message, line, offset }])?;
        assert_eq!(draft.text.lines().count(), SOURCE.lines().count());
        Ok(Vec::from_iter(draft.text.split_once('\n').unwrap().1.split_whitespace()).join(" "))
    }

    #[test]
    fn only_what_an_absent_library_would_give_is_taken_out() {
        assert!(revised("assertTrue").unwrap().contains("Log c) {throw page.Absent.halt("));
        assert!(revised("Base").unwrap().starts_with("class A { Log log"));
        assert!(revised("Log log").unwrap().starts_with("class A extends Base { int f("));
        let setback = |kind, message: &str, line| Err(Setback { kind, message: message.to_owned(), line });
        assert_eq!(revised("Log c"), setback(SetbackKind::Missing, "a.Log", 2));
        assert_eq!(revised("é"), setback(SetbackKind::Compile, "cannot find; symbol: x", 3));
    }
}
