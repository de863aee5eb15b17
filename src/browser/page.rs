//! The window and the document, and small facts about them.

use std::sync::atomic::{AtomicBool, Ordering};

use gloo_events::{EventListenerOptions, EventListenerPhase};
use js_sys::{Date, Function, JsString, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, Document, Element, HtmlElement, MediaQueryList, ScrollIntoViewOptions, ScrollLogicalPosition,
    Window,
};
use yew::NodeRef;

use crate::puzzle::Day;

/// For a listener that calls `prevent_default`.
pub const CANCELLABLE: EventListenerOptions =
    EventListenerOptions { phase: EventListenerPhase::Bubble, passive: false };

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

fn meta(name: &str) -> Option<String> {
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

/// By the local date.
pub fn today() -> Day {
    let now = Date::new_0();
    Day::from_date(now.get_full_year() as i32, now.get_month() as i32 + 1, now.get_date() as i32)
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// Call it once the user has what they came for: installing downloads the whole app.
pub fn install_for_offline_use() {
    static HAS_RUN: AtomicBool = AtomicBool::new(false);
    if HAS_RUN.swap(true, Ordering::Relaxed) {
        return;
    }
    let navigator = window().navigator();
    // Development builds name no service worker, and insecure origins allow none.
    if let Some(script) =
        meta("service-worker").filter(|_| Reflect::has(&navigator, &"serviceWorker".into()) == Ok(true))
    {
        let registration = navigator.service_worker().register(&script);
        // The app works the same without it.
        wasm_bindgen_futures::spawn_local(async { drop(super::download::settled(registration).await) });
    }
}

pub fn focus(node: &NodeRef) {
    node.cast::<HtmlElement>().and_then(|element| element.focus().ok());
}

/// Typed text as words are spelled: trimmed, in lower case and in NFC. The browser has the Unicode tables.
pub fn fold(text: &str) -> String {
    JsString::from(text).trim().to_lower_case().normalize("NFC").into()
}

/// The text of a paste, left in the browser's memory: it may be many megabytes.
pub fn pasted_text(event: &ClipboardEvent) -> Option<JsString> {
    let carried = event.clipboard_data()?;
    let get_data: Function = Reflect::get(&carried, &"getData".into()).ok()?.unchecked_into();
    get_data.call1(&carried, &"text/plain".into()).ok()?.dyn_into().ok()
}

pub fn nothing_is_being_typed() -> bool {
    document()
        .active_element()
        .is_none_or(|element| element.matches("input:not([type=checkbox]), select, textarea") != Ok(true))
}

/// Scrolls no more than it must. The element's `scroll-margin` says how much around it matters too.
pub fn bring_into_view(selector: &str) {
    let Ok(Some(element)) = document().query_selector(selector) else { return };
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// On a touch screen, where the keyboard covers half of the page.
pub fn put_keyboard_away() {
    if let Some(focused) = document().active_element().filter(|_| matches("(pointer: coarse)")) {
        focused.unchecked_into::<HtmlElement>().blur().ok();
    }
}
