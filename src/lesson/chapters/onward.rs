//! The chapters that take the search elsewhere.

use super::{Activity, Chapter, LAST_STEP};
use crate::lesson::{
    exhibit::Exhibit,
    quiz::{QuizQuestion, right, wrong},
};

pub const MAZES: Chapter = Chapter {
    id: "mazes",
    title: "The same search in a maze",
    text: "Call a word a **node**, and nothing in the program is about words. In a maze, a node is an open cell, named by its row and then its column.",
    activity: Activity::Quiz,
    questions: &[
        QuizQuestion {
            prompt: "What must change for the program to search a maze?",
            choices: &[
                wrong("The queue", "First in, first out makes the levels, whatever waits in it."),
                wrong("The seen set", "A maze has ways round in circles too."),
                right("Only neighbours", ""),
            ],
            exhibit: Exhibit::IntoMaze,
            asked_at: 0,
            plays_to: LAST_STEP,
            explanation: "A cell’s neighbours are the open cells up, left, right and down. The levels are now a wave: each cell shows its distance, and points to its parent.",
        },
        QuizQuestion {
            prompt: "*(1,2)* is at the front of the queue. Which cells join in its turn?",
            choices: &[
                wrong("(0,2)", "*(0,2)* is its parent, so it is seen."),
                wrong("(1,1)", "*(1,1)* is a wall."),
                right("(1,3)", "One is missing. Look right."),
                wrong("(2,1)", "*(2,1)* only touches it at a corner."),
                right("(2,2)", "One is missing. Look down."),
            ],
            exhibit: Exhibit::Maze,
            asked_at: 5,
            plays_to: 6,
            explanation: "Up is seen and left is a wall. Right and down join, at distance 4.",
        },
        QuizQuestion {
            prompt: "An exam question. Search from S, trying neighbours up, left, right, down. S is the first cell to leave the queue. Which is the sixth?",
            choices: &[
                wrong("(0,0)", "That is the fifth. *(0,1)*, *(1,0)* and *(1,2)* follow S."),
                wrong("(1,3)", "It joins from *(1,2)*. But *(1,0)* leaves before that, so its neighbour is ahead."),
                right("(2,0)", ""),
                wrong("(2,2)", "It joins from *(1,2)*, the last of level 1 to leave."),
            ],
            exhibit: Exhibit::ExamMaze,
            asked_at: 0,
            plays_to: 6,
            explanation: "The order is *(1,1)*, then *(0,1)*, *(1,0)*, *(1,2)*, then *(0,0)*, *(2,0)*. Write the queue down as you go.",
        },
        QuizQuestion {
            prompt: "How many steps has the shortest path from S to E?",
            choices: &[
                wrong("6", "That would be so with no walls."),
                right("8", ""),
                wrong("9", "That counts the cells, as the program does. A path has one step fewer."),
            ],
            exhibit: Exhibit::ExamMaze,
            asked_at: 6,
            plays_to: LAST_STEP,
            explanation: "E gets distance 8. Follow the pointers back for the path: 8 steps. The program counts its cells, and returns 9.",
        },
        QuizQuestion {
            prompt: "One more, on a graph. Search from *A*, trying neighbours in alphabetical order. In what order do the nodes leave the queue?",
            choices: &[
                wrong("A B C D E F G H", "*D* is a neighbour of *A*, so it joins before *C*."),
                wrong("A B C F E D G H", "That goes on from the newest node, as depth-first search does."),
                wrong("A B D C E F G H", "*G* is 2 steps from *A*, and *F* is 3."),
                right("A B D C E G F H", ""),
            ],
            exhibit: Exhibit::ExamGraph,
            asked_at: 0,
            plays_to: LAST_STEP,
            explanation: "Level by level: *A*; *B*, *D*; *C*, *E*, *G*; *F*, *H*. Under **Mazes** and **Graphs**, above, you can draw your own.",
        },
    ],
};

pub const WRITE: Chapter = Chapter {
    id: "write",
    title: "Write it yourself",
    text: "You have the whole algorithm: a queue, a seen set, a level counter and a way to find neighbours. Now write it. The Code page draws **your** search on these words, and shows the first step at which it goes wrong.",
    activity: Activity::OwnProgram,
    questions: &[],
};
