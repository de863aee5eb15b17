//! What is going on, or why nothing is.

use yew::prelude::*;

use super::{
    judging::sandbox_sentence,
    state::CodeEvent,
    trial::{Runtime, Trial},
};
use crate::{
    judge::Language,
    ui::{problem::Problem, widgets::Button},
};

#[derive(PartialEq, Properties)]
pub struct StatusLineProps {
    pub trial: Trial,
    pub runtime: Runtime,
    /// How much of the language has been downloaded.
    pub fraction: Option<f32>,
    /// The download of the language or, once that is done, the judge.
    pub has_stalled: bool,
    pub send: Callback<CodeEvent>,
}

#[component]
pub fn StatusLine(props: &StatusLineProps) -> Html {
    let failure = |sentence: &str| {
        html! {
            <div class="row">
                <p class="alert" role="alert">{sentence}</p>
                <Button text="Try again" on_click={props.send.reform(|()| CodeEvent::RetryPressed)} />
            </div>
        }
    };
    match (&props.trial, props.runtime) {
        (Trial::Stopped, _) => html! { <p class="card">{"Stopped."}</p> },
        (Trial::Failed { sentence, .. }, _) => failure(sentence),
        (Trial::Refused(sentence), _) => html! { <p class="alert" role="alert">{sentence}</p> },
        (Trial::Running { .. }, _) if props.has_stalled => failure(&Problem::Stalled.to_string()),
        (Trial::Running { activity, .. }, _) => progress(props, format!("{activity}…"), None),
        (_, Runtime::Loading(language)) if props.has_stalled => {
            failure(&format!("The download of {} has stalled. Wait, or try again.", language.name()))
        }
        (_, Runtime::Loading(language)) => loading(props, language),
        (Trial::Waiting(_), _) => progress(props, "Reading your file…".to_owned(), None),
        (_, Runtime::Failed(language, error)) => failure(&sandbox_sentence(language, error)),
        (Trial::None | Trial::Judged(_) | Trial::BadInput(_), Runtime::Unwanted | Runtime::Ready) => Html::default(),
    }
}

fn loading(props: &StatusLineProps, language: Language) -> Html {
    let name = language.name();
    match props.fraction {
        Some(fraction) if fraction >= 1.0 => progress(props, format!("Starting {name}…"), None),
        fraction => progress(props, format!("Loading {name}…"), fraction),
    }
}

fn progress(props: &StatusLineProps, activity: String, fraction: Option<f32>) -> Html {
    let percent = fraction.map(|fraction| ((fraction * 100.0) as u32).to_string());
    html! {
        <div class="card progress">
            <p>{&activity}</p>
            <progress aria-label={activity.clone()} max="100" value={percent} />
            if props.trial.under_way().is_some() {
                <Button
                    text="Stop"
                    ignores_double_click=true
                    on_click={props.send.reform(|()| CodeEvent::StopPressed)}
                />
            }
        </div>
    }
}
