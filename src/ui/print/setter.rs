//! One ladder as a puzzle: its title, its clues and its given letters can be changed beside the sheet.

use yew::prelude::*;

use super::{
    clues::{use_meanings, usual_clue},
    sheet::{KeySheet, PuzzleSheet, PuzzleSheetProps, usual_title},
    solution_count::SolutionCount,
};
use crate::{
    browser::{address, clock},
    engine::{List, MakePuzzleSet},
    puzzle::Grade,
    ui::{
        hooks::use_change,
        problem::{Problem, ProblemAlert},
        route::{LinkError, PrintRoute, Route},
        widgets::{Checkbox, PrintButton, ShareButton, TextField, capitals_class},
    },
    words::meanings::as_clue,
};

#[derive(PartialEq, Properties)]
pub struct PrintPageProps {
    pub route: PrintRoute,
    pub error: Option<LinkError>,
    /// Changes each time that a link is followed.
    pub visit: u32,
}

type PuzzleDraft = UseStateHandle<PrintRoute>;

#[component]
pub fn PrintPage(props: &PrintPageProps) -> Html {
    match props.error.clone() {
        None => html! { <><Setter key={props.visit} route={props.route.clone()} /></> },
        Some(error) => html! {
            <main class="printable">
                <h1>{"Print a puzzle"}</h1>
                <ProblemAlert problem={Problem::from(error)} />
                <a href="#solve">{"Find a ladder to print"}</a>
            </main>
        },
    }
}

#[derive(PartialEq, Properties)]
struct SetterProps {
    route: PrintRoute,
}

#[component]
fn Setter(props: &SetterProps) -> Html {
    let draft = use_state(|| props.route.clone());
    let link = Route::Print((*draft).clone()).href();
    use_change(link.clone(), Callback::from(|link: String| address::replace(&link)));
    let is_english = matches!(draft.query.list, List::Builtin(_));
    let meanings = use_meanings((is_english || draft.wants_meanings).then(|| draft.ladder.clone()), 0);
    let found = meanings.value().map(|found| found.to_vec()).unwrap_or_default();
    let clue = |rung| draft.clues.get(&rung).cloned().unwrap_or_else(|| usual_clue(&draft.ladder, rung, &found));
    let sheet = PuzzleSheetProps {
        title: draft.title.clone().unwrap_or_else(|| usual_title(&draft.given)),
        ladder: draft.ladder.clone(),
        given: draft.given.clone(),
        clues: (0..draft.ladder.len()).map(clue).collect(),
        moves: draft.query.moves,
        edit_link: None,
    };
    let class_set = use_memo((), |()| MakePuzzleSet {
        length: draft.ladder[0].length().clamp(3, 6),
        grade: Grade::Easy,
        count: 10,
        seed: clock::random_seed(),
    });
    html! {
        <main class="printable">
            <div class="row print-tools screen-only">
                <h1>{"Print a puzzle"}</h1>
                <a href={Route::PuzzleSet(*class_set).href()}>{"A set for a class"}</a>
                <ShareButton text="Copy link" content={address::absolute(&link)} list={draft.query.list.clone()} />
                <PrintButton />
            </div>
            <div class="papers">
                <div class="card stack setter screen-only">
                    <TextField
                        id="puzzle-title"
                        label="Title"
                        shows_label=true
                        value={sheet.title.clone()}
                        on_input={edit(&draft, |route, title| route.title = Some(title))}
                    />
                    <p class="note">{"Click a letter to give it on the sheet, or to hide it."}</p>
                    <ol class="rungs">
                        {for sheet.clues.iter().enumerate().map(|(rung, clue)| rung_editor(&draft, rung, clue))}
                    </ol>
                    if !is_english {
                        <Checkbox
                            id="english-meanings"
                            label="Use English meanings as clues"
                            is_checked={draft.wants_meanings}
                            on_toggle={edit(&draft, |route, is_on| route.wants_meanings = is_on)}
                        />
                    }
                    <p class="note" role="status">{meanings.problem().map(|problem| problem.to_string())}</p>
                    <SolutionCount
                        draft={(*draft).clone()}
                        on_given={edit(&draft, |route, given| route.given = given)}
                        on_query={edit(&draft, |route, query| route.query = query)}
                    />
                </div>
                <div class="sheets-to-print">
                    <PuzzleSheet ..sheet.clone() />
                    <KeySheet puzzles={vec![sheet]} />
                </div>
            </div>
        </main>
    }
}

/// A callback that makes one `change` to the puzzle.
fn edit<T: 'static>(draft: &PuzzleDraft, change: impl Fn(&mut PrintRoute, T) + 'static) -> Callback<T> {
    let draft = draft.clone();
    Callback::from(move |value| {
        let mut route = (*draft).clone();
        change(&mut route, value);
        draft.set(route);
    })
}

fn rung_editor(draft: &PuzzleDraft, rung: usize, clue: &str) -> Html {
    let word = &draft.ladder[rung];
    let tile = |(place, letter): (usize, &String)| {
        let is_given = draft.given[rung].0[place].is_some();
        let toggled = (!is_given).then(|| letter.clone());
        html! {
            <button
                type="button"
                class="tile"
                aria-label={format!("Give {letter}, letter {} of rung {}", place + 1, rung + 1)}
                aria-pressed={is_given.to_string()}
                onclick={edit(draft, move |route, _| route.given[rung].0[place] = toggled.clone())}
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
            if draft.given[rung].word().is_none() {
                <TextField
                    id={format!("clue-{rung}")}
                    label={format!("Clue for rung {}", rung + 1)}
                    value={clue.to_owned()}
                    on_input={edit(draft, move |route, clue| drop(route.clues.insert(rung, clue)))}
                />
                if as_clue(clue, &[&word.to_string()]) != clue {
                    <p class="note">{"This clue holds its own word, which is blanked out on the sheet."}</p>
                }
            }
        </li>
    }
}
