//! The bar at the top of every page. index.html has a still copy of it, to show until the app has loaded.

use yew::prelude::*;

use super::{
    route::{Route, SolveRoute},
    update_notice::UpdateNotice,
};
use crate::browser::web_storage::WebStorage;

/// Holds a link, so it needs no version of its own.
const LAST_SEARCH: &str = "word-ladder/last-search";

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Solve,
    Learn,
    Code,
    Play,
}

impl Tab {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => "Solve",
            Self::Learn => "Learn",
            Self::Code => "Code",
            Self::Play => "Play",
        }
    }
}

/// The Solve tab leads back to this search, so that a look at another tab loses nothing.
pub fn remember_search(route: SolveRoute) {
    if !route.is_embedded {
        WebStorage::Session.set(LAST_SEARCH, &Route::Solve(route).href()).ok();
    }
}

#[derive(PartialEq, Properties)]
pub struct MastheadProps {
    pub current: Tab,
}

#[component]
pub fn Masthead(props: &MastheadProps) -> Html {
    let solve_href = match WebStorage::Session.get(LAST_SEARCH) {
        Ok(Some(href)) if props.current != Tab::Solve => href,
        _ => "#solve".to_owned(),
    };
    let link = |tab: Tab, href: &str| {
        html! { <a href={href.to_owned()} aria-current={(tab == props.current).then_some("page")}>{tab.name()}</a> }
    };
    html! {
        <header class="masthead">
            <span class="brand">{"Word Ladder"}</span>
            <nav aria-label="Pages">
                {link(Tab::Solve, &solve_href)}
                {link(Tab::Learn, "#learn")}
                {link(Tab::Code, "#code")}
                {link(Tab::Play, "#play")}
            </nav>
            <UpdateNotice />
        </header>
    }
}
