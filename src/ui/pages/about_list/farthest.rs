//! The pairs of words whose shortest ladders are the longest.

use yew::prelude::*;

use crate::{
    engine::{FarPair, FindFarthest, ListSlice},
    ui::{
        hooks::use_job,
        problem::ProblemNote,
        route::Route,
        widgets::{Button, ProgressBar},
    },
    wording::words_and_steps,
};

/// It can take a search from every word, so on a longer list it waits to be asked.
const MOST_WORDS_UNASKED: usize = 20_000;

#[derive(PartialEq, Properties)]
pub struct FarthestPairsProps {
    pub slice: ListSlice,
    /// How many it has.
    pub words: usize,
}

#[component]
pub fn FarthestPairs(props: &FarthestPairsProps) -> Html {
    let is_wanted = use_state(|| props.words <= MOST_WORDS_UNASKED);
    let job = use_job(is_wanted.then(|| FindFarthest(props.slice.clone())));
    let want = |wanted: bool| {
        let is_wanted = is_wanted.setter();
        move |()| is_wanted.set(wanted)
    };
    let row = |FarPair { from, to, steps }: &FarPair| {
        html! {
            <li>
                <a href={Route::solve(props.slice.query(from, to)).href()} translate="no">{format!("{from} → {to}")}</a>
                <span class="note">{words_and_steps(steps + 1)}</span>
            </li>
        }
    };
    html! {
        <section class="card stack">
            <h2>{"Farthest apart"}</h2>
            if let Some(pairs) = job.value() {
                <ol id="farthest" class="ranking">{for pairs.iter().map(row)}</ol>
                <p class="note">{"No pair left out has a longer shortest ladder than these, though some may tie."}</p>
            } else if let Some(problem) = job.problem() {
                <ProblemNote {problem} on_retry={job.clearer()} />
            } else if *is_wanted {
                <ProgressBar label="Searching" fraction={job.fraction()} on_cancel={want(false)} />
            } else {
                <div class="row"><Button text="Find the farthest pairs" ignores_double_click=true on_click={want(true)} /></div>
            }
        </section>
    }
}
