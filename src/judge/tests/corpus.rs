//! Judges the programs of `tests/programs/`, whose README gives the format, and each broken version of them.
//! It is a mutation test: the cause that a broken version gets is true, absent or false.

use std::{collections::BTreeSet, env, fs, time::Instant};

use super::host::{RunnerHost, assert_can_be_staged};
use crate::{
    judge::{CheckVerdict, Diagnosis, DiagnosisKind, JudgeReport, Language},
    search::Rule,
};

const MOST_COUNTEREXAMPLE_WORDS: usize = 8;

struct CorpusProgram {
    name: String,
    source: String,
    /// `right`, `unfollowed`, or the kinds of diagnosis that would be true, with `|` between them.
    expected: String,
    /// The lines that may be blamed: those that were changed, and any that the corpus names.
    faulty_lines: Vec<u32>,
    /// The lines that take its words, where the corpus gives them.
    taking_lines: BTreeSet<String>,
}

/// From `out-of-order @ .pop()`: the kinds, and the lines that have the text after each `@`.
fn expectation(text: &str, source: &str) -> (String, Vec<u32>) {
    let mut parts = text.split(" @ ");
    let kinds = parts.next().unwrap().to_owned();
    let line_with = |part: &str| source.lines().zip(1..).find(|(line, _)| line.contains(part)).expect(part).1;
    (kinds, parts.map(line_with).collect())
}

fn read_corpus(language: Language) -> Vec<CorpusProgram> {
    let folder = env::var("JUDGE_CORPUS").unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs").to_owned());
    let text = fs::read_to_string(format!("{folder}/{}.txt", language.id())).unwrap();
    let mut programs = Vec::new();
    for section in format!("\n{text}").split("\n=== ").skip(1) {
        let (heading, body) = section.split_once('\n').unwrap();
        let (name, expected) = heading.split_once(": ").unwrap_or((heading, "right"));
        let (source, directions) = body.split_once("\n---\n").unwrap_or((body, ""));
        let taking_lines =
            directions.lines().filter_map(|line| line.strip_prefix("takes: ")).map(str::to_owned).collect();
        let (expected, faulty_lines) = expectation(expected, source);
        programs.push(CorpusProgram {
            name: name.to_owned(),
            source: source.to_owned(),
            expected,
            faulty_lines,
            taking_lines,
        });
        for direction in directions.lines().filter(|line| !line.starts_with("takes: ")) {
            programs.push(broken(name, source, direction));
        }
    }
    programs.retain(|program| program.name.contains(&env::var("JUDGE_ONLY").unwrap_or_default()));
    programs
}

/// From a line such as `out-of-order: popleft ~> pop`.
fn broken(name: &str, source: &str, direction: &str) -> CorpusProgram {
    let (expected, edit) = direction.split_once(": ").unwrap();
    let unescaped = edit.replace("\\n", "\n");
    let (before, after) = unescaped.split_once(" ~>").unwrap();
    let after = after.strip_prefix(' ').unwrap_or(after);
    let place = source.find(before).unwrap_or_else(|| panic!("{name} lacks {before}"));
    let source = source.replacen(before, after, 1);
    let line_at = |place: usize| source[..place].matches('\n').count() as u32 + 1;
    let (expected, mut faulty_lines) = expectation(expected, &source);
    faulty_lines.extend(line_at(place)..=line_at(place + after.len()));
    CorpusProgram { name: format!("{name} with {edit}"), source, expected, faulty_lines, taking_lines: BTreeSet::new() }
}

fn taking_lines(source: &str, report: &JudgeReport) -> BTreeSet<String> {
    let lines: Vec<&str> = source.lines().collect();
    let search = report.run.as_ref().and_then(|run| run.search.as_ref().ok());
    let numbers = search.iter().flat_map(|search| &search.lines);
    numbers.map(|&number| lines[number as usize - 1].trim().to_owned()).collect()
}

/// What the report comes to, in the corpus's terms.
fn finding(report: &JudgeReport) -> &'static str {
    let check = report.check.as_ref().unwrap();
    let run = report.run.as_ref();
    let is_right = matches!(check.verdict, CheckVerdict::Right | CheckVerdict::Slow);
    let size = check.counterexample.as_ref().map_or(0, |example| example.input.words.len());
    match report.diagnosis.as_ref().filter(|diagnosis| diagnosis.kind != DiagnosisKind::Cost) {
        _ if size > MOST_COUNTEREXAMPLE_WORDS => "unshrunk",
        Some(_) if is_right => "accused",
        Some(diagnosis) => diagnosis.kind.id(),
        None if !is_right => "undiagnosed",
        None => match run.and_then(|run| Some((run.search.as_ref().ok()?, run.right_search.ladder_length()))) {
            Some((search, length)) if search.replay.ladder_length() != length => "misfollowed",
            Some((search, _)) if search.is_queue_assumed => "assumed",
            Some(_) => "right",
            None => "unfollowed",
        },
    }
}

fn judge_corpus(language: Language) {
    let mut host = RunnerHost::new(language);
    let mut surprises = Vec::new();
    let (mut true_causes, mut absent_causes) = (0, 0);
    for program in read_corpus(language) {
        let began = Instant::now();
        let report = host.check(&program.source, Rule::LeetCode);
        assert_can_be_staged(&report);
        let finding = finding(&report);
        let check = report.check.as_ref().unwrap();
        let example = check.counterexample.as_ref().map(|example| example.input.test_case().replace(['\n', '"'], " "));
        let sentence = report.diagnosis.as_ref().map_or("", |diagnosis| &diagnosis.sentence);
        let fault = report.diagnosis.as_ref().filter(|diagnosis| diagnosis.kind != DiagnosisKind::Cost);
        let blamed = fault.and_then(|&Diagnosis { line, .. }| line);
        let taking = taking_lines(&program.source, &report);
        let row = format!(
            "{}\t{finding}\t{} ms\t{}\t{}\t{sentence}\t{:?}\t{:?}",
            check.verdict.id(),
            began.elapsed().as_millis(),
            program.name,
            example.unwrap_or_default(),
            blamed.and_then(|line| program.source.lines().nth(line as usize - 1)).map(str::trim),
            report.notes,
        );
        if env::var_os("JUDGE_TABLE").is_some() {
            println!("{row}");
        }
        let is_expected = |finding: &str| program.expected.split('|').any(|expected| expected == finding);
        let has_right_lines = (program.taking_lines.is_empty() || program.taking_lines == taking)
            && blamed.is_none_or(|line| program.faulty_lines.contains(&line));
        if finding == "unknown" && !is_expected("right") {
            absent_causes += 1;
        } else if has_right_lines && is_expected(finding) {
            true_causes += usize::from(fault.is_some());
        } else {
            surprises.push(format!("not {}: {row}\t{taking:?}", program.expected));
        }
    }
    println!("{}: {true_causes} true causes, {absent_causes} absent, {} surprises", language.name(), surprises.len());
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
    assert!(true_causes >= 9 * absent_causes, "{true_causes} true causes, and {absent_causes} absent");
    assert_eq!(host.endings, 0);
}

#[test]
fn python_programs_are_judged_followed_and_diagnosed() {
    judge_corpus(Language::Python);
}

#[test]
fn javascript_programs_are_judged_followed_and_diagnosed() {
    judge_corpus(Language::JavaScript);
}

#[test]
fn java_programs_are_judged_followed_and_diagnosed() {
    judge_corpus(Language::Java);
}
