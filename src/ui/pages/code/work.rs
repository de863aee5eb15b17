//! A right program's work on a long list, beside that of our three ways to find neighbours.

use yew::prelude::*;

use crate::{
    judge::WorkComparison,
    ui::widgets::{Disclosure, Paragraph},
    wording::{counted, grouped, strong},
};

#[derive(PartialEq, Properties)]
pub struct WorkChartProps {
    pub work: WorkComparison,
}

#[component]
pub fn WorkChart(props: &WorkChartProps) -> Html {
    let work = &props.work;
    let most = work.methods.iter().map(|&(_, steps)| steps).fold(work.steps, u64::max);
    let bar = |count: u64| html! { <meter aria-hidden="true" max={most.to_string()} value={count.to_string()} /> };
    let steps = if work.has_finished {
        format!("{} steps", grouped(work.steps))
    } else {
        format!("stopped at {} steps", grouped(work.steps))
    };
    let key = format!(
        "Steps from {} to {} among {}, which the editor shades by line. The stage has a smaller input. {}",
        strong(&work.start),
        strong(&work.end),
        counted(work.list_size, "word"),
        work.unit,
    );
    html! {
        <div class="work-chart">
            <div class={classes!("cost", "yours", (!work.has_finished).then_some("unfinished"))}>
                <span>{"Your program"}</span>{bar(work.steps)}<b>{steps}</b>
            </div>
            for &(method, steps) in &work.methods {
                <div class="cost">
                    <span>{method.name()}</span>
                    {bar(steps)}
                    <b>{grouped(steps)}</b>
                </div>
            }
            <Disclosure title={work.growth.clone().unwrap_or("What was counted".to_owned())}>
                <Paragraph class="note" text={key} />
            </Disclosure>
        </div>
    }
}
