//! The Code page's rules. There is no I/O here.

use gloo::file::File;

use super::{
    judging::{TrialOrder, TrialOutcome, sandbox_sentence},
    opening::{OpenedProgram, OpeningError},
    text::{Origin, ProgramText, Storings},
    trial::{Request, Runtime, Trial},
};
use crate::{
    browser::sandbox::SandboxError,
    engine::Query,
    judge::Language,
    ui::{
        drafts::{DraftError, Drafts},
        earlier_programs::{EarlierProgram, Program},
        form::{FormReport, FormStatus},
        hooks::{Machine, Resumable, Shared},
        problem::Problem,
        route::{CodeLanguage, CodeRoute},
    },
};

#[derive(Clone, PartialEq)]
pub struct CodeState {
    /// The input that was last run, or the link's.
    pub query: Query,
    /// It is shown until the user runs something.
    pub link_problem: Option<Problem>,
    pub text: ProgramText,
    pub earlier: Shared<Vec<EarlierProgram>>,
    pub storage_error: Option<DraftError>,
    pub opening: Opening,
    form: FormReport,
    pub runtime: Runtime,
    pub trial: Trial,
}

/// Of a program's file.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    None,
    Reading,
    Failed(OpeningError),
}

pub enum CodeEvent {
    LinkFollowed(CodeRoute, Option<Problem>),
    LanguageChosen(CodeLanguage),
    /// All that the editor holds.
    ProgramEdited(String),
    /// All that the box for printed words holds.
    LogEdited(String),
    EditedInOtherTab(CodeLanguage, String),
    /// The text on show belongs to another language.
    MovedTo(CodeLanguage),
    MendPressed,
    LinkedKept,
    LinkedDropped,
    DisplacedBroughtBack,
    EarlierPicked(Program),
    EarlierListed(Vec<EarlierProgram>),
    StorageAnswered(Option<DraftError>),
    FileGiven(File),
    FileRead(Result<OpenedProgram, OpeningError>),
    FormChanged(FormReport),
    RunPressed(Query),
    CheckPressed,
    RetryPressed,
    StopPressed,
    LanguageLoaded(Result<(), SandboxError>),
    /// The judge says what it is doing.
    Progressed(String),
    Ended(Result<TrialOutcome, Problem>),
}

pub enum CodeEffect {
    LoadLanguage(Language),
    CancelLoading,
    ReadFile(File),
    CancelReading,
    StartTrial(TrialOrder),
    StopTrial,
    Store(Storings),
    ListEarlier,
    /// See that the draft on show can be read and stored.
    CheckStorage,
    RememberLanguage,
    /// At once, or the next key would store the old text in the place of the new.
    ShowInEditor,
    ShowInForm,
    ReplaceAddress,
    /// For the Code tab to lead back to.
    RememberPlace,
    /// On a phone the outcome is below the fold.
    RevealOutcome,
}

type Effects = Vec<CodeEffect>;

impl CodeState {
    pub fn new(route: CodeRoute, problem: Option<Problem>, drafts: Drafts, last_language: CodeLanguage) -> Self {
        let mut state = Self {
            query: Query::default(),
            link_problem: None,
            text: ProgramText { language: last_language, drafts, origin: Origin::Draft },
            earlier: Shared::new(Vec::new()),
            storage_error: None,
            opening: Opening::None,
            form: FormReport::default(),
            runtime: Runtime::Unwanted,
            trial: Trial::None,
        };
        state.follow_link(route, problem);
        state
    }

    /// The link that opens the page as it is now, in this browser.
    pub fn route(&self) -> CodeRoute {
        CodeRoute {
            query: self.query.clone(),
            language: (self.runtime != Runtime::Unwanted).then_some(self.text.language),
            program: self.text.is_linked().then(|| self.text.shown().to_string()),
        }
    }

    /// The input on which Check has just seen the program fail.
    pub fn failing_query(&self) -> Option<Query> {
        self.trial.findings()?.failing_query()
    }

    /// The input as the form has it now, or the last whole one.
    pub fn form_query(&self) -> &Query {
        self.form.status.query(&self.query).unwrap_or(&self.query)
    }

    fn follow_link(&mut self, route: CodeRoute, problem: Option<Problem>) -> Effects {
        let usual_language = if route.program.is_some() { CodeLanguage::default() } else { self.text.language };
        let language = route.language.unwrap_or(usual_language);
        let is_wanted = route.language.is_some() || self.text.drafts.has_work(language);
        let mut effects = vec![CodeEffect::CancelReading, CodeEffect::ShowInForm];
        if !is_wanted || language != self.text.language {
            effects.extend(self.unload_language());
        }
        self.text.show_draft(language);
        if let Some(program) = route.program {
            self.text.origin = Origin::Link { text: program.into(), is_edited: false };
        }
        self.query = route.query;
        self.link_problem = problem;
        self.opening = Opening::None;
        effects.extend(self.drop_trial());
        if is_wanted {
            effects.extend(self.want_language());
        }
        effects
    }

