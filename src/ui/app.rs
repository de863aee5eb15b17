//! Shows the page that the address names.

use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{
    hooks::use_window_event,
    masthead::{Masthead, Tab},
    route::{SolveRoute, path_of},
    solve::SolvePage,
};
use crate::browser::{address, page};

/// A link that was followed.
#[derive(Clone)]
pub struct OpenLink {
    pub fragment: String,
    /// Counts the links followed, since following the same one again opens it afresh.
    pub visit: u32,
}

impl Reducible for OpenLink {
    type Action = String;

    fn reduce(self: Rc<Self>, fragment: String) -> Rc<Self> {
        Rc::new(Self { fragment, visit: self.visit + 1 })
    }
}

#[derive(PartialEq, Properties)]
pub struct AppProps {
    /// Makes any page but Solve.
    pub other_page: Callback<OpenLink, Html>,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let open = use_reducer(|| OpenLink { fragment: address::fragment(), visit: 0 });
    let dispatcher = open.dispatcher();
    // An effect would start to listen too late: the browser may follow a link before the first one runs.
    use_memo((), |()| address::on_navigation(move |fragment| dispatcher.dispatch(fragment)));
    use_window_event("click", Callback::from(ignore_second_click_on_link));

    let solve = SolveRoute::parse(&open.fragment);
    let path = path_of(&open.fragment);
    let tab = Tab::of(path);
    use_effect_with(if solve.is_some() { "solve" } else { path }.to_owned(), |_| page::scroll_to_top());
    use_effect_with(tab, |tab| document().set_title(&format!("{} · Word Ladder", tab.name())));

    let is_embedded = solve.as_ref().is_some_and(|(route, _)| route.is_embedded);
    html! {
        <>
            if !is_embedded {
                <Masthead current={tab} />
            }
            if let Some((route, error)) = solve {
                <SolvePage {route} {error} visit={open.visit} />
            } else {
                {props.other_page.emit((*open).clone())}
            }
        </>
    }
}

/// The first click of a double click may have put a link of the next page under the pointer.
fn ignore_second_click_on_link(event: Event) {
    let is_second = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1);
    let is_on_link =
        event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest("a"), Ok(Some(_))));
    if is_second && is_on_link {
        event.prevent_default();
    }
}
