//! The Solve page: two words and a dictionary in, an animated search out.

mod answer;
mod avoided;
mod compare;
mod examples;
mod found;
mod groups;
mod inside;
mod ladder;
mod longest;
mod no_ladder;
mod panel;
mod result;
mod share;
mod state;

use yew::prelude::*;

use super::{
    form::QueryForm,
    hooks::use_change,
    inside::Pseudocode,
    masthead::remember_search,
    problem::{Problem, ProblemAlert},
    route::{FillRoute, LinkError, Route, SolveRoute},
    small_example::SmallExampleButton,
    viewer::SearchViewer,
    widgets::ProgressBar,
};
use crate::{
    browser::{address, focus},
    engine::List,
    search::Pace,
};
use panel::SolvePanel;
use result::use_searches;
use state::{SolveAction, SolveState};

#[derive(PartialEq, Properties)]
pub struct SolvePageProps {
    pub route: SolveRoute,
    pub error: Option<LinkError>,
    /// Changes each time that a link is followed.
    pub visit: u32,
}

#[component]
pub fn SolvePage(props: &SolvePageProps) -> Html {
    let state = use_reducer(|| SolveState::open(props.route.clone(), props.error.clone()));
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let route = props.route.clone();
    let error = props.error.clone();
    use_change(props.visit, dispatch.reform(move |_| SolveAction::Open(route.clone(), error.clone())));
    use_address(&state);
    // On a phone the stage is out of sight of both the form and the examples, and the search would play unseen.
    let has_just_begun = state.playback.playing && state.playback.step == 0;
    let reveal_stage = Callback::from(move |_| {
        if has_just_begun {
            focus::bring_into_view(".solve .panes");
        }
    });
    use_change(state.run, reveal_stage);

    let searches = use_searches(&state, &dispatch);
    let on_avoid = (!state.is_form_edited() && !state.is_embedded).then(|| avoided::on_avoid(&state.query, &dispatch));
    let playback = state.playback;
    let pseudocode = match searches.shown.as_slice() {
        [search] if playback.pace == Pace::Word => {
            let position = search.replay().position(Pace::Word, playback.step);
            html! {
                <Pseudocode picture={search.picture.clone()} {position} rule={state.query.rule} pace={Pace::Word} />
            }
        }
        _ => Html::default(),
    };
    // The first screen has enough to take in while its search plays.
    let small_example = (!playback.playing && on_avoid.is_some()).then(|| {
        html! { <SmallExampleButton query={state.query.clone()} on_made={dispatch.reform(SolveAction::ShowExample)} /> }
    });
    let is_builtin = matches!(state.query.list, List::Builtin(_));
    let viewer = html! {
        <SearchViewer
            searches={searches.shown}
            {playback}
            on_playback={dispatch.reform(SolveAction::Play)}
            on_avoid={on_avoid.clone()}
            view={state.view}
            on_view={dispatch.reform(SolveAction::View)}
            when_too_long={small_example.unwrap_or_default()}
            beside={pseudocode}
        >
            if searches.problem.is_some() {
                <p class="note">{"The search will appear here."}</p>
            } else if searches.fraction_read.is_some() {
                <ProgressBar
                    label={if is_builtin { "Fetching the dictionary" } else { "Reading the list" }}
                    fraction={searches.fraction_read}
                    on_cancel={dispatch.reform(|()| SolveAction::Fail(Problem::SearchCancelled))}
                />
            } else {
                <p class="note">{"Searching…"}</p>
            }
        </SearchViewer>
    };

    let unit = state.query.moves.unit();
    // An embed has no form, unless it must ask for the file of its list.
    let has_form = !state.is_embedded || searches.problem.as_ref().is_some_and(Problem::is_missing_list);
    html! {
        <main class={classes!("solve", state.is_embedded.then_some("embedded"))}>
            if state.is_embedded {
                <h1 class="unseen">{"Solve a word ladder"}</h1>
            } else {
                // index.html has a copy.
                <div class="rule">
                    <h1>{format!("Turn one word into another, {unit} at a time, with a real word at every step.")}</h1>
                    <a href={Route::Fill(FillRoute::blank(&state.query)).href()}>{"Fill in a printed puzzle"}</a>
                </div>
            }
            if has_form {
                <QueryForm
                    name="solve"
                    query={state.query.clone()}
                    revision={state.run}
                    submit_requests={state.submit_requests}
                    action="Find ladder"
                    offers_moves=true
                    problem={searches.problem}
                    on_submit={dispatch.reform(SolveAction::Find)}
                    on_report={dispatch.reform(SolveAction::Form)}
                />
            } else {
                <ProblemAlert problem={searches.problem} />
            }
            if state.is_embedded {
                {viewer}
            } else {
                <div class="split">
                    {viewer}
                    <SolvePanel state={(*state).clone()} result={searches.result} {on_avoid} {dispatch} />
                </div>
            }
        </main>
    }
}

/// Keeps the address bar on the search, and on its step while it is paused.
#[hook]
fn use_address(state: &SolveState) {
    let mut route = state.route();
    if state.playback.playing {
        route.step = None;
    }
    // A broken link stays as it is, to be corrected.
    let route = state.problem.is_none().then_some(route);
    let entries_made = use_mut_ref(|| state.history_entries);
    let entries = state.history_entries;
    use_effect_with((route, state.run), move |(route, _)| {
        let Some(route) = route else { return };
        let href = Route::Solve(route.clone()).href();
        if entries_made.replace(entries) == entries {
            address::replace(&href);
        } else {
            address::push(&href);
        }
        remember_search(route.clone());
    });
}
