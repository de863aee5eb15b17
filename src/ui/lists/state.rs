//! The form's own list, from the moment it is given until it has been read. There is no I/O here.

use std::rc::Rc;

use super::loaded::{LoadedList, Origin};
use crate::{
    browser::{
        lists::{ListContent, ListSource},
        worker::WorkerError,
    },
    engine::{JobError, List, ListSummary, OwnList, fits_in_text_box},
    ui::{
        hooks::{Shared, TaskResult},
        problem::Problem,
    },
    words::reader::{ListLayout, check_file},
};

#[derive(Clone, Default, PartialEq)]
pub struct OwnListState {
    /// What the box shows.
    pub text: Rc<str>,
    /// The last list that was read. It stays while another is tried, so that a wrong file loses nothing.
    pub current: Option<Shared<LoadedList>>,
    pub activity: Activity,
    /// Of the list that was asked for last.
    pub origin: Origin,
    /// The user's own list, after a link has taken its place.
    pub displaced: Option<Shared<LoadedList>>,
    /// The list that the link names and this browser lacks.
    pub wanted: Option<OwnList>,
    /// The key that the list had before it was edited.
    pub edited_from: Option<String>,
    /// What is being read is not an edit of the current list.
    is_another_list: bool,
    /// Counts the times that the same reading was asked for again.
    pub attempts: u32,
    /// While this stays the same, each stored version of the text replaces the one before.
    draft_id: u32,
}

#[derive(Clone, Default, PartialEq)]
pub enum Activity {
    #[default]
    Idle,
    Fetching(OwnList),
    Reading(ListSource),
    Failed {
        problem: Problem,
        source: Option<ListSource>,
    },
}

pub enum OwnListAction {
    /// With `replaces_all`, nothing of the earlier text is left, so this is a new list.
    Type {
        text: String,
        replaces_all: bool,
    },
    Open(ListSource),
    Pick {
        digest: String,
    },
    SetLayout(ListLayout),
    SetEncoding(Option<String>),
    /// Stop reading, or leave a list that failed, and use the one before.
    GoBack,
    BringBackDisplaced,
    Retry,
    Kept,
    Fetched(TaskResult<ListSource>),
    Read(TaskResult<ListSummary>),
}

impl OwnListState {
    /// The seed keeps this form's drafts apart from those of other tabs.
    pub fn new(seed: u32) -> Self {
        Self { draft_id: seed, ..Self::default() }
    }

    /// The list to search, or why there is none.
    pub fn loaded(&self) -> Result<&LoadedList, Problem> {
        match (&self.activity, &self.current) {
            (Activity::Fetching(_) | Activity::Reading(_), _) => Err(Problem::ListNotRead),
            (Activity::Failed { problem, .. }, _) => Err(problem.clone()),
            (Activity::Idle, None) => Err(Problem::EmptyList),
            (Activity::Idle, Some(list)) if list.summary.count() == 0 && list.summary.report.test_case.is_none() => {
                let skipped = list.summary.report.skipped.last().cloned();
                Err(WorkerError::Job(JobError::NoWords { skipped }).into())
            }
            (Activity::Idle, Some(list)) => Ok(list),
        }
    }

    /// What is being read or has failed, or else the source of the current list.
    pub fn source(&self) -> Option<&ListSource> {
        match &self.activity {
            Activity::Fetching(_) => None,
            Activity::Reading(source) => Some(source),
            Activity::Failed { source, .. } => source.as_ref(),
            Activity::Idle => self.current.as_ref().map(|list| &list.source),
        }
    }

    /// The layout in which the current list is being read again. The controls show it, and the next choice adds to it.
    pub fn pending_layout(&self) -> Option<ListLayout> {
        match &self.activity {
            Activity::Reading(source) if !self.is_another_list => source.layout.clone(),
            _ => None,
        }
    }

    pub fn is_editable(&self) -> bool {
        self.current.as_ref().is_none_or(|list| list.summary.is_editable)
    }

    /// The text as it stands is worth storing for good: later typing must not replace it.
    pub fn start_new_draft(&mut self) {
        self.draft_id = self.draft_id.wrapping_add(1);
    }

    /// Shows the list of the search in force, unless that is on show already.
    pub fn follow_link(&mut self, list: &List) {
        self.wanted = None;
        if let Some(current) = self.current.clone().filter(|current| current.is(list)) {
            return self.show(current);
        }
        let activity = match list {
            List::Builtin(_) if self.origin == Origin::Link && self.current.is_none() => Activity::Idle,
            List::Builtin(_) => return,
            List::Own(own) => Activity::Fetching(own.clone()),
            List::Words(words) => {
                let source = ListSource::typed(&words.replace(',', " "));
                Activity::Reading(ListSource { layout: Some(ListLayout::Separated), ..source })
            }
        };
        let users_list = self.current.take().filter(|current| current.origin != Origin::Link);
        self.displaced = users_list.or(self.displaced.take());
        self.begin(Origin::Link, activity);
        // Words that came later, once read, would land in the middle of whatever is typed meanwhile.
        self.text = match self.source().map(|source| &source.content) {
            Some(ListContent::Text(text)) => Rc::clone(text),
            _ => "".into(),
        };
    }

    /// Puts back what the form held before a reload.
    pub fn restore(&mut self, source: ListSource) {
        if let ListContent::Text(text) = &source.content {
            self.text = Rc::clone(text);
        }
        self.begin(Origin::Restored, Activity::Reading(source));
    }

