//! Tells which language a file or a pasted program is in.

use crate::ui::route::CodeLanguage;

const OTHER_ENDINGS: [&str; 12] = ["java", "cpp", "cc", "cxx", "c", "h", "hpp", "cs", "go", "rs", "kt", "swift"];
const OTHER_OPENINGS: [&str; 5] = ["#include <", "import java.", "public class ", "public int ", "public:"];
const JAVASCRIPT_OPENINGS: [&str; 4] = ["function ", "var ", "const ", "let "];

/// [`CodeLanguage::Other`] is source code that cannot run here.
pub fn by_file_name(name: &str) -> Option<CodeLanguage> {
    let ending = name.rsplit_once('.')?.1.to_lowercase();
    match ending.as_str() {
        "py" | "py3" => Some(CodeLanguage::Python),
        "js" | "mjs" | "cjs" => Some(CodeLanguage::JavaScript),
        ending if OTHER_ENDINGS.contains(&ending) => Some(CodeLanguage::Other),
        _ => None,
    }
}

/// `None` unless the signs all point one way.
pub fn by_text(text: &str) -> Option<CodeLanguage> {
    let has_line_opening = |openings: &[&str]| {
        text.lines().any(|line| openings.iter().any(|opening| line.trim_start().starts_with(opening)))
    };
    match (has_line_opening(&["def "]), has_line_opening(&JAVASCRIPT_OPENINGS), has_line_opening(&OTHER_OPENINGS)) {
        (true, false, false) => Some(CodeLanguage::Python),
        (false, true, false) => Some(CodeLanguage::JavaScript),
        (false, _, true) => Some(CodeLanguage::Other),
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
            [CodeLanguage::Python, CodeLanguage::Other, CodeLanguage::Other, CodeLanguage::JavaScript].map(Some)
        );
        assert_eq!(by_text("took hit"), None);
        assert_eq!(by_file_name("127. Word Ladder.PY"), Some(CodeLanguage::Python));
        assert_eq!(by_file_name("js"), None);
    }
}
