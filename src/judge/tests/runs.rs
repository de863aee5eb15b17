//! Run, and what Check says beyond its verdict.

use super::host::{RunnerHost, english, input};
use crate::{
    judge::{
        CheckVerdict, DiagnosisKind, JudgeReport, Language,
        cases::{Assignment, large_input},
        reference::Reference,
    },
    lesson::{
        chapters::CHAPTERS,
        listing::{LANGUAGES, Returns},
    },
    search::{Method, Rule, Side},
};

const SAMPLE: &str = "hit cog hot dot dog lot log cog";

/// The lesson's own program.
fn listing(language: Language, rule: Rule) -> String {
    LANGUAGES.iter().find(|listing| listing.language == language.name()).unwrap().source(Returns::Length, rule)
}

fn kind(report: &JudgeReport) -> Option<DiagnosisKind> {
    report.diagnosis.as_ref().map(|diagnosis| diagnosis.kind)
}

#[test]
fn a_run_has_the_answer_the_output_the_lines_and_the_queue() {
    let source = "def ladderLength(start, end, words):
    print('from', start)
    queue = [(start, 1)]
    while queue:
        word, length = queue.pop(0)
        if word == end:
            return length
        for other in words[::-1]:
            if sum(a != b for a, b in zip(word, other)) == 1:
                words.remove(other)
                queue.append((other, length + 1))
    return 0";
    let report = RunnerHost::new(Language::Python).run(source, input(SAMPLE), Rule::LeetCode);
    assert_eq!(report.diagnosis, None);
    let run = report.run.unwrap();
    assert_eq!(run.returned.as_deref(), Some("5"));
    assert_eq!(run.printed, "from hit\n");
    assert_eq!(run.right_search.ladder_length(), 5);
    let search = run.search.unwrap();
    assert_eq!(search.lines, [5; 7]);
    assert_eq!(search.caption(2), "Line 5 took *hot* (1 step away). It added *lot* and *dot*.");
    let queue = search.replay.queue(Side::Start, 2, 9).entries;
    assert_eq!(queue.into_iter().map(|id| search.replay.text(id)).collect::<Vec<_>>(), ["lot", "dot"]);
    let variables = run.variables[2].as_ref().unwrap();
    assert_eq!(variables.moment, "after line 11");
    assert!(variables.values.contains(&("queue".into(), r#"[["lot", 3], ["dot", 3]]"#.into())), "{variables:?}");
    assert_eq!(run.variables[7].as_ref().unwrap().moment, "when line 7 returned");
}

#[test]
fn a_stack_is_shown_at_its_first_wrong_step() {
    let source = listing(Language::Python, Rule::LeetCode).replace("popleft", "pop");
    let report = RunnerHost::new(Language::Python).check(&source, Rule::LeetCode);
    let diagnosis = report.diagnosis.unwrap();
    let search = report.run.unwrap().search.unwrap();
    let position = diagnosis.position.unwrap();
    let taken = search.replay.text(search.replay.trace.step_before(position).unwrap().expanded);
    let line = search.line_at(position).unwrap();
    assert!(diagnosis.sentence.starts_with(&format!("Line {line} took *{taken}*")), "{}", diagnosis.sentence);
    assert!(CHAPTERS.iter().any(|chapter| Some(chapter.id) == diagnosis.chapter.as_deref()));
}

#[test]
fn each_rule_accepts_its_own_programs_and_names_the_other() {
    for language in Language::ALL {
        let mut host = RunnerHost::new(language);
        let classic = listing(language, Rule::Classic);
        let leetcode = listing(language, Rule::LeetCode);

        let report = host.check(&classic, Rule::Classic);
        assert_eq!(report.notes, [""; 0]);
        let work = report.check.unwrap().work.unwrap();
        assert_eq!(work.methods.iter().map(|each| each.0).collect::<Vec<_>>(), Method::ALL);
        assert!(work.methods.is_sorted_by_key(|each| each.1) && work.steps > 0);

        let report = host.check(&leetcode, Rule::Classic);
        assert!(report.check.unwrap().counterexample.is_none() && report.notes[0].contains("LeetCode’s rule"));

        let report = host.run(&leetcode, input("hit cot hot"), Rule::Classic);
        assert!(report.diagnosis.is_none() && report.notes[0].contains("LeetCode’s rule"));

        assert_eq!(kind(&host.check(&classic, Rule::LeetCode)), Some(DiagnosisKind::NotListed));
    }
}

#[test]
fn a_right_program_is_not_accused_on_an_input_that_leetcode_rules_out() {
    let mut host = RunnerHost::new(Language::Python);
    let report = host.run(&listing(Language::Python, Rule::LeetCode), input("pate pâté pâte pâté"), Rule::LeetCode);
    assert_eq!(report.diagnosis, None);
    assert!(report.notes[0].contains("a to z"));
}

#[test]
fn a_program_that_is_only_slow_is_not_accused() {
    let dawdling = "for _ in range(len(words) ** 3): pass\n            word = queue.popleft()";
    let source = listing(Language::Python, Rule::LeetCode).replace("word = queue.popleft()", dawdling);
    let report = RunnerHost::new(Language::Python).run(&source, large_input(&english()), Rule::LeetCode);
    assert_eq!(report.diagnosis, None);
    assert!(report.notes[0].contains("did not finish"));
}

#[test]
fn a_search_of_thousands_of_words_is_followed_to_its_end() {
    for language in Language::ALL {
        let report =
            RunnerHost::new(language).run(&listing(language, Rule::LeetCode), large_input(&english()), Rule::LeetCode);
        let search = report.run.unwrap().search.unwrap();
        assert!(search.replay.last_position() > 1_000 && !search.is_cut_short);
        assert_eq!(search.replay.ladder_length(), 13);
    }
}

#[test]
fn a_fault_that_only_a_large_list_shows_is_found() {
    let source = listing(Language::JavaScript, Rule::LeetCode)
        .replace("return level + 1", "return level + (seen.size > 200 ? 0 : 1)");
    let mut host = RunnerHost::new(Language::JavaScript);
    host.is_patient = true;
    let check = host.check(&source, Rule::LeetCode).check.unwrap();
    assert_eq!(check.verdict, CheckVerdict::Wrong);
    assert!(check.counterexample.unwrap().input.words.len() >= 200);
}

#[test]
fn the_starters_run_and_are_told_what_is_missing() {
    for language in Language::ALL {
        let report = RunnerHost::new(language).run(language.facts().starter, input(SAMPLE), Rule::LeetCode);
        assert_eq!(kind(&report), Some(DiagnosisKind::MissedNeighbour));
    }
}

#[test]
fn runaways_are_stopped_from_inside_and_the_next_run_works() {
    let python =
        ["while True: pass", "while True: print('x' * 999)", "while True:\n  try: c += [0 for _ in a]\n  except: pass"];
    let javascript =
        ["for (;;);", "for (;;) console.log('x'.repeat(999));", "do { try { c.map(() => 0) } catch {} } while (c)"];
    let java = [
        "for (;;);",
        "for (;;) System.out.println(a);",
        "for (;;) try { c.forEach(String::new); } catch (Throwable any) { continue; } finally { continue; }",
    ];
    for (language, bodies) in [(Language::Python, python), (Language::JavaScript, javascript), (Language::Java, java)] {
        let mut host = RunnerHost::new(language);
        for body in bodies {
            let source = match language {
                Language::Python => format!("def ladderLength(a, b, c):\n {body}"),
                Language::Java => format!("int ladderLength(String a, String b, List<String> c) {{\n{body} }}"),
                Language::JavaScript => format!("function ladderLength(a, b, c) {{\n{body} }}"),
            };
            let report = host.run(&source, input(SAMPLE), Rule::LeetCode);
            assert_eq!(kind(&report), Some(DiagnosisKind::Timeout), "{source}");
            assert!(report.run.unwrap().printed.chars().count() <= 20_000);
        }
        assert_eq!(host.endings, 0);
        assert_eq!(kind(&host.run(&listing(language, Rule::LeetCode), input(SAMPLE), Rule::LeetCode)), None);
    }
}

#[test]
fn a_hang_inside_a_built_in_ends_the_worker() {
    let mut host = RunnerHost::new(Language::Python);
    let report = host.check("import time\ndef ladderLength(a, b, c):\n time.sleep(999)", Rule::LeetCode);
    assert_eq!(report.check.unwrap().verdict, CheckVerdict::Timeout);
    assert_eq!(host.endings, 2);
}

#[test]
fn errors_name_their_line() {
    let python = "def near(w):\n  return w\ndef ladderLength(a, b, c):\n  near(a)\n  near(a).size";
    let javascript =
        "const near = (w) => {\n  return w; };\nfunction ladderLength(a, b, c) {\n  near(a);\n  near(a).size(); }";
    for (language, source) in [(Language::Python, python), (Language::JavaScript, javascript)] {
        let mut host = RunnerHost::new(language);
        let mut line_of = |source: &str| host.run(source, input(SAMPLE), Rule::LeetCode).diagnosis.unwrap().line;
        assert_eq!(line_of(source), Some(5));
        assert_eq!(line_of(&source.replace("return w", "return x")), Some(2));
        assert_eq!(line_of(&source.replace("return w", "return w w")), Some(2));
        assert_eq!(line_of(""), None);
    }
}

#[test]
fn a_mark_counts_every_small_case_that_passes() {
    let mut host = RunnerHost::new(Language::JavaScript);
    host.is_for_mark = true;
    let tally = host.check("function ladderLength(a, b, c) { return 0; }", Rule::LeetCode).check.unwrap().tally;
    let cases = Assignment::Ladder.small_cases(&english());
    let without_ladder = cases.iter().filter(|case| Reference::new(case.input.clone(), Rule::LeetCode).length() == 0);
    assert_eq!((tally.passed, tally.tried, tally.all), (without_ladder.count(), cases.len(), cases.len() + 1));
}

#[test]
fn a_test_case_is_three_lines() {
    assert_eq!(input("hit cog hot cog").test_case(), "\"hit\"\n\"cog\"\n[\"hot\",\"cog\"]");
}

#[test]
fn a_compile_error_is_in_javacs_words() {
    let source = "class A {\n  Set<String> words = new Stack<Set<String>>();\n}";
    let diagnosis = RunnerHost::new(Language::Java).run(source, input(SAMPLE), Rule::LeetCode).diagnosis.unwrap();
    let sentence =
        "Line 2 does not compile: incompatible types: Stack<Set<String>> cannot be converted to Set<String>.";
    assert_eq!((diagnosis.sentence.as_str(), diagnosis.line), (sentence, Some(2)));
}
