//! One ladder as a puzzle: its title, its clues and its given letters can be changed beside the sheet.

use yew::prelude::*;

use super::{
    editor::SheetEditor,
    sheet::{KeySheet, PuzzleSheet},
    state::{PrintEvent, PrintState, ReplaceAddress},
    text::WrittenSheet,
    wording::WordingEditor,
};
use crate::{
    browser::{address, clock},
    puzzle::PuzzleKind,
    ui::{
        clue_file::use_clue_file,
        hooks::{use_followed_links, use_machine},
        problem::{Problem, ProblemAlert, ProblemNote},
        route::{PrintRoute, Route, SetRoute},
        widgets::{PrintButton, ShareButton},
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
            on_link.emit(Box::new(route));
        }
    });
    let puzzle = &state.puzzle;
    let link = Route::Print(puzzle.clone()).href();
    let list = &puzzle.query.list;
    let clue_file = use_clue_file(puzzle.wording.has_english_clues_for(list));
    let sheet = WrittenSheet::of(puzzle.clone(), clue_file.value().as_deref().map(String::as_str));
    // Without that file a sheet has other clues, so it is not printed before the file has come or failed to.
    let is_ready = !clue_file.is_running() || clue_file.problem().is_some();
    let seed = *use_memo((), |()| clock::random_seed());
    let kind = PuzzleKind { length: puzzle.ladder[0].length(), ..PuzzleKind::default() }.suiting(list);
    let class_set = SetRoute { wording: puzzle.wording.clone(), ..SetRoute::of(list.clone(), kind, seed) };
    html! {
        <main class="printable">
            <div class="row print-tools screen-only">
                <h1>{"Print a puzzle"}</h1>
                <a href={Route::PuzzleSet(class_set).href()}>{"A set for a class"}</a>
                <ShareButton text="Copy link" content={address::absolute(&link)} list={list.clone()} />
                if is_ready {
                    <PrintButton />
                }
            </div>
            <div class="papers">
                <SheetEditor sheet={sheet.clone()} send={send.reform(PrintEvent::Edited)}>
                    <WordingEditor sheet={sheet.clone()} send={send.reform(PrintEvent::Reworded)} />
                </SheetEditor>
                <div class="sheets-to-print">
                    if let Some(problem) = clue_file.problem() {
                        <div class="explanation warning stack screen-only">
                            <p>{"The usual clues have not arrived, so these only say which letter changes."}</p>
                            <ProblemNote {problem} on_retry={clue_file.clearer()} />
                        </div>
                    }
                    if is_ready {
                        <PuzzleSheet sheet={sheet.clone()} />
                        <KeySheet sheets={vec![sheet]} />
                    } else {
                        <p class="paper note">{"Fetching the clues…"}</p>
                    }
                </div>
            </div>
        </main>
    }
}
