//! The chapters on why its answer is right, and when it is not.

use super::{Activity, Chapter, LAST_STEP};
use crate::lesson::{
    exhibit::Exhibit,
    quiz::{QuizQuestion, right, wrong},
};

pub const WHY_SHORTEST: Chapter = Chapter {
    id: "why-shortest",
    title: "Why it is shortest",
    text: "Give each word a **distance** as it joins: one more than its parent’s. The proof that the first arrival is shortest is in how those numbers stand in the queue.",
    activity: Activity::Quiz,
    questions: &[
        QuizQuestion {
            prompt: "*cot* is at the front, at distance 1. What distance will its new neighbours get?",
            choices: &[
                wrong("1", "They are one step farther than *cot*."),
                right("2", ""),
                wrong("3", "*bag* is ahead of them in the queue, but they count from *cot*."),
            ],
            exhibit: Exhibit::Distances,
            asked_at: 2,
            plays_to: 3,
            explanation: "The queue now reads 1, 2, 2, 2. A word joins the back with the front word’s distance, plus one.",
        },
        QuizQuestion {
            prompt: "*cut* is still waiting, at distance 1. Can a word join at distance 3 before *cut* leaves?",
            choices: &[wrong("Yes", "A 3 is added by a 2. Where are the 2s?"), right("No", "")],
            exhibit: Exhibit::Distances,
            asked_at: 3,
            plays_to: LAST_STEP,
            explanation: "Only a 2 can add a 3, and every 2 is behind *cut*. Watch the distances in the queue after each turn.",
        },
        QuizQuestion {
            prompt: "Which of these could never be the distances in a queue, front first?",
            choices: &[
                right("1 2 3", "One is missing. How many different distances does a row hold?"),
                wrong("2 2 3 3", "That has two levels, in order, like the queue after turn 6."),
                right("2 1 2", "One is missing. Does a row ever go down?"),
                wrong("3 3 3", "That is the queue after turn 8."),
            ],
            exhibit: Exhibit::History,
            asked_at: LAST_STEP,
            plays_to: LAST_STEP,
            explanation: "The queue holds **at most two levels, in order**. Each turn keeps that true: it takes a d from the front, and adds d + 1 at the back. So words leave in order of distance.",
        },
        QuizQuestion {
            prompt: "*cog* is about to give *dog* distance 3. Suppose a ladder of 2 steps led there. Its middle word would be at distance 1. Where would that word be now?",
            choices: &[
                wrong("Still in the queue", "The queue is in order, and its front is a 2."),
                wrong("Not seen yet", "It is a neighbour of *cat*, and those all joined in the first turn."),
                right("It has had its turn", ""),
            ],
            exhibit: Exhibit::Distances,
            asked_at: 5,
            plays_to: 6,
            explanation: "In that turn it would have added *dog*. But *dog* is not seen, so there is no such word. The same holds at every distance: **the first arrival cannot be beaten**.",
        },
        QuizQuestion {
            prompt: "Now break it. We want *bag*, which is 2 steps from *cat*. Which change can make the first arrival too long?",
            choices: &[
                wrong(
                    "Add neighbours in another order",
                    "They all get the same distance, so the queue stays in order.",
                ),
                right("Take the newest word, from a stack", ""),
                wrong("Search from bag to cat", "It is the same search, and its queue keeps the same order."),
            ],
            exhibit: Exhibit::Stack,
            asked_at: 1,
            plays_to: LAST_STEP,
            explanation: "*bat* is buried at distance 1 while 2s and 3s take their turns, so *bag* is reached the long way round: in this run, at distance 4. The proof needed words to leave in order.",
        },
        QuizQuestion {
            prompt: "Back to a queue, but now each road takes some minutes. Which way will the search find from *Home* to *School*?",
            choices: &[
                right("Straight there: 9 minutes", ""),
                wrong("By the shop and park: 3 minutes", "That is the quickest. But which way has the fewest edges?"),
            ],
            exhibit: Exhibit::Weights,
            asked_at: 0,
            plays_to: LAST_STEP,
            explanation: "Breadth-first search finds the **fewest edges**, which is sure to be the cheapest way only if every edge costs the same. For weights, take the cheapest from the queue, not the oldest: that is Dijkstra’s algorithm.",
        },
    ],
};

pub const DEPTH_FIRST: Chapter = Chapter {
    id: "depth-first",
    title: "Why depth-first fails",
    text: "**Depth-first search** uses a stack on purpose, and adds only one neighbour at a time. It goes on from the newest word, here to its first unseen neighbour in alphabetical order, and backs up only at a dead end.",
    activity: Activity::Quiz,
    questions: &[QuizQuestion {
        prompt: "The shortest ladder has 4 words. What will depth-first search find?",
        choices: &[
            wrong("The same ladder", "Its first move is to *bat*, and it does not come back while there is a way on."),
            right("A longer ladder", ""),
            wrong("No ladder", "It backs up from dead ends, so it reaches every word that can be reached."),
        ],
        exhibit: Exhibit::DepthFirst,
        asked_at: 0,
        plays_to: LAST_STEP,
        explanation: "It finds one of *9 words*. Depth-first search can tell you whether there is a ladder, but its first arrival need not be the shortest.",
    }],
};
