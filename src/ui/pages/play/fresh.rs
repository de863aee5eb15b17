//! Makes a puzzle from a list, and puts that puzzle's link in place of its own.

use yew::prelude::*;

use super::{menu::GameBar, played::use_today, shelf::PuzzleForm};
use crate::{
    browser::{address, clock},
    engine::{List, MakePuzzle, Query},
    puzzle::PuzzleKind,
    ui::{
        endless::EndlessChoice,
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        route::{ParsedLink, Route},
    },
};

#[derive(PartialEq, Properties)]
pub struct FreshPuzzlePageProps {
    pub list: List,
    pub kind: PuzzleKind,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn FreshPuzzlePage(props: &FreshPuzzlePageProps) -> Html {
    let &FreshPuzzlePageProps { ref list, kind, .. } = props;
    let today = use_today();
    let seed = *use_memo((), |()| clock::random_seed());
    let job = use_job(props.problem.is_none().then(|| MakePuzzle { list: list.clone(), kind, seed }));
    let asked = Route::FreshPuzzle(list.clone(), kind);
    use_effect_with(job.value(), move |made| {
        // Another link may have been followed since the last render.
        if let Some(query) = made.as_deref().filter(|_| ParsedLink::current().route == asked) {
            EndlessChoice::update(|choice| choice.take_up(query));
            address::replace(&Route::OwnPuzzle(query.clone()).href());
            address::reopen();
        }
    });

    let problem = props.problem.clone().or(job.problem());
    let query = Query::new("", "", list.clone());
    let title = if problem.is_none() { "Word ladder" } else { "No puzzle here" };
    html! {
        <main class="play">
            <div class="card game stack">
                <GameBar {title} {today} own={query.clone()} is_loading={problem.is_none()} />
                if problem.as_ref().is_some_and(Problem::is_missing_list) {
                    <PuzzleForm {query} problem={problem.clone()} />
                } else {
                    <ProblemAlert problem={problem.clone()} />
                }
                if let Some(other) = problem.as_ref().and_then(Problem::other_puzzle) {
                    <a href={Route::FreshPuzzle(list.clone(), other).href()}>{format!("Play its {other}")}</a>
                } else if problem.is_none() {
                    <p class="note">{"Making a puzzle…"}</p>
                }
            </div>
        </main>
    }
}
