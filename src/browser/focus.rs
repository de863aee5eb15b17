//! The focus, and what is scrolled into view.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::page::{document, matches};

pub fn move_to(node: Option<Node>) {
    node.and_then(|node| node.unchecked_into::<HtmlElement>().focus().ok());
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
