//! Each classic mistake as a change to the lesson's Python listing, for the Code page to open.

use super::{
    Mistake,
    listing::{LANGUAGES, Returns},
};
use crate::search::Rule;

struct Replacement {
    old: &'static str,
    new: &'static str,
}

const UNMARKED: Replacement = Replacement { old: "                seen.add(neighbour)\n", new: "" };

impl Mistake {
    /// The whole program.
    pub fn in_python(self, rule: Rule) -> String {
        let listing = LANGUAGES.iter().find(|listing| listing.language == "Python").expect("the lesson has Python");
        let mut source = listing.source(Returns::Length, rule);
        for Replacement { old, new } in self.python_changes() {
            source = source.replacen(old, new, 1);
        }
        source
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
