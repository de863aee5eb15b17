//! One ladder as a puzzle: its title, its clues and its given letters can be changed beside the sheet.

use yew::prelude::*;

use super::{
    clues::{use_meanings, usual_clue},
    sheet::{KeySheet, PuzzleSheet, PuzzleSheetProps, usual_title},
    solution_count::SolutionCount,
    state::{PrintEvent, PrintState, ReplaceAddress},
};
use crate::{
    browser::{address, clock},
    engine::{List, MakePuzzleSet},
    puzzle::Grade,
    ui::{
        hooks::{use_followed_links, use_machine},
        problem::{Problem, ProblemAlert},
        route::{PrintRoute, Route},
        widgets::{Checkbox, PrintButton, ShareButton, TextField, capitals_class},
    },
    words::meanings::as_clue,
};

#[derive(PartialEq, Properties)]
pub struct PrintPageProps {
    pub route: PrintRoute,
    pub problem: Option<Problem>,
}

#[component]
pub fn PrintPage(props: &PrintPageProps) -> Html {
    match props.problem.clone() {
        None => html! { <Setter route={props.route.clone()} /> },
        Some(problem) => html! {
            <main class="printable">
                <h1>{"Print a puzzle"}</h1>
                <ProblemAlert {problem} />
                <a href="#solve">{"Find a ladder to print"}</a>
            </main>
        },
    }
}

/// What it opens with. It hears of later links by itself.
#[derive(PartialEq, Properties)]
struct SetterProps {
    route: PrintRoute,
}

#[component]
fn Setter(props: &SetterProps) -> Html {
    let state = use_machine(
        || PrintState { puzzle: props.route.clone() },
        |ReplaceAddress, state| Route::Print(state.puzzle.clone()).show_in_address(),
    );
    let send = &state.send;
    let on_link = send.reform(PrintEvent::LinkFollowed);
    use_followed_links(move |link| {
        if let (Route::Print(route), None) = (link.route, link.error) {
            on_link.emit(route);
        }
    });
    let puzzle = &state.puzzle;
    let link = Route::Print(puzzle.clone()).href();
    let is_english = matches!(puzzle.query.list, List::Builtin(_));
    let meanings = use_meanings((is_english || puzzle.wants_meanings).then(|| puzzle.ladder.clone()));
    let found = meanings.value().map(|found| found.to_vec()).unwrap_or_default();
    let clue = |rung| puzzle.clues.get(&rung).cloned().unwrap_or_else(|| usual_clue(&puzzle.ladder, rung, &found));
    let sheet = PuzzleSheetProps {
        title: puzzle.title.clone().unwrap_or_else(|| usual_title(&puzzle.given)),
        ladder: puzzle.ladder.clone(),
        given: puzzle.given.clone(),
        clues: (0..puzzle.ladder.len()).map(clue).collect(),
        moves: puzzle.query.moves,
        edit_link: None,
    };
    let seed = *use_memo((), |()| clock::random_seed());
    let class_set =
        MakePuzzleSet { length: puzzle.ladder[0].length().clamp(3, 6), grade: Grade::Easy, count: 10, seed };
    html! {
        <main class="printable">
            <div class="row print-tools screen-only">
                <h1>{"Print a puzzle"}</h1>
                <a href={Route::PuzzleSet(class_set).href()}>{"A set for a class"}</a>
                <ShareButton text="Copy link" content={address::absolute(&link)} list={puzzle.query.list.clone()} />
                <PrintButton />
            </div>
            <div class="papers">
                <div class="card stack setter screen-only">
                    <TextField
                        id="puzzle-title"
                        label="Title"
                        shows_label=true
                        value={sheet.title.clone()}
                        on_input={send.reform(PrintEvent::TitleTyped)}
                    />
                    <p class="note">{"Click a letter to give it on the sheet, or to hide it."}</p>
                    <ol class="rungs">
                        {for sheet.clues.iter().enumerate().map(|(rung, clue)| rung_editor(puzzle, rung, clue, send))}
                    </ol>
                    if !is_english {
                        <Checkbox
                            id="english-meanings"
                            label="Use English meanings as clues"
                            is_checked={puzzle.wants_meanings}
                            on_toggle={send.reform(PrintEvent::MeaningsToggled)}
                        />
                    }
                    <p class="note" role="status">{meanings.problem().map(|problem| problem.to_string())}</p>
                    <SolutionCount puzzle={puzzle.clone()} {send} />
                </div>
                <div class="sheets-to-print">
                    <PuzzleSheet ..sheet.clone() />
                    <KeySheet puzzles={vec![sheet]} />
                </div>
            </div>
        </main>
    }
}

fn rung_editor(puzzle: &PrintRoute, rung: usize, clue: &str, send: &Callback<PrintEvent>) -> Html {
    let word = &puzzle.ladder[rung];
    let tile = |(place, letter): (usize, &String)| {
        let is_given = puzzle.given[rung].0[place].is_some();
        html! {
            <button
                type="button"
                class="tile"
                aria-label={format!("Give {letter}, letter {} of rung {}", place + 1, rung + 1)}
                aria-pressed={is_given.to_string()}
                onclick={send.reform(move |_| PrintEvent::LetterClicked { rung, place })}
            >
                {letter}
            </button>
        }
    };
    html! {
        <li>
            <span class={classes!("tiles", capitals_class(&word.to_string()))} dir="auto">
                {for word.letters().iter().enumerate().map(tile)}
            </span>
            if puzzle.given[rung].word().is_none() {
                <TextField
                    id={format!("clue-{rung}")}
                    label={format!("Clue for rung {}", rung + 1)}
                    value={clue.to_owned()}
                    on_input={send.reform(move |clue| PrintEvent::ClueTyped { rung, clue })}
                />
                if as_clue(clue, &[&word.to_string()]) != clue {
                    <p class="note">{"This clue holds its own word, which is blanked out on the sheet."}</p>
                }
            }
        </li>
    }
}
