//! The offer to cut a list down to one that can be drawn as a graph.

use yew::prelude::*;

use super::{
    hooks::{Shared, use_job, use_success},
    widgets::Button,
};
use crate::engine::{MakeExample, Query};

#[derive(PartialEq, Properties)]
pub struct SmallExampleButtonProps {
    pub query: Query,
    pub on_made: Callback<Query>,
}

#[component]
pub fn SmallExampleButton(props: &SmallExampleButtonProps) -> Html {
    let query = props.query.clone();
    let asked = use_state(|| None::<Query>);
    let clicks = use_state(|| 0);
    let job = use_job(asked.as_ref().filter(|&asked| *asked == query).cloned().map(MakeExample), *clicks);
    use_success(&job, props.on_made.reform(|example: Shared<Query>| (*example).clone()));
    let on_click = move |()| {
        asked.set(Some(query.clone()));
        clicks.set(*clicks + 1);
    };
    html! {
        <div class="small-example">
            <p class="note" role="status">{job.problem().map(|problem| problem.to_string())}</p>
            <Button class="small" text="Make a small example" ignores_double_click=true {on_click} />
        </div>
    }
}
