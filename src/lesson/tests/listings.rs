//! Runs the listings in their own languages, and compares their answers with ours.

use std::{env, fs, process};

use crate::{
    Rule, Solver,
    lesson::{
        chapters::{END, START, WORDS},
        listing::LANGUAGES,
        mistake::Example,
    },
};

/// A way to run one of the listings.
struct Interpreter {
    language: &'static str,
    command: &'static str,
    to_install: &'static str,
    file_name: &'static str,
    /// Adds code to the listing that prints the answer to each case.
    with_calls: fn(listing: &str, cases: &[Example]) -> String,
}

fn cases(rule: Rule) -> [Example; 6] {
    [
        Example { start: "hit", end: "cog", words: "hot,dot,dog,lot,log,cog", rule },
        Example { start: "hit", end: "cog", words: "hot,dot,dog,lot,log", rule },
        Example { start: "aa", end: "zz", words: "az,zz", rule },
        Example { start: "hot", end: "hot", words: "hot", rule },
        Example { start: "hot", end: "dog", words: "hot,dog", rule },
        Example { start: START, end: END, words: WORDS, rule },
    ]
}

fn python_with_calls(listing: &str, cases: &[Example]) -> String {
    let mut program = listing.to_owned();
    for Example { start, end, words, .. } in cases {
        program += &format!("print(ladder_length('{start}', '{end}', '{words}'.split(',')))\n");
    }
    program
}

fn javascript_with_calls(listing: &str, cases: &[Example]) -> String {
    let mut program = listing.to_owned();
    for Example { start, end, words, .. } in cases {
        program += &format!("console.log(String(ladderLength('{start}', '{end}', '{words}'.split(','))));\n");
    }
    program
}

fn java_with_calls(listing: &str, cases: &[Example]) -> String {
    let mut calls = String::new();
    for Example { start, end, words, .. } in cases {
        calls += &format!(r#"System.out.println(ladderLength("{start}", "{end}", List.of("{words}".split(","))));"#);
    }
    let with_main = format!("class Ladder {{ public static void main(String[] args) {{ {calls} }}");
    listing.replace("class Ladder {", &with_main)
}

fn our_answer(case: &Example) -> String {
    let solver = Solver::new(case.words).unwrap();
    solver.solve(case.start, case.end, case.rule).unwrap().length().to_string()
}

/// The lines that the program prints.
fn run(interpreter: &Interpreter, program: &str) -> Vec<String> {
    let Interpreter { language, command, to_install, file_name, .. } = interpreter;
    let folder = env::temp_dir().join(format!("word-ladder-{command}-{}", process::id()));
    let file = folder.join(file_name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(&file, program).unwrap();
    let outcome = process::Command::new(command).arg(&file).output();
    fs::remove_dir_all(&folder).unwrap();

    let advice = format!("The {language} listing needs `{command}` on PATH: install {to_install}.");
    let output = outcome.unwrap_or_else(|error| panic!("{advice} It could not be started: {error}"));
    // A command can be there and still be unable to run a program, as Java without its compiler is.
    assert!(output.status.success(), "{}\n{advice}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect()
}

fn assert_gives_our_answers(interpreter: &Interpreter) {
    let listing = LANGUAGES.iter().find(|listing| listing.language == interpreter.language).unwrap();
    for rule in [Rule::Classic, Rule::LeetCode] {
        let cases = cases(rule);
        let program = (interpreter.with_calls)(&listing.source(rule), &cases);
        let expected: Vec<String> = cases.iter().map(our_answer).collect();
        assert_eq!(run(interpreter, &program), expected, "{rule:?}");
    }
}

#[test]
fn the_python_listing_gives_our_answers() {
    assert_gives_our_answers(&Interpreter {
        language: "Python",
        command: "python3",
        to_install: "Python 3.9 or later (Debian's python3)",
        file_name: "ladder.py",
        with_calls: python_with_calls,
    });
}

#[test]
fn the_java_listing_gives_our_answers() {
    assert_gives_our_answers(&Interpreter {
        language: "Java",
        command: "java",
        to_install: "a JDK, version 11 or later (Debian's default-jdk-headless)",
        file_name: "Ladder.java",
        with_calls: java_with_calls,
    });
}

#[test]
fn the_javascript_listing_gives_our_answers() {
    assert_gives_our_answers(&Interpreter {
        language: "JavaScript",
        command: "node",
        to_install: "Node.js 20 or later (Debian's nodejs)",
        file_name: "ladder.js",
        with_calls: javascript_with_calls,
    });
}
