//! An exercise from a seed, or on a small list of one's own.

use yew::prelude::*;

use super::board::Board;
use crate::{
    browser::address,
    engine::{MakeExercises, OwnExercise, Query},
    lesson::exercise::Exercise,
    ui::{
        form::QueryForm,
        job::use_job,
        link::Link,
        link::PageProps,
        widgets::{alert, anchor, group, note, paragraph},
    },
};

pub fn seed_link(seed: u32) -> String {
    Link::to("learn/practice").with("seed", &seed.to_string()).href()
}

pub fn task(exercise: &Exercise) -> String {
    format!(
        "Search breadth-first from *{}* to *{}*.",
        exercise.words.text(exercise.start),
        exercise.words.text(exercise.end)
    )
}

#[component]
pub fn ExercisePage(props: &PageProps) -> Html {
    let link = &props.link;
    let (query, link_problem) = link.query();
    let is_own = link.has_query();
    let seed = link.number("seed").map(|seed| seed.unwrap_or(1) as u32);
    let seeded = use_job(seed.clone().ok().filter(|_| !is_own).map(|seed| MakeExercises(seed, 1)), 0);
    let own = use_job((is_own && link_problem.is_none()).then(|| OwnExercise(query.clone())), props.visit);
    let exercise = own.value.as_deref().or(seeded.value.as_ref().and_then(|exercises| exercises.first())).cloned();
    let seed_problem = seed.clone().err().or(seeded.problem);
    let seed = seed.unwrap_or(1);

    let next = anchor("button primary", "Another exercise", seed_link(seed.wrapping_add(1)));
    let starter = Query::textbook();
    let before = html! {
        <>
            <h1>{if is_own { "Your own exercise".into() } else { format!("Exercise {seed}") }}</h1>
            {alert(seed_problem.as_ref().map(|problem| problem.message.as_str()))}
            {exercise.as_ref().map(|exercise| paragraph("prose", &task(exercise)))}
            {note("Take a word from the queue, then pick each neighbour that joins it. Words that joined from the same word may be taken in any order.")}
            {group("row links", [
                anchor("", "Another exercise", seed_link(seed.wrapping_add(1))),
                if is_own { Html::default() } else { anchor("", "Use my own list", Link::to("learn/practice").with_query(&starter).href()) },
                // The links that a teacher hands out do not lead to the answers.
                if link.parameters().is_empty() { anchor("", "For teachers: class set and answer key", "#learn/key".into()) } else { Html::default() },
            ])}
        </>
    };
    let on_submit = Callback::from(|query| address::go(&Link::to("learn/practice").with_query(&query).href()));
    html! {
        <>
            if is_own {
                <QueryForm {query} revision={props.visit} action="Start" offers_rule=false {on_submit} problem={link_problem.or(own.problem)} />
            }
            <Board {exercise} {before} when_over={group("row", [next])} shows_queue=false />
        </>
    }
}
