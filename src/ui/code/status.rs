//! What is going on, or why nothing is.

use yew::prelude::*;

use super::trial::TrialStatus;
use crate::ui::widgets::Button;

#[derive(PartialEq, Properties)]
pub struct StatusLineProps {
    pub status: TrialStatus,
    /// There is none while only the language is loading.
    pub on_stop: Option<Callback<()>>,
    pub on_retry: Callback<()>,
}

#[component]
pub fn StatusLine(props: &StatusLineProps) -> Html {
    match &props.status {
        TrialStatus::Working { activity, fraction } => {
            let percent = fraction.map(|fraction| ((fraction * 100.0) as u32).to_string());
            html! {
                <div class="card progress">
                    <p>{activity}</p>
                    <progress aria-label={activity.clone()} max="100" value={percent} />
                    if let Some(on_stop) = props.on_stop.clone() {
                        <Button text="Stop" ignores_double_click=true on_click={on_stop} />
                    }
                </div>
            }
        }
        TrialStatus::Stopped => html! { <p class="card">{"Stopped."}</p> },
        TrialStatus::Refused(sentence) => html! { <p class="alert" role="alert">{sentence}</p> },
        TrialStatus::Failed(sentence) => html! {
            <div class="row">
                <p class="alert" role="alert">{sentence}</p>
                <Button text="Try again" on_click={props.on_retry.clone()} />
            </div>
        },
        TrialStatus::Nothing | TrialStatus::BadInput(_) | TrialStatus::Judged(_) => Html::default(),
    }
}
