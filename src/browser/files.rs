//! Files that the user gives to the page, and files that the page saves.

use gloo::{
    file::{Blob, File, FileList, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, HtmlAnchorElement, HtmlInputElement};

/// Long enough for any browser to have started the download.
const URL_LIFETIME_MS: u32 = 60_000;

pub fn save(name: &str, content: Blob) {
    let url = ObjectUrl::from(content);
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(URL_LIFETIME_MS, move || drop(url)).forget();
}

/// Empties the input, or opening the same file again would not count as a change.
pub fn take_chosen(input: &HtmlInputElement) -> Vec<File> {
    let files = all_of(input.files());
    input.set_value("");
    files
}

fn all_of(files: Option<web_sys::FileList>) -> Vec<File> {
    files.map_or_else(Vec::new, |files| FileList::from(files).to_vec())
}

pub fn carries_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|carried| carried.types().includes(&"Files".into(), 0))
}

pub fn dropped(event: &DragEvent) -> Vec<File> {
    all_of(event.data_transfer().and_then(|carried| carried.files()))
}
