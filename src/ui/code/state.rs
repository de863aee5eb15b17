//! The Code page's reducer. There is no I/O here.

use std::rc::Rc;

use gloo::file::File;
use yew::Reducible;

use super::{
    drafts::{Drafts, starter},
    opening::{OpenedProgram, OpeningError},
};
use crate::{
    engine::Query,
    search::Rule,
    ui::{
        form::{Draft, FormReport},
        hooks::Shared,
        route::{CodeLanguage, CodeRoute},
    },
};

#[derive(Clone)]
pub struct CodeState {
    /// The input that was last run, or the link's.
    pub query: Query,
    pub language: CodeLanguage,
    drafts: Drafts,
    /// The link's program, with any edits. While there is one, the draft is left alone.
    pub linked: Option<Rc<str>>,
    /// The draft that the last file or link took the place of.
    pub displaced: Option<Rc<str>>,
    /// The drafts that the last change was to, which the page must store.
    pub changed: Shared<Vec<CodeLanguage>>,
    /// Python is a large download, so it waits for a sign that it is wanted.
    pub is_language_chosen: bool,
    pub opening: Option<Shared<File>>,
    pub opening_error: Option<OpeningError>,
    form: FormReport,
    pub trial: Option<Trial>,
    pub phase: TrialPhase,
    /// Since the last link was followed.
    pub has_tried: bool,
    /// Counts the trials, since the same one can be asked for again.
    pub attempt: u32,
}

/// What the user has asked to be done with the program.
#[derive(Clone, Debug, PartialEq)]
pub enum Trial {
    Run { query: Query, list_text: Rc<str> },
    Check(Rule),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialPhase {
    Idle,
    Busy,
    Stopped,
}

pub enum CodeAction {
    FollowLink(CodeRoute),
    Choose(CodeLanguage),
    Edit(String),
    EditedInOtherTab(CodeLanguage, String),
    /// The text on show belongs to another language.
    MoveTo(CodeLanguage),
    Open(File),
    Opened(Result<OpenedProgram, OpeningError>),
    KeepLinked,
    DropLinked,
    BringBackDisplaced,
    Form(FormReport),
    Run(Query),
    Check,
    Retry,
    Finish,
    Stop,
}

impl CodeState {
    pub fn new(route: CodeRoute, drafts: Drafts, last_language: CodeLanguage) -> Self {
        let mut state = Self {
            query: Query::default(),
            language: last_language,
            drafts,
            linked: None,
            displaced: None,
            changed: Shared::new(Vec::new()),
            is_language_chosen: false,
            opening: None,
            opening_error: None,
            form: FormReport::default(),
            trial: None,
            phase: TrialPhase::Idle,
            has_tried: false,
            attempt: 0,
        };
        state.follow_link(route);
        state
    }

    /// What the editor shows.
    pub fn text(&self) -> Rc<str> {
        self.linked.clone().unwrap_or_else(|| self.drafts.get(self.language))
    }

    pub fn draft(&self, language: CodeLanguage) -> Rc<str> {
        self.drafts.get(language)
    }

    /// The link that opens the page as it is now, in this browser.
    pub fn route(&self) -> CodeRoute {
        CodeRoute {
            query: self.query.clone(),
            language: self.is_language_chosen.then_some(self.language),
            program: self.linked.as_deref().map(str::to_owned),
        }
    }

    /// The input as the form has it now, or the last whole one.
    pub fn form_query(&self) -> &Query {
        match &self.form.draft {
            Draft::Changed(query) => query,
            Draft::Unchanged | Draft::Incomplete(_) => &self.query,
        }
    }

    fn follow_link(&mut self, route: CodeRoute) {
        let usual_language = if route.program.is_some() { CodeLanguage::default() } else { self.language };
        self.choose(route.language.unwrap_or(usual_language));
        self.is_language_chosen = route.language.is_some() || self.drafts.has_work(self.language);
        self.has_tried = false;
        self.query = route.query;
        self.linked = route.program.map(Rc::from);
        self.opening = None;
    }

    fn choose(&mut self, language: CodeLanguage) {
        self.language = language;
        self.is_language_chosen = true;
        self.linked = None;
        self.displaced = None;
        self.opening_error = None;
        self.drop_trial();
    }

    fn drop_trial(&mut self) {
        self.trial = None;
        self.phase = TrialPhase::Idle;
    }

    fn set_draft(&mut self, text: Rc<str>) {
        self.drafts.set(self.language, text);
        self.changed = Shared::new(vec![self.language]);
    }

    fn edit(&mut self, text: Rc<str>) {
        self.is_language_chosen = true;
        self.opening_error = None;
        self.drop_trial();
        match self.linked {
            Some(_) => self.linked = Some(text),
            None => self.set_draft(text),
        }
    }

