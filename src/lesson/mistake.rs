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

pub struct Description {
    /// Its name in links.
    pub id: &'static str,
    pub title: &'static str,
    pub effect: &'static str,
    /// Lines of the pseudocode, each with the lines that take its place.
    changes: &'static [(&'static str, &'static [&'static str])],
    /// The parameters of a link to a tiny input that exposes it.
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Kept,
    Removed,
    Added,
}

const DESCRIPTIONS: [Description; 8] = [
    Description {
        id: "counter",
        title: "The level counter is never increased",
        effect: "The search is right, but it always believes that it is filling level 1, so every ladder has length 2.",
        changes: &[("  level += 1", &[])],
        example: "from=cat&to=cog&words=cot,cog",
    },
    Description {
        id: "late-seen",
        title: "Words are marked seen when they leave the queue",
        effect: "A word that is waiting can join again, so the queue fills with repeats. The answer is right; on a real dictionary the time runs out.",
        changes: &[
            ("    word = queue.pop_front()", &["    word = queue.pop_front()", "    seen.add(word)"]),
            ("      seen.add(next)", &[]),
        ],
        example: "from=cat&to=hog&words=bat,hat,mat,hot,hog",
    },
    Description {
        id: "no-seen",
        title: "There is no seen set",
        effect: "The search walks back the way it came. The queue grows with every level, and with no ladder it never ends.",
        changes: &[("      if next in seen: continue", &[]), ("      seen.add(next)", &[])],
        example: "from=cat&to=dog&words=cat,cot,dog",
    },
    Description {
        id: "live-size",
        title: "The queue’s length is read again inside the level loop",
        effect: "The queue changes length as the loop runs, so a level ends too early or takes in words of the next one, and the counter drifts.",
        changes: &[
            ("  size = len(queue)", &[]),
            ("  for i = 0; i < size; i++:", &["  for i = 0; i < len(queue); i++:"]),
        ],
        example: "from=cat&to=bag&words=bat,cot,bag",
    },
    Description {
        id: "alphabet",
        title: "The alphabet loop stops before z",
        effect: "No step can change a letter to z. Most inputs never need one, so this passes most tests.",
        changes: &[("    for c = 'a'; c <= 'z'; c++:", &["    for c = 'a'; c < 'z'; c++:"])],
        example: "from=tap&to=zip&words=tip,zip",
    },
    Description {
        id: "stack",
        title: "A stack is used for the queue",
        effect: "The newest word goes first, so words are not taken level by level and the counter no longer measures distance.",
        changes: &[("    word = queue.pop_front()", &["    word = queue.pop_back()"])],
        example: "from=cat&to=dog&words=bat,cot,cog,dog",
    },
    Description {
        id: "steps",
        title: "Steps are returned where words are wanted",
        effect: "A ladder has one more word than it has steps, so every answer is one too small.",
        changes: &[("  if found: return level + 1", &["  if found: return level"])],
        example: "from=cat&to=cot&words=cot",
    },
    Description {
        id: "end-unchecked",
        title: "The end word is not checked against the list",
        effect: "LeetCode 127 wants 0 when the end word is not listed. Under the classic rule this is no mistake.",
        changes: &[("if end not in words: return 0", &[])],
        example: "from=cat&to=cog&words=cot&rule=leetcode",
    },
];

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

    pub fn description(self) -> &'static Description {
        &DESCRIPTIONS[self as usize]
    }

    /// The whole listing, with this mistake's changes marked.
    pub fn diff(self, rule: Rule) -> Vec<(Edit, &'static str)> {
        let rule = if self == Self::EndUnchecked { Rule::LeetCode } else { rule };
        let neighbours = if self == Self::Alphabet { &NEIGHBOURS[..] } else { &[] };
        let mut diff = Vec::new();
        for line in pseudocode(Search::BreadthFirst, rule).map(|(_, line)| line).chain(neighbours.iter().copied()) {
            let Some((_, replacement)) = self.description().changes.iter().find(|(old, _)| *old == line) else {
                diff.push((Edit::Kept, line));
                continue;
            };
            diff.extend((!replacement.contains(&line)).then_some((Edit::Removed, line)));
            diff.extend(replacement.iter().map(|&new| (if new == line { Edit::Kept } else { Edit::Added }, new)));
        }
        diff
    }
}
