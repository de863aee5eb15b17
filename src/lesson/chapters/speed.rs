//! The chapters on what the search costs, and how to spend less.

use super::{Activity, Chapter, LAST_STEP};
use crate::lesson::{
    exhibit::Exhibit,
    quiz::{QuizQuestion, right, wrong},
};

pub const COST: Chapter = Chapter {
    id: "cost",
    title: "What it costs",
    text: "This graph has **V** = 11 words and **E** = 15 lines. There is no end word, so the search does all that it ever can. Count a **take** when a word leaves the queue, and a **look** for each neighbour that it then tries.",
    activity: Activity::Quiz,
    questions: &[
        QuizQuestion {
            prompt: "*cat* goes first. How many looks will its turn make?",
            choices: &[
                wrong("1", "It tries every neighbour."),
                right("3", ""),
                wrong("10", "It tries only its neighbours, not every word."),
            ],
            exhibit: Exhibit::Counts,
            asked_at: 0,
            plays_to: 1,
            explanation: "One for each of its lines. The number on a line counts the looks along it.",
        },
        QuizQuestion {
            prompt: "*bat* is next. Will it look along the line to *cat*?",
            choices: &[right("Yes", ""), wrong("No", "It cannot know that *cat* is seen until it has looked.")],
            exhibit: Exhibit::Counts,
            asked_at: 1,
            plays_to: 2,
            explanation: "It looks, finds *cat* in **seen**, and passes on. That line has now been looked at from both its ends.",
        },
        QuizQuestion {
            prompt: "What will the counts be when the queue is empty?",
            choices: &[
                wrong("11 takes, 15 looks", "The line from *cat* to *bat* has had two looks already."),
                right("11 takes, 30 looks", ""),
                wrong("30 takes, 30 looks", "A word that is seen does not join the queue again."),
            ],
            exhibit: Exhibit::Counts,
            asked_at: 2,
            plays_to: LAST_STEP,
            explanation: "Each word is taken once, and each line is looked at twice: V takes and 2E looks.",
        },
        QuizQuestion {
            prompt: "Another graph has twice the words and twice the lines. How much work is it?",
            choices: &[
                wrong("The same", "There are twice as many words to take."),
                right("Twice as much", ""),
                wrong("Four times as much", "Takes and looks add up. They do not multiply."),
            ],
            exhibit: Exhibit::Counts,
            asked_at: LAST_STEP,
            plays_to: LAST_STEP,
            explanation: "The time is **O(V\u{a0}+\u{a0}E)**. The queue and the seen set hold each word at most once, so the space is **O(V)**. Where edges are one-way, each is looked at once.",
        },
        QuizQuestion {
            prompt: "A dictionary comes with no lines. If each take compared its word with every other word, how many comparisons would this search make?",
            choices: &[
                wrong("30", "That counts only the comparisons that find a neighbour."),
                wrong("55", "That counts each pair once. Here both of its words make the comparison."),
                right("110", ""),
            ],
            exhibit: Exhibit::Counts,
            asked_at: LAST_STEP,
            plays_to: LAST_STEP,
            explanation: "11 takes of 10 each, which grows as V². **O(V\u{a0}+\u{a0}E)** holds only if a word’s neighbours can be listed without trying the rest. The next chapter does that.",
        },
    ],
};

pub const NEIGHBOURS: Chapter = Chapter {
    id: "neighbours",
    title: "Finding neighbours quickly",
    text: "Most of the time goes on finding neighbours. You can compare every pair of words, or try the 25 other letters at each position. Or file each word in **buckets** with one letter blanked: *cat* goes in _at, c_t and ca_.",
    activity: Activity::Quiz,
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
            exhibit: Exhibit::Buckets,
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
            exhibit: Exhibit::Methods,
            asked_at: 3,
            plays_to: 3,
            explanation: "Pairs grow with the square of the dictionary. Below are the real counts for *stone* to *money*.",
        },
    ],
};

pub const BOTH_ENDS: Chapter = Chapter {
    id: "both-ends",
    title: "Searching from both ends",
    text: "Now a real dictionary, from *stone* to *money*. *Breadth-first* is the search that you know. In the **bidirectional** one, a search starts from each end; the smaller frontier always grows next, until the two meet.",
    activity: Activity::Quiz,
    questions: &[QuizQuestion {
        prompt: "Breadth-first search will reach over 3,000 words. How many will the bidirectional search reach, counting both ends?",
        choices: &[
            wrong("Twice as many", "There are two searches, but each goes only about half as deep."),
            wrong("About as many", "Each goes only about half as deep, and early levels are small."),
            right("About half", ""),
        ],
        exhibit: Exhibit::BothEnds,
        asked_at: 0,
        plays_to: LAST_STEP,
        explanation: "Levels grow fast, so two shallow searches skip the largest ones, and the ladder is just as short.",
    }],
};
