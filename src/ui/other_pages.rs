//! The pages besides Solve. A first visit to Solve downloads a program without them, which has the browser fetch the
//! full one when the user asks for more.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{app::OpenLink, learn::LearnPage, masthead::Tab, play::PlayPage};
use crate::browser::{lists, page};

pub fn show(OpenLink { link, visit }: OpenLink) -> Html {
    match Tab::of(&link.route) {
        Tab::Play => html! { <PlayPage {link} {visit} /> },
        Tab::Learn | Tab::Solve => html! { <LearnPage {link} {visit} /> },
    }
}

pub fn reload_for(_: OpenLink) -> Html {
    html! { <Reloading /> }
}

/// static/boot.js starts the full program at this address.
#[component]
fn Reloading() -> Html {
    use_effect_with((), |()| {
        spawn_local(async {
            lists::settled().await;
            page::reload();
        });
    });
    html! { <main><p class="shell-notice">{"Loading…"}</p></main> }
}