    fn replace_draft(&mut self, language: CodeLanguage, text: Rc<str>) {
        let earlier = self.drafts.get(language);
        self.choose(language);
        if self.drafts.has_work(language) && earlier != text {
            self.displaced = Some(earlier);
        }
        self.set_draft(text);
    }

    fn move_to(&mut self, language: CodeLanguage) {
        let text = self.text();
        let left = self.language;
        if self.linked.is_some() {
            self.choose(language);
            self.linked = Some(text);
            return;
        }
        self.replace_draft(language, text);
        self.drafts.set(left, starter(left).into());
        self.changed = Shared::new(vec![language, left]);
    }

    fn take_file(&mut self, read: Result<OpenedProgram, OpeningError>) {
        self.opening = None;
        match read {
            Ok(program) => {
                // Run or Check may have been pressed while the file was read.
                let waiting = self.trial.take();
                self.replace_draft(program.language.unwrap_or(self.language), program.text.into());
                if let Some(trial) = waiting {
                    self.begin(trial);
                }
            }
            Err(error) => {
                if error == OpeningError::OtherLanguage {
                    self.choose(CodeLanguage::Other);
                }
                self.drop_trial();
                self.opening_error = Some(error);
            }
        }
    }

    fn take_form(&mut self, form: FormReport) {
        if form.draft != Draft::Unchanged && form.draft != self.form.draft {
            self.drop_trial();
        }
        self.form = form;
    }

    fn begin(&mut self, trial: Trial) {
        // A double click must not start it over.
        if self.phase == TrialPhase::Busy && self.trial.as_ref() == Some(&trial) {
            return;
        }
        // A file that is being read will choose the language.
        self.is_language_chosen |= self.opening.is_none();
        self.has_tried = true;
        self.trial = Some(trial);
        self.phase = TrialPhase::Busy;
        self.attempt += 1;
    }

    fn apply(&mut self, action: CodeAction) {
        match action {
            CodeAction::FollowLink(route) => self.follow_link(route),
            CodeAction::Choose(language) => self.choose(language),
            CodeAction::Edit(text) => self.edit(text.into()),
            CodeAction::EditedInOtherTab(language, text) => {
                self.drafts.set(language, text.into());
                if language == self.language && self.linked.is_none() {
                    self.drop_trial();
                }
            }
            CodeAction::MoveTo(language) => self.move_to(language),
            CodeAction::Open(file) => {
                self.drop_trial();
                self.opening = Some(Shared::new(file));
            }
            CodeAction::Opened(read) => self.take_file(read),
            CodeAction::KeepLinked => self.replace_draft(self.language, self.text()),
            CodeAction::DropLinked => self.choose(self.language),
            CodeAction::BringBackDisplaced => {
                if let Some(text) = self.displaced.take() {
                    self.replace_draft(self.language, text);
                }
            }
            CodeAction::Form(form) => self.take_form(form),
            CodeAction::Run(query) => {
                self.query = query.clone();
                self.begin(Trial::Run { query, list_text: self.form.list_text.clone() });
            }
            CodeAction::Check => self.begin(Trial::Check(self.form_query().rule)),
            CodeAction::Retry => self.attempt += 1,
            CodeAction::Finish => self.phase = TrialPhase::Idle,
            CodeAction::Stop => {
                self.trial = None;
                self.phase = TrialPhase::Stopped;
            }
        }
    }
}

impl Reducible for CodeState {
    type Action = CodeAction;

    fn reduce(self: Rc<Self>, action: CodeAction) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(action);
        Rc::new(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_draft_and_link(program: Option<&str>) -> CodeState {
        let mut drafts = Drafts::default();
        drafts.set(CodeLanguage::Python, "mine".into());
        let route = CodeRoute { program: program.map(str::to_owned), ..CodeRoute::default() };
        CodeState::new(route, drafts, CodeLanguage::Python)
    }

    #[test]
    fn a_linked_program_neither_runs_nor_touches_the_draft_until_asked() {
        let mut state = with_draft_and_link(Some("theirs"));
        state.apply(CodeAction::Edit("theirs, edited".into()));
        assert_eq!(state.trial, None);
        assert!(state.changed.is_empty());
        assert_eq!(&*state.draft(CodeLanguage::Python), "mine");
        state.apply(CodeAction::KeepLinked);
        assert_eq!(&*state.draft(CodeLanguage::Python), "theirs, edited");
        state.apply(CodeAction::BringBackDisplaced);
        assert_eq!(&*state.text(), "mine");
    }

    #[test]
    fn a_second_press_changes_nothing_and_an_edit_drops_the_trial() {
        let mut state = with_draft_and_link(None);
        state.apply(CodeAction::Check);
        state.apply(CodeAction::Check);
        assert_eq!(state.attempt, 1);
        state.apply(CodeAction::Edit("changed".into()));
        assert_eq!(state.trial, None);
    }
}
