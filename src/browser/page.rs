//! The window and the document, and small facts about them.

use gloo_events::{EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, MediaQueryList, Window};

/// For a listener that calls `prevent_default`.
pub const CANCELLABLE: EventListenerOptions =
    EventListenerOptions { phase: EventListenerPhase::Bubble, passive: false };

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub(super) fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

/// Where this build keeps its `code` or its `data`. scripts/lay-out-site names each folder after its content.
pub fn folder(kind: &str) -> String {
    meta(&format!("{kind}-folder")).unwrap_or_default()
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn matches(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

pub fn can_scroll() -> bool {
    document().document_element().is_some_and(|root| root.scroll_height() > root.client_height() + 1)
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn toggle_full_screen(element: &Element) {
    if is_full_screen() {
        document().exit_fullscreen();
    } else {
        element.request_fullscreen().ok();
    }
}
