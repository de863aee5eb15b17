//! The text of the lesson. Words between asterisks are set in bold.

pub use super::quiz::QuizQuestion;
use super::quiz::{right, wrong};

/// The list of most chapters. It has two shortest ladders, words met twice, a dead end and a word that nothing reaches.
pub const WORDS: &str = "act,bag,bat,big,bog,cat,cog,cot,cut,dog,dot,hut";
pub const START: &str = "cat";
pub const END: &str = "dog";

// For the chapters that need a real dictionary.
pub const REAL_START: &str = "stone";
pub const REAL_END: &str = "money";

/// Past the end of any search, so the stage stops at its last step.
const LAST_STEP: usize = usize::MAX;

pub struct Chapter {
    /// Its name in links.
    pub id: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    pub exhibit: Exhibit,
    pub questions: &'static [QuizQuestion],
}

/// What is on the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    Graph,
    /// On the graph, until the last answer sorts the words into their levels.
    IntoLevels,
    Practice,
    ByWord,
    /// By word, with the pseudocode beside the last question.
    Code,
    DepthFirst,
    Neighbours,
    BothEnds,
    OwnProgram,
}

pub const CHAPTERS: [Chapter; 9] = [
    Chapter {
        id: "graph",
        title: "Words as a graph",
        text: "A word ladder turns one word into another, one letter at a time. We want the shortest from *cat* to *dog*. Two words that differ in exactly one position are **neighbours**, and a line joins them.",
        exhibit: Exhibit::Graph,
        questions: &[QuizQuestion {
            prompt: "Which of these are neighbours of *cat*?",
            choices: &[
                wrong("act", "*act* has the same letters as *cat*, but two positions differ."),
                right("bat", "One is missing. Try changing the first letter."),
                wrong("cog", "*cog* differs from *cat* in two positions."),
                right("cot", "One is missing. Try changing the middle letter."),
                right("cut", "One is missing. There are two ways to change the middle letter."),
                wrong("dot", "*dot* differs from *cat* in two positions."),
            ],
            asked_at: 0,
            plays_to: 0,
            explanation: "The words and their lines make a **graph**. A ladder is a path along its lines, so we want a shortest path. *act* has no neighbours, and no path reaches it.",
        }],
    },
    Chapter {
        id: "levels",
        title: "Levels",
        text: "Breadth-first search spreads over the graph like a ripple. Level 0 is the start word. Level 1 is its neighbours. Each later level is the **new** neighbours of the level before, which is called the **frontier**.",
        exhibit: Exhibit::IntoLevels,
        questions: &[
            QuizQuestion {
                prompt: "Which words make up level 2?",
                choices: &[
                    right("bag", "One is missing: look at the neighbours of *bat*."),
                    wrong("bog", "*bog* is not one letter from *bat*, *cot* or *cut*."),
                    right("cog", "One is missing: change the last letter of *cot*."),
                    wrong("cut", "*cut* is a neighbour of *cot*, but it is in level 1 already."),
                    right("dot", "One is missing: change the first letter of *cot*."),
                    right("hut", "One is missing: look at the neighbours of *cut*."),
                ],
                asked_at: 1,
                plays_to: 2,
                explanation: "A word’s level is the fewest steps that reach it.",
            },
            QuizQuestion {
                prompt: "*dog* will be in level 3. How many words does its ladder have?",
                choices: &[
                    wrong("2", "Count both ends too."),
                    wrong("3", "That is the number of steps. Level 0 holds a word too."),
                    right("4", ""),
                ],
                asked_at: 2,
                plays_to: LAST_STEP,
                explanation: "One word from each of levels 0 to 3 makes *4 words, 3 steps*. The length of a ladder counts its words.",
            },
            QuizQuestion {
                prompt: "Now let us sort the words by level. Which levels can one line join?",
                choices: &[
                    wrong(
                        "Any two",
                        "If a line led from level 1 to a word in level 3, that word would be 2 steps away.",
                    ),
                    wrong("Only one and the next", "Look at *cot* and *cut*. Both are in level 1."),
                    right("The same level, or the next", ""),
                ],
                asked_at: LAST_STEP,
                plays_to: LAST_STEP,
                explanation: "These are the same words and the same lines. Breadth-first search *sorts a graph by distance*, and no line skips a level.",
            },
        ],
    },
    Chapter {
        id: "queue",
        title: "The queue",
        text: "A program handles one word at a time, so the rest wait in a **queue**: first in, first out. Take the word at the front, and add its new neighbours at the back. That alone finishes each level before the next. Now you do it. Words that join in the same turn are tied, so take those in any order. Stop when the level that holds the end word is complete.",
        exhibit: Exhibit::Practice,
        questions: &[],
    },
    Chapter {
        id: "seen",
        title: "The seen set",
        text: "Every line in the graph runs both ways, so the search keeps meeting words again. It remembers them in a set, **seen**.",
        exhibit: Exhibit::Code,
        questions: &[
            QuizQuestion {
                prompt: "*cat* and *bat* have had their turns, and *cot* is next. Which of its neighbours join the queue?",
                choices: &[
                    wrong("cat", "*cat* has had its turn. Adding it again would send the search in circles."),
                    right("cog", "One new word is missing."),
                    wrong("cut", "*cut* is waiting in the queue already."),
                    right("dot", "One new word is missing."),
                ],
                asked_at: 2,
                plays_to: 3,
                explanation: "*cat* and *cut* are in **seen**, so they are passed over.",
            },
            QuizQuestion {
                prompt: "When must a word be added to **seen**?",
                choices: &[
                    right("When it joins the queue", ""),
                    wrong(
                        "When it leaves the queue",
                        "*cut* has not left the queue yet, so *cot* would just have added it a second time.",
                    ),
                ],
                asked_at: 3,
                plays_to: 4,
                explanation: "Marking a word as it joins means that it joins once, so the work is one turn for each word. Mark it late and the queue fills with repeats.",
            },
            QuizQuestion {
                prompt: "Here is the whole program. Level 2 is complete, and waiting. What will *size* be in the next round?",
                choices: &[
                    wrong("1", "The inner loop takes a whole level, not one word."),
                    right("4", ""),
                    wrong("8", "That is all the words seen. Count those that are waiting."),
                ],
                asked_at: 4,
                plays_to: 5,
                explanation: "Between rounds the queue holds exactly one level, so *size* turns finish it. The counter **level** names the level being filled; add 1 for level 0 and you have the length.",
            },
        ],
    },
    Chapter {
        id: "parents",
        title: "Parents, and why first is shortest",
        text: "When a word joins the queue, note the word that added it: its **parent**. Solid lines lead to parents. Follow them back from the end word and you have the ladder.",
        exhibit: Exhibit::ByWord,
        questions: &[
            QuizQuestion {
                prompt: "*dog* is one letter from both *cog* and *dot*. Which will be its parent?",
                choices: &[
                    right("cog", ""),
                    wrong("dot", "*cog* is ahead of *dot* in the queue. By the turn of *dot*, *dog* is seen."),
                    wrong("Both", "A word joins the queue once, and for one ladder, one parent is enough."),
                ],
                asked_at: 4,
                plays_to: 6,
                explanation: "*cog* gets there first.",
            },
            QuizQuestion {
                prompt: "Could a word that is still in the queue lead to a shorter ladder?",
                choices: &[
                    wrong("Yes, so we must try them all", "Look at their levels. None is in a lower level than *cog*."),
                    right("No, at best an equal one", ""),
                ],
                asked_at: 6,
                plays_to: LAST_STEP,
                explanation: "Words leave the queue in order of level, so every later route is at least as long. *The first arrival is a shortest one.* Here *dot* gives a second ladder of the same length.",
            },
        ],
    },
    Chapter {
        id: "depth-first",
        title: "Why depth-first fails",
        text: "Swap the queue for a **stack** and you have depth-first search. It goes on from the newest word, here to its first unseen neighbour in alphabetical order, and backs up only at a dead end.",
        exhibit: Exhibit::DepthFirst,
        questions: &[QuizQuestion {
            prompt: "The shortest ladder has 4 words. What will depth-first search find?",
            choices: &[
                wrong(
                    "The same ladder",
                    "Its first move is to *bat*, and it does not come back while there is a way on.",
                ),
                right("A longer ladder", ""),
                wrong("No ladder", "It backs up from dead ends, so it reaches every word that can be reached."),
            ],
            asked_at: 0,
            plays_to: LAST_STEP,
            explanation: "It finds one of *9 words*. Depth-first search can tell you whether there is a ladder, but its first arrival need not be the shortest.",
        }],
    },
    Chapter {
        id: "neighbours",
        title: "Finding neighbours quickly",
        text: "Most of the time goes on finding neighbours. You can compare every pair of words, or try the 25 other letters at each position. Or file each word in **buckets** with one letter blanked: *cat* goes in _at, c_t and ca_.",
        exhibit: Exhibit::Neighbours,
        questions: &[
            QuizQuestion {
                prompt: "Which buckets hold the neighbours of *cot*?",
                choices: &[
                    right("_ot", "One is missing. Blank each letter of *cot* in turn."),
                    wrong("_at", "*cot* does not fit _at."),
                    right("c_t", "One is missing. Blank each letter of *cot* in turn."),
                    wrong("c__", "Two blanks would let two letters change."),
                    right("co_", "One is missing. Blank each letter of *cot* in turn."),
                ],
                asked_at: 2,
                plays_to: 3,
                explanation: "Three look-ups find them all, however large the dictionary. c_t was opened for *cat*, so its words are all seen and are not read again.",
            },
            QuizQuestion {
                prompt: "On a dictionary of thousands of words, which way does the most work?",
                choices: &[
                    right("Compare every pair", ""),
                    wrong(
                        "Try every letter",
                        "That is 5 × 25 = 125 tries for a word of five letters. How many other words would it be compared with?",
                    ),
                    wrong("Buckets", "That is one look-up for each letter."),
                ],
                asked_at: 3,
                plays_to: 3,
                explanation: "Pairs grow with the square of the dictionary. Below are the real counts for *stone* to *money*.",
            },
        ],
    },
    Chapter {
        id: "both-ends",
        title: "Searching from both ends",
        text: "Now a real dictionary, from *stone* to *money*. *Breadth-first* is the search that you know. In the **bidirectional** one, a search starts from each end; the smaller frontier always grows next, until the two meet.",
        exhibit: Exhibit::BothEnds,
        questions: &[QuizQuestion {
            prompt: "Breadth-first search will reach over 3,000 words. How many will the bidirectional search reach, counting both ends?",
            choices: &[
                wrong("Twice as many", "There are two searches, but each goes only about half as deep."),
                wrong("About as many", "Each goes only about half as deep, and early levels are small."),
                right("About half", ""),
            ],
            asked_at: 0,
            plays_to: LAST_STEP,
            explanation: "Levels grow fast, so two shallow searches skip the largest ones, and the ladder is just as short.",
        }],
    },
    Chapter {
        id: "write",
        title: "Write it yourself",
        text: "You have the whole algorithm: a queue, a seen set, a level counter and a way to find neighbours. Now write it. The Code page draws **your** search on these words, and shows the first step at which it goes wrong.",
        exhibit: Exhibit::OwnProgram,
        questions: &[],
    },
];
