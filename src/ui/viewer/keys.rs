//! The keys that work the player, a presenter's clicker among them.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::playback::{Command, END};
use crate::browser::page;

/// Left and Right work anywhere outside a field. Keys that would scroll the page work where it has no use for them.
pub fn command_for(event: &KeyboardEvent, viewer: &NodeRef) -> Option<Command> {
    // The stage takes the arrows for itself while it is drawn on by keyboard.
    if event.default_prevented() || event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key() {
        return None;
    }
    let target: Element = event.target()?.dyn_into().ok()?;
    let target_is = |selector| target.matches(selector) == Ok(true);
    let is_in_viewer = viewer.get()?.contains(Some(&target));
    let key = event.key();

    // A field keeps its keys, but a clicker must work wherever a teacher has left the focus.
    let is_clicker = key.starts_with("Page") && (is_in_viewer || target_is("input"));
    if (target_is("input, select, textarea, pre") && !is_clicker) || target_is(".word-card, .word-card *") {
        return None;
    }
    let would_scroll = !is_in_viewer && !page::is_full_screen() && (page::can_scroll() || target_is("aside *"));
    match key.as_str() {
        "ArrowRight" => Some(Command::Next),
        "ArrowLeft" => Some(Command::Previous),
        _ if would_scroll => None,
        "PageDown" => Some(Command::Next),
        "PageUp" => Some(Command::Previous),
        "Home" => Some(Command::Restart),
        "End" => Some(Command::Seek(END)),
        " " if !target_is("button, summary, a") => Some(Command::Toggle),
        _ => None,
    }
}
