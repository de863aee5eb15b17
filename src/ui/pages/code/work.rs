//! A right program's work on a long list, beside that of our three ways to find neighbours.

use yew::prelude::*;

use crate::{
    judge::{MethodWork, WorkComparison},
    ui::widgets::Paragraph,
    wording::{counted, grouped, strong},
};

#[derive(PartialEq, Properties)]
pub struct WorkChartProps {
    pub work: WorkComparison,
}

#[component]
pub fn WorkChart(props: &WorkChartProps) -> Html {
    let work = &props.work;
    let most = work.methods.iter().map(|method| method.checks).fold(work.turns, u64::max);
    let bar = |count: u64| html! { <meter aria-hidden="true" max={most.to_string()} value={count.to_string()} /> };
    let turns = if work.has_finished { grouped(work.turns) } else { format!("over {}", grouped(work.turns)) };
    let key = format!(
        "Work from {} to {} among {}. Yours counts turns of loops and calls, but not work inside a built-in; ours \
        count look-ups and comparisons. The stage below has a smaller input.",
        strong(&work.start),
        strong(&work.end),
        counted(work.list_size, "word"),
    );
    html! {
        <div class="work-chart">
            <div class="cost yours"><span>{"Your program"}</span>{bar(work.turns)}<b>{turns}</b></div>
            for &MethodWork { method, checks } in &work.methods {
                <div class="cost">
                    <span>{method.name()}</span>
                    {bar(checks)}
                    <b>{grouped(checks)}</b>
                </div>
            }
            <Paragraph class="note" text={key} />
        </div>
    }
}
