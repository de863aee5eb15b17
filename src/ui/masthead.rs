//! The bar at the top of every page. index.html has a still copy of it, to show until the app has loaded.

use web_sys::Element;
use yew::prelude::*;

use super::{endless::EndlessChoice, route::Route, update_notice::UpdateNotice};
use crate::browser::{address, page, web_storage::WebStorage};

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

/// The key of the link that a tab leads back to. It holds a link, so it needs no version of its own.
fn key_of(path: &str) -> Option<&'static str> {
    match path {
        "solve" => Some("word-ladder/last-search"),
        "code" => Some("word-ladder/last-code"),
        _ => None,
    }
}

/// The page's tab leads back to this link, so that a look at another page loses nothing.
pub fn remember_place(route: &Route) {
    if let Some(key) = key_of(&route.path()) {
        WebStorage::Session.set(key, &route.href()).ok();
    }
}

#[derive(PartialEq, Properties)]
pub struct MastheadProps {
    pub current: Tab,
    /// Of the page on show, which may be one of several under its tab.
    pub path: String,
}

#[component]
pub fn Masthead(props: &MastheadProps) -> Html {
    let current = |tab: Tab| (tab == props.current).then_some("page");
    let link = |tab: Tab, path: &str| {
        let remembered =
            key_of(path).filter(|_| path != props.path).and_then(|key| WebStorage::Session.get(key).ok()?);
        let href = remembered.unwrap_or_else(|| format!("#{path}"));
        html! { <a {href} aria-current={current(tab)}>{tab.name()}</a> }
    };
    let play_link = || EndlessChoice::load().home().href();
    html! {
        <header class="masthead">
            <span class="brand" translate="no">{"Word Ladder"}</span>
            <nav aria-label="Pages">
                {link(Tab::Solve, "solve")}
                {link(Tab::Learn, "learn")}
                {link(Tab::Code, "code")}
                <a href={play_link()} aria-current={current(Tab::Play)} onclick={leading_to(play_link)}>
                    {Tab::Play.name()}
                </a>
            </nav>
            <UpdateNotice />
            if page::is_framed_by_another_site() {
                {way_out_of_frame()}
            }
        </header>
    }
}

/// For a link whose target changes between renders, and so is read at the click.
fn leading_to(href: fn() -> String) -> impl Fn(MouseEvent) {
    move |event| {
        if let Ok(Some(link)) = event.target_unchecked_into::<Element>().closest("a") {
            link.set_attribute("href", &href()).ok();
        }
    }
}

/// In such a frame, Safari accepts what is stored and drops it when it quits.
fn way_out_of_frame() -> Html {
    let here = || address::absolute(&address::fragment());
    html! {
        <p class="framed">
            {"Inside another site, your browser may not keep your work. "}
            <a href={here()} target="_blank" rel="noopener" onclick={leading_to(here)}>
                {"Open Word Ladder by itself"}
            </a>
        </p>
    }
}
