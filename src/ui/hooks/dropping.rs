//! Files that are dragged onto the page.

use gloo::file::File;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::listener::use_window_event;
use crate::browser::files;

/// A file can be dropped anywhere on the page.
#[hook]
pub fn use_dropped_files(on_drop: Callback<Vec<File>>) {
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
            on_drop.emit(files);
        }
    });
    use_window_event("drop", take_drop);
}
