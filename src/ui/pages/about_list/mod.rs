//! About this list: the shape of the graph that its words of one length make.

mod facts;
mod farthest;

use yew::prelude::*;

use crate::{
    browser::address,
    engine::{ListSlice, Query, SurveyList},
    puzzle::PuzzleKind,
    ui::{
        form::ListForm,
        hooks::{use_followed_links, use_job},
        problem::Problem,
        route::{ParsedLink, Route, SetRoute},
        widgets::{Paragraph, ProgressBar, Select, SelectOption},
    },
    words::Moves,
};
use facts::Facts;

const USUAL_LENGTHS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct AboutListPageProps {
    pub slice: ListSlice,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn AboutListPage(props: &AboutListPageProps) -> Html {
    let slice = &props.slice;
    let is_form_edited = use_state_eq(|| false);
    let on_edited = use_callback(is_form_edited.setter(), |is_edited, setter| setter.set(is_edited));
    let is_cancelled = use_state_eq(|| false);
    let resume = is_cancelled.setter();
    use_followed_links(move |_| resume.set(false));
    let job = use_job((props.problem.is_none() && !*is_cancelled).then(|| SurveyList(slice.clone())));
    let problem = props.problem.clone().or(job.problem());

    let kind = PuzzleKind { length: slice.length, ..PuzzleKind::default() }.suiting(&slice.list);
    let cancel = is_cancelled.setter();
    html! {
        <main class="about-list">
            <div class="rule">
                <h1>{"About this list: its words are a graph, in which an edge is a move."}</h1>
                <span class="other-ways">
                    <a href={Route::FreshPuzzle(slice.list.clone(), kind).href()}>{"Play a puzzle from it"}</a>
                    <a href={Route::PuzzleSet(SetRoute::of(slice.list.clone(), kind, 1)).href()}>{"A set for a class"}</a>
                </span>
            </div>
            <ListForm
                name="list"
                query={slice.query("", "")}
                action="Describe it"
                offers_moves=true
                problem={problem.clone()}
                on_submit={change(|slice, query: Query| (slice.list, slice.moves) = (query.list, query.moves))}
                {on_edited}
            >
                <div class="row size">
                    if !slice.moves.allows(Moves::ADD_DROP) {
                        <Select
                            id="list-length"
                            label="Letters"
                            options={SelectOption::numbers(1..=USUAL_LENGTHS.max(slice.length))}
                            chosen={slice.length - 1}
                            on_pick={change(|slice, index: usize| slice.length = index + 1)}
                        />
                    }
                </div>
            </ListForm>
            if *is_form_edited || *is_cancelled {
                <Paragraph class="note" text="Press *Describe it* for the figures of the list in the form." />
            } else if let Some(facts) = job.value() {
                <Facts slice={slice.clone()} {facts} />
            } else if problem.is_none() {
                <ProgressBar label="Measuring the list" fraction={job.fraction()} on_cancel={move |()| cancel.set(true)} />
            }
        </main>
    }
}

/// A callback that follows the link in the address bar with one `edit` made.
fn change<T: 'static>(edit: fn(&mut ListSlice, T)) -> Callback<T> {
    Callback::from(move |value| {
        if let Route::AboutList(mut slice) = ParsedLink::current().route {
            edit(&mut slice, value);
            address::go(&Route::AboutList(slice).href());
        }
    })
}
