//! Where a page says why it cannot go on.

use yew::prelude::*;

use super::Problem;
use crate::{
    browser::address,
    ui::widgets::{Button, with_quotes},
};

#[derive(PartialEq, Properties)]
pub struct ProblemAlertProps {
    pub problem: Option<Problem>,
    /// With none, trying again opens the current link afresh.
    #[prop_or_default]
    pub on_retry: Option<Callback<()>>,
    /// For a page that can allow other moves, where the words differ in length.
    #[prop_or_default]
    pub on_add_and_drop: Option<Callback<()>>,
}

/// The alert is in the page even while it is empty, so that screen readers hear it fill.
#[component]
pub fn ProblemAlert(props: &ProblemAlertProps) -> Html {
    let on_retry = props.on_retry.clone().unwrap_or_else(|| Callback::from(|()| address::reopen()));
    let on_add_and_drop =
        props.on_add_and_drop.clone().filter(|_| props.problem.as_ref().is_some_and(Problem::is_about_lengths));
    html! {
        <>
            <p class="alert" role="alert">
                {props.problem.as_ref().map(|problem| with_quotes(&problem.to_string()))}
                {on_add_and_drop.is_some().then_some(" Or let a move add or drop a letter.")}
            </p>
            if let Some(on_click) = on_add_and_drop {
                <div class="row"><Button text="Add or drop letters" {on_click} /></div>
            }
            if props.problem.as_ref().is_some_and(Problem::may_pass) {
                <div class="row">
                    <Button text="Try again" on_click={on_retry} />
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProblemNoteProps {
    pub problem: Problem,
    pub on_retry: Callback<()>,
}

/// For a part of a page that the rest can do without.
#[component]
pub fn ProblemNote(props: &ProblemNoteProps) -> Html {
    html! {
        <div class="offer">
            <p class="note" role="status">{with_quotes(&props.problem.to_string())}</p>
            if props.problem.may_pass() {
                <Button class="small" text="Try again" on_click={props.on_retry.clone()} />
            }
        </div>
    }
}
