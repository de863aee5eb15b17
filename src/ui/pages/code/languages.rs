//! Tells which language a file or a pasted program is in.

use crate::{judge::Language, ui::route::CodeLanguage};

const OTHER_ENDINGS: [&str; 12] = ["java", "cpp", "cc", "cxx", "c", "h", "hpp", "cs", "go", "rs", "kt", "swift"];
const OTHER_OPENINGS: [&str; 5] = ["#include <", "import java.", "public class ", "public int ", "public:"];

/// [`CodeLanguage::Other`] is source code that cannot run here.
pub fn by_file_name(name: &str) -> Option<CodeLanguage> {
    let ending = name.rsplit_once('.')?.1.to_lowercase();
    let other = OTHER_ENDINGS.contains(&ending.as_str()).then_some(CodeLanguage::Other);
    Language::of_file(name).map(CodeLanguage::Runs).or(other)
}

/// `None` unless the signs all point one way.
pub fn by_text(text: &str) -> Option<CodeLanguage> {
    let has_line_opening = |openings: &[&str]| {
        text.lines().any(|line| openings.iter().any(|opening| line.trim_start().starts_with(opening)))
    };
    let signs = Language::ALL.into_iter().filter(|language| has_line_opening(language.facts().line_openings));
    match (&signs.collect::<Vec<_>>()[..], has_line_opening(&OTHER_OPENINGS)) {
        (&[language], false) => Some(CodeLanguage::Runs(language)),
        // C++ has lines that begin with `const`, and Java with `var`.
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
                CodeLanguage::Other,
                CodeLanguage::Other,
                CodeLanguage::Runs(Language::JavaScript)
            ]
            .map(Some)
        );
        assert_eq!(by_text("took hit"), None);
        assert_eq!(by_file_name("127. Word Ladder.PY"), Some(CodeLanguage::Runs(Language::Python)));
        assert_eq!(by_file_name("js"), None);
    }
}
