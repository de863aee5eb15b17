//! Fresh puzzles of one length and difficulty, a page each, and their key.

use yew::prelude::*;

use super::{
    editor::SheetEditor,
    set_choices::SetChoices,
    sheet::{KeySheet, PuzzleSheet},
    state::{ReplaceAddress, SetEvent, SetState},
    text::WrittenSheet,
    wording::WordingEditor,
};
use crate::{
    engine::SetPuzzle,
    ui::{
        clue_file::use_clue_file,
        hooks::{use_after_render, use_followed_links, use_job, use_machine},
        problem::Problem,
        route::{Route, SetRoute},
        widgets::{Button, Paragraph, PrintButton, ProgressBar},
    },
    wording::counted,
};

/// It hears of later links by itself.
#[derive(PartialEq, Properties)]
pub struct PuzzleSetPageProps {
    pub route: SetRoute,
    pub problem: Option<Problem>,
}

#[component]
pub fn PuzzleSetPage(props: &PuzzleSetPageProps) -> Html {
    let state = use_machine(
        || SetState { route: props.route.clone(), open_sheet: None, left_behind: None },
        |ReplaceAddress, state| Route::PuzzleSet(state.route.clone()).show_in_address(),
    );
    let send = state.send.clone();
    use_followed_links(move |link| {
        if let Route::PuzzleSet(route) = link.route {
            send.emit(SetEvent::LinkFollowed(Box::new(route)));
        }
    });
    let after_render = use_after_render();
    let open = state.send.reform(move |index| {
        after_render.bring_into_view(".setter");
        SetEvent::SheetOpened(Some(index))
    });
    let is_form_edited = use_state_eq(|| false);
    let on_edited = use_callback(is_form_edited.setter(), |is_edited, setter| setter.set(is_edited));
    let route = &state.route;
    let cancelled = use_state_eq(|| None);
    let is_cancelled = cancelled.as_ref() == Some(&route.set);
    let on_cancel =
        use_callback((cancelled.setter(), route.set.clone()), |(), (setter, set)| setter.set(Some(set.clone())));
    let job = use_job((props.problem.is_none() && !is_cancelled).then(|| route.set.clone()));
    let clue_file = use_clue_file(route.wording.has_english_clues_for(&route.set.each.list));
    let problem = props.problem.clone().or(job.problem()).or(clue_file.problem());
    let made = job.value().filter(|_| problem.is_none() && !*is_form_edited);
    let sheets = made.as_ref().map(|made| written(route, made, clue_file.value().as_deref().map(String::as_str)));
    let is_ready = sheets.is_some() && !clue_file.is_running();
    html! {
        <main class="printable">
            <div class="stack screen-only">
                <div class="row print-tools">
                    <h1>{"A set for a class"}</h1>
                    if is_ready {
                        <PrintButton />
                    }
                </div>
                <SetChoices set={route.set.clone()} problem={problem.clone()} {on_edited} />
                if let Some(left) = &state.left_behind {
                    <p class="explanation warning" role="status">
                        {"Some of your changes stayed with the set that you left. "}
                        <a href={Route::PuzzleSet(left.clone()).href()}>{"Return to that set"}</a>
                    </p>
                }
                if let Some(sheets) = &sheets {
                    <WordingEditor sheet={sheets[0].clone()} send={state.send.reform(SetEvent::Reworded)} />
                    if sheets.len() < route.set.count {
                        <p class="note" role="status">
                            {format!("Only {} of this kind turned up in this list.", counted(sheets.len(), "puzzle"))}
                        </p>
                    }
                }
                if *is_form_edited {
                    <Paragraph class="note" text="Give your words, and press *New set*." />
                } else if is_cancelled {
                    <Paragraph class="note" text="Cancelled. Press *New set* to make another." />
                } else if let Some(fraction) = job.fraction() {
                    <ProgressBar label="Making the puzzles" {fraction} {on_cancel} />
                } else if !is_ready && problem.is_none() {
                    <p class="note">{"Making the puzzles…"}</p>
                }
            </div>
            if let Some((sheets, made)) = sheets.zip(made).filter(|_| is_ready) {
                <div class="papers">
                    for (index, sheet) in sheets.iter().enumerate() {
                        if state.open_sheet == Some(index) {
                            <div class="papers being-edited">
                                {editor(index, sheet, made[index].clone(), &state.send)}
                                {paper(index, sheet, &open)}
                            </div>
                        } else {
                            {paper(index, sheet, &open)}
                        }
                    }
                    <KeySheet {sheets} />
                </div>
            }
        </main>
    }
}

fn written(route: &SetRoute, made: &[SetPuzzle], clue_file: Option<&str>) -> Vec<WrittenSheet> {
    let sheet = |(index, made)| {
        let mut sheet = WrittenSheet::of(route.sheet(index, made), clue_file);
        if sheet.puzzle.title.is_none() {
            sheet.title = format!("{}. {}", index + 1, sheet.title);
        }
        sheet
    };
    made.iter().enumerate().map(sheet).collect()
}

fn paper(index: usize, sheet: &WrittenSheet, open: &Callback<usize>) -> Html {
    let on_click = open.reform(move |()| index);
    html! {
        <PuzzleSheet sheet={sheet.clone()}>
            <div class="row screen-only" lang="en">
                <Button class="small" text="Edit this puzzle" ignores_double_click=true {on_click} />
                <a href={Route::Print(sheet.puzzle.clone()).href()}>{"Print a copy by itself"}</a>
            </div>
        </PuzzleSheet>
    }
}

fn editor(index: usize, sheet: &WrittenSheet, made: SetPuzzle, send: &Callback<SetEvent>) -> Html {
    html! {
        <SheetEditor
            sheet={sheet.clone()}
            send={send.reform(move |edit| SetEvent::Edited { index, made: made.clone(), edit: Box::new(edit) })}
        >
            <div class="row"><Button text="Done" on_click={send.reform(|()| SetEvent::SheetOpened(None))} /></div>
        </SheetEditor>
    }
}
