//! The I/O behind the form's own list: fetching it, reading it, storing it, and following what is stored.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::state::{OwnListEffect, OwnListEvent};
use crate::{
    browser::{
        files,
        lists::{self, Catalogue, ChangeListener, ListSource},
    },
    engine::ListSummary,
    ui::{
        hooks::{Shared, Task, use_latest, use_task, use_task_for, use_window_event},
        problem::Problem,
    },
};

#[derive(Clone)]
pub struct ListWork {
    fetching: Task<ListSource>,
    reading: Task<ListSummary>,
    remembering: Task<()>,
}

/// What there is to say of the work, besides how it ends.
#[derive(Clone, PartialEq)]
pub struct WorkReport {
    pub fraction_read: Option<f32>,
    pub is_stalled: bool,
    pub storage_problem: Option<Problem>,
}

#[hook]
pub fn use_list_work() -> ListWork {
    ListWork { fetching: use_task(), reading: use_task(), remembering: use_task() }
}

impl ListWork {
    pub fn perform(&self, effect: OwnListEffect, send: Callback<OwnListEvent>) {
        match effect {
            OwnListEffect::Fetch { digest } => {
                self.reading.clear();
                let fetch = |_| async move { Ok(lists::open(&digest).await?) };
                self.fetching.start(fetch, move |source| send.emit(OwnListEvent::Fetched(source)));
            }
            OwnListEffect::Read(source) => {
                self.fetching.clear();
                self.reading.start_job(source, move |summary| send.emit(OwnListEvent::Read(summary)));
            }
            OwnListEffect::StopReading => {
                self.fetching.clear();
                self.reading.clear();
            }
            OwnListEffect::Remember(list) => {
                let stored = lists::remember(list);
                self.remembering.start(|_| async { Ok(stored.await?) }, drop);
            }
        }
    }

    pub fn report(&self) -> WorkReport {
        WorkReport {
            fraction_read: self.reading.fraction(),
            is_stalled: self.reading.problem() == Some(Problem::Stalled),
            storage_problem: self.remembering.problem().filter(|problem| *problem != Problem::Stalled),
        }
    }
}

/// The stored lists, kept up to date with every tab. Nothing is read until `is_wanted`.
#[hook]
pub fn use_catalogue(is_wanted: bool) -> Shared<Catalogue> {
    let listing = use_task_for(is_wanted.then_some(()), |(), _| async { Ok(lists::catalogue().await?) });
    let outdated = listing.clone();
    use_memo((), |()| ChangeListener::new(move || outdated.clear()));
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
