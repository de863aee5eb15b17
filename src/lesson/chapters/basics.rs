//! The chapters that build the search.

use super::{Activity, Chapter, LAST_STEP};
use crate::lesson::{
    exhibit::Exhibit,
    quiz::{QuizQuestion, right, wrong},
};

pub const GRAPH: Chapter = Chapter {
    id: "graph",
    title: "Words as a graph",
    text: "A word ladder turns one word into another, one letter at a time. We want the shortest from *cat* to *dog*. Two words that differ in exactly one position are **neighbours**, and a line joins them.",
    activity: Activity::Quiz,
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
        exhibit: Exhibit::BareGraph,
        asked_at: 0,
        plays_to: 0,
        explanation: "The words and their lines make a **graph**. A ladder is a path along its lines, so we want a shortest path. *act* has no neighbours, and no path reaches it.",
    }],
};

pub const LEVELS: Chapter = Chapter {
    id: "levels",
    title: "Levels",
    text: "Breadth-first search spreads over the graph like a ripple. Level 0 is the start word. Level 1 is its neighbours. Each later level is the **new** neighbours of the level before, which is called the **frontier**.",
    activity: Activity::Quiz,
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
            exhibit: Exhibit::Ripple,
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
            exhibit: Exhibit::Ripple,
            asked_at: 2,
            plays_to: LAST_STEP,
            explanation: "One word from each of levels 0 to 3 makes *4 words, 3 steps*. The length of a ladder counts its words.",
        },
        QuizQuestion {
            prompt: "Now let us sort the words by level. Which levels can one line join?",
            choices: &[
                wrong("Any two", "If a line led from level 1 to a word in level 3, that word would be 2 steps away."),
                wrong("Only one and the next", "Look at *cot* and *cut*. Both are in level 1."),
                right("The same level, or the next", ""),
            ],
            exhibit: Exhibit::IntoLevels,
            asked_at: LAST_STEP,
            plays_to: LAST_STEP,
            explanation: "These are the same words and the same lines. Breadth-first search *sorts a graph by distance*, and no line skips a level.",
        },
    ],
};

pub const QUEUE: Chapter = Chapter {
    id: "queue",
    title: "The queue",
    text: "A program handles one word at a time, so the rest wait in a **queue**: first in, first out. Take the word at the front, and add its new neighbours at the back. That alone finishes each level before the next. Now you do it. Words that join in the same turn are tied, so take those in any order. Stop when the level that holds the end word is complete.",
    activity: Activity::Practice,
    questions: &[],
};

pub const SEEN: Chapter = Chapter {
    id: "seen",
    title: "The seen set",
    text: "Every line in the graph runs both ways, so the search keeps meeting words again. It remembers them in a set, **seen**.",
    activity: Activity::Quiz,
    questions: &[
        QuizQuestion {
            prompt: "*cat* and *bat* have had their turns, and *cot* is next. Which of its neighbours join the queue?",
            choices: &[
                wrong("cat", "*cat* has had its turn. Adding it again would send the search in circles."),
                right("cog", "One new word is missing."),
                wrong("cut", "*cut* is waiting in the queue already."),
                right("dot", "One new word is missing."),
            ],
            exhibit: Exhibit::Queue,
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
            exhibit: Exhibit::Queue,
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
            exhibit: Exhibit::Code,
            asked_at: 4,
            plays_to: 5,
            explanation: "Between rounds the queue holds exactly one level, so *size* turns finish it. The counter **level** names the level being filled; add 1 for level 0 and you have the length.",
        },
    ],
};

pub const PARENTS: Chapter = Chapter {
    id: "parents",
    title: "Parents",
    text: "When a word joins the queue, note the word that added it: its **parent**. Solid lines lead to parents. Follow them back from the end word and you have the ladder.",
    activity: Activity::Quiz,
    questions: &[
        QuizQuestion {
            prompt: "*dog* is one letter from both *cog* and *dot*. Which will be its parent?",
            choices: &[
                right("cog", ""),
                wrong("dot", "*cog* is ahead of *dot* in the queue. By the turn of *dot*, *dog* is seen."),
                wrong("Both", "A word joins the queue once, and for one ladder, one parent is enough."),
            ],
            exhibit: Exhibit::Queue,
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
            exhibit: Exhibit::Queue,
            asked_at: 6,
            plays_to: LAST_STEP,
            explanation: "Words leave the queue in order of level, so every later route is at least as long. *The first arrival is a shortest one.* Here *dot* gives a second ladder of the same length.",
        },
        QuizQuestion {
            prompt: "One parent each gives one ladder. To list every shortest ladder, which parents must *dog* keep?",
            choices: &[
                wrong("bog", "*bog* is in level 3, as *dog* is. A ladder through it would be a step longer."),
                right("cog", "One is missing. Which neighbours of *dog* are in level 2?"),
                right("dot", "One is missing. Which neighbours of *dog* are in level 2?"),
            ],
            exhibit: Exhibit::AllLadders,
            asked_at: LAST_STEP,
            plays_to: LAST_STEP,
            explanation: "Keep every neighbour in the level before, and follow them all back: *cat → cot → cog → dog* and *cat → cot → dot → dog*. To count the ladders without listing them, give each word the sum of its parents’ counts.",
        },
    ],
};
