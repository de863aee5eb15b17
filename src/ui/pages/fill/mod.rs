//! Solve's second mode: a ladder with a fixed number of rungs, of which some letters are known.

mod cell;
mod grid;
mod outcome;
mod state;

use yew::prelude::*;

use crate::{
    engine::{Filled, Query},
    puzzle::fill::RUNG_COUNTS,
    ui::{
        form::{FormHandle, QueryForm, use_form},
        hooks::{MachineHandle, Task, use_after_render, use_followed_links, use_resumed_machine, use_task},
        problem::Problem,
        route::{FillRoute, Route},
        widgets::{Button, ProgressBar, Select, SelectOption},
    },
    words::Moves,
};
use grid::RungGrid;
use outcome::FillOutcome;
use state::{Answer, FillEffect, FillEvent, FillState};

const USUAL_LENGTHS: usize = 15;

/// What it opens with. It hears of later links by itself.
#[derive(PartialEq, Properties)]
pub struct FillPageProps {
    pub route: FillRoute,
    pub problem: Option<Problem>,
}

#[component]
pub fn FillPage(props: &FillPageProps) -> Html {
    let job = use_task();
    let form = use_form();
    let state = use_fill_machine(props, job.clone(), form.clone());
    let send = &state.send;
    let route = &state.route;
    let filled = state.filled().filter(|_| job.problem().is_none());
    let is_current = matches!(state.answer, Answer::Given(_));
    let moves = state.form.query(&route.query).unwrap_or(&route.query).moves;
    let length = route.rungs[0].length();
    let size = html! {
        <div class="row size">
            <Select
                id="rung-count"
                label="Rungs"
                options={SelectOption::numbers(RUNG_COUNTS)}
                chosen={route.rungs.len() - RUNG_COUNTS.start()}
                on_pick={send.reform(|index: usize| FillEvent::RungCountChosen(RUNG_COUNTS.start() + index))}
            />
            <Select
                id="rung-length"
                label="Letters"
                options={SelectOption::numbers(1..=USUAL_LENGTHS.max(length))}
                chosen={length - 1}
                on_pick={send.reform(|index: usize| FillEvent::LengthChosen(index + 1))}
            />
        </div>
    };
    html! {
        <main class="fill">
            <div class="rule">
                <h1>{"Type what the puzzle gives, and leave the rest blank. No word may repeat."}</h1>
                <a href={shortest_link(route)}>{"Find the shortest ladder"}</a>
            </div>
            <QueryForm
                name="fill"
                query={route.query.clone()}
                handle={form}
                action="Fill in"
                offers_rule=false
                offers_moves=true
                in_place_of_ends={size}
                problem={state.link_problem.clone().or(job.problem())}
                on_submit={send.reform(FillEvent::Submitted)}
                on_report={send.reform(FillEvent::FormChanged)}
            />
            <div class="fill-parts">
                <section class="card stack" aria-label="The puzzle">
                    <RungGrid
                        rungs={route.rungs.clone()}
                        offers_lengths={moves.allows(Moves::ADD_DROP)}
                        casing={state.casing}
                        {send}
                    />
                    <div class="row">
                        <Button text="Just a hint" on_click={send.reform(|()| FillEvent::HintsAsked)} />
                        <Button text="Clear" on_click={send.reform(|()| FillEvent::Cleared)} />
                        if state.earlier_rungs.is_some() {
                            <Button text="Undo" on_click={send.reform(|()| FillEvent::Undone)} />
                        }
                    </div>
                </section>
                <section class="card stack" aria-label="The answer">
                    if let Some(filled) = filled {
                        <FillOutcome {filled} route={route.clone()} {is_current} {send} />
                    } else if job.is_running() && job.problem().is_none() {
                        <ProgressBar
                            label="Filling in"
                            fraction={job.fraction()}
                            on_cancel={send.reform(|()| FillEvent::Cancelled)}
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

#[hook]
fn use_fill_machine(props: &FillPageProps, job: Task<Filled>, form: FormHandle) -> MachineHandle<FillState> {
    let after_render = use_after_render();
    let state = use_resumed_machine(
        || FillState::open(props.route.clone(), props.problem.clone()),
        move |effect, state| match effect {
            FillEffect::Solve(puzzle) => {
                let send = state.send.clone();
                job.start_job(puzzle, move |result| {
                    send.emit(result.map_or(FillEvent::SolvingFailed, FillEvent::Answered))
                });
            }
            FillEffect::CancelSolving => job.clear(),
            FillEffect::ShowCell(cell) => grid::show(cell, &state.route.rungs),
            FillEffect::Focus(cell) => grid::focus_on(cell),
            FillEffect::ShowInForm => form.show(state.route.query.clone()),
            FillEffect::SubmitForm => form.submit(),
            FillEffect::ReplaceAddress => Route::Fill(state.route.clone()).show_in_address(),
            FillEffect::RevealAnswer => after_render.bring_into_view("#fill"),
            FillEffect::RevealRung(rung) => after_render.bring_into_view(format!("#rung-{rung}")),
            FillEffect::CancelReading => form.cancel_reading(),
        },
    );
    let send = state.send.clone();
    use_followed_links(move |link| {
        if let Route::Fill(route) = link.route {
            send.emit(FillEvent::LinkFollowed(route, link.error.map(Problem::from)));
        }
    });
    state
}

/// Between the puzzle's own ends, if it gives both.
fn shortest_link(route: &FillRoute) -> String {
    let [first, last] = [route.rungs.first(), route.rungs.last()].map(|rung| rung?.word());
    let Some((from, to)) = first.zip(last) else { return "#solve".into() };
    Route::solve(Query { from: from.to_string(), to: to.to_string(), ..route.query.clone() }).href()
}
