//! Each classic mistake as a change to the lesson's Python or Java listing, for the Code page to open.

use serde::{Deserialize, Serialize};

use super::{
    Mistake,
    listing::{LANGUAGES, Returns},
};
use crate::search::Rule;

const MOST_LETTERS: usize = 200;

struct Replacement {
    old: &'static str,
    new: &'static str,
}

/// The letters that the lesson's program has to try on a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TriedLetters {
    AToZ,
    /// The list's own, in order.
    Own(String),
    /// Some are made of several characters, which the listing would take apart, or there are too many for a link.
    BeyondListing,
}

impl TriedLetters {
    pub fn of(alphabet: &[String]) -> Self {
        let letters = alphabet.concat();
        if letters.bytes().all(|byte| byte.is_ascii_lowercase()) {
            Self::AToZ
        } else if letters.chars().count() == alphabet.len() && alphabet.len() <= MOST_LETTERS {
            Self::Own(letters)
        } else {
            Self::BeyondListing
        }
    }
}

fn changed(language: &str, rule: Rule, changes: &[Replacement]) -> String {
    let listing = LANGUAGES.iter().find(|listing| listing.language == language).expect("the lesson has it");
    changes
        .iter()
        .fold(listing.source(Returns::Length, rule), |source, change| source.replacen(change.old, change.new, 1))
}

fn with_a_to_z(alphabet: &str) -> String {
    alphabet.chars().chain(('a'..='z').filter(|&letter| !alphabet.contains(letter))).collect()
}

impl Mistake {
    /// The whole program. Where the words have other letters than a to z, `alphabet` has theirs, in order.
    pub fn in_python(self, rule: Rule, alphabet: Option<&str>) -> String {
        let source = changed("Python", rule, self.python_changes());
        let Some(alphabet) = alphabet else { return source };
        source
            .replace("from string import ascii_lowercase\n", &format!("\nLETTERS = \"{}\"\n", with_a_to_z(alphabet)))
            .replace("ascii_lowercase[:25]", "LETTERS.replace(\"z\", \"\")")
            .replace("ascii_lowercase", "LETTERS")
    }

    /// As [`Self::in_python`], but `None` where a letter does not fit in a `char`.
    pub fn in_java(self, rule: Rule, alphabet: Option<&str>) -> Option<String> {
        let source = changed("Java", rule, self.java_changes());
        let Some(alphabet) = alphabet else { return Some(source) };
        let letters = format!("class Ladder {{\n    static final String LETTERS = \"{}\";\n\n", with_a_to_z(alphabet));
        let source = source
            .replace("class Ladder {\n", &letters)
            .replace("char c = 'a'; c <= 'z'; c++", "char c : LETTERS.toCharArray()")
            .replace("char c = 'a'; c < 'z'; c++", "char c : LETTERS.replace(\"z\", \"\").toCharArray()");
        alphabet.chars().all(|letter| letter.len_utf16() == 1).then_some(source)
    }

    fn java_changes(self) -> &'static [Replacement] {
        const UNMARKED: Replacement = Replacement { old: "                    seen.add(next);\n", new: "" };
        match self {
            Self::Counter => &[Replacement { old: "            level++;\n", new: "" }],
            Self::LateSeen => {
                &[UNMARKED, Replacement { old: "remove();\n", new: "remove();\n                seen.add(word);\n" }]
            }
            Self::NoSeen => &[
                UNMARKED,
                Replacement { old: "                    if (seen.contains(next)) continue;\n", new: "" },
                Replacement { old: "        Set<String> seen = new HashSet<>(queue);\n", new: "" },
            ],
            Self::LiveSize => &[
                Replacement { old: "            int size = queue.size();\n", new: "" },
                Replacement { old: "i < size", new: "i < queue.size()" },
            ],
            Self::Alphabet => &[Replacement { old: "c <= 'z'", new: "c < 'z'" }],
            Self::Stack => &[
                Replacement { old: "Queue<String> queue", new: "Deque<String> queue" },
                Replacement { old: "remove()", new: "removeLast()" },
            ],
            Self::Steps => &[Replacement { old: "return level + 1", new: "return level" }],
            Self::EndUnchecked => {
                &[Replacement { old: "        if (!words.contains(end)) return 0; // LeetCode 127 only\n", new: "" }]
            }
        }
    }

    fn python_changes(self) -> &'static [Replacement] {
        const UNMARKED: Replacement = Replacement { old: "                seen.add(neighbour)\n", new: "" };
        match self {
            Self::Counter => &[Replacement { old: "        level += 1\n", new: "" }],
            Self::LateSeen => {
                &[UNMARKED, Replacement { old: "popleft()\n", new: "popleft()\n            seen.add(word)\n" }]
            }
            Self::NoSeen => &[
                UNMARKED,
                Replacement { old: "                if neighbour in seen:\n                    continue\n", new: "" },
                Replacement { old: "queue, seen = deque([start]), {start}", new: "queue = deque([start])" },
            ],
            Self::LiveSize => &[Replacement {
                old: "for _ in range(len(queue)):",
                new: "i = 0\n        while i < len(queue):\n            i += 1",
            }],
            Self::Alphabet => &[Replacement { old: "in ascii_lowercase:", new: "in ascii_lowercase[:25]:" }],
            Self::Stack => &[Replacement { old: "popleft()", new: "pop()" }],
            Self::Steps => &[Replacement { old: "return level + 1", new: "return level" }],
            Self::EndUnchecked => {
                &[Replacement { old: "    if end not in words: return 0  # LeetCode 127 only\n", new: "" }]
            }
        }
    }
}
