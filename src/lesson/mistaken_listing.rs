//! Each classic mistake as a change to the lesson's Python listing, for the Code page to open.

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

const UNMARKED: Replacement = Replacement { old: "                seen.add(neighbour)\n", new: "" };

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

impl Mistake {
    /// The whole program. Where the words have other letters than a to z, `alphabet` has theirs, in order.
    pub fn in_python(self, rule: Rule, alphabet: Option<&str>) -> String {
        let listing = LANGUAGES.iter().find(|listing| listing.language == "Python").expect("the lesson has Python");
        let mut source = listing.source(Returns::Length, rule);
        for Replacement { old, new } in self.python_changes() {
            source = source.replacen(old, new, 1);
        }
        let Some(alphabet) = alphabet else { return source };
        let unused: String = ('a'..='z').filter(|&letter| !alphabet.contains(letter)).collect();
        source
            .replace("from string import ascii_lowercase\n", &format!("\nLETTERS = \"{alphabet}{unused}\"\n"))
            .replace("ascii_lowercase[:25]", "LETTERS.replace(\"z\", \"\")")
            .replace("ascii_lowercase", "LETTERS")
    }

    fn python_changes(self) -> &'static [Replacement] {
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
