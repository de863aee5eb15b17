//! One ladder as a puzzle: its title, its clues and its given letters can be changed beside the sheet.

use yew::prelude::*;

use super::{
    clues::use_meanings,
    editor::SheetEditor,
    sheet::{KeySheet, PuzzleSheet, PuzzleSheetProps},
    state::{PrintEvent, PrintState, PuzzleEdit, ReplaceAddress},
};
use crate::{
    browser::{address, clock},
    engine::{List, MakePuzzleSet},
    puzzle::Grade,
    ui::{
        hooks::{use_followed_links, use_machine},
        problem::{Problem, ProblemAlert, ProblemNote},
        route::{PrintRoute, Route, SetRoute},
        widgets::{Checkbox, PrintButton, ShareButton},
    },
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
    let sheet = PuzzleSheetProps::of(puzzle, &found);
    // Without its meanings a sheet has other clues, so it is not printed before they have come or failed to.
    let is_ready = !meanings.is_running() || meanings.problem().is_some();
    let edit = send.reform(PrintEvent::Edited);
    let seed = *use_memo((), |()| clock::random_seed());
    let class_set =
        MakePuzzleSet { length: puzzle.ladder[0].length().clamp(3, 6), grade: Grade::Easy, count: 10, seed };
    html! {
        <main class="printable">
            <div class="row print-tools screen-only">
                <h1>{"Print a puzzle"}</h1>
                <a href={Route::PuzzleSet(SetRoute::of(class_set)).href()}>{"A set for a class"}</a>
                <ShareButton text="Copy link" content={address::absolute(&link)} list={puzzle.query.list.clone()} />
                if is_ready {
                    <PrintButton />
                }
            </div>
            <div class="papers">
                <SheetEditor puzzle={puzzle.clone()} sheet={sheet.clone()} send={edit.clone()}>
                    if !is_english {
                        <Checkbox
                            id="english-meanings"
                            label="Use English meanings as clues"
                            is_checked={puzzle.wants_meanings}
                            on_toggle={edit.reform(PuzzleEdit::MeaningsToggled)}
                        />
                    }
                </SheetEditor>
                <div class="sheets-to-print">
                    if let Some(problem) = meanings.problem() {
                        <div class="explanation warning stack screen-only">
                            <p>{"The meanings have not arrived, so these clues only say which letter changes."}</p>
                            <ProblemNote {problem} on_retry={meanings.clearer()} />
                        </div>
                    }
                    if is_ready {
                        <PuzzleSheet ..sheet.clone() />
                        <KeySheet puzzles={vec![sheet]} />
                    } else {
                        <p class="paper note">{"Fetching the clues…"}</p>
                    }
                </div>
            </div>
        </main>
    }
}
