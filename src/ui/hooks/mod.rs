//! The hooks that the pages share: those that run a state machine, and those that tie it to work that takes time.

mod after_render;
mod change;
mod dropping;
mod job;
mod listener;
mod machine;
mod resumed;
mod shared;
mod task;

pub use after_render::{AfterRender, use_after_render};
pub use change::use_change;
pub use dropping::use_dropped_files;
pub use job::{use_job, use_latest, use_task_for};
pub use listener::{use_followed_links, use_window_event};
pub use machine::{Machine, MachineHandle, use_machine};
pub use resumed::{Resumable, use_resumed_machine};
pub use shared::Shared;
pub use task::{Task, TaskResult, on_success, use_task};
