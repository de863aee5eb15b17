//! Shows the page that the address names.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{
    hooks::{use_followed_links, use_window_event},
    masthead::Masthead,
    pages::page_for,
    route::ParsedLink,
};
use crate::browser::{address, page};

#[component]
pub fn App() -> Html {
    let link = use_state(ParsedLink::current);
    let setter = link.setter();
    use_followed_links(move |link| setter.set(link));
    use_window_event("click", Callback::from(hear_click));

    let (tab, page) = page_for((*link).clone());
    use_effect_with(link.route.path(), |_| page::scroll_to_top());
    use_effect_with(tab, |tab| document().set_title(&format!("{} · Word Ladder", tab.name())));
    let is_embedded = link.route.is_embedded();
    html! {
        <>
            if !is_embedded {
                <Masthead current={tab} path={link.route.path()} />
            }
            {page}
        </>
    }
}

fn hear_click(event: Event) {
    let is_second = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1);
    let is_on_link =
        event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest("a"), Ok(Some(_))));
    // The first click of a double click may have put a link of the next page under the pointer.
    if is_on_link && is_second {
        event.prevent_default();
    } else if is_on_link {
        address::show_waiting();
    }
}
