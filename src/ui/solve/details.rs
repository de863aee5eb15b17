//! The sections of the panel that look into the search: its code, a second search, and how it finds neighbours.

use std::rc::Rc;

use yew::prelude::*;

use super::state::{Setting, SolveAction, SolveState};
use crate::{
    browser::address,
    engine::{MeasureCosts, Query},
    lesson::listing::LANGUAGES,
    scene::Picture,
    search::{Method, Pace, Search},
    ui::{
        hooks::use_job,
        inside::{CostChart, NeighbourWork, Pseudocode, TakenWord},
        route::{CodeRoute, Route, SolveRoute},
        viewer::Playback,
        widgets::{Button, CopyButton, Select, SelectOption},
    },
};

#[derive(PartialEq, Properties)]
pub struct SectionProps {
    pub state: SolveState,
    /// `None` until the search is done.
    pub picture: Option<Rc<Picture>>,
    pub position: usize,
    pub dispatch: Callback<SolveAction>,
}

#[component]
pub fn InsideSection(props: &SectionProps) -> Html {
    let state = &props.state;
    let position = props.position;
    let Some(picture) = props.picture.clone() else { return Html::default() };
    let pace = state.playback.pace;
    let rule = state.query.rule;
    let step = if position == picture.replay.last_position() { 0 } else { position };
    let by_word = Playback { pace: Pace::Word, step, playing: false, ..state.playback };
    html! {
        <div class="stack">
            if pace == Pace::Word {
                <TakenWord picture={picture.clone()} {position} />
            } else {
                <div class="row">
                    <Button
                        class="small"
                        text="Step word by word"
                        on_click={props.dispatch.reform(move |()| SolveAction::Play(by_word))}
                    />
                </div>
            }
            <Pseudocode picture={picture.clone()} {position} {rule} {pace} />
            if picture.replay.search == Search::BreadthFirst {
                <div class="row">
                    <p class="note">{"Copy as"}</p>
                    for listing in LANGUAGES {
                        <CopyButton
                            class="small"
                            text={listing.language}
                            content={move |()| listing.source(rule)}
                            notice="Breadth-first search copied."
                        />
                    }
                </div>
            }
            <a href={Route::Code(CodeRoute::on(state.query.by(Search::BreadthFirst))).href()}>{"Why is my code wrong?"}</a>
        </div>
    }
}

#[component]
pub fn CompareSection(props: &SectionProps) -> Html {
    let state = &props.state;
    let mut choices = vec![None];
    choices.extend(Search::ALL.into_iter().filter(|&search| search != state.query.search).map(Some));
    let option = |choice: &Option<Search>| match choice {
        Some(search) => SelectOption::new(search.id(), search.name()),
        None => SelectOption::new("", "Nothing"),
    };
    let options: Vec<_> = choices.iter().map(option).collect();
    let chosen = choices.iter().position(|&choice| choice == state.compare).unwrap_or(0);
    let on_pick = props.dispatch.reform(move |index: usize| SolveAction::Set(Setting::Compare(choices[index])));
    let embed = Route::Solve(SolveRoute { is_embedded: true, ..state.route() });
    html! {
        <div class="stack">
            <Select id="compare" label="Compare with" {options} {chosen} {on_pick} />
            <div class="row">
                <CopyButton
                    class="small"
                    text="Copy embed link"
                    content={move |()| address::absolute(&embed.href())}
                    notice="Link copied. It shows only the stage and the player."
                />
            </div>
        </div>
    }
}

#[component]
pub fn NeighboursSection(props: &SectionProps) -> Html {
    let query = &props.state.query;
    let measure = props.picture.as_ref().map(|_| MeasureCosts(Query { method: Method::Buckets, ..query.clone() }));
    let costs = use_job(measure, 0);
    html! {
        <div class="stack">
            <Select
                id="method"
                label="Method"
                options={Method::ALL.map(|method| SelectOption::new(method.id(), method.name())).to_vec()}
                chosen={Method::ALL.iter().position(|&method| method == query.method).unwrap_or(0)}
                on_pick={props.dispatch.reform(|index: usize| SolveAction::Set(Setting::Method(Method::ALL[index])))}
            />
            if let Some(picture) = props.picture.clone() {
                <NeighbourWork {picture} position={props.position} method={query.method} />
                if let Some(costs) = costs.value() {
                    <CostChart costs={(*costs).clone()} />
                } else if let Some(problem) = costs.problem() {
                    <p class="note">{problem.to_string()}</p>
                } else {
                    <p class="note">{"Running all three…"}</p>
                }
            }
        </div>
    }
}
