//! Lets the judge be written as plain steps that `await` the sandbox, although only the page can reach it.

use std::{cell::RefCell, future, rc::Rc, task::Poll};

use super::{
    protocol::{RunnerAnswer, RunnerRequest},
    request::{Language, SandboxOrder, SandboxOutput},
};

/// On top of the runner's own limits, for loading and rewriting the program.
const GRACE_MS: u32 = 2_000;
/// For the request that only loads the program. Pyodide compiles a module such as unittest when it is first imported.
const FIRST_LOAD_GRACE_MS: u32 = 14_000;

#[derive(Default)]
struct Mailbox {
    order: Option<SandboxOrder>,
    output: Option<SandboxOutput>,
}

/// One end is held by the work under way, and a clone by the [`super::Judge`] that polls it.
#[derive(Clone, Default)]
pub struct SandboxLink(Rc<RefCell<Mailbox>>);

impl SandboxLink {
    pub async fn ask(&self, language: Language, request: &RunnerRequest<'_>, activity: &str) -> RunnerAnswer {
        let longest_case = request.cases.iter().map(|case| case.limits.milliseconds).max().unwrap_or(0);
        let before_last_case = if request.cases.len() > 1 { request.milliseconds } else { 0 };
        let grace = if request.cases.is_empty() { FIRST_LOAD_GRACE_MS } else { GRACE_MS };
        self.0.borrow_mut().order = Some(SandboxOrder {
            language,
            request: serde_json::to_string(request).expect("a request has only strings and numbers"),
            time_limit_ms: request.loading.milliseconds + before_last_case + longest_case + grace,
            activity: activity.to_owned(),
        });
        let output = future::poll_fn(|_| self.0.borrow_mut().output.take().map_or(Poll::Pending, Poll::Ready)).await;
        RunnerAnswer::read(&output, request.cases.len())
    }

    pub fn take_order(&self) -> Option<SandboxOrder> {
        self.0.borrow_mut().order.take()
    }

    pub fn deliver(&self, output: SandboxOutput) {
        self.0.borrow_mut().output = Some(output);
    }
}
