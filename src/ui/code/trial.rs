//! Gets the language ready, and then carries out what the user has asked.

use yew::prelude::*;

use super::{
    findings::Findings,
    judging::{self, TrialOrder, TrialOutcome, sandbox_sentence},
    state::{CodeAction, CodeState, TrialPhase},
};
use crate::{
    browser::sandbox::{self, SandboxError},
    judge::Language,
    ui::{
        hooks::{Shared, TaskState, use_outcome, use_task},
        problem::Problem,
    },
};

/// What the page has to show of the language and the trial.
#[derive(Clone, PartialEq)]
pub enum TrialStatus {
    Nothing,
    Stopped,
    /// `fraction` is how much has been downloaded, while that is going on.
    Working {
        activity: String,
        fraction: Option<f32>,
    },
    /// Trying again may help.
    Failed(String),
    Refused(String),
    /// The form says what is wrong.
    BadInput(Problem),
    Judged(Shared<Findings>),
}

#[hook]
pub fn use_trial(state: &CodeState, dispatch: &Callback<CodeAction>) -> TrialStatus {
    let language = state.language.runnable();
    let wanted = language.filter(|_| state.is_language_chosen);
    let runtime = use_runtime(wanted, state.attempt);
    let is_ready = language.is_none() || runtime.value().is_some_and(|started| started.is_ok());

    let activity = use_state_eq(String::new);
    let on_activity = use_callback(activity.setter(), |text, activity| activity.set(text));
    use_effect_with(state.attempt, {
        let on_activity = on_activity.clone();
        move |_| on_activity.emit("Starting".to_owned())
    });
    let trial = state.trial.clone().filter(|_| is_ready && state.opening.is_none());
    let order = trial.map(|trial| TrialOrder { trial, language, text: state.text(), on_activity });
    let task = use_task(order, state.attempt, |order, on_progress| Box::pin(judging::carry_out(order, on_progress)));
    use_outcome(&task, dispatch.reform(|_| CodeAction::Finish));
    use_outcome(&runtime, {
        let dispatch = dispatch.clone();
        Callback::from(move |outcome: Result<Shared<Result<(), SandboxError>>, _>| {
            if !outcome.is_ok_and(|started| started.is_ok()) {
                dispatch.emit(CodeAction::Finish);
            }
        })
    });

    if state.phase == TrialPhase::Stopped {
        return TrialStatus::Stopped;
    }
    if let Some(status) = wanted.and_then(|language| runtime_status(language, &runtime)) {
        return status;
    }
    match task {
        TaskState::Idle => TrialStatus::Nothing,
        TaskState::Running(_) => TrialStatus::Working { activity: format!("{}…", *activity), fraction: None },
        TaskState::Failed(problem) if problem.may_pass() => TrialStatus::Failed(problem.to_string()),
        TaskState::Failed(problem) => TrialStatus::BadInput(problem),
        TaskState::Done(outcome) => match &*outcome {
            TrialOutcome::Judged(findings) => TrialStatus::Judged(Shared(findings.clone())),
            TrialOutcome::Refused(sentence) => TrialStatus::Refused(sentence.clone()),
        },
    }
}

/// A new `attempt` begins the download again only if it has failed.
#[hook]
fn use_runtime(language: Option<Language>, attempt: u32) -> TaskState<Result<(), SandboxError>> {
    let needs_retry = use_mut_ref(|| false);
    let retries = use_mut_ref(|| 0);
    let retries = use_memo(attempt, |_| {
        *retries.borrow_mut() += u32::from(*needs_retry.borrow());
        *retries.borrow()
    });
    let runtime = use_task(language, *retries, |language, on_progress| {
        Box::pin(async move { Ok(sandbox::prepare(language, on_progress).await) })
    });
    let status = language.and_then(|language| runtime_status(language, &runtime));
    needs_retry.replace(matches!(status, Some(TrialStatus::Failed(_))));
    runtime
}

/// `None` once the language is ready.
fn runtime_status(language: Language, runtime: &TaskState<Result<(), SandboxError>>) -> Option<TrialStatus> {
    if let Some(started) = runtime.value() {
        return started.err().map(|error| TrialStatus::Failed(sandbox_sentence(language, error)));
    }
    let name = language.name();
    Some(match runtime.fraction() {
        _ if runtime.problem().is_some() => TrialStatus::Working {
            activity: format!("{name} is still loading. If that lasts, reload the page."),
            fraction: None,
        },
        Some(fraction) if fraction >= 1.0 => {
            TrialStatus::Working { activity: format!("Starting {name}…"), fraction: None }
        }
        fraction => TrialStatus::Working { activity: format!("Loading {name}…"), fraction },
    })
}
