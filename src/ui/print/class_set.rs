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
        route::{LinkError, MOST_PUZZLES_IN_SET, PrintRoute, Route},
        widgets::{Button, PrintButton, Select, SelectOption},
    },
    wording::counted,
    words::Word,
};

#[derive(PartialEq, Properties)]
pub struct PuzzleSetPageProps {
    pub set: MakePuzzleSet,
    pub error: Option<LinkError>,
    /// Changes each time that a link is followed.
    pub visit: u32,
}

#[component]
pub fn PuzzleSetPage(props: &PuzzleSetPageProps) -> Html {
    let set = props.set;
    let job = use_job(props.error.is_none().then_some(set), props.visit);
    let ladders = job.value();
    let meanings = use_meanings(ladders.as_ref().map(|ladders| ladders.concat()), props.visit);
    let problem = props.error.clone().map(Problem::from).or(job.problem()).or(meanings.problem());
    let sheets = ladders.zip(meanings.value()).map(|(ladders, meanings)| sheets(&ladders, &meanings));
    let go = |set| address::go(&Route::PuzzleSet(set).href());
    html! {
        <main class="printable">
            <div class="row print-tools screen-only">
                <h1>{"A set for a class"}</h1>
                <Select
                    id="set-length"
                    label="Letters"
                    options={PUZZLE_LENGTHS.map(|length| SelectOption::named(length.to_string())).to_vec()}
                    chosen={set.length - PUZZLE_LENGTHS[0]}
                    on_pick={move |index: usize| go(MakePuzzleSet { length: PUZZLE_LENGTHS[index], ..set })}
                />
                <Select
                    id="set-grade"
                    label="Difficulty"
                    options={Grade::ALL.map(|grade| SelectOption::new(grade.id(), grade.name())).to_vec()}
                    chosen={set.grade as usize}
                    on_pick={move |index: usize| go(MakePuzzleSet { grade: Grade::ALL[index], ..set })}
                />
                <Select
                    id="set-count"
                    label="Puzzles"
                    options={Vec::from_iter((1..=MOST_PUZZLES_IN_SET).map(|n| SelectOption::named(n.to_string())))}
                    chosen={set.count - 1}
                    on_pick={move |index: usize| go(MakePuzzleSet { count: index + 1, ..set })}
                />
                <Button
                    text="A different set"
                    on_click={move |()| go(MakePuzzleSet { seed: clock::random_seed(), ..set })}
                />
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
