//! The focus, and what is scrolled into view.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::page;

/// Moves the focus to what the first of `selectors` that matches anything selects.
pub fn move_to_first(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Scrolls no more than it must. The element's `scroll-margin` says how much around it matters too.
pub fn bring_into_view(selector: &str) {
    let Some(element) = find(selector) else { return };
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The same within the element's own panel. The page stays where it is, since the user may be watching the stage.
pub fn scroll_panel_to(selector: &str) {
    const MARGIN: f64 = 24.0;
    let Some(element) = find(selector) else { return };
    let Ok(Some(panel)) = element.closest(".panel") else { return };
    let (inner, outer) = (element.get_bounding_client_rect(), panel.get_bounding_client_rect());
    let below = (inner.bottom() + MARGIN - outer.bottom()).max(0.0);
    let above = (outer.top() + MARGIN - inner.top()).max(0.0);
    panel.scroll_by_with_x_and_y(0.0, below - above);
}

pub fn is_in_a_field() -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| element.matches("input:not([type=checkbox]), select, textarea") == Ok(true))
}

/// On a touch screen, where the keyboard covers half of the page.
pub fn put_keyboard_away() {
    if page::matches("(pointer: coarse)")
        && let Some(focused) = document().active_element()
    {
        focused.unchecked_into::<HtmlElement>().blur().ok();
    }
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}
