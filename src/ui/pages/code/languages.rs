//! Tells which language a file or a pasted program is in.

use crate::{judge::Language, ui::route::CodeLanguage};

const OTHER_ENDINGS: [&str; 11] = ["cpp", "cc", "cxx", "c", "h", "hpp", "cs", "go", "rs", "kt", "swift"];
const OTHER_OPENINGS: [&str; 3] = ["#include <", "using System", "public:"];
const OTHER_MARKS: [&str; 1] = ["(string "];

/// [`CodeLanguage::Other`] is source code that cannot run here.
pub fn by_file_name(name: &str) -> Option<CodeLanguage> {
    let ending = name.rsplit_once('.')?.1.to_lowercase();
    let other = OTHER_ENDINGS.contains(&ending.as_str()).then_some(CodeLanguage::Other);
    Language::of_file(name).map(CodeLanguage::Runs).or(other)
}

/// `None` unless the signs all point one way.
pub fn by_text(text: &str) -> Option<CodeLanguage> {
    let has_sign = |openings: &[&str], marks: &[&str]| {
        let mut lines = text.lines().map(str::trim_start);
        lines.any(|line| {
            let is_comment = line.starts_with(['/', '*']) || line.starts_with("# ");
            openings.iter().any(|opening| line.starts_with(opening))
                || (!is_comment && marks.iter().any(|mark| line.contains(mark)))
        })
    };
    let signs = Language::ALL.into_iter().filter(|each| has_sign(each.facts().line_openings, each.facts().line_marks));
    match (&signs.collect::<Vec<_>>()[..], has_sign(&OTHER_OPENINGS, &OTHER_MARKS)) {
        // Java has lines that begin with `var`, and C++ with `const`.
        (&[language] | &[language @ Language::Java, Language::JavaScript], false) => Some(CodeLanguage::Runs(language)),
        ([] | [Language::JavaScript], true) => Some(CodeLanguage::Other),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lesson::listing::{LANGUAGES, Returns},
        search::Rule,
    };

    #[test]
    fn the_lessons_listings_are_told_apart() {
        let guesses = LANGUAGES.map(|listing| by_text(&listing.source(Returns::Length, Rule::Classic)));
        assert_eq!(
            guesses,
            [
                CodeLanguage::Runs(Language::Python),
                CodeLanguage::Runs(Language::Java),
                CodeLanguage::Other,
                CodeLanguage::Runs(Language::JavaScript)
            ]
            .map(Some)
        );
        assert_eq!(by_text("took hit"), None);
        assert_eq!(by_text("int f(String a) {\nvar b = a; }"), Some(CodeLanguage::Runs(Language::Java)));
        assert_eq!(by_text("public int F(string a) {\nvar b = a; }"), Some(CodeLanguage::Other));
        assert_eq!(by_text("# int f(String a)\ndef f(a):"), Some(CodeLanguage::Runs(Language::Python)));
        assert_eq!(by_file_name("127. Word Ladder.PY"), Some(CodeLanguage::Runs(Language::Python)));
        assert_eq!(by_file_name("js"), None);
    }
}
