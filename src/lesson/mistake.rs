//! The classic mistakes, each as a small change to the pseudocode of breadth-first search.

use serde::{Deserialize, Serialize};

use super::listing::{NEIGHBOURS, pseudocode};
use crate::search::{Rule, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    Counter,
    LateSeen,
    NoSeen,
    LiveSize,
    Alphabet,
    Stack,
    Steps,
    EndUnchecked,
}

impl Mistake {
    pub const ALL: [Self; 8] = [
        Self::Counter,
        Self::LateSeen,
        Self::NoSeen,
        Self::LiveSize,
        Self::Alphabet,
        Self::Stack,
        Self::Steps,
        Self::EndUnchecked,
    ];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Counter => "counter",
            Self::LateSeen => "late-seen",
            Self::NoSeen => "no-seen",
            Self::LiveSize => "live-size",
            Self::Alphabet => "alphabet",
            Self::Stack => "stack",
            Self::Steps => "steps",
            Self::EndUnchecked => "end-unchecked",
        }
    }

    pub fn description(self) -> &'static Description {
        match self {
            Self::Counter => &COUNTER,
            Self::LateSeen => &LATE_SEEN,
            Self::NoSeen => &NO_SEEN,
            Self::LiveSize => &LIVE_SIZE,
            Self::Alphabet => &ALPHABET,
            Self::Stack => &STACK,
            Self::Steps => &STEPS,
            Self::EndUnchecked => &END_UNCHECKED,
        }
    }

    /// The whole listing, with this mistake's changes marked.
    pub fn diff(self, rule: Rule) -> Vec<DiffLine> {
        let changes = self.description().changes;
        let mut diff = Vec::new();
        for text in self.correct_listing(rule) {
            match changes.iter().find(|change| change.line() == text) {
                None => diff.push(DiffLine { edit: Edit::Kept, text }),
                Some(LineChange::Remove { .. }) => diff.push(DiffLine { edit: Edit::Removed, text }),
                Some(LineChange::Replace { new, .. }) => {
                    diff.push(DiffLine { edit: Edit::Removed, text });
                    diff.push(DiffLine { edit: Edit::Added, text: new });
                }
                Some(LineChange::Insert { new, .. }) => {
                    diff.push(DiffLine { edit: Edit::Kept, text });
                    diff.push(DiffLine { edit: Edit::Added, text: new });
                }
            }
        }
        diff
    }

    /// Two mistakes are in lines that the usual listing lacks, so those lines are brought in for them.
    fn correct_listing(self, rule: Rule) -> Vec<&'static str> {
        let rule = if self == Self::EndUnchecked { Rule::LeetCode } else { rule };
        let mut lines: Vec<&str> = pseudocode(Search::BreadthFirst, rule).map(|line| line.text).collect();
        if self == Self::Alphabet {
            lines.extend(NEIGHBOURS);
        }
        lines
    }
}

pub struct Description {
    pub title: &'static str,
    pub effect: &'static str,
    changes: &'static [LineChange],
    pub example: Example,
}

/// A tiny input that exposes a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub start: &'static str,
    pub end: &'static str,
    /// With commas between them.
    pub words: &'static str,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiffLine {
    pub edit: Edit,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Kept,
    Removed,
    Added,
}

enum LineChange {
    Remove { old: &'static str },
    Replace { old: &'static str, new: &'static str },
    Insert { after: &'static str, new: &'static str },
}

impl LineChange {
    /// The line of the correct listing at which the change is made.
    fn line(&self) -> &'static str {
        match self {
            Self::Remove { old } | Self::Replace { old, .. } => old,
            Self::Insert { after, .. } => after,
        }
    }
}

const COUNTER: Description = Description {
    title: "The level counter is never increased",
    effect: "The search is right, but it always believes that it is filling level 1, so every ladder has length 2.",
    changes: &[LineChange::Remove { old: "  level += 1" }],
    example: Example { start: "cat", end: "cog", words: "cot,cog", rule: Rule::Classic },
};

const LATE_SEEN: Description = Description {
    title: "Words are marked seen when they leave the queue",
    effect: "A word that is waiting can join again, so the queue fills with repeats. \
            The answer is right; on a real dictionary the time runs out.",
    changes: &[
        LineChange::Insert { after: "    word = queue.pop_front()", new: "    seen.add(word)" },
        LineChange::Remove { old: "      seen.add(next)" },
    ],
    example: Example { start: "cat", end: "hog", words: "bat,hat,mat,hot,hog", rule: Rule::Classic },
};

const NO_SEEN: Description = Description {
    title: "There is no seen set",
    effect: "The search walks back the way it came, and even “changes” a letter to itself. \
            The queue grows with every level, and with no ladder it never ends.",
    changes: &[
        LineChange::Remove { old: "      if next in seen: continue" },
        LineChange::Remove { old: "      seen.add(next)" },
    ],
    example: Example { start: "cat", end: "dog", words: "cat,cot,dog", rule: Rule::Classic },
};

const LIVE_SIZE: Description = Description {
    title: "The queue’s length is read again inside the level loop",
    effect: "The queue changes length as the loop runs, so a level ends too early \
            or takes in words of the next one, and the counter drifts.",
    changes: &[
        LineChange::Remove { old: "  size = len(queue)" },
        LineChange::Replace { old: "  for i = 0; i < size; i++:", new: "  for i = 0; i < len(queue); i++:" },
    ],
    example: Example { start: "cat", end: "bag", words: "bat,cot,bag", rule: Rule::Classic },
};

const ALPHABET: Description = Description {
    title: "The alphabet loop stops before z",
    effect: "No step can change a letter to z. Most inputs never need one, so this passes most tests.",
    changes: &[LineChange::Replace { old: "    for c = 'a'; c <= 'z'; c++:", new: "    for c = 'a'; c < 'z'; c++:" }],
    example: Example { start: "tap", end: "zip", words: "tip,zip", rule: Rule::Classic },
};

const STACK: Description = Description {
    title: "A stack is used for the queue",
    effect: "The newest word goes first, so words are not taken level by level \
            and the counter no longer measures distance.",
    changes: &[LineChange::Replace { old: "    word = queue.pop_front()", new: "    word = queue.pop_back()" }],
    example: Example { start: "cat", end: "dog", words: "bat,cot,cog,dog", rule: Rule::Classic },
};

const STEPS: Description = Description {
    title: "Steps are returned where words are wanted",
    effect: "A ladder has one more word than it has steps, so every answer is one too small.",
    changes: &[LineChange::Replace { old: "  if found: return level + 1", new: "  if found: return level" }],
    example: Example { start: "cat", end: "cot", words: "cot", rule: Rule::Classic },
};

const END_UNCHECKED: Description = Description {
    title: "The end word is not checked against the list",
    effect: "LeetCode 127 wants 0 when the end word is not listed. Under the classic rule this is no mistake.",
    changes: &[LineChange::Remove { old: "if end not in words: return 0" }],
    example: Example { start: "cat", end: "cog", words: "cot", rule: Rule::LeetCode },
};
