//! What the user sees after a panic, which would otherwise leave a page that looks well and does nothing.

use std::panic::PanicHookInfo;

use gloo::{console, utils::document};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

/// index.html has the notice, and static/boot.js works its button.
pub fn report(panic: &PanicHookInfo) {
    console::error!(panic.to_string());
    if let Some(notice) = document().get_element_by_id("crash") {
        notice.unchecked_into::<HtmlDialogElement>().show_modal().ok();
    }
}
