//! Printed words.

use super::host::input;
use crate::{
    judge::{JudgeReport, printed::read_printed},
    search::Rule,
};

const SAMPLE: &str = "hit cog hot dot dog lot log cog";

fn read(log: &str, words: &str) -> JudgeReport {
    read_printed(log, &input(words), Rule::LeetCode).unwrap()
}

fn taken(report: &JudgeReport) -> String {
    let replay = &report.run.as_ref().unwrap().search.as_ref().unwrap().replay;
    replay.trace.steps.iter().map(|step| replay.text(step.expanded)).collect::<Vec<_>>().join(" ")
}

#[test]
fn right_logs_of_many_shapes_are_read_and_not_accused() {
    for log in [
        "hit\nhot\nlot\ndot\nlog",
        "HIT, HOT, LOT, DOT, LOG",
        "pop hit 1\npop hot 2\npop lot 3\npop dot 3\npop log 4\nAnswer: 5",
        "From hit to cog\ntook hit\n  add hot\ntook hot\n  add lot\n  add dot\ntook lot\n  add log\ntook dot\ntook log",
        "[hit]\n[hit, hot]\n[hit, hot, lot]\n[hit, hot, dot]\n[hit, hot, lot, log]",
        "level 0: {hit}\nlevel 1: {hot}\nlevel 2: {lot, dot}\nlevel 3: {log}",
        "hit []\nhot []\nlot [dot]\ndot [log]\nlog [dog]",
        "hit from null\nhot from hit\nlot from hot\ndot from hot\nlog from lot",
    ] {
        let report = read(log, SAMPLE);
        assert_eq!(taken(&report), "hit hot lot dot log", "{log}");
        assert_eq!(report.diagnosis, None, "{log}");
    }
}

#[test]
fn a_label_may_be_a_word_of_the_list() {
    let report = read("took look\ntook took\ntook tool", "look tool took tool");
    assert_eq!(taken(&report), "look took tool");
}

#[test]
fn other_right_searches_are_not_accused() {
    for log in ["cog dog log dot lot hot hit", "hit cog hot dog", "hit hot dot lot hot lot dog log cog"] {
        assert_eq!(read(log, SAMPLE).diagnosis, None, "{log}");
    }
    assert_eq!(read("hit hot", "hit cog hot cog").diagnosis, None);
    // A word that never joined did not wait.
    assert_eq!(read("hit hot dot lot dog log cog", &format!("{SAMPLE} zit")).diagnosis, None);
}

#[test]
fn faults_are_named_with_the_line_of_the_log() {
    let circles = format!("hit\n{}", "hot\nhit\n".repeat(20));
    for (log, kind, line) in [
        ("hit\nhot\ndot\ndog\ncog", "out-of-order", 4),
        ("hit\nhot\ndot\ndog\nlot\ncog", "out-of-order", 4),
        ("hit\nhot", "missed-neighbour", 2),
        ("hit\nhot\ndog", "not-neighbour", 3),
        ("hit\nhot\ncot\ncog", "not-listed", 3),
        (&circles, "repeat", 1),
    ] {
        let diagnosis = read(log, SAMPLE).diagnosis.unwrap();
        assert_eq!((diagnosis.kind.id(), diagnosis.line), (kind, None), "{log}");
        assert!(diagnosis.sentence.starts_with(&format!("At line {line} of the log")), "{}", diagnosis.sentence);
    }
    assert_eq!(read("hit hot cot", "hit cot hot").diagnosis.unwrap().kind.id(), "not-listed");
}

#[test]
fn a_log_without_the_start_word_says_so() {
    let report = read("Answer: 5", SAMPLE);
    assert!(report.run.unwrap().search.unwrap_err().contains("*hit*"));
    assert_eq!(report.diagnosis, None);
}

#[test]
fn only_a_right_result_is_right() {
    let whole = "hit\nhot\ndot\nlot\ndog\nlog\ncog\n";
    let outcome = |ending: &str| {
        let report = read(&format!("{whole}{ending}"), SAMPLE);
        (report.run.unwrap().is_right, report.diagnosis.map(|diagnosis| diagnosis.kind.id()))
    };
    assert_eq!(outcome(""), (false, None));
    assert_eq!(outcome("Expected 5, got 5"), (true, None));
    assert_eq!(outcome("Expected 5, got 4"), (false, Some("unknown")));
    assert_eq!(outcome("Expected 5, got a crash"), (false, Some("error")));
    assert_eq!(outcome("Expected 1, got 1\nExpected 5, got no answer in 5 seconds"), (false, Some("timeout")));
    assert!(
        read_printed("hit\nExpected 2, got 0", &input(SAMPLE), Rule::LeetCode).unwrap_err().contains("another input")
    );
}

#[test]
fn a_block_brings_its_own_input_and_rule() {
    let block = "$ java Tests\r\n== The end word need not be in the list.\r\nbeginWord = \"lip\"\r\nendWord = \"zap\"\r\n\
                 wordList = [\"zip\"]\r\ntook lip\r\nExpected 3, got 0\r\n9 of 12 cases passed.";
    let report = read(block, SAMPLE);
    let case = report.pasted_case.unwrap();
    assert_eq!((case.input, case.rule), (input("lip zap zip"), Rule::Classic));
    assert_eq!(
        report.diagnosis.unwrap().sentence,
        "At line 6 of the log, it took *lip*, but its neighbour *zip* was never taken."
    );
}
