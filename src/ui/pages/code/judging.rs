//! Carries messages between the judge, in the worker, and the sandbox.

use std::rc::Rc;

use futures::future::try_join;
use yew::Callback;

use super::{findings::Findings, trial::Request};
use crate::{
    browser::{
        download,
        sandbox::{SandboxError, SandboxLease, provided_libraries},
        worker::{self, OnProgress, WorkerError},
    },
    engine::{MOST_INPUT_WORDS, MakeInput},
    judge::{EnglishTexts, JudgeMessage, JudgeReply, JudgeRequest, Language, LearnerProgram, TestFile, TestFormat},
    search::Rule,
    ui::problem::Problem,
    wording::grouped,
};

/// A worker that is restarted forgets the request under way, which then begins again.
const MOST_BEGINNINGS: usize = 3;

pub struct TrialOrder {
    pub request: Request,
    /// With none, `text` is what a program printed.
    pub language: Option<Language>,
    pub text: Rc<str>,
}

#[derive(Clone)]
pub enum TrialOutcome {
    Judged(Rc<Findings>),
    /// A sentence for an alert.
    Refused(String),
}

/// `on_activity` hears what the judge is doing.
pub async fn carry_out(
    order: TrialOrder,
    on_activity: Callback<String>,
    on_progress: OnProgress,
) -> Result<TrialOutcome, Problem> {
    let request = match request_for(&order, &on_progress).await? {
        Ok(request) => request,
        Err(refusal) => return Ok(TrialOutcome::Refused(refusal)),
    };
    for _ in 0..MOST_BEGINNINGS {
        if let Some(outcome) = converse(request.clone(), &order, &on_activity, &on_progress).await? {
            return Ok(outcome);
        }
    }
    Err(WorkerError::Stopped.into())
}

async fn request_for(order: &TrialOrder, on_progress: &OnProgress) -> Result<Result<JudgeRequest, String>, Problem> {
    let program = order.language.map(|language| LearnerProgram { language, source: order.text.to_string() });
    match (&order.request, program) {
        (Request::Check(rule) | Request::Mark(rule), Some(program)) => {
            let is_for_mark = matches!(order.request, Request::Mark(_));
            Ok(Ok(JudgeRequest::Check { program, rule: *rule, english: english().await?, is_for_mark }))
        }
        (Request::Check(_) | Request::Mark(_), None) => Ok(Err("Check needs a program that can run here.".to_owned())),
        (Request::Run(query), program) => {
            let Some(input) = worker::run(MakeInput(query.clone()), Rc::clone(on_progress)).await? else {
                let most = grouped(MOST_INPUT_WORDS);
                return Ok(Err(format!("This list has over {most} words of that length. Give Run a shorter one.")));
            };
            Ok(Ok(match program {
                Some(program) => JudgeRequest::Run { program, input, rule: query.rule },
                None => JudgeRequest::Printed { log: order.text.to_string(), input, rule: query.rule },
            }))
        }
    }
}

/// `None` when the judge forgot the request midway.
async fn converse(
    request: JudgeRequest,
    order: &TrialOrder,
    on_activity: &Callback<String>,
    on_progress: &OnProgress,
) -> Result<Option<TrialOutcome>, Problem> {
    let mut reply = send(JudgeMessage::Start(request), on_progress).await?;
    if let JudgeReply::Refused(sentence) = reply {
        return Ok(Some(TrialOutcome::Refused(sentence)));
    }
    if let Some(language) = order.language {
        let cannot_run = |error| Ok(Some(TrialOutcome::Refused(sandbox_sentence(language, error))));
        let sandbox = match SandboxLease::take(language) {
            Ok(sandbox) => sandbox,
            Err(error) => return cannot_run(error),
        };
        while let JudgeReply::Ask(sandbox_order) = &reply {
            on_activity.emit(sandbox_order.activity.clone());
            match worker::with_heartbeat(on_progress, 0.0, sandbox.carry_out(sandbox_order)).await {
                Ok(output) => reply = send(JudgeMessage::Resume(output), on_progress).await?,
                Err(error) => return cannot_run(error),
            }
        }
    }
    match reply {
        JudgeReply::Done(report) => Ok(Some(TrialOutcome::Judged(Rc::new(Findings::new(*report))))),
        _ => Ok(None),
    }
}

async fn send(message: JudgeMessage, on_progress: &OnProgress) -> Result<JudgeReply, WorkerError> {
    worker::run(message, Rc::clone(on_progress)).await
}

async fn english() -> Result<EnglishTexts, WorkerError> {
    let short_path = EnglishTexts::SHORT_FILE.path();
    let long_path = EnglishTexts::LONG_FILE.path();
    match try_join(download::data_file(&short_path), download::data_file(&long_path)).await {
        Ok((short, long)) => Ok(EnglishTexts { short, long }),
        Err(_) => Err(WorkerError::DictionaryDownload),
    }
}

pub async fn test_file(format: TestFormat, rule: Rule, on_progress: OnProgress) -> Result<TestFile, Problem> {
    let provided = match format {
        TestFormat::JavaScript => provided_libraries().await.map_err(|_| WorkerError::DictionaryDownload)?,
        _ => String::new(),
    };
    let request = JudgeRequest::Tests { format, rule, english: english().await?, provided };
    match send(JudgeMessage::Start(request), &on_progress).await? {
        JudgeReply::File(file) => Ok(file),
        _ => Err(WorkerError::Stopped.into()),
    }
}

pub fn sandbox_sentence(language: Language, error: SandboxError) -> String {
    let name = language.name();
    match error {
        SandboxError::Download => format!("The files that run {name} did not download. Check your connection."),
        SandboxError::Start => {
            format!("{name} could not start. It needs Chrome 112, Firefox 121 or Safari 16.4, and some free memory.")
        }
    }
}
