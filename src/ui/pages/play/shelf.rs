//! The ways to another puzzle: an endless one, or any two words.

use yew::prelude::*;

use crate::{
    browser::{address, clock, page},
    engine::{List, MakePuzzle, Query},
    puzzle::{Grade, maker::PUZZLE_LENGTHS as LENGTHS},
    ui::{
        form::QueryForm,
        hooks::{on_success, use_task},
        problem::Problem,
        route::Route,
        widgets::{Button, Disclosure, Select, SelectOption},
    },
    words::Builtin,
};

const USUAL_LENGTH: usize = 4;
const STUCK: &str =
    "Stuck in another game? Give the word you are on and the end word, and take one hint without seeing the answer.";

#[derive(PartialEq, Properties)]
pub struct PuzzleShelfProps {
    /// The puzzle in play, unless it is a daily one.
    pub own: Option<Query>,
}

#[component]
pub fn PuzzleShelf(props: &PuzzleShelfProps) -> Html {
    let length = use_state(|| USUAL_LENGTH);
    let grade = use_state(|| Grade::Easy);
    let length_option = |length: usize| SelectOption::new(length.to_string(), format!("{length} letters"));
    let set_length = length.setter();
    let set_grade = grade.setter();
    let query = props.own.clone().unwrap_or_else(|| Query::new("", "", List::Builtin(Builtin::Large)));
    html! {
        <>
            <h2 class="minor">{"Endless puzzles"}</h2>
            <div class="row unlabelled">
                <Select
                    id="puzzle-length"
                    label="Word length"
                    options={LENGTHS.map(length_option).to_vec()}
                    chosen={LENGTHS.iter().position(|other| *other == *length).unwrap_or(0)}
                    on_pick={move |index: usize| set_length.set(LENGTHS[index])}
                />
                <Select
                    id="puzzle-grade"
                    label="Difficulty"
                    options={Grade::ALL.map(|grade| SelectOption::named(grade.name())).to_vec()}
                    chosen={Grade::ALL.iter().position(|other| *other == *grade).unwrap_or(0)}
                    on_pick={move |index: usize| set_grade.set(Grade::ALL[index])}
                />
                <NewPuzzleButton class="primary" text="New puzzle" kind={move |()| (*length, *grade)} />
            </div>
            <Disclosure title="Play any two words">
                <div class="stack">
                    <p class="note">{STUCK}</p>
                    <PuzzleForm {query} />
                </div>
            </Disclosure>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PuzzleFormProps {
    pub query: Query,
    /// Why that puzzle cannot be played.
    #[prop_or_default]
    pub problem: Option<Problem>,
}

#[component]
pub fn PuzzleForm(props: &PuzzleFormProps) -> Html {
    html! {
        <QueryForm
            name="play"
            query={props.query.clone()}
            action="Play"
            offers_rule=false
            offers_moves=true
            problem={props.problem.clone()}
            on_submit={open}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct NewPuzzleButtonProps {
    pub text: &'static str,
    /// Gives a length and a difficulty at the click. The nearest length that puzzles come in is used.
    pub kind: Callback<(), (usize, Grade)>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn NewPuzzleButton(props: &NewPuzzleButtonProps) -> Html {
    let job = use_task();
    let on_click = {
        let (job, kind) = (job.clone(), props.kind.clone());
        move |()| {
            let (length, grade) = kind.emit(());
            let length = length.clamp(LENGTHS[0], LENGTHS[LENGTHS.len() - 1]);
            job.start_job(MakePuzzle { length, grade, seed: clock::random_seed() }, on_success(Callback::from(open)));
        }
    };
    html! {
        <>
            <Button class={props.class.clone()} text={props.text} ignores_double_click=true {on_click} />
            if let Some(problem) = job.problem() {
                <p class="note" role="status">{problem.to_string()}</p>
            }
        </>
    }
}

fn open(query: Query) {
    address::go(&Route::OwnPuzzle(query).href());
    page::scroll_to_top();
}
