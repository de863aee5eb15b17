//! Lets the judge be written as plain steps that `await` the sandbox, although only the page can reach it.

use std::{cell::RefCell, future, rc::Rc, task::Poll};

use super::{
    protocol::{RunnerAnswer, RunnerOrder},
    request::{SandboxOrder, SandboxOutput},
};

/// On top of the runner's own limits.
const CALL_GRACE_MS: u32 = 2_500;
/// Pyodide compiles a module such as unittest when it is first imported.
const LOAD_MS: u32 = 15_000;

#[derive(Default)]
struct Mailbox {
    order: Option<SandboxOrder>,
    output: Option<SandboxOutput>,
}

/// One end is held by the work under way, and a clone by the [`super::Judge`] that polls it.
#[derive(Clone, Default)]
pub struct SandboxLink(Rc<RefCell<Mailbox>>);

impl SandboxLink {
    pub async fn ask(&self, order: RunnerOrder<'_>, activity: &str) -> RunnerAnswer {
        let (time_limit_ms, case_count) = match order {
            RunnerOrder::Load(_) => (LOAD_MS, 0),
            RunnerOrder::Call(call) => {
                let longest_case = call.cases.iter().map(|case| case.limits.milliseconds).max().unwrap_or(0);
                let before_last_case = if call.cases.len() > 1 { call.milliseconds } else { 0 };
                (before_last_case + longest_case + CALL_GRACE_MS, call.cases.len())
            }
        };
        let request = serde_json::to_string(&order).expect("an order has only strings and numbers");
        self.0.borrow_mut().order = Some(SandboxOrder { request, time_limit_ms, activity: activity.to_owned() });
        let output = future::poll_fn(|_| self.0.borrow_mut().output.take().map_or(Poll::Pending, Poll::Ready)).await;
        RunnerAnswer::read(&output, case_count)
    }

    pub fn take_order(&self) -> Option<SandboxOrder> {
        self.0.borrow_mut().order.take()
    }

    pub fn deliver(&self, output: SandboxOutput) {
        self.0.borrow_mut().output = Some(output);
    }
}
