//! The hooks that the pages share, above all those that tie a component to work that takes time.

mod change;
mod listener;
mod shared;
mod task;

pub use change::use_change;
pub use listener::use_window_event;
pub use shared::Shared;
pub use task::{TaskResult, TaskState, use_latest, use_outcome, use_success, use_task};

use yew::prelude::*;

use crate::browser::worker::{self, OutputOf, WorkerRequest};

/// The one way to call the worker. It runs `request` whenever that or `attempt` changes, and cancels the one before.
#[hook]
pub fn use_job<R>(request: Option<R>, attempt: u32) -> TaskState<OutputOf<R>>
where
    R: WorkerRequest,
{
    use_task(request, attempt, |request, on_progress| {
        Box::pin(async move { Ok(worker::run(request, on_progress).await?) })
    })
}
