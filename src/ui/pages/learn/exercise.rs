//! An exercise from a seed, or on a small list of one's own.

use yew::prelude::*;

use super::board::PracticeBoard;
use crate::{
    browser::address,
    engine::{List, MakeExercises, MakeOwnExercise, Query},
    lesson::exercise::Exercise,
    search::Rule,
    ui::{
        form::{FormReport, FormStatus, QueryForm, use_form_of_link},
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        route::Route,
        widgets::{CopyButton, Paragraph},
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
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn SeededExercise(props: &SeededExerciseProps) -> Html {
    let seed = props.seed.unwrap_or(FIRST_SEED);
    let job = use_job(props.problem.is_none().then_some(MakeExercises { first_seed: seed, count: 1 }));
    let exercise = job.value().and_then(|exercises| exercises.first().cloned());
    let heading = html! {
        <>
            <h1>{format!("Exercise {seed}")}</h1>
            <ProblemAlert problem={props.problem.clone().or(job.problem())} />
        </>
    };
    let links = html! {
        <>
            <a href={Route::ExerciseMaker(Query::textbook()).href()}>{"Use my own list"}</a>
            // The links that a teacher hands out do not lead to the answers.
            if props.seed.is_none() && props.problem.is_none() {
                <a href="#learn/key">{"For teachers: class set and answer key"}</a>
            }
        </>
    };
    exercise_board(exercise, heading, links, seed.wrapping_add(1))
}

#[derive(Clone, PartialEq, Properties)]
pub struct OwnExerciseProps {
    pub query: Query,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

/// As a student meets it: with no form, and no way to the key.
#[component]
pub fn OwnExercise(props: &OwnExerciseProps) -> Html {
    let job = use_job(props.problem.is_none().then(|| MakeOwnExercise(props.query.clone())));
    let problem = props.problem.clone().or(job.problem());
    // The form can put the link right, or ask for the file of its list.
    if problem.as_ref().is_some_and(|problem| !problem.may_pass()) {
        return html! { <ExerciseMaker ..props.clone() /> };
    }
    let heading = html! {
        <>
            <h1>{"Exercise"}</h1>
            <ProblemAlert {problem} />
        </>
    };
    exercise_board(job.value().as_deref().cloned(), heading, Html::default(), FIRST_SEED + 1)
}

#[component]
pub fn ExerciseMaker(props: &OwnExerciseProps) -> Html {
    let query = &props.query;
    let form = use_form_of_link(|route| match route {
        Route::ExerciseMaker(query) | Route::OwnExercise(query) => Some(query),
        _ => None,
    });
    // The exercise, its link and its key are always those of what the form holds, whether or not Start was pressed.
    let status = use_state_eq(FormStatus::default);
    let in_form = match &*status {
        FormStatus::Unchanged => props.problem.is_none().then(|| query.clone()),
        FormStatus::Changed(changed) => Some(changed.clone()),
        FormStatus::Incomplete(_) => None,
    };
    let rule = in_form.as_ref().map_or(query.rule, |query| query.rule);
    let job = use_job(in_form.map(MakeOwnExercise));
    let exercise = job.value().as_deref().cloned();
    let is_unmade = job.is_idle() || job.problem().is_some();
    let heading = html! {
        <>
            <h1>{"Your own exercise"}</h1>
            if let Some(own) = exercise.as_ref().map(|exercise| query_of(exercise, rule)) {
                <div class="row">
                    <a class="button small" href={Route::OwnAnswerKey(own.clone()).href()}>{"Answer key"}</a>
                    <CopyButton
                        class="small"
                        text="Copy the students’ link"
                        content={move |()| address::absolute(&Route::OwnExercise(own.clone()).href())}
                        notice="Link copied. It opens the exercise alone."
                    />
                </div>
            } else if is_unmade && *status != FormStatus::Unchanged {
                <Paragraph class="note" text="This is not an exercise yet. Press *Start* to see what it lacks." />
            }
        </>
    };
    html! {
        <>
            <QueryForm
                name="exercise"
                query={query.clone()}
                handle={form}
                action="Start"
                problem={props.problem.clone().or(job.problem())}
                on_submit={|query| address::go(&Route::ExerciseMaker(query).href())}
                on_report={move |report: FormReport| status.set(report.status)}
            />
            {exercise_board(exercise, heading, Html::default(), FIRST_SEED + 1)}
        </>
    }
}

/// It holds the exercise's words, so that its link needs no file whatever list they came from.
pub fn query_of(exercise: &Exercise, rule: Rule) -> Query {
    let words = &exercise.words;
    let listed = words.ids().filter(|word| !exercise.unlisted.contains(word));
    let list = List::Words(listed.map(|word| words.text(word)).collect::<Vec<_>>().join(","));
    Query { rule, ..Query::new(&words.text(exercise.start), &words.text(exercise.end), list) }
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
