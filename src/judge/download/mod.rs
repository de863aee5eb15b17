//! Download tests: the cases of Check as a file, for languages that cannot run here and for autograders.

use serde_json::json;

use super::{
    cases::{Assignment, large_input},
    reference::Reference,
    request::{EnglishTexts, TestFile, TestFormat},
};
use crate::search::Rule;

const PYTHON_PROVIDED: &str = include_str!("../../../static/sandbox/python/provided.py");

/// `provided` is the bundle of JavaScript's libraries.
pub fn test_file(format: TestFormat, rule: Rule, english: &EnglishTexts, provided: &str) -> TestFile {
    let small = Assignment::Ladder.small_cases(english).into_iter().map(|case| case.input);
    let mut cases: Vec<Reference> =
        small.chain([large_input(english)]).map(|input| Reference::new(input, rule)).collect();
    // The first case to fail is then the smallest.
    cases.sort_by_key(|case| case.input.words.len());
    // The module that reads printed words knows these lines.
    let opening = format!("== Paste all of this into Printed words, on the Code page.\\n== {}", rule_sentence(rule));
    let provided = if format == TestFormat::Python { PYTHON_PROVIDED } else { provided };
    let filled = |template: &str| {
        template
            .replace("@OPENING@", &opening)
            .replace("@CUT@", "\\n== The rest of what it printed is left out.")
            .replace("@CASES@", &case_lines(&cases))
            .replace("@PROVIDED@", provided)
    };
    let file = |name: &str, media_type: &str, text| TestFile {
        name: name.to_owned(),
        media_type: media_type.to_owned(),
        text,
    };
    match format {
        TestFormat::Json => file("ladder-tests.json", "application/json", json_text(&cases, rule)),
        TestFormat::Java => file("LadderTests.java", "text/x-java", filled(include_str!("java.txt"))),
        TestFormat::Cpp => file("ladder_tests.cpp", "text/x-c++src", filled(include_str!("cpp.txt"))),
        TestFormat::Python => file("ladder_tests.py", "text/x-python", filled(include_str!("python.txt"))),
        TestFormat::JavaScript => file("ladder-tests.cjs", "text/javascript", filled(include_str!("javascript.txt"))),
    }
}

fn rule_sentence(rule: Rule) -> &'static str {
    match rule {
        Rule::Classic => "The end word need not be in the list, unlike in LeetCode 127.",
        Rule::LeetCode => "The end word must be in the list, as in LeetCode 127.",
    }
}

/// A string literal for each case, in a form that all four languages read: `"5 hit cog hot dot",`.
fn case_lines(cases: &[Reference]) -> String {
    let line = |case: &Reference| {
        format!("    \"{} {} {} {}\",", case.length(), case.input.start, case.input.end, case.input.words.join(" "))
    };
    cases.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn json_text(cases: &[Reference], rule: Rule) -> String {
    let line = |case: &Reference| {
        let input = &case.input;
        let object = json!({
            "beginWord": input.start,
            "endWord": input.end,
            "wordList": input.words,
            "expected": case.length(),
            "ladderCount": case.ladder_count(),
        });
        format!("    {object}")
    };
    let lines: Vec<String> = cases.iter().map(line).collect();
    let about = format!("expected is the number of words in a shortest ladder, or 0. {}", rule_sentence(rule));
    format!("{{\n  \"about\": {},\n  \"cases\": [\n{}\n  ]\n}}\n", json!(about), lines.join(",\n"))
}