    pub fn restore_stored(&mut self, digest: String) {
        self.begin(Origin::Restored, Activity::Fetching(OwnList { digest, file: None }));
    }

    pub fn apply(&mut self, action: OwnListAction) {
        match action {
            OwnListAction::Type { text, replaces_all } => self.take_text(&text, replaces_all),
            OwnListAction::Open(source) => self.open(source),
            OwnListAction::Pick { digest } => {
                self.begin(Origin::Opened, Activity::Fetching(OwnList { digest, file: None }))
            }
            OwnListAction::SetLayout(layout) => self.read_again(|source| source.layout = Some(layout)),
            OwnListAction::SetEncoding(encoding) => self.read_again(|source| source.encoding = encoding),
            OwnListAction::GoBack => match self.current.clone() {
                Some(current) => self.show(current),
                None => self.activity = Activity::Failed { problem: Problem::ReadingCancelled, source: None },
            },
            OwnListAction::BringBackDisplaced => {
                if let Some(displaced) = self.displaced.take() {
                    self.edited_from = None;
                    self.show(displaced);
                }
            }
            OwnListAction::Retry => {
                self.attempts += 1;
                if let Some(source) = self.source() {
                    self.activity = Activity::Reading(source.clone());
                }
            }
            OwnListAction::Kept => self.edited_from = None,
            OwnListAction::Fetched(source) => self.take_fetched(source),
            OwnListAction::Read(outcome) => self.take_reading(outcome),
        }
    }

    /// Starts on a list that is not an edit of the one before.
    fn begin(&mut self, origin: Origin, activity: Activity) {
        self.origin = origin;
        self.activity = activity;
        self.is_another_list = true;
        self.start_new_draft();
    }

    fn show(&mut self, list: Shared<LoadedList>) {
        // A text box gives every line end back as a line feed.
        self.text = list.summary.text.replace("\r\n", "\n").replace('\r', "\n").into();
        self.origin = list.origin;
        self.activity = Activity::Idle;
        self.is_another_list = false;
        self.current = Some(list);
    }

    fn take_text(&mut self, text: &str, replaces_all: bool) {
        let mut source = ListSource::typed(text);
        if replaces_all || text.trim().is_empty() {
            self.current = None;
            self.edited_from = None;
            self.begin(Origin::Typed, Activity::Idle);
        } else if let Some(current) = &self.current {
            // An edit is read as the list was. A link's words were never read by the user's choice.
            if current.origin != Origin::Link || current.source.stored_as.is_some() {
                source.file_name = current.source.file_name.clone();
                source.layout = self.pending_layout().or_else(|| current.source.layout.clone());
            }
            self.is_another_list = false;
            self.edited_from.get_or_insert_with(|| current.key().to_owned());
        }
        self.origin = Origin::Typed;
        if !text.trim().is_empty() {
            self.activity = Activity::Reading(source);
        }
        if fits_in_text_box(text) {
            self.text = text.into();
        } else {
            // It is read like a file, and only its top is shown.
            self.origin = Origin::Opened;
        }
    }

    fn open(&mut self, mut source: ListSource) {
        if let Err(error) = check_file(source.file_name.as_deref().unwrap_or(""), source.content.size()) {
            return self.begin(Origin::Opened, Activity::Failed { problem: error.into(), source: None });
        }
        // The link says how its file was read.
        if let Some(facts) = self.wanted.as_ref().and_then(|wanted| wanted.file.as_ref())
            && (source.file_name.as_ref() == Some(&facts.name) || source.content.size() == facts.bytes)
        {
            source.layout = facts.layout.clone();
            source.encoding = facts.encoding.clone();
        }
        self.begin(Origin::Opened, Activity::Reading(source));
    }

    fn read_again(&mut self, change: impl FnOnce(&mut ListSource)) {
        let Some(source) = self.source() else { return };
        let mut source = ListSource { stored_as: None, ..source.clone() };
        change(&mut source);
        if let (Activity::Idle, Some(current)) = (&self.activity, &self.current) {
            self.edited_from.get_or_insert_with(|| current.key().to_owned());
        }
        self.origin = Origin::Opened;
        self.activity = Activity::Reading(source);
    }

    fn take_fetched(&mut self, source: TaskResult<ListSource>) {
        let Activity::Fetching(list) = self.activity.clone() else { return };
        self.activity = match source {
            Ok(source) => Activity::Reading((*source).clone()),
            Err(_) if self.origin == Origin::Link && self.current.is_some() => Activity::Idle,
            Err(_) if self.origin == Origin::Link => {
                self.wanted = Some(list.clone());
                Activity::Failed { problem: WorkerError::MissingList(list).into(), source: None }
            }
            Err(problem) => Activity::Failed { problem, source: None },
        };
    }

    fn take_reading(&mut self, outcome: TaskResult<ListSummary>) {
        let Activity::Reading(source) = self.activity.clone() else { return };
        let summary = match outcome {
            Ok(summary) => summary,
            Err(problem) => return self.activity = Activity::Failed { problem, source: Some(source) },
        };
        if self.is_another_list && self.origin != Origin::Restored {
            self.edited_from = None;
        }
        let draft_id = Some(self.draft_id);
        let is_bare_words = self.origin == Origin::Link && source.stored_as.is_none();
        let digest = summary.digest.clone();
        self.show(Shared::new(LoadedList { source, summary, origin: self.origin, draft_id }));
        // A link has the words alone. If they were given in this browser, storage has the sheet or the text as it was.
        if is_bare_words {
            self.activity = Activity::Fetching(OwnList { digest, file: None });
        }
    }
}
