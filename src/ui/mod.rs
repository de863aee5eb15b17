//! The three pages and what they share: one form, one stage and one player.

mod app;
mod copy_button;
mod form;
mod inside;
mod job;
mod learn;
mod link;
mod meaning;
mod play;
mod solve;
mod theatre;
mod widgets;

pub fn start_page() {
    let root = crate::browser::page::document().get_element_by_id("app").expect("index.html has the app's root");
    yew::Renderer::<app::App>::with_root(root).render();
}
