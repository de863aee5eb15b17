//! The address bar. All state is in the fragment, so none of it reaches a server.

use wasm_bindgen::prelude::*;
use web_sys::{Event, HashChangeEvent};

use super::page::window;

/// With its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn absolute(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split('#').next().unwrap_or(""))
}

/// Follows a link as a click would.
pub fn go(fragment: &str) {
    if fragment == self::fragment() {
        // Asking again, as after a failure, must count too.
        HashChangeEvent::new("hashchange").and_then(|event| window().dispatch_event(&event)).ok();
    } else {
        window().location().set_hash(fragment).ok();
    }
}

/// Shows where the page already is, as a new entry in the history or in place of the current one.
pub fn show(fragment: &str, as_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    // Browsers refuse very frequent changes; the next one puts the address right.
    if as_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(fragment)).ok();
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)).ok();
    }
}

/// The fragment that a `hashchange` event leaves behind.
pub fn left_in(event: &Event) -> String {
    let old = event.unchecked_ref::<HashChangeEvent>().old_url();
    old.find('#').map_or(String::new(), |at| old[at..].to_owned())
}
