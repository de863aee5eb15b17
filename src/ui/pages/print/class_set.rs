//! Fresh puzzles of one length and difficulty, a page each, and their key.

use yew::prelude::*;

use super::{
    clues::{use_meanings, usual_clue},
    sheet::{KeySheet, PuzzleSheet, PuzzleSheetProps, usual_title},
};
use crate::{
    browser::{address, clock},
    engine::{MakePuzzleSet, Query},
    puzzle::{Grade, maker::PUZZLE_LENGTHS},
    ui::{
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        route::{MOST_PUZZLES_IN_SET, ParsedLink, PrintRoute, Route},
        widgets::{Button, PrintButton, Select, SelectOption},
    },
    wording::counted,
    words::Word,
};

#[derive(PartialEq, Properties)]
pub struct PuzzleSetPageProps {
    pub set: MakePuzzleSet,
    pub problem: Option<Problem>,
}

#[component]
pub fn PuzzleSetPage(props: &PuzzleSetPageProps) -> Html {
    let set = props.set;
    let job = use_job(props.problem.is_none().then_some(set));
    let ladders = job.value();
    let meanings = use_meanings(ladders.as_ref().map(|ladders| ladders.concat()));
    let problem = props.problem.clone().or(job.problem()).or(meanings.problem());
    let sheets = ladders.zip(meanings.value()).map(|(ladders, meanings)| sheets(&ladders, &meanings));
    html! {
        <main class="printable">
            <div class="row print-tools screen-only">
                <h1>{"A set for a class"}</h1>
                <Select
                    id="set-length"
                    label="Letters"
                    options={PUZZLE_LENGTHS.map(|length| SelectOption::named(length.to_string())).to_vec()}
                    chosen={set.length - PUZZLE_LENGTHS[0]}
                    on_pick={change(|set, index: usize| set.length = PUZZLE_LENGTHS[index])}
                />
                <Select
                    id="set-grade"
                    label="Difficulty"
                    options={Grade::ALL.map(|grade| SelectOption::new(grade.id(), grade.name())).to_vec()}
                    chosen={set.grade as usize}
                    on_pick={change(|set, index: usize| set.grade = Grade::ALL[index])}
                />
                <Select
                    id="set-count"
                    label="Puzzles"
                    options={Vec::from_iter((1..=MOST_PUZZLES_IN_SET).map(|n| SelectOption::named(n.to_string())))}
                    chosen={set.count - 1}
                    on_pick={change(|set, index: usize| set.count = index + 1)}
                />
                <Button text="A different set" on_click={change(|set, ()| set.seed = clock::random_seed())} />
                if sheets.is_some() {
                    <PrintButton />
                }
            </div>
            <div class="stack screen-only">
                <ProblemAlert problem={problem.clone()} />
                if let Some(sheets) = sheets.as_ref().filter(|sheets| sheets.len() < set.count) {
                    <p class="note">{format!("Only {} of this kind turned up.", counted(sheets.len(), "puzzle"))}</p>
                } else if sheets.is_none() && problem.is_none() {
                    <p class="note">{"Making the puzzles…"}</p>
                }
            </div>
            if let Some(puzzles) = sheets {
                <div class="papers">
                    {for puzzles.iter().map(|sheet| html! { <PuzzleSheet ..sheet.clone() /> })}
                    <KeySheet {puzzles} />
                </div>
            }
        </main>
    }
}

/// A callback that follows the link in the address bar with one `edit` made.
fn change<T: 'static>(edit: fn(&mut MakePuzzleSet, T)) -> Callback<T> {
    Callback::from(move |value| {
        if let Route::PuzzleSet(mut set) = ParsedLink::current().route {
            edit(&mut set, value);
            address::go(&Route::PuzzleSet(set).href());
        }
    })
}

/// `meanings` are of all the ladders' words, one ladder after another.
fn sheets(ladders: &[Vec<Word>], mut meanings: &[Option<String>]) -> Vec<PuzzleSheetProps> {
    let sheet = |(index, ladder): (usize, &Vec<Word>)| {
        let own = meanings.split_off(..ladder.len()).unwrap_or_default();
        let puzzle = PrintRoute::of(ladder.clone(), &Query::default());
        PuzzleSheetProps {
            title: format!("{}. {}", index + 1, usual_title(&puzzle.given)),
            clues: (0..ladder.len()).map(|rung| usual_clue(ladder, rung, own)).collect(),
            ladder: ladder.clone(),
            given: puzzle.given.clone(),
            moves: puzzle.query.moves,
            edit_link: Some(Route::Print(puzzle).href()),
        }
    };
    ladders.iter().enumerate().map(sheet).collect()
}
