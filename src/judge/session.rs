//! The state machine that the page talks to.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

use super::{
    check::check,
    download::test_file,
    printed::read_printed,
    reference::Reference,
    report::JudgeReport,
    request::{JudgeMessage, JudgeReply, JudgeRequest},
    run::run,
    sandbox::SandboxLink,
};

/// Holds the request that is under way.
#[derive(Default)]
pub struct Judge {
    link: SandboxLink,
    work: Option<Pin<Box<dyn Future<Output = JudgeReply>>>>,
}

impl Judge {
    pub fn handle(&mut self, message: JudgeMessage) -> JudgeReply {
        match message {
            JudgeMessage::Start(request) => {
                self.link = SandboxLink::default();
                self.work = Some(Box::pin(serve(request, self.link.clone())));
            }
            JudgeMessage::Resume(output) => self.link.deliver(output),
        }
        let Some(work) = &mut self.work else {
            return JudgeReply::Refused("The run was interrupted. Start it again.".to_owned());
        };
        // The work waits only for the sandbox, whose output comes with the next message, so nothing needs waking.
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => JudgeReply::Ask(self.link.take_order().expect("work waits only after it has asked")),
            Poll::Ready(reply) => {
                self.work = None;
                reply
            }
        }
    }
}

async fn serve(request: JudgeRequest, link: SandboxLink) -> JudgeReply {
    let done = |report: JudgeReport| JudgeReply::Done(Box::new(report));
    match request {
        JudgeRequest::Run { program, input, rule } => match Reference::of_typed(&input, rule) {
            Ok(reference) => done(run(link, program, reference).await),
            Err(error) => JudgeReply::Refused(error.to_string()),
        },
        JudgeRequest::Check { program, rule, english, is_for_mark } => {
            done(check(link, program, rule, &english, is_for_mark).await)
        }
        JudgeRequest::Printed { log, input, rule } => {
            read_printed(&log, &input, rule).map_or_else(JudgeReply::Refused, done)
        }
        JudgeRequest::Tests { format, rule, english, provided } => {
            JudgeReply::File(test_file(format, rule, &english, &provided))
        }
    }
}