    /// Whatever was found out about the program before no longer holds.
    fn change_text(&mut self, change: impl FnOnce(&mut ProgramText) -> Storings) -> Effects {
        let language = self.text.language;
        let changed = change(&mut self.text);
        let mut effects = Effects::from_iter(self.drop_trial());
        if self.text.language != language {
            effects.extend(self.unload_language());
        }
        effects.extend(self.want_language());
        if !changed.is_empty() {
            effects.extend([CodeEffect::Store(changed), CodeEffect::RememberLanguage]);
        }
        if self.opening != Opening::Reading {
            self.opening = Opening::None;
        }
        effects
    }

    fn show_draft(&mut self, language: CodeLanguage) -> Effects {
        self.change_text(|text| {
            text.show_draft(language);
            Storings::new()
        })
    }

    fn unload_language(&mut self) -> Option<CodeEffect> {
        let earlier = std::mem::replace(&mut self.runtime, Runtime::Unwanted);
        matches!(earlier, Runtime::Loading(_)).then_some(CodeEffect::CancelLoading)
    }

    fn want_language(&mut self) -> Option<CodeEffect> {
        if self.runtime != Runtime::Unwanted {
            return None;
        }
        let language = self.text.language.runnable();
        self.runtime = language.map_or(Runtime::Ready, Runtime::Loading);
        language.map(CodeEffect::LoadLanguage)
    }

    fn reload_language_if_failed(&mut self) -> Option<CodeEffect> {
        let Runtime::Failed(language, _) = self.runtime else { return None };
        self.runtime = Runtime::Loading(language);
        Some(CodeEffect::LoadLanguage(language))
    }

    fn take_language(&mut self, loaded: Result<(), SandboxError>) -> Option<CodeEffect> {
        let Runtime::Loading(language) = self.runtime else { return None };
        self.runtime = loaded.map_or_else(|error| Runtime::Failed(language, error), |()| Runtime::Ready);
        if let (Err(error), Trial::Waiting(request)) = (loaded, &self.trial) {
            self.trial = Trial::Failed { request: request.clone(), sentence: sandbox_sentence(language, error) };
        }
        self.start_if_ready()
    }

    fn take_file(&mut self, read: Result<OpenedProgram, OpeningError>) -> Effects {
        // Run or Check may have been pressed while the file was read.
        let waiting = self.trial.under_way().cloned();
        self.opening = Opening::None;
        match read {
            Ok(OpenedProgram { language, text: opened }) => {
                let mut effects = self.change_text(|text| {
                    text.replace_draft(Program { language: language.unwrap_or(text.language), text: opened.into() })
                });
                effects.extend(waiting.into_iter().flat_map(|request| self.begin(request)));
                effects
            }
            Err(error) => {
                let effects = match error {
                    OpeningError::OtherLanguage => self.show_draft(CodeLanguage::Other),
                    _ => Effects::from_iter(self.drop_trial()),
                };
                self.opening = Opening::Failed(error);
                effects
            }
        }
    }

    fn begin(&mut self, request: Request) -> Effects {
        // A double click must not start it over.
        if self.trial.under_way() == Some(&request) {
            return Vec::new();
        }
        let mut effects = Effects::from_iter(self.drop_trial());
        self.link_problem = None;
        self.trial = Trial::Waiting(request);
        // A file that is being read will choose the language.
        if self.opening != Opening::Reading {
            effects.extend(self.want_language().or_else(|| self.reload_language_if_failed()));
        }
        effects.extend(self.start_if_ready());
        effects.push(CodeEffect::RevealOutcome);
        effects
    }

    /// What has failed, or has stalled, is begun afresh.
    fn retry(&mut self) -> Effects {
        match (std::mem::replace(&mut self.trial, Trial::None), self.runtime) {
            (Trial::Failed { request, .. } | Trial::Running { request, .. }, _) => self.begin(request),
            (trial, runtime) => {
                self.trial = trial;
                match runtime {
                    Runtime::Loading(language) => vec![CodeEffect::LoadLanguage(language)],
                    _ => Effects::from_iter(self.reload_language_if_failed()),
                }
            }
        }
    }

    fn start_if_ready(&mut self) -> Option<CodeEffect> {
        let Trial::Waiting(request) = self.trial.clone() else { return None };
        if self.runtime != Runtime::Ready || self.opening == Opening::Reading {
            return None;
        }
        self.trial = Trial::Running { request: request.clone(), activity: "Starting".to_owned() };
        let order = TrialOrder { request, language: self.text.language.runnable(), text: self.text.shown() };
        Some(CodeEffect::StartTrial(order))
    }

    fn end_trial(&mut self, outcome: Result<TrialOutcome, Problem>) -> Option<CodeEffect> {
        let request = self.trial.under_way()?.clone();
        self.trial = match outcome {
            Ok(TrialOutcome::Judged(findings)) => Trial::Judged(Shared(findings)),
            Ok(TrialOutcome::Refused(sentence)) => Trial::Refused(sentence),
            Err(problem) if problem.may_pass() => Trial::Failed { request, sentence: problem.to_string() },
            Err(problem) => Trial::BadInput(problem),
        };
        self.trial.findings().map(|_| CodeEffect::RevealOutcome)
    }

