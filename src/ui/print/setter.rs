//! One ladder as a puzzle: its title, its clues and its given letters can be changed beside the sheet.

use gloo::utils::window;
use yew::prelude::*;

use super::{
    clues::{use_meanings, usual_clue},
    sheet::{KeySheet, PuzzleSheet, PuzzleSheetProps, usual_title},
};
use crate::{
    browser::{address, clock},
    engine::{FillRungs, List, MakePuzzleSet, MakeUnique},
    puzzle::{Grade, fill::Pattern},
    ui::{
        fill::{count_sentence, obstacle_sentence},
        form::QueryForm,
        hooks::{Shared, use_change, use_job, use_success},
        problem::{Problem, ProblemAlert},
        route::{LinkError, PrintRoute, Route},
        widgets::{Button, Checkbox, Paragraph, ProgressBar, ShareButton, TextField, capitals_class},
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
                <Button
                    class="primary"
                    text="Print or save as PDF"
                    ignores_double_click=true
                    on_click={|()| drop(window().print())}
                />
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
                    <SolutionCount draft={draft.clone()} />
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

#[derive(PartialEq, Properties)]
struct SolutionCountProps {
    draft: PuzzleDraft,
}

/// How many solutions fit the boxes, whatever the clues say, and the way to leave only one.
#[component]
fn SolutionCount(props: &SolutionCountProps) -> Html {
    let draft = &props.draft;
    let puzzle = FillRungs { query: draft.query.clone(), rungs: draft.given.clone() };
    let count = use_job(Some(puzzle.clone()), 0);
    let asked = use_state(|| None::<FillRungs>);
    let request =
        (asked.as_ref() == Some(&puzzle)).then(|| MakeUnique { puzzle: puzzle.clone(), answer: draft.ladder.clone() });
    let unique = use_job(request.clone(), 0);
    let ask = Callback::from(move |puzzle| asked.set(puzzle));
    let done = ask.clone();
    use_success(
        &unique,
        edit(draft, move |route, given: Shared<Vec<Pattern>>| {
            route.given = given.to_vec();
            done.emit(None);
        }),
    );
    let problem = count.problem().or(unique.problem());
    if problem.as_ref().is_some_and(Problem::is_missing_list) {
        let on_submit = edit(draft, |route, query| route.query = query);
        return html! {
            <QueryForm
                name="print"
                query={draft.query.clone()}
                revision={0}
                action="Count"
                offers_rule=false
                in_place_of_ends={Html::default()}
                {problem}
                {on_submit}
            />
        };
    }
    html! {
        <div id="fit" class="explanation hint offer" role="status">
            if let Some(problem) = problem {
                <p>{problem.to_string()}</p>
            } else if request.is_some() {
                <ProgressBar label="Choosing letters" fraction={unique.fraction()} on_cancel={ask.reform(|()| None)} />
            } else if let Some(filled) = count.value() {
                <Paragraph text={format!("*{}* for these boxes, leaving the clues aside.", count_sentence(&filled))} />
                if let Some(obstacle) = &filled.obstacle {
                    <Paragraph text={obstacle_sentence(obstacle, &draft.given)} />
                } else if filled.solutions.len() > 1 {
                    <Button text="Make it unique" on_click={ask.reform(move |()| Some(puzzle.clone()))} />
                }
            } else {
                <p>{"Counting the solutions…"}</p>
            }
        </div>
    }
}
