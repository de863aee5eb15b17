//! The three ways to find neighbours: what one does at a step, and what each costs in all.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engine::Costs,
    lesson::step_work::work_of_step,
    scene::Picture,
    search::{Method, TooCostly},
    ui::widgets::Paragraph,
    wording::{counted, grouped},
};

const KEY: &str = "Checks for the whole search, on a log scale: each look-up, comparison or word read from a bucket \
    is one. N words, L letters in each, A in the alphabet.";

#[derive(PartialEq, Properties)]
pub struct NeighbourWorkProps {
    pub picture: Rc<Picture>,
    pub position: usize,
    pub method: Method,
}

/// For the word just taken, or else the one that is about to be.
#[component]
pub fn NeighbourWork(props: &NeighbourWorkProps) -> Html {
    let Some(work) = work_of_step(&props.picture.replay, props.method, props.position) else { return Html::default() };
    html! {
        <div class="step-work" data-checks={work.checks.to_string()}>
            <Paragraph class="note" text={work.intro} />
            for row in &work.rows {
                <p class="bucket"><b translate="no">{&row.label}</b>{" "}<span translate="no">{&row.detail}</span></p>
            }
            <Paragraph class="note" text={format!("In all, *{}* for this word.", counted(work.checks, "check"))} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CostChartProps {
    pub costs: Costs,
}

#[component]
pub fn CostChart(props: &CostChartProps) -> Html {
    let costs = &props.costs;
    let longest_bar = costs.checks.into_iter().map(bar_length).fold(1, u32::max);
    html! {
        <div class="costs">
            for (method, checks) in Method::ALL.into_iter().zip(costs.checks) {
                <div class={classes!("cost", checks.is_err().then_some("not-run"))}>
                    <span>{method.name()}</span>
                    <b>{grouped(count(checks))}</b>
                    <meter aria-hidden="true" max={longest_bar.to_string()} value={bar_length(checks).to_string()} />
                    <p class="note">{detail(method, checks.is_ok(), costs.filings)}</p>
                </div>
            }
            <p class="note">{KEY}</p>
        </div>
    }
}

/// A method that did not run still says how many checks it would need.
fn count(checks: Result<u32, TooCostly>) -> u64 {
    checks.map_or_else(|cost| cost.checks, u64::from)
}

fn bar_length(checks: Result<u32, TooCostly>) -> u32 {
    (count(checks) + 1).ilog2()
}

fn detail(method: Method, has_run: bool, filings: usize) -> String {
    let growth = match method {
        Method::Buckets => "O(N·L) look-ups",
        Method::Substitute => "O(N·L·A) look-ups",
        Method::Pairs => "O(N²) comparisons",
    };
    if !has_run {
        format!("{growth}. Not run: over the limit of 100 million.")
    } else if method == Method::Buckets {
        format!("{growth}, after {} to make the buckets", counted(filings, "filing"))
    } else {
        growth.to_owned()
    }
}
