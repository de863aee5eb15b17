//! Runs the listings in their own languages, and compares their answers with ours.

use std::{env, fs, process};

use crate::{
    Rule, Solver,
    lesson::{
        exhibit::{END, START, WORDS},
        listing::{LANGUAGES, Returns},
        mistake::Example,
    },
};

/// A way to run one language's listings.
struct Interpreter {
    language: &'static str,
    file_name: &'static str,
    /// For the shell, in the folder of the file.
    command: &'static str,
    /// Code that prints the answer to a case: a length, or a ladder with spaces between its words.
    call: fn(case: &Example, returns: Returns) -> String,
    with_calls: fn(listing: &str, calls: &str) -> String,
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

/// `"hit", "cog", ["hot", "dot"]`, with the language's own brackets.
fn arguments(case: &Example, open: &str, close: &str) -> String {
    let words: Vec<String> = case.words.split(',').map(|word| format!("{word:?}")).collect();
    format!("{:?}, {:?}, {open}{}{close}", case.start, case.end, words.join(", "))
}

/// The lines that the program prints. `command` is for the shell, in the folder of the file.
pub fn run(file_name: &str, command: &str, program: &str) -> Vec<String> {
    let folder = env::temp_dir().join(format!("word-ladder-{file_name}-{}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(file_name), program).unwrap();
    let output = process::Command::new("sh").args(["-c", command]).current_dir(&folder).output().unwrap();
    fs::remove_dir_all(&folder).unwrap();

    assert!(
        output.status.success(),
        "`{command}` failed; scripts/test installs what it needs.\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect()
}

/// Any shortest ladder is right.
fn assert_is_right(answer: &str, case: &Example, returns: Returns) {
    let length = Solver::new(case.words).unwrap().solve(case.start, case.end, case.rule).unwrap().length();
    if returns == Returns::Length {
        return assert_eq!(answer, length.to_string());
    }
    let ladder: Vec<&str> = answer.split_whitespace().collect();
    assert_eq!(ladder.len(), length, "{answer}");
    if length > 0 {
        assert_eq!([ladder[0], ladder[length - 1]], [case.start, case.end]);
    }
    for pair in ladder.windows(2) {
        assert_eq!(pair[0].chars().zip(pair[1].chars()).filter(|(from, to)| from != to).count(), 1, "{answer}");
        assert!(pair[1] == case.end || case.words.contains(pair[1]), "{answer}");
    }
}

fn assert_gives_our_answers(interpreter: &Interpreter) {
    let listing = LANGUAGES.iter().find(|listing| listing.language == interpreter.language).unwrap();
    for returns in Returns::ALL {
        for rule in [Rule::Classic, Rule::LeetCode] {
            let cases = cases(rule);
            let calls: String = cases.iter().map(|case| (interpreter.call)(case, returns) + "\n").collect();
            let answers = run(
                interpreter.file_name,
                interpreter.command,
                &(interpreter.with_calls)(&listing.source(returns, rule), &calls),
            );
            assert_eq!(answers.len(), cases.len());
            for (answer, case) in answers.iter().zip(&cases) {
                assert_is_right(answer, case, returns);
            }
        }
    }
}

#[test]
fn the_python_listings_give_our_answers() {
    assert_gives_our_answers(&Interpreter {
        language: "Python",
        file_name: "ladder.py",
        command: "python3 ladder.py",
        call: |case, returns| match returns {
            Returns::Length => format!("print(ladder_length({}))", arguments(case, "[", "]")),
            Returns::Ladder => format!("print(*find_ladder({}))", arguments(case, "[", "]")),
        },
        with_calls: |listing, calls| format!("{listing}{calls}"),
    });
}

#[test]
fn the_java_listings_give_our_answers() {
    assert_gives_our_answers(&Interpreter {
        language: "Java",
        file_name: "Ladder.java",
        command: "java Ladder.java",
        call: |case, returns| match returns {
            Returns::Length => format!("System.out.println(ladderLength({}));", arguments(case, "List.of(", ")")),
            Returns::Ladder => {
                format!("System.out.println(String.join(\" \", findLadder({})));", arguments(case, "List.of(", ")"))
            }
        },
        with_calls: |listing, calls| {
            listing.replacen("Ladder {", &format!("Ladder {{ public static void main(String[] args) {{ {calls} }}"), 1)
        },
    });
}

#[test]
fn the_cpp_listings_give_our_answers() {
    assert_gives_our_answers(&Interpreter {
        language: "C++",
        file_name: "ladder.cpp",
        command: "g++ -std=c++11 -Wall -Wextra -Werror ladder.cpp -o ladder && ./ladder",
        call: |case, returns| match returns {
            Returns::Length => format!("printf(\"%d\\n\", ladderLength({}));", arguments(case, "{", "}")),
            Returns::Ladder => format!(
                "for (auto& word : findLadder({})) {{ printf(\"%s \", word.c_str()); }} puts(\"\");",
                arguments(case, "{", "}")
            ),
        },
        with_calls: |listing, calls| format!("{listing}#include <cstdio>\nint main() {{ {calls} }}"),
    });
}

#[test]
fn the_javascript_listings_give_our_answers() {
    assert_gives_our_answers(&Interpreter {
        language: "JavaScript",
        file_name: "ladder.js",
        command: "node ladder.js",
        call: |case, returns| match returns {
            Returns::Length => format!("console.log(String(ladderLength({})));", arguments(case, "[", "]")),
            Returns::Ladder => format!("console.log(findLadder({}).join(' '));", arguments(case, "[", "]")),
        },
        with_calls: |listing, calls| format!("{listing}{calls}"),
    });
}
