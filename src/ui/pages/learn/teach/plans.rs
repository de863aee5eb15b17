//! Plans for a short class and a long one.

use yew::prelude::*;

use crate::{
    lesson::chapters::CHAPTERS,
    ui::{route::Route, widgets::with_bold},
};

pub struct Plan {
    parts: &'static [Part],
    homework: &'static str,
}

struct Part {
    minutes: u32,
    /// Its name in links.
    chapter: &'static str,
    advice: &'static str,
}

const fn part(minutes: u32, chapter: &'static str, advice: &'static str) -> Part {
    Part { minutes, chapter, advice }
}

pub const PLANS: [Plan; 2] = [
    Plan {
        parts: &[
            part(2, "graph", "Take a vote, then click the class’s answer."),
            part(3, "levels", "Expect steps where words are wanted."),
            part(4, "queue", "Have students call each move."),
            part(4, "seen", "Expect “mark it as it leaves”."),
            part(3, "parents", "End on both shortest ladders."),
            part(4, "mazes", "Stop after the second question."),
        ],
        homework: "Homework: a class set on words, and the chapter **Why it is shortest**.",
    },
    Plan {
        parts: &[
            part(2, "graph", "Someone will call *act* a neighbour of *cat*."),
            part(3, "levels", "Watch the words move into their levels."),
            part(5, "queue", "Have students call each move."),
            part(4, "seen", "The whole program appears here."),
            part(4, "parents", "One ladder, and then all of them."),
            part(9, "why-shortest", "Let them state the rule before it is shown."),
            part(2, "depth-first", "Expect “no ladder”."),
            part(7, "cost", "Expect E looks, not 2E."),
            part(3, "neighbours", "Pairs grow as a square."),
            part(11, "mazes", "Set the three exam questions on paper first."),
        ],
        homework: "Homework: a class set on mazes or graphs, and the chapters **Searching from both ends** and **Write it yourself**.",
    },
];

pub fn plan(plan: &Plan) -> Html {
    let minutes: u32 = plan.parts.iter().map(|part| part.minutes).sum();
    let row = |part: &Part| {
        let index = CHAPTERS.iter().position(|chapter| chapter.id == part.chapter).expect("a plan names chapters");
        html! {
            <li>
                <span class="minutes">{format!("{} min", part.minutes)}</span>
                <p><a href={Route::Chapter(index).href()}>{CHAPTERS[index].title}</a>{" "}<span class="note">{with_bold(part.advice)}</span></p>
            </li>
        }
    };
    html! {
        <section class="card stack plan">
            <h2>{format!("A {minutes}-minute class")}</h2>
            <ol>{for plan.parts.iter().map(row)}</ol>
            <p class="note">{with_bold(plan.homework)}</p>
        </section>
    }
}
