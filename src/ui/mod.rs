//! The pages and what they share: one form, one stage and one player.

mod app;
mod clue_file;
mod drafts;
mod earlier_programs;
mod endless;
mod fill_sentences;
mod form;
mod hooks;
mod inside;
mod lists;
mod masthead;
mod network_work;
mod pages;
mod problem;
mod records;
mod route;
mod small_example;
mod spreadsheet;
mod svg;
mod tools;
mod update_notice;
mod viewer;
mod widgets;
mod word_card;

use crate::browser::{crash, translation};

pub fn start_page() {
    yew::set_custom_panic_hook(Box::new(crash::report));
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has the app's root");
    translation::allow_in(&root);
    yew::Renderer::<app::App>::with_root(root).render();
}
