//! The I/O behind the form's own list: fetching it, reading it and storing it.

use yew::prelude::*;

use super::state::{OwnListEffect, OwnListEvent};
use crate::{
    browser::lists::{self, ListSource},
    engine::ListSummary,
    ui::{
        hooks::{Task, use_task},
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
