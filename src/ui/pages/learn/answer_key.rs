//! A link for each student, and the answers, to print.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::exercise::{OwnExerciseProps, query_of};
use crate::{
    browser::address,
    engine::{MakeExercises, MakeOwnExercise},
    lesson::{
        exercise::{Exercise, ExerciseKind},
        practice::Practice,
    },
    search::Terms,
    ui::{
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        route::{LARGEST_CLASS_SIZE, Route, SlideForm, SlidesRoute},
        spreadsheet::{csv_bytes, save_csv},
        widgets::{Button, CopyButton, Paragraph, PrintButton, Select, SelectOption, with_bold},
    },
    wording::plain,
    words::Moves,
};

const CLASS_SIZES: [u32; 11] = [1, 10, 20, 30, 40, 60, 100, 150, 200, 300, LARGEST_CLASS_SIZE];
const HEADING: [&str; 8] = ["Student", "Exercise", "Link", "Start", "End", "Steps", "A shortest way", "Turns"];

#[derive(PartialEq, Properties)]
pub struct AnswerKeyProps {
    pub kind: ExerciseKind,
    pub first_seed: u32,
    pub count: u32,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn AnswerKey(props: &AnswerKeyProps) -> Html {
    let &AnswerKeyProps { kind, first_seed, count, .. } = props;
    let job = use_job(props.problem.is_none().then_some(MakeExercises { kind, first_seed, count }));
    let exercises = job.value().map(|exercises| exercises.to_vec()).unwrap_or_default();
    let seeds = (0..count).map(move |index| first_seed.wrapping_add(index));

    let links = seeds.clone();
    let copy_links =
        move |()| links.clone().map(|seed| address::absolute(&link_to(kind, seed)) + "\n").collect::<String>();
    // A link may name any size.
    let sizes = Vec::from_iter(BTreeSet::from_iter(CLASS_SIZES.into_iter().chain([count])));
    let options: Vec<_> = sizes.iter().map(|size| SelectOption::named(size.to_string())).collect();
    let chosen = sizes.partition_point(|&size| size < count);
    let resize = move |index: usize| address::go(&Route::AnswerKey { kind, first_seed, count: sizes[index] }.href());
    let change_kind =
        move |index: usize| address::go(&Route::AnswerKey { kind: ExerciseKind::ALL[index], first_seed, count }.href());
    let download = job.value().map(|exercises| {
        move |()| {
            let rows = exercises
                .iter()
                .zip(0..)
                .map(|(exercise, index)| cells(exercise, kind, first_seed.wrapping_add(index), index + 1));
            save_csv(&format!("class-set-{}.csv", kind.id()), &csv_bytes(HEADING, rows));
        }
    });
    let ties = exercises.first().map(|exercise| about_ties(exercise.terms()));
    let next_set = Route::AnswerKey { kind, first_seed: first_seed.wrapping_add(count), count };
    let sheet_of = |(exercise, seed)| sheet(exercise, kind.title(seed), link_to(kind, seed));
    html! {
        <div class="card stack answer-key">
            <h1>{"Class set and answer key"}</h1>
            <ProblemAlert problem={props.problem.clone().or(job.problem())} />
            <div class="row screen-only">
                <Select
                    id="exercise-kind"
                    label="Search"
                    options={ExerciseKind::ALL.map(|kind| SelectOption::new(kind.id(), kind.name())).to_vec()}
                    chosen={kind as usize}
                    on_pick={change_kind}
                />
                <Select id="class-size" label="Students" {options} {chosen} on_pick={resize} />
                <CopyButton
                    class="primary"
                    text="Copy the links"
                    content={copy_links}
                    notice="Links copied, one for each student."
                />
                if let Some(on_click) = download {
                    <Button text="Download CSV" ignores_double_click=true {on_click} />
                    <PrintButton class="" text="Print the key" />
                }
                <a class="button" href={next_set.href()}>{"A different set"}</a>
                <a href={Route::HandIns(None).href()}>{"Check what is handed in"}</a>
            </div>
            <p class="note">{ties}</p>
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
            <p class="note">{about_ties(Terms::Words(Moves::CHANGE))}</p>
            {own_sheet}
        </div>
    }
}

fn link_to(kind: ExerciseKind, seed: u32) -> String {
    Route::SeededExercise { kind, seed: Some(seed) }.href()
}

fn about_ties(terms: Terms) -> String {
    format!(
        "These answers take neighbours {}. Another order among ties is right too, and may give another {} of the same length.",
        terms.order(),
        terms.path()
    )
}

/// In the order of [`HEADING`].
fn cells(exercise: &Exercise, kind: ExerciseKind, seed: u32, student: u32) -> [String; 8] {
    let solved = Practice::new(exercise.clone()).completed();
    let way = solved.ladder();
    [
        student.to_string(),
        kind.title(seed),
        address::absolute(&link_to(kind, seed)),
        exercise.text(exercise.start),
        exercise.text(exercise.end),
        way.len().saturating_sub(1).to_string(),
        way.join(" → "),
        plain(&solved.turns().join("; ")),
    ]
}

fn sheet(exercise: Exercise, title: String, link: String) -> Html {
    let (task, text) = (with_bold(&exercise.task()), exercise.as_text());
    let given = match exercise.terms() {
        Terms::Words(_) => html! { <p>{task}{" Words: "}<span translate="no">{text}</span>{"."}</p> },
        Terms::Graph { .. } => html! { <p>{task}{" Edges: "}<span translate="no">{text}</span>{"."}</p> },
        Terms::Maze => html! { <><p>{task}</p><pre translate="no">{text}</pre></> },
    };
    let solved = Practice::new(exercise).completed();
    html! {
        <div class="sheet">
            <h2 class="minor">{title}</h2>
            <a href={link.clone()} translate="no">{address::absolute(&link)}</a>
            {given}
            if !solved.turns().is_empty() {
                <Paragraph text={format!("{}.", solved.turns().join("; "))} />
            }
            <Paragraph text={solved.prompt().replace("You reached", "That reaches")} />
        </div>
    }
}
