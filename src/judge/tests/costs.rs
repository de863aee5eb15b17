//! Why a program is slow. Each slow program is a right one with one change, which the advice undoes.

use super::host::RunnerHost;
use crate::{
    judge::{CheckVerdict, DiagnosisKind, JudgeReport, Language},
    search::{Method, Rule},
};

const LENGTH: &str = "def ladderLength(first, last, words):
    listed, seen = set(words), {first}
    queue = deque([(first, 1)])
    while queue:
        word, length = queue.popleft()
        if word == last:
            return length
        for at in range(len(word)):
            for letter in ascii_lowercase:
                near = word[:at] + letter + word[at + 1:]
                if near in listed and near not in seen:
                    seen.add(near)
                    queue.append((near, length + 1))
    return 0";
const SPELLING: &str = "for at in range(len(word)):
            for letter in ascii_lowercase:
                near = word[:at] + letter + word[at + 1:]";
const COMPARING: &str = "for near in listed:
            if sum(a != b for a, b in zip(near, word)) == 1:";

const EVERY_LADDER: &str = "function findLadders(first, last, words) {
  const left = new Set(words), parents = new Map(), children = new Map();
  left.delete(first);
  for (let level = [first]; level.length && !parents.has(last); ) {
    const next = new Set();
    for (const word of level) for (let at = 0; at < word.length; at++) for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
      const near = word.slice(0, at) + letter + word.slice(at + 1);
      if (!left.has(near)) continue;
      next.add(near);
      parents.set(near, [...parents.get(near) ?? [], word]);
      children.set(word, [...children.get(word) ?? [], near]);
    }
    level = [...next];
    for (const word of level) left.delete(word);
  }
  const to = (word) => (word === first ? [[word]] : (parents.get(word) ?? []).flatMap(to).map((path) => [...path, word]));
  const from = (word) => (word === last ? [[word]] : (children.get(word) ?? []).flatMap(from).map((path) => [word, ...path]));
  return to(last);
}";

fn check(language: Language, source: &str) -> JudgeReport {
    RunnerHost::new(language).check(source, Rule::LeetCode)
}

fn assert_slow(report: &JudgeReport, line: u32, reason: &str) {
    let diagnosis = report.diagnosis.as_ref().unwrap();
    assert_eq!(report.check.as_ref().unwrap().verdict, CheckVerdict::Slow);
    assert_eq!((diagnosis.kind, diagnosis.line), (DiagnosisKind::Cost, Some(line)), "{}", diagnosis.sentence);
    assert!(diagnosis.sentence.contains(reason), "{}", diagnosis.sentence);
}

#[test]
fn a_plain_program_has_no_note_and_the_steps_that_we_draw_for_its_method() {
    let report = check(Language::Python, LENGTH);
    assert_eq!((report.notes.len(), &report.diagnosis), (0, &None));
    let work = report.check.unwrap().work.unwrap();
    let &(_, drawn) = work.methods.iter().find(|(method, _)| *method == Method::Substitute).unwrap();
    assert!(work.steps.abs_diff(drawn) < drawn / 20, "{} and {drawn}", work.steps);
    assert!(work.growth.unwrap().contains("grow 2.0 times"));
}

#[test]
fn a_list_used_as_a_set_is_named_on_its_line() {
    assert_slow(&check(Language::Python, &LENGTH.replace("set(words)", "words")), 11, "looks through “listed”");
}

#[test]
fn all_pairs_are_named() {
    assert_slow(
        &check(Language::Python, &LENGTH.replace(SPELLING, COMPARING)),
        9,
        "loop on line 8 goes through the words pair by pair",
    );
}

#[test]
fn marking_late_is_named() {
    let late = LENGTH.replace("seen.add(near)", "pass").replace("if word == last", "if seen.add(word) or word == last");
    assert_slow(&check(Language::Python, &late), 9, "Mark each word as seen when it joins");
}

#[test]
fn taking_the_front_of_a_list_is_only_noted() {
    let report = check(Language::Python, &LENGTH.replace("deque(", "(").replace("popleft()", "pop(0)"));
    assert_eq!(report.check.unwrap().verdict, CheckVerdict::Right);
    assert!(report.notes[0].starts_with("Line 5 may move the rest of “queue”"), "{:?}", report.notes);
}

#[test]
fn every_ladder_is_built_backwards_or_is_too_slow() {
    let backwards = check(Language::JavaScript, EVERY_LADDER);
    assert_eq!((backwards.check.unwrap().verdict, backwards.notes.len()), (CheckVerdict::Right, 0));
    let forwards = check(Language::JavaScript, &EVERY_LADDER.replace("return to(last)", "return from(first)"));
    assert_slow(&forwards, 17, "backwards from the end word");
    assert_eq!(forwards.diagnosis.unwrap().chapter, None);
}

#[test]
fn a_recursion_that_spells_its_neighbours_is_not_said_to_compare_pairs() {
    let source = "Map<String, Integer> best = new HashMap<>();
        int ladderLength(String a, String b, List<String> c) { go(a, 1, new HashSet<>(c)); return best.getOrDefault(b, 0); }
        void go(String word, int length, Set<String> words) {
            if (best.getOrDefault(word, 9999) <= length) return;
            best.put(word, length);
            for (int i = 0; i < word.length(); i++) for (char c = 'a'; c <= 'z'; c++) {
                String next = word.substring(0, i) + c + word.substring(i + 1);
                if (words.contains(next)) go(next, length + 1, words);
            }
        }";
    let report = RunnerHost::new(Language::Java).check(source, Rule::LeetCode);
    assert!(report.diagnosis.unwrap().sentence.contains("route after route"));
    assert_eq!(report.notes, [""; 0]);
}
