//! Text that the browser can handle better than the page.

use js_sys::{Function, JsString, Reflect};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;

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
