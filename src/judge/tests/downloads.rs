//! Compiles and runs each file of tests, with a right and a wrong solution.

use std::{env, fs, process};

use super::host::english;
use crate::{
    judge::{TestFormat, download::test_file},
    search::Rule,
    words::reader,
};

const JAVA: &str = "import java.util.*;
class Solution {
  public int ladderLength(String begin, String end, List<String> words) {
    Set<String> left = new HashSet<>(words);
    Map<String, Integer> lengths = new HashMap<>(Map.of(begin, 1));
    Deque<String> queue = new ArrayDeque<>(List.of(begin));
    while (!queue.isEmpty()) {
      String word = queue.poll();
      if (word.equals(end)) return lengths.get(word);
      for (int i = 0; i < word.length(); i++) {
        for (char c = 'a'; c <= 'z'; c++) {
          String next = word.substring(0, i) + c + word.substring(i + 1);
          if (left.remove(next) && lengths.putIfAbsent(next, lengths.get(word) + 1) == null) queue.add(next);
        }
      }
    }
    return 0;
  }
}";

const CPP: &str = "class Solution {
 public:
  int ladderLength(string begin, string end, vector<string>& words) {
    set<string> left(words.begin(), words.end());
    queue<pair<string, int>> waiting;
    for (waiting.push({begin, 1}); !waiting.empty(); waiting.pop()) {
      auto [word, length] = waiting.front();
      if (word == end) return length;
      for (size_t i = 0; i < word.size(); i++) {
        string next = word;
        for (next[i] = 'a'; next[i] <= 'z'; next[i]++) {
          if (left.erase(next)) waiting.push({next, length + 1});
        }
      }
    }
    return 0;
  }
};";

const PYTHON: &str = "class Solution:
    def ladderLength(self, begin: str, end: str, words: List[str]) -> int:
        left, queue = set(words), deque([(begin, 1)])
        while queue:
            word, length = queue.popleft()
            if word == end:
                return length
            near = left & {word[:i] + c + word[i + 1:] for i in range(len(word)) for c in ascii_lowercase if c <= 'z'}
            left -= near
            queue.extend((other, length + 1) for other in near)
        return 0";

const JAVASCRIPT: &str = "const ladderLength = (begin, end, words) => {
  const lengths = new Map([[begin, 1]]);
  for (const [word, length] of lengths) {
    for (const other of words) {
      const changed = [...other].filter((c, i) => c !== word[i]);
      if (changed.length === 1 && changed[0] <= 'z' && !lengths.has(other)) lengths.set(other, length + 1);
    }
  }
  return lengths.get(end) ?? 0;
};";

/// Runs the command that the file's own heading gives.
fn run_tests(format: TestFormat, solution_name: &str, solution: &str) -> process::Output {
    let file = test_file(format, Rule::LeetCode, &english());
    let command = file.text.lines().nth(2).unwrap().trim_start_matches('/');
    let folder = env::temp_dir().join(format!("word-ladder-{solution_name}-{}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(&file.name), &file.text).unwrap();
    fs::write(folder.join(solution_name), solution).unwrap();
    let output = process::Command::new("sh").args(["-c", command]).current_dir(&folder).output().unwrap();
    fs::remove_dir_all(&folder).unwrap();
    assert!(output.stderr.is_empty(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

fn assert_tells_right_from_wrong(format: TestFormat, solution_name: &str, solution: &str) {
    let right = run_tests(format, solution_name, solution);
    assert!(right.status.success() && right.stdout.ends_with(b"cases passed.\n"));

    let wrong = run_tests(format, solution_name, &solution.replace("<= 'z'", "< 'z'"));
    let printed = String::from_utf8(wrong.stdout).unwrap();
    assert!(!wrong.status.success() && printed.ends_with("Expected 2, got 0\n"), "{printed}");
    let reading = reader::read(&printed, None, None, &mut |_| {}).unwrap();
    let ends = reading.report.test_case.unwrap();
    assert_eq!([ends.start, ends.end], ["lip", "zip"]);
    assert_eq!(reading.dictionary.lexicon(3).count(), 1);
}

#[test]
fn the_java_tests_tell_right_from_wrong() {
    assert_tells_right_from_wrong(TestFormat::Java, "Solution.java", JAVA);
}

#[test]
fn the_cpp_tests_tell_right_from_wrong() {
    assert_tells_right_from_wrong(TestFormat::Cpp, "solution.cpp", CPP);
}

#[test]
fn the_python_tests_tell_right_from_wrong() {
    assert_tells_right_from_wrong(TestFormat::Python, "solution.py", PYTHON);
}

#[test]
fn the_javascript_tests_tell_right_from_wrong() {
    assert_tells_right_from_wrong(TestFormat::JavaScript, "solution.js", JAVASCRIPT);
}

#[test]
fn the_json_cases_follow_the_rule() {
    for (rule, expected) in [(Rule::Classic, 3), (Rule::LeetCode, 0)] {
        let json: serde_json::Value =
            serde_json::from_str(&test_file(TestFormat::Json, rule, &english()).text).unwrap();
        let is_unlisted =
            |case: &&serde_json::Value| case["endWord"] == "cot" && case["wordList"] == serde_json::json!(["hot"]);
        assert_eq!(json["cases"].as_array().unwrap().iter().find(is_unlisted).unwrap()["expected"], expected);
    }
}
