//! An exercise from a seed, or on a small list of one's own.

use yew::prelude::*;

use super::board::PracticeBoard;
use crate::{
    browser::address,
    engine::{MakeExercises, MakeOwnExercise, Query},
    lesson::exercise::Exercise,
    ui::{
        form::QueryForm,
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        route::Route,
        widgets::Paragraph,
    },
};

const FIRST_SEED: u32 = 1;
const HOW: &str = "Take a word from the queue, then pick each neighbour that joins it. Words that joined from the same \
    word may be taken in any order.";

pub fn task_of(exercise: &Exercise) -> String {
    let words = &exercise.words;
    format!("Search breadth-first from *{}* to *{}*.", words.text(exercise.start), words.text(exercise.end))
}

#[derive(PartialEq, Properties)]
pub struct SeededExerciseProps {
    pub seed: Option<u32>,
    pub visit: u32,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn SeededExercise(props: &SeededExerciseProps) -> Html {
    let seed = props.seed.unwrap_or(FIRST_SEED);
    let job = use_job(props.problem.is_none().then_some(MakeExercises { first_seed: seed, count: 1 }), props.visit);
    let exercise = job.value().and_then(|exercises| exercises.first().cloned());
    let heading = html! {
        <>
            <h1>{format!("Exercise {seed}")}</h1>
            <ProblemAlert problem={props.problem.clone().or(job.problem())} />
        </>
    };
    let links = html! {
        <>
            <a href={Route::OwnExercise(Query::textbook()).href()}>{"Use my own list"}</a>
            // The links that a teacher hands out do not lead to the answers.
            if props.seed.is_none() && props.problem.is_none() {
                <a href="#learn/key">{"For teachers: class set and answer key"}</a>
            }
        </>
    };
    exercise_board(exercise, heading, links, seed.wrapping_add(1))
}

#[derive(PartialEq, Properties)]
pub struct OwnExerciseProps {
    pub query: Query,
    pub visit: u32,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn OwnExercise(props: &OwnExerciseProps) -> Html {
    let job = use_job(props.problem.is_none().then(|| MakeOwnExercise(props.query.clone())), props.visit);
    let heading = html! { <h1>{"Your own exercise"}</h1> };
    html! {
        <>
            <QueryForm
                name="exercise"
                query={props.query.clone()}
                revision={props.visit}
                action="Start"
                offers_rule=false
                problem={props.problem.clone().or(job.problem())}
                on_submit={|query| address::go(&Route::OwnExercise(query).href())}
            />
            {exercise_board(job.value().as_deref().cloned(), heading, Html::default(), FIRST_SEED + 1)}
        </>
    }
}

fn exercise_board(exercise: Option<Exercise>, heading: Html, links: Html, next_seed: u32) -> Html {
    let next = Route::SeededExercise(Some(next_seed)).href();
    let introduction = html! {
        <>
            {heading}
            if let Some(exercise) = &exercise {
                <Paragraph class="prose" text={task_of(exercise)} />
            }
            <p class="note">{HOW}</p>
            <div class="row links">
                <a href={next.clone()}>{"Another exercise"}</a>
                {links}
            </div>
        </>
    };
    let when_over = html! { <div class="row"><a class="button primary" href={next}>{"Another exercise"}</a></div> };
    html! { <PracticeBoard {exercise} {introduction} {when_over} starts_with_queue=false /> }
}
