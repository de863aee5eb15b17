//! The offer to cut a list down to one that can be drawn as a graph.

use yew::prelude::*;

use super::{
    hooks::{on_success, use_change, use_task},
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
    let job = use_task();
    // An example is of one search, so it is called off when that changes.
    let outdated = job.clone();
    use_change(props.query.clone(), Callback::from(move |_| outdated.clear()));
    let on_click = {
        let job = job.clone();
        let request = MakeExample(props.query.clone());
        let on_made = props.on_made.clone();
        move |()| job.start_job(request.clone(), on_success(on_made.clone()))
    };
    html! {
        <div class="small-example">
            <p class="note" role="status">{job.problem().map(|problem| problem.to_string())}</p>
            <Button class="small" text="Make a small example" ignores_double_click=true {on_click} />
        </div>
    }
}
