//! Events that reach the window rather than an element.

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

use crate::{
    browser::{address::NavigationListener, page},
    ui::route::ParsedLink,
};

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

/// Hears each link as it is followed, the current one too, and before any page has been drawn for it.
#[hook]
pub fn use_followed_links(hear: impl Fn(ParsedLink) + 'static) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(Callback::from(hear));
    // An effect would start to listen too late: the browser may follow a link before the first one runs.
    use_memo((), |()| {
        NavigationListener::new(move || {
            let hear = latest.borrow().clone();
            hear.emit(ParsedLink::current());
        })
    });
}
