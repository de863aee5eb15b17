//! The languages that run here. Each has one entry in this file, and one runner in `static/sandbox/`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Language {
    #[default]
    Python,
    JavaScript,
    Java,
}

/// For each kind of built-in, how many items take about as long as one turn of a loop.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Rates {
    pub scan: u64,
    pub walk: u64,
    pub least: u64,
    pub shift: u64,
    pub splice: u64,
    pub copy: u64,
    pub allot: u64,
    pub sort: u64,
}

pub struct LanguageFacts {
    /// Its name in links and in storage, and that of its runner's folder.
    pub id: &'static str,
    pub name: &'static str,
    /// What the editor holds at first: a program that runs, with the heart of the search left to write.
    pub starter: &'static str,
    pub file_endings: &'static [&'static str],
    /// A line that begins with one of these is a sign of this language.
    pub line_openings: &'static [&'static str],
    /// So is one that has one of these anywhere.
    pub line_marks: &'static [&'static str],
    pub line_comment: &'static str,
    /// The marks that open and close a comment or a string that may run over several lines.
    pub long_quotes: &'static [(&'static str, &'static str)],
    pub usual_indent: &'static str,
    /// How it spells nothing, true and false.
    pub literals: [&'static str; 3],
    /// A program that has one of these may read its words from a file.
    pub file_readers: &'static [&'static str],
    /// How to take the front of a queue without moving the rest.
    pub queue_advice: &'static str,
    /// A program that needs more steps for one input is too slow. They take a few seconds on a laptop.
    pub most_steps: u64,
    pub rates: Rates,
    /// Ample for a tiny input. It stops what takes no steps, such as a sleep.
    pub brief_ms: u32,
    /// If not, nothing but the count of steps keeps a program from using up the tab's memory.
    pub watches_memory: bool,
    /// It has a large download, in a folder of its own.
    pub has_runtime: bool,
}

const PYTHON: LanguageFacts = LanguageFacts {
    id: "python",
    name: "Python",
    starter: include_str!("starters/python.txt"),
    file_endings: &["py", "py3"],
    line_openings: &["def "],
    line_marks: &[],
    line_comment: "#",
    long_quotes: &[("\"\"\"", "\"\"\""), ("'''", "'''")],
    usual_indent: "    ",
    literals: ["None", "True", "False"],
    file_readers: &["open(", "read_text("],
    queue_advice: "For a queue, use a “deque” and its “popleft()”, which moves nothing.",
    most_steps: 6_000_000,
    rates: Rates { scan: 10, walk: 10, least: 10, shift: 200, splice: 200, copy: 50, allot: 1_000, sort: 4 },
    brief_ms: 1_500,
    watches_memory: true,
    has_runtime: true,
};

const JAVASCRIPT: LanguageFacts = LanguageFacts {
    id: "javascript",
    name: "JavaScript",
    starter: include_str!("starters/javascript.txt"),
    file_endings: &["js", "mjs", "cjs"],
    line_openings: &["function ", "var ", "const ", "let "],
    line_marks: &[],
    line_comment: "//",
    long_quotes: &[("/*", "*/"), ("`", "`")],
    usual_indent: "  ",
    literals: ["null", "true", "false"],
    file_readers: &["readFileSync"],
    queue_advice: "For a queue, leave the array as it is and keep the index of its front.",
    most_steps: 100_000_000,
    rates: Rates { scan: 2, walk: 2, least: 2, shift: 50, splice: 50, copy: 1, allot: 1_000, sort: 1 },
    brief_ms: 700,
    watches_memory: false,
    has_runtime: false,
};

const JAVA: LanguageFacts = LanguageFacts {
    id: "java",
    name: "Java",
    starter: include_str!("starters/java.txt"),
    file_endings: &["java"],
    line_openings: &["import java."],
    line_marks: &["(String ", ", String "],
    line_comment: "//",
    long_quotes: &[("/*", "*/"), ("\"\"\"", "\"\"\"")],
    usual_indent: "    ",
    literals: ["null", "true", "false"],
    file_readers: &["File", "getResourceAsStream", "Path", "Scanner"],
    queue_advice: "For a queue, use an “ArrayDeque” and its “poll()”, which moves nothing.",
    most_steps: 100_000_000,
    rates: Rates { scan: 1, walk: 2, least: 1, shift: 10, splice: 10, copy: 1, allot: 1_000, sort: 1 },
    // The library's code is translated when it is first used, in whichever case that is.
    brief_ms: 2_500,
    watches_memory: true,
    has_runtime: true,
};

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::Java, Self::JavaScript];

    pub fn facts(self) -> &'static LanguageFacts {
        match self {
            Self::Python => &PYTHON,
            Self::JavaScript => &JAVASCRIPT,
            Self::Java => &JAVA,
        }
    }

    pub fn id(self) -> &'static str {
        self.facts().id
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn of_file(name: &str) -> Option<Self> {
        let ending = name.rsplit_once('.')?.1.to_lowercase();
        Self::ALL.into_iter().find(|language| language.facts().file_endings.contains(&ending.as_str()))
    }
}
