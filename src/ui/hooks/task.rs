//! Work that finishes later, such as a job or a download. It is called off when its component no longer wants it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Shared;
use crate::{
    browser::worker::{OnProgress, SILENCE_MS},
    ui::problem::Problem,
};

pub type TaskResult<T> = Result<Shared<T>, Problem>;

pub enum TaskState<T> {
    Idle,
    Running(Progress),
    Done(Shared<T>),
    Failed(Problem),
}

#[derive(Clone, Copy, Default)]
pub enum Progress {
    /// Only a long job reports any.
    #[default]
    Unknown,
    Fraction(f32),
    Stalled,
}

impl<T> TaskState<T> {
    pub fn value(&self) -> Option<Shared<T>> {
        self.outcome()?.ok()
    }

    pub fn problem(&self) -> Option<Problem> {
        match self {
            Self::Running(Progress::Stalled) => Some(Problem::Stalled),
            _ => self.outcome()?.err(),
        }
    }

    pub fn fraction(&self) -> Option<f32> {
        match self {
            Self::Running(Progress::Fraction(fraction)) => Some(*fraction),
            _ => None,
        }
    }

    fn outcome(&self) -> Option<TaskResult<T>> {
        match self {
            Self::Idle | Self::Running(_) => None,
            Self::Done(value) => Some(Ok(value.clone())),
            Self::Failed(problem) => Some(Err(problem.clone())),
        }
    }
}

/// Starts `work` on `input` whenever that or `attempt` changes. With no input, nothing runs.
#[hook]
pub fn use_task<I, T>(
    input: Option<I>,
    attempt: u32,
    work: fn(I, OnProgress) -> LocalBoxFuture<'static, Result<T, Problem>>,
) -> TaskState<T>
where
    I: Clone + PartialEq + 'static,
    T: 'static,
{
    let redraw = use_force_update();
    let task = use_memo((input, attempt), |(input, _)| {
        let input = input.clone()?;
        Some(Task::start(|on_progress| work(input, on_progress), redraw))
    });
    match &*task {
        Some(task) => task.state(),
        None => TaskState::Idle,
    }
}

/// Calls `then` once each time that a task ends.
#[hook]
pub fn use_outcome<T>(state: &TaskState<T>, then: Callback<TaskResult<T>>)
where
    T: 'static,
{
    use_effect_with(state.outcome(), move |outcome| {
        if let Some(outcome) = outcome {
            then.emit(outcome.clone());
        }
    });
}

/// Calls `then` once each time that a task succeeds.
#[hook]
pub fn use_success<T>(state: &TaskState<T>, then: Callback<Shared<T>>)
where
    T: 'static,
{
    use_effect_with(state.value(), move |value| {
        if let Some(value) = value {
            then.emit(value.clone());
        }
    });
}

/// The last value that a task gave, even if that was for an earlier input. Showing it meanwhile avoids a flicker.
#[hook]
pub fn use_latest<T>(state: &TaskState<T>) -> Option<Shared<T>>
where
    T: 'static,
{
    let latest = use_mut_ref(|| None);
    if let Some(value) = state.value() {
        latest.replace(Some(value));
    }
    latest.borrow().clone()
}

struct Task<T> {
    outcome: Rc<RefCell<Option<TaskResult<T>>>>,
    watch: Rc<ProgressWatch>,
    abort: AbortHandle,
}

impl<T: 'static> Task<T> {
    fn start(
        work: impl FnOnce(OnProgress) -> LocalBoxFuture<'static, Result<T, Problem>>,
        redraw: UseForceUpdateHandle,
    ) -> Self {
        let watch = ProgressWatch::start(redraw);
        let outcome = Rc::new(RefCell::new(None));
        let (future, abort) = abortable(work(watch.reporter()));
        let task = Self { outcome: Rc::clone(&outcome), watch: Rc::clone(&watch), abort };
        spawn_local(async move {
            if let Ok(result) = future.await {
                outcome.replace(Some(result.map(Shared::new)));
                watch.finish();
            }
        });
        task
    }

    fn state(&self) -> TaskState<T> {
        match self.outcome.borrow().clone() {
            None => TaskState::Running(self.watch.progress.get()),
            Some(Ok(value)) => TaskState::Done(value),
            Some(Err(problem)) => TaskState::Failed(problem),
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.abort.abort();
    }
}

/// Keeps a task's progress, and notices when there has been none for too long.
struct ProgressWatch {
    progress: Cell<Progress>,
    stall_timer: Cell<Option<Timeout>>,
    redraw: UseForceUpdateHandle,
}

impl ProgressWatch {
    fn start(redraw: UseForceUpdateHandle) -> Rc<Self> {
        let watch = Rc::new(Self { progress: Cell::default(), stall_timer: Cell::default(), redraw });
        watch.restart_timer();
        watch
    }

    fn reporter(self: &Rc<Self>) -> OnProgress {
        let watch = Rc::downgrade(self);
        Rc::new(move |fraction| {
            if let Some(watch) = watch.upgrade() {
                watch.restart_timer();
                watch.show(Progress::Fraction(fraction));
            }
        })
    }

    fn restart_timer(self: &Rc<Self>) {
        let watch = Rc::downgrade(self);
        let timer = Timeout::new(SILENCE_MS, move || {
            if let Some(watch) = watch.upgrade() {
                watch.show(Progress::Stalled);
            }
        });
        self.stall_timer.set(Some(timer));
    }

    fn show(&self, progress: Progress) {
        self.progress.set(progress);
        self.redraw.force_update();
    }

    fn finish(&self) {
        self.stall_timer.set(None);
        self.redraw.force_update();
    }
}
