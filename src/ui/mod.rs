//! The pages and what they share: one form, one stage and one player.

mod app;
mod backup;
mod code;
mod fill;
mod form;
mod hooks;
mod inside;
mod learn;
mod lists;
mod masthead;
mod meaning;
mod other_pages;
mod play;
mod print;
mod problem;
mod records;
mod route;
mod slides;
mod small_example;
mod solve;
mod svg;
mod update_notice;
mod viewer;
mod widgets;

use yew::prelude::*;

use app::{App, AppProps, OpenLink};

/// Starts the app with only the Solve page in it.
pub fn start_page() {
    start(other_pages::reload_for);
}

pub fn start_all_pages() {
    start(other_pages::show);
}

fn start(other_page: fn(OpenLink) -> Html) {
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has the app's root");
    yew::Renderer::<App>::with_root_and_props(root, AppProps { other_page: Callback::from(other_page) }).render();
}
