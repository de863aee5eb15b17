//! How much a search has done so far.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    scene::Picture,
    wording::{counted, grouped},
};

#[derive(PartialEq, Properties)]
pub struct WorkDoneProps {
    pub picture: Rc<Picture>,
    pub position: usize,
    pub shows_checks: bool,
}

#[component]
pub fn WorkDone(props: &WorkDoneProps) -> Html {
    let replay = &props.picture.replay;
    let reached = replay.reached(props.position);
    let checks = replay.trace.checks(props.position);
    html! {
        <p id="work" class="note" data-reached={reached.to_string()} data-checks={checks.to_string()}>
            {format!("{} of {} reached", grouped(reached), counted(replay.list_size, replay.terms().node()))}
            if props.shows_checks {
                {format!(", {}", counted(checks as usize, replay.terms().check()))}
            }
        </p>
    }
}
