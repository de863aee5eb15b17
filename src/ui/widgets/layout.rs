//! Containers with a little behaviour: a form, a disclosure and a progress bar.

use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use super::Button;

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub class: Classes,
    pub on_submit: Callback<()>,
    pub children: Html,
}

/// Enter in any of its fields submits it, and the page stays where it is.
#[component]
pub fn Form(props: &FormProps) -> Html {
    let onsubmit = props.on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class={props.class.clone()} novalidate=true {onsubmit}>{props.children.clone()}</form> }
}

#[derive(PartialEq, Properties)]
pub struct DisclosureProps {
    pub title: AttrValue,
    /// It follows this until the user opens or closes it.
    #[prop_or_default]
    pub starts_open: bool,
    /// Shown only while it is open, so that it costs nothing otherwise.
    pub children: Html,
    /// What stands in the page while it is closed.
    #[prop_or_default]
    pub when_closed: Html,
}

#[component]
pub fn Disclosure(props: &DisclosureProps) -> Html {
    let users_choice = use_state(|| None);
    let is_open = users_choice.unwrap_or(props.starts_open);
    let starts_open = props.starts_open;
    let ontoggle = Callback::from(move |event: Event| {
        let is_open_now = event.target_unchecked_into::<HtmlDetailsElement>().open();
        // The event also follows a change that the page made itself.
        if is_open_now != users_choice.unwrap_or(starts_open) {
            users_choice.set(Some(is_open_now));
        }
    });
    html! {
        <details open={is_open} {ontoggle}>
            <summary>{props.title.clone()}</summary>
            {if is_open { props.children.clone() } else { props.when_closed.clone() }}
        </details>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProgressBarProps {
    pub label: &'static str,
    /// With none, the bar shows only that something is going on.
    pub fraction: Option<f32>,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn ProgressBar(props: &ProgressBarProps) -> Html {
    let percent = props.fraction.map(|fraction| ((fraction * 100.0) as u32).to_string());
    html! {
        <div class="progress">
            <p class="note">{props.label}</p>
            <progress aria-label={props.label} max="100" value={percent} />
            <Button text="Cancel" on_click={props.on_cancel.clone()} />
        </div>
    }
}
