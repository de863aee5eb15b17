//! The Solve page: two words and a dictionary in, an animated search out.

mod answer;
mod avoided;
mod compare;
mod examples;
mod found;
mod inside;
mod ladder;
mod no_ladder;
mod panel;
mod result;
mod section;
mod share;
mod state;
#[cfg(test)]
mod tests;

use yew::prelude::*;

use crate::{
    browser::address,
    search::Pace,
    ui::{
        form::{FormHandle, QueryForm, use_form},
        hooks::{MachineHandle, use_after_render, use_followed_links, use_machine},
        inside::{Pseudocode, chosen_listing_style},
        masthead::remember_place,
        problem::{Problem, ProblemAlert},
        route::{FillRoute, Route, SolveRoute},
        small_example::SmallExampleButton,
        viewer::SearchViewer,
        widgets::{Disclosure, ProgressBar},
        word_card::{CardActions, WordCards, WordUse},
    },
};
use panel::SolvePanel;
use result::{SearchJobs, use_search_jobs, use_searches};
use state::{Amendment, SolveEffect, SolveEvent, SolveState};

/// What it opens with. It hears of later links by itself.
#[derive(PartialEq, Properties)]
pub struct SolvePageProps {
    pub route: SolveRoute,
    pub problem: Option<Problem>,
}

#[component]
pub fn SolvePage(props: &SolvePageProps) -> Html {
    let jobs = use_search_jobs();
    let form = use_form();
    let state = use_solve_machine(props, jobs.clone(), form.clone());
    let send = &state.send;
    let searches = use_searches(&state, &jobs);
    let is_settled = !state.form.is_edited() && !state.is_embedded;
    let on_word = use_callback(send.clone(), |(word_use, word), send| {
        send.emit(SolveEvent::Amended(Amendment::Use(word_use, word)));
    });
    let on_avoid = is_settled.then(|| on_word.reform(|word| (WordUse::Avoid, word)));
    let actions = if is_settled { CardActions::Send(on_word) } else { CardActions::Wait };
    let playback = state.playback;
    let pseudocode = match searches.shown.as_slice() {
        [search] if playback.pace == Pace::Node => {
            let position = search.replay().position(Pace::Node, playback.step);
            let style = chosen_listing_style();
            html! { <Pseudocode picture={search.picture.clone()} {position} rule={state.query.rule} pace={Pace::Node} {style} /> }
        }
        _ => Html::default(),
    };
    // The first screen has enough to take in while its search plays.
    let small_example = (!playback.playing && is_settled).then(|| {
        html! { <SmallExampleButton query={state.query.clone()} on_made={send.reform(SolveEvent::ExampleMade)} /> }
    });
    let is_builtin = state.query.list.builtin().is_some();
    let viewer = html! {
        <SearchViewer
            searches={searches.shown}
            {playback}
            on_player={send.reform(SolveEvent::Player)}
            view={state.view}
            on_view={send.reform(SolveEvent::ViewChosen)}
            when_too_long={small_example.unwrap_or_default()}
            beside={pseudocode}
        >
            if searches.problem.is_some() {
                <p class="note">{"The search will appear here."}</p>
            } else if searches.fraction_read.is_some() {
                <ProgressBar
                    label={if is_builtin { "Fetching the dictionary" } else { "Reading the list" }}
                    fraction={searches.fraction_read}
                    on_cancel={send.reform(|()| SolveEvent::ReadingCancelled)}
                />
            } else {
                <p class="note">{"Searching…"}</p>
            }
        </SearchViewer>
    };

    let unit = state.query.moves.unit();
    let in_form = state.puzzle_in_form();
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
                    <Disclosure title="Stuck on a puzzle?">
                        <span class="other-ways">
                            <a href={Route::OwnPuzzle(in_form.clone()).href()}>{"Get a hint, not the answer"}</a>
                            <a href={Route::Fill(FillRoute::blank(&in_form)).href()}>{"Fill in a printed puzzle"}</a>
                        </span>
                    </Disclosure>
                </div>
            }
            if has_form {
                <QueryForm
                    name="solve"
                    query={state.query.clone()}
                    handle={form}
                    action="Find ladder"
                    offers_moves=true
                    end_may_be_empty=true
                    problem={searches.problem}
                    on_submit={send.reform(SolveEvent::Asked)}
                    on_report={send.reform(SolveEvent::FormChanged)}
                />
            } else {
                <ProblemAlert problem={searches.problem} />
            }
            if state.is_embedded {
                {viewer}
            } else {
                <WordCards query={state.query.clone()} {actions}>
                    <div class="split">
                        {viewer}
                        <SolvePanel state={(*state).clone()} result={searches.result} {on_avoid} {send} />
                    </div>
                </WordCards>
            }
        </main>
    }
}

#[hook]
fn use_solve_machine(props: &SolvePageProps, jobs: SearchJobs, form: FormHandle) -> MachineHandle<SolveState> {
    let after_render = use_after_render();
    let state = use_machine(
        || SolveState::open(props.route.clone(), props.problem.clone()),
        move |effect, state| match effect {
            SolveEffect::Search => jobs.search(state, state.send.reform(SolveEvent::Searched)),
            SolveEffect::CancelSearch => jobs.cancel(),
            SolveEffect::FetchLadder => jobs.fetch_ladder(state, state.send.reform(SolveEvent::LadderArrived)),
            SolveEffect::CancelLadder => jobs.cancel_ladder(),
            SolveEffect::ShowInForm => form.show(state.query.clone()),
            SolveEffect::SubmitForm => form.submit(),
            SolveEffect::CancelReading => form.cancel_reading(),
            SolveEffect::PushAddress => write_address(state, |route| address::push(&route.href())),
            SolveEffect::ReplaceAddress => write_address(state, Route::show_in_address),
            SolveEffect::RevealProblem => {
                after_render.bring_into_view(".query-row");
                after_render.bring_into_view(".query .alert:not(:empty)");
            }
            SolveEffect::RevealStage => after_render.bring_into_view(".solve .viewer"),
        },
    );
    let send = state.send.clone();
    use_followed_links(move |link| {
        if let Route::Solve(route) = link.route {
            send.emit(SolveEvent::LinkFollowed(route, link.error.map(Problem::from)));
        }
    });
    state
}

fn write_address(state: &SolveState, write: fn(&Route)) {
    if let Some(route) = state.address() {
        let route = Route::Solve(route);
        write(&route);
        if !state.is_embedded {
            remember_place(&route);
        }
    }
}
