//! Solve's second mode: a ladder with a fixed number of rungs, of which some letters are known.

mod grid;
mod outcome;
mod sentences;
mod state;

use yew::prelude::*;

use super::{
    form::{Draft, FormReport, QueryForm},
    hooks::{use_change, use_job, use_latest},
    problem::Problem,
    route::{FillRoute, FillShows, LinkError, Route},
    widgets::{Button, ProgressBar, Select, SelectOption},
};
use crate::{
    browser::{address, focus},
    engine::{FillRungs, Query},
    puzzle::fill::RUNG_COUNTS,
    words::Moves,
};
use grid::RungGrid;
use outcome::FillOutcome;
use state::{FillAction, FillState};

pub use sentences::{count_sentence, obstacle_sentence};

const USUAL_LENGTHS: usize = 15;

#[derive(PartialEq, Properties)]
pub struct FillPageProps {
    pub route: FillRoute,
    pub error: Option<LinkError>,
    /// Changes each time that a link is followed.
    pub visit: u32,
}

#[component]
pub fn FillPage(props: &FillPageProps) -> Html {
    let state = use_reducer(|| FillState::open(props.route.clone(), props.error.clone()));
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let opened = FillState::open(props.route.clone(), props.error.clone());
    use_change(props.visit, dispatch.reform(move |_| FillAction::Open(Box::new(opened.clone()))));
    let route = &state.route;
    // A broken link stays as it is, to be corrected.
    use_change(
        (route.clone(), state.error.is_none()),
        Callback::from(|(route, is_sound)| {
            if is_sound {
                address::replace(&Route::Fill(route).href());
            }
        }),
    );

    let form = use_state_eq(FormReport::default);
    let is_asked = route.shows != FillShows::Nothing && state.error.is_none() && form.draft == Draft::Unchanged;
    let job =
        use_job(is_asked.then(|| FillRungs { query: route.query.clone(), rungs: route.rungs.clone() }), state.run);
    // After a hint or a choice, the last answer stays until the next arrives, so that the focus is not lost.
    let filled = use_latest(&job)
        .filter(|_| is_asked && job.problem().is_none() && (job.value().is_some() || state.is_narrowed));
    use_change((state.run, filled.is_some()), Callback::from(|_| focus::bring_into_view("#fill")));
    let moves = if let Draft::Changed(query) = &form.draft { query.moves } else { route.query.moves };
    let length = route.rungs[0].length();
    let numbers = |numbers: std::ops::RangeInclusive<usize>| -> Vec<SelectOption> {
        numbers.map(|number| SelectOption::named(number.to_string())).collect()
    };
    let size = html! {
        <div class="row size">
            <Select
                id="rung-count"
                label="Rungs"
                options={numbers(RUNG_COUNTS)}
                chosen={route.rungs.len() - RUNG_COUNTS.start()}
                on_pick={dispatch.reform(|index: usize| FillAction::SetRungCount(RUNG_COUNTS.start() + index))}
            />
            <Select
                id="rung-length"
                label="Letters"
                options={numbers(1..=USUAL_LENGTHS.max(length))}
                chosen={length - 1}
                on_pick={dispatch.reform(|index: usize| FillAction::SetLength(index + 1))}
            />
        </div>
    };
    let on_report = form.setter();
    html! {
        <main class="fill">
            <div class="rule">
                <h1>{"Type what the puzzle gives, and leave the rest blank. No word may repeat."}</h1>
                <a href={shortest_link(route)}>{"Find the shortest ladder"}</a>
            </div>
            <QueryForm
                name="fill"
                query={route.query.clone()}
                revision={state.run}
                submit_requests={state.submit_requests}
                action="Fill in"
                offers_rule=false
                offers_moves=true
                in_place_of_ends={size}
                problem={state.error.clone().map(Problem::from).or(job.problem())}
                on_submit={dispatch.reform(FillAction::Submitted)}
                on_report={move |report| on_report.set(report)}
            />
            <div class="fill-parts">
                <section class="card stack" aria-label="The puzzle">
                    <RungGrid
                        rungs={route.rungs.clone()}
                        offers_lengths={moves.allows(Moves::ADD_DROP)}
                        on_edit={dispatch.reform(FillAction::Edit)}
                        on_submit={dispatch.reform(|()| FillAction::Ask(None))}
                    />
                    <div class="row">
                        <Button
                            text="Just a hint"
                            on_click={dispatch.reform(|()| FillAction::Ask(Some(FillShows::Hints)))}
                        />
                        <Button text="Clear" on_click={dispatch.reform(|()| FillAction::Clear)} />
                        if state.earlier_rungs.is_some() {
                            <Button text="Undo" on_click={dispatch.reform(|()| FillAction::Undo)} />
                        }
                    </div>
                </section>
                <section class="card stack" aria-label="The answer">
                    if let Some(filled) = filled {
                        <FillOutcome {filled} route={route.clone()} is_current={job.value().is_some()} {dispatch} />
                    } else if is_asked && job.problem().is_none() {
                        <ProgressBar
                            label="Filling in"
                            fraction={job.fraction()}
                            on_cancel={dispatch.reform(|()| FillAction::Cancel)}
                        />
                    } else {
                        <p class="note">
                            {"Fill in shows every solution. Just a hint keeps them hidden, and gives a letter or a rung when you ask."}
                        </p>
                    }
                </section>
            </div>
        </main>
    }
}

/// Between the puzzle's own ends, if it gives both.
fn shortest_link(route: &FillRoute) -> String {
    let [first, last] = [route.rungs.first(), route.rungs.last()].map(|rung| rung?.word());
    let Some((from, to)) = first.zip(last) else { return "#solve".into() };
    Route::solve(Query { from: from.to_string(), to: to.to_string(), ..route.query.clone() }).href()
}
