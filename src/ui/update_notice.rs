//! Tells the user when a newer build is waiting.

use yew::prelude::*;

use super::widgets::Button;
use crate::browser::offline::{self, WaitingBuild};

#[component]
pub fn UpdateNotice() -> Html {
    let waiting = use_state_eq(|| None::<WaitingBuild>);
    let is_refused = use_state(|| false);
    let setter = waiting.setter();
    use_effect_with((), |()| offline::on_update(move |build| setter.set(Some(build))));

    let content = (*waiting).clone().map(|build| {
        let advice = if *is_refused { " Close its other tabs first." } else { "" };
        let on_click = move |()| {
            let is_refused = is_refused.setter();
            build.ask_to_take_over(move || is_refused.set(true));
        };
        html! {
            <>
                {format!("A new version is ready.{advice}")}
                <Button class="small" text="Update" {on_click} />
            </>
        }
    });
    html! { <p class="update" role="status">{content}</p> }
}