    fn drop_trial(&mut self) -> Option<CodeEffect> {
        let earlier = std::mem::replace(&mut self.trial, Trial::None);
        matches!(earlier, Trial::Running { .. }).then_some(CodeEffect::StopTrial)
    }

    fn respond_to(&mut self, event: CodeEvent) -> Effects {
        let mut effects = Effects::new();
        match event {
            CodeEvent::LinkFollowed(route, problem) => effects = self.follow_link(route, problem),
            CodeEvent::LanguageChosen(language) => effects = self.show_draft(language),
            // The box of the language that was left is still on the screen.
            CodeEvent::ProgramEdited(_) if self.text.language.runnable().is_none() => {}
            CodeEvent::LogEdited(_) if self.text.language.runnable().is_some() => {}
            CodeEvent::ProgramEdited(typed) | CodeEvent::LogEdited(typed) => {
                effects = self.change_text(|text| text.edit(typed.into()));
            }
            CodeEvent::EditedInOtherTab(language, typed) => {
                self.text.drafts.set(language, typed.into());
                if language == self.text.language && !self.text.is_linked() {
                    effects.extend(self.drop_trial());
                }
            }
            CodeEvent::MovedTo(language) => effects = self.change_text(|text| text.move_to(language)),
            CodeEvent::MendPressed => effects = self.change_text(ProgramText::mend_characters),
            CodeEvent::LinkedKept => effects = self.change_text(ProgramText::keep_linked),
            CodeEvent::LinkedDropped => effects = self.show_draft(self.text.language),
            CodeEvent::DisplacedBroughtBack => effects = self.change_text(ProgramText::bring_back_displaced),
            CodeEvent::EarlierPicked(program) => effects = self.change_text(|text| text.replace_draft(program)),
            CodeEvent::EarlierListed(programs) => self.earlier = Shared::new(programs),
            CodeEvent::StorageAnswered(error) => self.storage_error = error,
            CodeEvent::FileGiven(file) => {
                self.opening = Opening::Reading;
                effects.extend(self.drop_trial());
                effects.push(CodeEffect::ReadFile(file));
            }
            CodeEvent::FileRead(read) => effects = self.take_file(read),
            // It is not known yet whether the list has changed.
            CodeEvent::FormChanged(FormReport { status: FormStatus::Incomplete(Problem::ListNotRead), .. }) => {}
            CodeEvent::FormChanged(form) => {
                if form.is_edited() && form.status != self.form.status {
                    effects.extend(self.drop_trial());
                }
                self.form = form;
            }
            CodeEvent::RunPressed(query) => {
                self.query = query.clone();
                effects = self.begin(Request::Run(query));
            }
            CodeEvent::CheckPressed => effects = self.begin(Request::Check(self.form_query().rule)),
            CodeEvent::RetryPressed => effects = self.retry(),
            CodeEvent::StopPressed if self.trial.under_way().is_some() => {
                effects.extend(self.drop_trial());
                self.trial = Trial::Stopped;
            }
            // It came too late, and the outcome stays.
            CodeEvent::StopPressed => {}
            CodeEvent::LanguageLoaded(loaded) => effects.extend(self.take_language(loaded)),
            CodeEvent::Progressed(news) => {
                if let Trial::Running { activity, .. } = &mut self.trial {
                    *activity = news;
                }
            }
            CodeEvent::Ended(outcome) => effects.extend(self.end_trial(outcome)),
        }
        effects
    }
}

impl Resumable for CodeState {
    fn take_up(&mut self, left: &Self) {
        if left.trial.findings().is_some() && left.text.program() == self.text.program() && left.query == self.query {
            self.trial = left.trial.clone();
            self.form = left.form.clone();
        }
    }
}

impl Machine for CodeState {
    type Event = CodeEvent;
    type Effect = CodeEffect;

    fn first_effects(&self) -> Effects {
        let mut effects = vec![CodeEffect::CheckStorage, CodeEffect::ListEarlier, CodeEffect::RememberPlace];
        if let Runtime::Loading(language) = self.runtime {
            effects.push(CodeEffect::LoadLanguage(language));
        }
        effects
    }

    fn apply(&mut self, event: CodeEvent) -> Effects {
        let (route, language) = (self.route(), self.text.language);
        let in_editor =
            if let CodeEvent::ProgramEdited(typed) = &event { typed.as_str().into() } else { self.text.shown() };
        let mut effects = self.respond_to(event);
        if self.text.shown() != in_editor || self.text.language != language {
            effects.push(CodeEffect::ShowInEditor);
        }
        if self.text.language != language {
            effects.splice(0..0, [CodeEffect::CheckStorage, CodeEffect::RememberLanguage]);
        }
        if self.route() != route {
            effects.extend([CodeEffect::ReplaceAddress, CodeEffect::RememberPlace]);
        }
        effects
    }
}
