//! Fresh puzzles of one length and difficulty, a page each, and their key.

use yew::prelude::*;

use super::{
    clues::use_meanings,
    editor::SheetEditor,
    sheet::{KeySheet, PuzzleSheet, PuzzleSheetProps},
    state::{ReplaceAddress, SetEvent, SetState},
};
use crate::{
    browser::{address, clock},
    engine::MakePuzzleSet,
    puzzle::{Grade, maker::PUZZLE_LENGTHS},
    ui::{
        hooks::{use_after_render, use_followed_links, use_job, use_machine},
        problem::{Problem, ProblemAlert},
        route::{MOST_PUZZLES_IN_SET, ParsedLink, Route, SetRoute},
        widgets::{Button, PrintButton, Select, SelectOption},
    },
    wording::counted,
    words::Word,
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
        || SetState { route: props.route.clone(), open_sheet: None },
        |ReplaceAddress, state| Route::PuzzleSet(state.route.clone()).show_in_address(),
    );
    let send = state.send.clone();
    use_followed_links(move |link| {
        if let Route::PuzzleSet(route) = link.route {
            send.emit(SetEvent::LinkFollowed(route));
        }
    });
    let after_render = use_after_render();
    let open = state.send.reform(move |index| {
        after_render.bring_into_view(".setter");
        SetEvent::SheetOpened(Some(index))
    });
    let set = state.route.set;
    let job = use_job(props.problem.is_none().then_some(set));
    let ladders = job.value();
    let meanings = use_meanings(ladders.as_ref().map(|ladders| ladders.concat()));
    let problem = props.problem.clone().or(job.problem()).or(meanings.problem());
    let sheets = ladders.zip(meanings.value()).map(|(ladders, meanings)| sheets(&state, &ladders, &meanings, &open));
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
                    for (index, sheet) in puzzles.iter().enumerate() {
                        if state.open_sheet == Some(index) {
                            <div class="papers being-edited">
                                {editor(&state, index, sheet, &state.send)}
                                <PuzzleSheet ..sheet.clone() />
                            </div>
                        } else {
                            <PuzzleSheet ..sheet.clone() />
                        }
                    }
                    <KeySheet {puzzles} />
                </div>
            }
        </main>
    }
}

/// A callback that follows the link in the address bar with one `edit` made.
fn change<T: 'static>(edit: fn(&mut MakePuzzleSet, T)) -> Callback<T> {
    Callback::from(move |value| {
        if let Route::PuzzleSet(mut route) = ParsedLink::current().route {
            let before = route.set;
            edit(&mut route.set, value);
            // A longer or a shorter set begins with the same puzzles.
            if before != (MakePuzzleSet { count: before.count, ..route.set }) {
                route.edits.clear();
            }
            address::go(&Route::PuzzleSet(route).href());
        }
    })
}

/// `meanings` are of all the ladders' words, one ladder after another.
fn sheets(
    state: &SetState,
    ladders: &[Vec<Word>],
    mut meanings: &[Option<String>],
    open: &Callback<usize>,
) -> Vec<PuzzleSheetProps> {
    let sheet = |(index, ladder): (usize, &Vec<Word>)| {
        let puzzle = state.route.sheet(index, ladder.clone());
        let mut sheet = PuzzleSheetProps::of(&puzzle, meanings.split_off(..ladder.len()).unwrap_or_default());
        if puzzle.title.is_none() {
            sheet.title = format!("{}. {}", index + 1, sheet.title);
        }
        let on_click = open.reform(move |()| index);
        sheet.tools = html! {
            <div class="row screen-only">
                <Button class="small" text="Edit this puzzle" ignores_double_click=true {on_click} />
                <a href={Route::Print(puzzle).href()}>{"Print a copy by itself"}</a>
            </div>
        };
        sheet
    };
    ladders.iter().enumerate().map(sheet).collect()
}

fn editor(state: &SetState, index: usize, sheet: &PuzzleSheetProps, send: &Callback<SetEvent>) -> Html {
    let ladder = sheet.ladder.clone();
    html! {
        <SheetEditor
            puzzle={state.route.sheet(index, ladder.clone())}
            sheet={sheet.clone()}
            send={send.reform(move |edit| SetEvent::Edited { index, ladder: ladder.clone(), edit: Box::new(edit) })}
        >
            <div class="row"><Button text="Done" on_click={send.reform(|()| SetEvent::SheetOpened(None))} /></div>
        </SheetEditor>
    }
}
