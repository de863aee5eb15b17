//! A list's file, dragged onto the page.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    browser::{files, lists::ListSource},
    ui::hooks::use_window_event,
};

/// A file can be dropped anywhere on the page.
#[hook]
pub fn use_dropped_files(on_drop: Callback<Vec<ListSource>>) {
    let allow_drop = Callback::from(|event: Event| {
        if files::carries_files(event.unchecked_ref()) {
            event.prevent_default();
        }
    });
    use_window_event("dragover", allow_drop);
    let take_drop = Callback::from(move |event: Event| {
        let files = files::dropped(event.unchecked_ref());
        if !files.is_empty() {
            event.prevent_default();
            on_drop.emit(files.into_iter().map(ListSource::opened).collect());
        }
    });
    use_window_event("drop", take_drop);
}
