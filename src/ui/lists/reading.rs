//! The I/O behind the form's own list: fetching it, reading it, storing it, and following what is stored.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    loaded::{LoadedList, Origin},
    state::{Activity, OwnListAction},
};
use crate::{
    browser::{
        files,
        lists::{self, Catalogue, ChangeListener, ListSource},
    },
    engine::ListSummary,
    ui::{
        hooks::{Shared, TaskState, use_job, use_latest, use_outcome, use_task, use_window_event},
        problem::Problem,
    },
};

/// Does what `activity` calls for, and reports how that ends.
#[hook]
pub fn use_reading(activity: &Activity, attempt: u32, dispatch: &Callback<OwnListAction>) -> TaskState<ListSummary> {
    let to_fetch = match activity {
        Activity::Fetching(list) => Some(list.digest.clone()),
        _ => None,
    };
    let fetch = use_task(to_fetch, 0, |digest, _| Box::pin(async move { Ok(lists::open(&digest).await?) }));
    use_outcome(&fetch, dispatch.reform(OwnListAction::Fetched));

    let to_read = match activity {
        Activity::Reading(source) => Some(source.clone()),
        _ => None,
    };
    let read = use_job(to_read, attempt);
    use_outcome(&read, dispatch.reform(OwnListAction::Read));
    read
}

/// Stores each list that is read among the recent ones, and says why if it cannot.
#[hook]
pub fn use_remembering(list: Option<Shared<LoadedList>>) -> Option<Problem> {
    // A short list in a link is safe in that link.
    let is_worth_storing = |list: &Shared<LoadedList>| {
        list.summary.count() > 0 && (list.origin != Origin::Link || list.source.stored_as.is_some())
    };
    let storing = use_task(list.filter(is_worth_storing), 0, |list, _| {
        let stored = lists::remember(list.for_storage(list.default_name()));
        Box::pin(async { Ok(stored.await?) })
    });
    storing.problem().filter(|problem| *problem != Problem::Stalled)
}

/// The stored lists, kept up to date with every tab. Nothing is read until `is_wanted`.
#[hook]
pub fn use_catalogue(is_wanted: bool) -> Shared<Catalogue> {
    let changes = use_mut_ref(|| 0_u32);
    let redraw = use_force_update();
    let counter = changes.clone();
    use_effect_with((), move |()| {
        let listener = ChangeListener::new(move || {
            *counter.borrow_mut() += 1;
            redraw.force_update();
        });
        move || drop(listener)
    });
    let version = *changes.borrow();
    let listing = use_task(is_wanted.then_some(()), version, |(), _| Box::pin(async { Ok(lists::catalogue().await?) }));
    let empty = use_memo((), |()| Catalogue::default());
    use_latest(&listing).unwrap_or(Shared(empty))
}

/// A file can be dropped anywhere on the page.
#[hook]
pub fn use_dropped_files(on_drop: Callback<ListSource>) {
    let allow_drop = Callback::from(|event: Event| {
        if files::carries_files(event.unchecked_ref()) {
            event.prevent_default();
        }
    });
    use_window_event("dragover", allow_drop);
    let take_drop = Callback::from(move |event: Event| {
        if let Some(file) = files::dropped(event.unchecked_ref()) {
            event.prevent_default();
            on_drop.emit(ListSource::opened(file));
        }
    });
    use_window_event("drop", take_drop);
}
