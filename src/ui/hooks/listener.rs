//! Events that reach the window rather than an element.

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::browser::page;

/// Listens for as long as the component is shown. `hear` may call `prevent_default`.
#[hook]
pub fn use_window_event(kind: &'static str, hear: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(hear);
    use_effect_with(kind, move |&kind| {
        let listener = EventListener::new_with_options(&window(), kind, page::CANCELLABLE, move |event| {
            let hear = latest.borrow().clone();
            hear.emit(event.clone());
        });
        move || drop(listener)
    });
}
