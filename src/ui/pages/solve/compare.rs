//! The choice of a search, of a second one beside it, and of a way to find neighbours.

use yew::prelude::*;

use super::{
    section::SectionProps,
    state::{Setting, SolveEvent},
};
use crate::{
    engine::{MeasureCosts, Query},
    search::{Method, Search},
    ui::{
        hooks::use_job,
        inside::{CostChart, NeighbourWork},
        problem::ProblemNote,
        tools::SearchChoices,
        widgets::{Disclosure, Select, SelectOption},
    },
};

#[component]
pub fn CompareSection(props: &SectionProps) -> Html {
    let state = &props.state;
    let set = props.send.reform(SolveEvent::SettingChosen);
    html! {
        <>
            <SearchChoices
                offered={&Search::ALL[..]}
                search={state.query.search}
                compare={state.compare}
                on_search={set.reform(Setting::Search)}
                on_compare={set.reform(Setting::Compare)}
            />
            <Disclosure title="Finding neighbours" starts_open={state.query.method != Method::Buckets}>
                <NeighboursSection ..props.clone() />
            </Disclosure>
        </>
    }
}

#[component]
fn NeighboursSection(props: &SectionProps) -> Html {
    let query = &props.state.query;
    let measure = props.picture.as_ref().map(|_| MeasureCosts(Query { method: Method::Buckets, ..query.clone() }));
    let costs = use_job(measure);
    let set = props.send.reform(SolveEvent::SettingChosen);
    html! {
        <div class="stack">
            <Select
                id="method"
                label="Method"
                options={Method::ALL.map(|method| SelectOption::new(method.id(), method.name())).to_vec()}
                chosen={Method::ALL.iter().position(|&method| method == query.method).unwrap_or(0)}
                on_pick={set.reform(|index: usize| Setting::Method(Method::ALL[index]))}
            />
            if let Some(picture) = props.picture.clone() {
                <NeighbourWork {picture} position={props.position} method={query.method} />
                if let Some(costs) = costs.value() {
                    <CostChart costs={(*costs).clone()} />
                } else if let Some(problem) = costs.problem() {
                    <ProblemNote {problem} on_retry={costs.clearer()} />
                } else {
                    <p class="note">{"Running all three…"}</p>
                }
            }
        </div>
    }
}
