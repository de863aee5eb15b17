//! Small facts about the window and the document.

use std::cell::Cell;

use gloo::{
    events::{EventListenerOptions, EventListenerPhase},
    utils::{document, document_element, window},
};
use js_sys::{Object, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlElement, MediaQueryList};

/// For a listener that calls `prevent_default`.
pub const CANCELLABLE: EventListenerOptions =
    EventListenerOptions { phase: EventListenerPhase::Bubble, passive: false };

pub(super) fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

/// Where this build keeps its `code` or its `data`. scripts/lay-out-site names each folder after its content.
pub(super) fn folder(kind: &str) -> String {
    meta(&format!("{kind}-folder")).unwrap_or_default()
}

/// Takes over what static/boot.js started under this name while the app was still downloading.
pub(super) fn take_started_early<T: JsCast>(name: &str) -> Option<T> {
    let started: Object = window().get("startedEarly")?;
    let taken = Reflect::get(&started, &name.into()).ok()?.dyn_into().ok()?;
    Reflect::delete_property(&started, &name.into()).ok()?;
    Some(taken)
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn matches(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

pub fn can_scroll() -> bool {
    let root = document_element();
    root.scroll_height() > root.client_height() + 1
}

pub fn reload() {
    window().location().reload().ok();
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Plays the element's CSS animation from its start, even if it has just run.
pub fn replay_animation(selector: &str) {
    let Ok(Some(element)) = document().query_selector(selector) else { return };
    let element: HtmlElement = element.unchecked_into();
    element.style().set_property("animation-name", "none").ok();
    // Asking for a size makes the browser take that in before it is undone.
    element.offset_width();
    element.style().remove_property("animation-name").ok();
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

/// Without this, a browser may clear what is stored when it is short of room, and Safari does so after a week away.
pub fn ask_to_persist() {
    thread_local! {
        static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
    }
    let manager = window().navigator().storage();
    // Firefox puts the question to the user each time, and insecure origins have no manager.
    if !HAS_ASKED.replace(true)
        && !manager.is_undefined()
        && let Ok(request) = manager.persist()
    {
        spawn_local(async {
            JsFuture::from(request).await.ok();
        });
    }
}

/// Only a page of the same origin may be asked for its address.
pub fn is_framed_by_another_site() -> bool {
    window().top().ok().flatten().is_some_and(|top| top.location().origin().is_err())
}

/// Safari clears the data of a site that is not installed, whatever the site asks.
pub fn is_in_safari_tab() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    // Every browser on an iPhone is Safari underneath. Chrome names Safari too, but on an iPhone calls itself CriOS.
    agent.contains("Safari/") && !agent.contains("Chrome/") && !matches("(display-mode: standalone)")
}
