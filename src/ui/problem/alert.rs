//! Where a page says why it cannot go on.

use yew::prelude::*;

use super::Problem;
use crate::{browser::address, ui::widgets::Button};

#[derive(PartialEq, Properties)]
pub struct ProblemAlertProps {
    pub problem: Option<Problem>,
    /// With none, trying again opens the current link afresh.
    #[prop_or_default]
    pub on_retry: Option<Callback<()>>,
}

/// The alert is in the page even while it is empty, so that screen readers hear it fill.
#[component]
pub fn ProblemAlert(props: &ProblemAlertProps) -> Html {
    let on_retry = props.on_retry.clone().unwrap_or_else(|| Callback::from(|()| address::reopen()));
    html! {
        <>
            <p class="alert" role="alert">{props.problem.as_ref().map(Problem::to_string)}</p>
            if props.problem.as_ref().is_some_and(Problem::may_pass) {
                <div class="row">
                    <Button text="Try again" on_click={on_retry} />
                </div>
            }
        </>
    }
}
