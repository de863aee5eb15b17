//! An exercise from a seed, or on a small list, maze or graph of one's own.

use yew::prelude::*;

use super::board::PracticeBoard;
use crate::{
    browser::address,
    engine::{List, MakeExercises, MakeOwnExercise, Query},
    lesson::exercise::{Exercise, ExerciseKind},
    search::{Rule, Terms},
    ui::{
        form::{FormReport, FormStatus, QueryForm, use_form_of_link},
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        route::{ExerciseLink, NetworkLink, Route},
        widgets::{CopyButton, Paragraph},
    },
    wording::capitalised,
};

const FIRST_SEED: u32 = 1;
const AFTER_OWN_LIST: (ExerciseKind, u32) = (ExerciseKind::Words, FIRST_SEED + 1);

#[derive(PartialEq, Properties)]
pub struct SeededExerciseProps {
    pub kind: ExerciseKind,
    pub seed: Option<u32>,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn SeededExercise(props: &SeededExerciseProps) -> Html {
    let (kind, seed) = (props.kind, props.seed.unwrap_or(FIRST_SEED));
    let job = use_job(props.problem.is_none().then_some(MakeExercises { kind, first_seed: seed, count: 1 }));
    let exercise = job.value().and_then(|exercises| exercises.first().cloned());
    let heading = html! {
        <>
            <h1>{kind.title(seed)}</h1>
            <ProblemAlert problem={props.problem.clone().or(job.problem())} />
        </>
    };
    let links = html! {
        <>
            for kind in ExerciseKind::ALL.into_iter().filter(|&other| other != kind) {
                <a href={Route::SeededExercise { kind, seed: None }.href()}>{format!("On {}", kind.name().to_lowercase())}</a>
            }
            if kind == ExerciseKind::Words {
                <a href={Route::ExerciseMaker(Query::textbook()).href()}>{"Use my own list"}</a>
            }
        </>
    };
    let link = ExerciseLink::Seeded(kind, seed);
    exercise_board(exercise.map(|exercise| (exercise, link)), heading, links, (kind, seed.wrapping_add(1)))
}

#[derive(PartialEq, Properties)]
pub struct NetworkExerciseProps {
    pub link: NetworkLink,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn NetworkExercise(props: &NetworkExerciseProps) -> Html {
    let made = use_memo(props.link.clone(), |link| Exercise::on(link.draft().question()?).ok_or(Problem::NoExercise));
    let problem = props.problem.clone().or(made.as_ref().clone().err());
    let exercise = made.as_ref().clone().ok().filter(|_| problem.is_none());
    let heading = html! {
        <>
            <h1>{"Exercise"}</h1>
            <ProblemAlert {problem} />
        </>
    };
    let link = ExerciseLink::Network(props.link.clone());
    exercise_board(
        exercise.map(|exercise| (exercise, link)),
        heading,
        Html::default(),
        (props.link.kind().into(), FIRST_SEED),
    )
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
    let exercise = job.value().map(|exercise| with_link(&exercise, props.query.rule));
    exercise_board(exercise, heading, Html::default(), AFTER_OWN_LIST)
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
            {exercise_board(exercise.map(|exercise| with_link(&exercise, rule)), heading, Html::default(), AFTER_OWN_LIST)}
        </>
    }
}

/// It holds the exercise's words, so that its link needs no file whatever list they came from.
pub fn query_of(exercise: &Exercise, rule: Rule) -> Query {
    let listed = exercise.ids().into_iter().filter(|word| !exercise.unlisted.contains(word));
    let list = List::Words(listed.map(|word| exercise.text(word)).collect::<Vec<_>>().join(","));
    Query { rule, ..Query::new(&exercise.text(exercise.start), &exercise.text(exercise.end), list) }
}

fn with_link(exercise: &Exercise, rule: Rule) -> (Exercise, ExerciseLink) {
    (exercise.clone(), ExerciseLink::Words(query_of(exercise, rule)))
}

fn how_to_search(terms: Terms) -> String {
    let cells = if terms == Terms::Maze { " A cell is (row,column)." } else { "" };
    format!(
        "Take a {0} from the queue, then pick each neighbour that joins it. {1}s that joined from the same {0} may be \
         taken in any order.{cells}",
        terms.node(),
        capitalised(terms.node())
    )
}

fn exercise_board(
    made: Option<(Exercise, ExerciseLink)>,
    heading: Html,
    links: Html,
    (kind, seed): (ExerciseKind, u32),
) -> Html {
    let (exercise, link) = made.unzip();
    let next = Route::SeededExercise { kind, seed: Some(seed) }.href();
    let introduction = html! {
        <>
            {heading}
            if let Some(exercise) = &exercise {
                <Paragraph class="prose" text={exercise.task()} />
                <p class="note">{how_to_search(exercise.terms())}</p>
            }
            <div class="row links">
                <a href={next.clone()}>{"Another exercise"}</a>
                {links}
            </div>
        </>
    };
    let when_over = html! { <div class="row"><a class="button" href={next}>{"Another exercise"}</a></div> };
    html! { <PracticeBoard {exercise} {link} {introduction} {when_over} starts_with_queue=false /> }
}
