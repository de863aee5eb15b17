//! Work whose outcome is only shown, and so can simply follow what a component is drawing.

use yew::prelude::*;

use super::{
    listener::use_followed_links,
    shared::Shared,
    task::{Task, run_job, use_task},
};
use crate::{
    browser::worker::{OnProgress, WorkerRequest},
    ui::problem::Problem,
};

/// Has the worker answer `request`, as [`use_task_for`] does any other work.
#[hook]
pub fn use_job<R>(request: Option<R>) -> Task<R::Output>
where
    R: WorkerRequest,
{
    use_task_for(request, run_job)
}

/// Starts `work` whenever `input` changes or the task is cleared. With no input, nothing runs.
#[hook]
pub fn use_task_for<I, T, F>(input: Option<I>, work: fn(I, OnProgress) -> F) -> Task<T>
where
    I: Clone + PartialEq + 'static,
    T: 'static,
    F: Future<Output = Result<T, Problem>> + 'static,
{
    let task = use_task();
    let input = use_memo(input, |input| {
        task.clear();
        input.clone()
    });
    if let Some(input) = input.as_ref().as_ref().filter(|_| task.is_idle()) {
        task.start(|on_progress| work(input.clone(), on_progress), drop);
    }
    // Following a link gives work that has failed another try. That is all that most "Try again" buttons do.
    let retried = task.clone();
    use_followed_links(move |_| {
        if retried.problem().is_some() {
            retried.clear();
        }
    });
    task
}

/// The last value that a task gave, even if that was for an earlier input. Showing it meanwhile avoids a flicker.
#[hook]
pub fn use_latest<T>(task: &Task<T>) -> Option<Shared<T>>
where
    T: 'static,
{
    let latest = use_mut_ref(|| None);
    if let Some(value) = task.value() {
        latest.replace(Some(value));
    }
    latest.borrow().clone()
}
