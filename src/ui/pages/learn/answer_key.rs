//! A link for each student, and the answers, to print.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::exercise::{OwnExerciseProps, query_of, task_of};
use crate::{
    browser::address,
    engine::{MakeExercises, MakeOwnExercise},
    lesson::{exercise::Exercise, practice::Practice},
    ui::{
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        route::{LARGEST_CLASS_SIZE, Route, SlideForm, SlidesRoute},
        widgets::{CopyButton, Paragraph, PrintButton, Select, SelectOption, with_bold},
    },
};

const CLASS_SIZES: [u32; 7] = [1, 10, 20, 30, 40, 60, LARGEST_CLASS_SIZE];
const ABOUT_TIES: &str = "These answers take neighbours in alphabetical order. Another order among ties is right too, \
    and may give another ladder of the same length.";

#[derive(PartialEq, Properties)]
pub struct AnswerKeyProps {
    pub first_seed: u32,
    pub count: u32,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn AnswerKey(props: &AnswerKeyProps) -> Html {
    let &AnswerKeyProps { first_seed, count, .. } = props;
    let job = use_job(props.problem.is_none().then_some(MakeExercises { first_seed, count }));
    let exercises = job.value().map(|exercises| exercises.to_vec()).unwrap_or_default();
    let seeds = (0..count).map(move |index| first_seed.wrapping_add(index));

    let links = seeds.clone();
    let copy_links = move |()| links.clone().map(|seed| address::absolute(&link_to(seed)) + "\n").collect::<String>();
    // A link may name any size.
    let sizes = Vec::from_iter(BTreeSet::from_iter(CLASS_SIZES.into_iter().chain([count])));
    let options: Vec<_> = sizes.iter().map(|size| SelectOption::named(size.to_string())).collect();
    let chosen = sizes.partition_point(|&size| size < count);
    let resize = move |index: usize| address::go(&Route::AnswerKey { first_seed, count: sizes[index] }.href());
    let next_set = Route::AnswerKey { first_seed: first_seed.wrapping_add(count), count };
    let sheet_of = |(exercise, seed)| sheet(exercise, format!("Exercise {seed}"), link_to(seed));
    html! {
        <div class="card stack answer-key">
            <h1>{"Class set and answer key"}</h1>
            <ProblemAlert problem={props.problem.clone().or(job.problem())} />
            <div class="row screen-only">
                <Select id="class-size" label="Students" {options} {chosen} on_pick={resize} />
                <CopyButton
                    class="primary"
                    text="Copy the links"
                    content={copy_links}
                    notice="Links copied, one for each student."
                />
                if job.value().is_some() {
                    <PrintButton class="" text="Print the key" />
                }
                <a class="button" href={next_set.href()}>{"A different set"}</a>
            </div>
            <p class="note">{ABOUT_TIES}</p>
            <div class="sheets">
                {for exercises.into_iter().zip(seeds).map(sheet_of)}
            </div>
        </div>
    }
}

#[component]
pub fn OwnAnswerKey(props: &OwnExerciseProps) -> Html {
    let query = &props.query;
    let job = use_job(props.problem.is_none().then(|| MakeOwnExercise(query.clone())));
    let handout = SlidesRoute { query: query.clone(), form: SlideForm::Handout, ..SlidesRoute::default() };
    let own_sheet = job.value().map(|exercise| {
        let link = Route::OwnExercise(query_of(&exercise, query.rule)).href();
        sheet((*exercise).clone(), "Your own exercise".into(), link)
    });
    html! {
        <div class="card stack answer-key">
            <h1>{"Answer key"}</h1>
            <ProblemAlert problem={props.problem.clone().or(job.problem())} />
            <div class="row screen-only">
                if job.value().is_some() {
                    <PrintButton class="" text="Print the key" />
                }
                <a class="button" href={Route::Slides(handout).href()}>{"Handout"}</a>
                <a class="button" href={Route::ExerciseMaker(query.clone()).href()}>{"Change the exercise"}</a>
            </div>
            <p class="note">{ABOUT_TIES}</p>
            {own_sheet}
        </div>
    }
}

fn link_to(seed: u32) -> String {
    Route::SeededExercise(Some(seed)).href()
}

fn sheet(exercise: Exercise, title: String, link: String) -> Html {
    let words: Vec<String> = exercise.words.ids().map(|word| exercise.words.text(word)).collect();
    let task = task_of(&exercise);
    let solved = Practice::new(exercise).completed();
    html! {
        <div class="sheet">
            <h2 class="minor">{title}</h2>
            <a href={link.clone()} translate="no">{address::absolute(&link)}</a>
            <p>{with_bold(&task)}{" Words: "}<span translate="no">{words.join(", ")}</span>{"."}</p>
            if !solved.turns().is_empty() {
                <Paragraph text={format!("{}.", solved.turns().join("; "))} />
            }
            <Paragraph text={solved.prompt().replace("You reached", "That reaches")} />
        </div>
    }
}
