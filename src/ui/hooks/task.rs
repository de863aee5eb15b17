//! Work that finishes later, such as a job or a download. It is called off when its component no longer wants it.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use futures::future::{AbortHandle, abortable};
use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::shared::Shared;
use crate::{
    browser::worker::{self, OnProgress, SILENCE_MS, WorkerRequest},
    ui::problem::Problem,
};

pub type TaskResult<T> = Result<Shared<T>, Problem>;

/// Room for one piece of work at a time. Starting another calls the first off, so its outcome is never heard.
pub struct Task<T>(Rc<Slot<T>>);

struct Slot<T> {
    phase: RefCell<Phase<T>>,
    redraw: UseForceUpdateHandle,
}

enum Phase<T> {
    Idle,
    Running(Run),
    Ended(TaskResult<T>),
}

struct Run {
    progress: Progress,
    stall_timer: Timeout,
    abort: AbortHandle,
}

impl Drop for Run {
    fn drop(&mut self) {
        self.abort.abort();
    }
}

#[derive(Clone, Copy)]
enum Progress {
    /// Only a long job reports any.
    Unknown,
    Fraction(f32),
    Stalled,
}

/// A task that is idle until an event or an effect starts it.
#[hook]
pub fn use_task<T>() -> Task<T>
where
    T: 'static,
{
    let redraw = use_force_update();
    Task(use_memo((), |()| Slot { phase: RefCell::new(Phase::Idle), redraw }))
}

impl<T: 'static> Task<T> {
    pub fn start<F>(&self, work: impl FnOnce(OnProgress) -> F, then: impl FnOnce(TaskResult<T>) + 'static)
    where
        F: Future<Output = Result<T, Problem>> + 'static,
    {
        let slot = Rc::downgrade(&self.0);
        let (future, abort) = abortable(work(progress_reporter(slot.clone())));
        self.0.enter(Phase::Running(Run { progress: Progress::Unknown, stall_timer: stall_timer(&slot), abort }));
        spawn_local(async move {
            if let Ok(result) = future.await
                && let Some(slot) = slot.upgrade()
            {
                let result = result.map(Shared::new);
                slot.enter(Phase::Ended(result.clone()));
                then(result);
            }
        });
    }

    pub fn start_job<R>(&self, request: R, then: impl FnOnce(TaskResult<T>) + 'static)
    where
        R: WorkerRequest<Output = T>,
    {
        self.start(|on_progress| run_job(request, on_progress), then);
    }

    /// Calls the work off, or forgets how it ended.
    pub fn clear(&self) {
        if !self.is_idle() {
            self.0.enter(Phase::Idle);
        }
    }

    /// For *Try again* or *Cancel*. A task that follows its input starts afresh once it is cleared.
    pub fn clearer(&self) -> Callback<()> {
        let task = self.clone();
        Callback::from(move |()| task.clear())
    }

    pub fn is_idle(&self) -> bool {
        matches!(*self.0.phase.borrow(), Phase::Idle)
    }

    pub fn is_running(&self) -> bool {
        matches!(*self.0.phase.borrow(), Phase::Running(_))
    }

    pub fn value(&self) -> Option<Shared<T>> {
        match &*self.0.phase.borrow() {
            Phase::Ended(Ok(value)) => Some(value.clone()),
            _ => None,
        }
    }

    /// Why it failed, or that it has been silent for too long.
    pub fn problem(&self) -> Option<Problem> {
        match &*self.0.phase.borrow() {
            Phase::Running(Run { progress: Progress::Stalled, .. }) => Some(Problem::Stalled),
            Phase::Ended(Err(problem)) => Some(problem.clone()),
            _ => None,
        }
    }

    pub fn fraction(&self) -> Option<f32> {
        match *self.0.phase.borrow() {
            Phase::Running(Run { progress: Progress::Fraction(fraction), .. }) => Some(fraction),
            _ => None,
        }
    }
}

impl<T> Clone for Task<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> Slot<T> {
    fn enter(&self, phase: Phase<T>) {
        self.phase.replace(phase);
        self.redraw.force_update();
    }

    fn change_run(&self, change: impl FnOnce(&mut Run)) {
        if let Phase::Running(run) = &mut *self.phase.borrow_mut() {
            change(run);
        }
        self.redraw.force_update();
    }
}

/// For a task whose failure the component shows by itself, through [`Task::problem`].
pub fn on_success<T: Clone>(then: Callback<T>) -> impl FnOnce(TaskResult<T>) {
    move |result| {
        if let Ok(value) = result {
            then.emit((*value).clone());
        }
    }
}

pub(super) async fn run_job<R: WorkerRequest>(request: R, on_progress: OnProgress) -> Result<R::Output, Problem> {
    Ok(worker::run(request, on_progress).await?)
}

fn progress_reporter<T: 'static>(slot: Weak<Slot<T>>) -> OnProgress {
    Rc::new(move |fraction| {
        let Some(shared) = slot.upgrade() else { return };
        shared.change_run(|run| {
            run.progress = Progress::Fraction(fraction);
            run.stall_timer = stall_timer(&slot);
        });
    })
}

fn stall_timer<T: 'static>(slot: &Weak<Slot<T>>) -> Timeout {
    let slot = slot.clone();
    Timeout::new(SILENCE_MS, move || {
        if let Some(slot) = slot.upgrade() {
            slot.change_run(|run| run.progress = Progress::Stalled);
        }
    })
}
