//! Compiles and runs each file of tests, with a right and a wrong solution.

use std::{
    env, fs, process,
    sync::atomic::{AtomicUsize, Ordering},
};

use super::host::{english, input};
use crate::{
    judge::{TestFormat, cases::Assignment, download::test_file, printed::read_printed},
    lesson::listing::{LANGUAGES, Returns},
    search::Rule,
};

const JAVA: &str = "package week.seven; // class notes
public class Homework127 {
  public int ladderLength(String begin, String end, Set<String> words) {
    Set<String> left = new HashSet<>(words);
    Map<String, Integer> lengths = new HashMap<>(Map.of(begin, 1));
    Deque<String> queue = new ArrayDeque<>(List.of(begin));
    while (!queue.isEmpty()) {
      String word = new Pair<>(queue.poll(), 0).getKey();
      System.out.println(\"took \" + word);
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

const CPP: &str = "namespace week7 { /* class Old { */
class WordLadder {
 public:
  int ladderLength(string begin, string end, unordered_set<string>& words) {
    set<string> left(words.begin(), words.end());
    queue<pair<string, int>> waiting;
    for (waiting.push({begin, 1}); !waiting.empty(); waiting.pop()) {
      auto [word, length] = waiting.front();
      printf(\"took %s\\n\", word.c_str());
      if (word == end) return length;
      for (size_t i = 0; i < word.size(); i++) {
        string next = word;
        for (next[i] = 'a'; next[i] <= 'z'; next[i]++) {
          if (left.contains(next) && left.erase(next)) waiting.push({next, length + 1});
        }
      }
    }
    return 0;
  }
};
}
int main() { return 1; }";

const PYTHON: &str = "class Solution:
    def ladderLength(self, begin: str, end: str, words: List[str]) -> int:
        left, queue = set(words), deque([(begin, 1)])
        while queue:
            word, length = queue.popleft()
            print('took', word)
            if word == end:
                return length
            near = left & {word[:i] + c + word[i + 1:] for i in range(len(word)) for c in ascii_lowercase if c <= 'z'}
            left -= near
            queue.extend((other, length + 1) for other in near)
        return 0
from pythonds.basic import Queue";

const JAVASCRIPT: &str = "const ladderLength = (begin, end, words) => {
  const lengths = new Map([[begin, new Queue(_.range(1, 2)).front()]]);
  for (const [word, length] of lengths) {
    console.log('took', word);
    for (const other of words) {
      const changed = [...other].filter((c, i) => c !== word[i]);
      if (changed.length === 1 && changed[0] <= 'z' && !lengths.has(other)) lengths.set(other, length + 1);
    }
  }
  return lengths.get(end) ?? 0;
};";

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Runs the command that the file's own heading gives, and returns whether it succeeded and what it printed.
fn run_tests(format: TestFormat, solution_name: &str, solution: &str) -> (bool, String) {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let bundling = ["--bundle", "--minify", "--global-name=provided", "static/sandbox/javascript/provided.js"];
    let bundle =
        process::Command::new(format!("{ROOT}/node_modules/.bin/esbuild")).args(bundling).current_dir(ROOT).output();
    let file = test_file(format, Rule::LeetCode, &english(), str::from_utf8(&bundle.unwrap().stdout).unwrap());
    let command = file.text.lines().nth(2).unwrap().trim_start_matches('/');
    let folder =
        env::temp_dir().join(format!("word-ladder-{}-{}", process::id(), RUNS.fetch_add(1, Ordering::Relaxed)));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(&file.name), &file.text).unwrap();
    fs::write(folder.join(solution_name), solution).unwrap();
    let output = process::Command::new("sh").args(["-c", command]).current_dir(&folder).output().unwrap();
    fs::remove_dir_all(&folder).unwrap();
    assert!(output.stderr.is_empty(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

fn assert_passes(format: TestFormat, solution_name: &str, solution: &str) {
    let count = Assignment::Ladder.small_cases(&english()).len() + 1;
    assert_eq!(run_tests(format, solution_name, solution), (true, format!("{count} of {count} cases passed.\n")));
}

/// What a failure prints goes to the page in one paste, whatever its form holds.
fn assert_tells_right_from_wrong(format: TestFormat, solution_name: &str, solution: &str) {
    assert_passes(format, solution_name, solution);
    let (has_passed, printed) = run_tests(format, solution_name, &solution.replace("<= 'z'", "< 'z'"));
    assert!(!has_passed && printed.matches("took").count() == 1 && printed.ends_with(" cases passed.\n"), "{printed}");
    let report = read_printed(&printed, &input("cold warm cord"), Rule::Classic).unwrap();
    let case = report.pasted_case.unwrap();
    assert_eq!((case.input, case.rule, &*case.expected, &*case.got), (input("lip zip zip"), Rule::LeetCode, "2", "0"));
    assert!(report.diagnosis.unwrap().sentence.contains("took *lip*, which is one letter from *zip*"));
}

#[test]
fn a_program_that_exits_or_returns_nothing_fails() {
    for (format, name, solution, got) in [
        (
            TestFormat::Java,
            "Solution.java",
            JAVA.replace("return 0;", "System.exit(0); return 0;"),
            "a call of System.exit",
        ),
        (TestFormat::Cpp, "solution.cpp", CPP.replace("return 0;", "exit(0);"), "a call of exit"),
        (TestFormat::Python, "solution.py", PYTHON.replace("return 0", "sys.exit()"), "SystemExit"),
        (TestFormat::Python, "solution.py", PYTHON.replace("return 0", "pass"), "None"),
    ] {
        let (has_passed, printed) = run_tests(format, name, &solution);
        assert!(!has_passed && printed.contains(&format!("Expected 0, got {got}")), "{printed}");
    }
}

#[test]
fn the_lessons_listings_and_a_bare_method_pass() {
    let formats = [
        (TestFormat::Python, "solution.py"),
        (TestFormat::Java, "Solution.java"),
        (TestFormat::Cpp, "solution.cpp"),
        (TestFormat::JavaScript, "solution.js"),
    ];
    for (listing, (format, name)) in LANGUAGES.iter().zip(formats) {
        assert_passes(format, name, &listing.source(Returns::Ladder, Rule::LeetCode));
    }
    let method = JAVA.split_once('{').unwrap().1.strip_suffix('}').unwrap();
    assert_passes(TestFormat::Java, "Solution.java", method);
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
            serde_json::from_str(&test_file(TestFormat::Json, rule, &english(), "").text).unwrap();
        let is_unlisted =
            |case: &&serde_json::Value| case["endWord"] == "cot" && case["wordList"] == serde_json::json!(["hot"]);
        assert_eq!(json["cases"].as_array().unwrap().iter().find(is_unlisted).unwrap()["expected"], expected);
    }
}
