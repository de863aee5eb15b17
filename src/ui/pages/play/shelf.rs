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
        records,
        route::{Parameters, Route},
        widgets::{Button, Disclosure, Select, SelectOption},
    },
    words::Builtin,
};

const ENDLESS_RECORD: &str = "play/endless";
const USUAL_LENGTH: usize = 4;
const STUCK: &str =
    "Stuck in another game? Give the word you are on and the end word, and take one hint without seeing the answer.";

#[derive(PartialEq, Properties)]
pub struct PuzzleShelfProps {
    /// The puzzle in play, unless it is a daily one.
    pub own: Option<Query>,
}

/// The length and the difficulty that were chosen last.
fn endless_kind() -> (usize, Grade) {
    let record = records::load(ENDLESS_RECORD).unwrap_or_default();
    let length = record.get("letters").and_then(|text| text.parse().ok()).filter(|length| LENGTHS.contains(length));
    let grade = Grade::ALL.into_iter().find(|grade| Some(grade.id()) == record.get("difficulty"));
    (length.unwrap_or(USUAL_LENGTH), grade.unwrap_or(Grade::Easy))
}

fn remember_kind((length, grade): (usize, Grade)) {
    records::save(ENDLESS_RECORD, &Parameters::parse(&format!("letters={length}&difficulty={}", grade.id())));
}

#[component]
pub fn PuzzleShelf(props: &PuzzleShelfProps) -> Html {
    let kind = use_state(endless_kind);
    let (length, grade) = *kind;
    let choose = |change: fn(&mut (usize, Grade), usize)| {
        let kind = kind.clone();
        move |index: usize| {
            let mut chosen = *kind;
            change(&mut chosen, index);
            remember_kind(chosen);
            kind.set(chosen);
        }
    };
    let on_length = choose(|kind, index| kind.0 = LENGTHS[index]);
    let on_grade = choose(|kind, index| kind.1 = Grade::ALL[index]);
    let length_option = |length: usize| SelectOption::new(length.to_string(), format!("{length} letters"));
    // Large English suits puzzles that were made to be fair. For any two words, it sets par through its rarest.
    let mut query = props.own.clone().unwrap_or_default();
    if query.list == List::Builtin(Builtin::Large) {
        query.list = List::default();
    }
    html! {
        <>
            <h2 class="minor">{"Endless puzzles"}</h2>
            <div class="row unlabelled">
                <Select
                    id="puzzle-length"
                    label="Word length"
                    options={LENGTHS.map(length_option).to_vec()}
                    chosen={LENGTHS.iter().position(|other| *other == length).unwrap_or(0)}
                    on_pick={on_length}
                />
                <Select
                    id="puzzle-grade"
                    label="Difficulty"
                    options={Grade::ALL.map(|grade| SelectOption::named(grade.name())).to_vec()}
                    chosen={Grade::ALL.iter().position(|other| *other == grade).unwrap_or(0)}
                    on_pick={on_grade}
                />
                <NewPuzzleButton class="primary" text="New puzzle" kind={move |()| *kind} />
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
