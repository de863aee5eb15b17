//! The form's own list, from the moment it is given until it has been read. There is no I/O here.

use std::rc::Rc;

use super::{
    incoming::{Incoming, Phase},
    loaded::{LoadedList, Origin, WordOrder},
};
use crate::{
    browser::{
        lists::{ListContent, ListSource, NewList},
        worker::WorkerError,
    },
    engine::{JobError, List, ListSummary, fits_in_text_box},
    ui::{
        hooks::{Shared, TaskResult},
        problem::Problem,
    },
    words::reader::{FileKind, ListLayout, ReadError, check_file},
};

#[derive(Clone, Default, PartialEq)]
pub struct OwnListState {
    /// What the box shows.
    pub text: Rc<str>,
    /// The last list that was read. It stays while another is tried, so that a wrong file loses nothing.
    pub current: Option<Shared<LoadedList>>,
    pub incoming: Option<Incoming>,
    /// The user's own list, after a link has taken its place.
    pub displaced: Option<Shared<LoadedList>>,
    pub order: WordOrder,
    /// While this stays the same, each stored version of the text replaces the one before.
    typing_id: u32,
}

pub enum OwnListEvent {
    /// With `replaces_all`, nothing of the earlier text is left, so this is a new list.
    Typed {
        text: String,
        replaces_all: bool,
    },
    /// One file, or the two of a Hunspell dictionary.
    Opened(Vec<ListSource>),
    Picked {
        digest: String,
    },
    LayoutChosen(LayoutChoice),
    EncodingChosen(Option<String>),
    /// It looked like a maze or a graph, and the user says that it is not.
    ReadAsWords,
    /// The user has stopped the reading, or left a list that failed, for the one before.
    WentBack,
    BroughtBackDisplaced,
    Retried,
    /// This list has been kept, or has taken the place of the kept one that it was edited from.
    Kept(Shared<LoadedList>),
    Fetched(TaskResult<ListSource>),
    Read(TaskResult<ListSummary>),
}

pub enum LayoutChoice {
    Whole(ListLayout),
    Column(usize),
    HasHeader(bool),
}

/// Each of the first three calls off whatever was being fetched or read.
#[derive(PartialEq)]
pub enum OwnListEffect {
    Fetch {
        digest: String,
    },
    Read(ListSource),
    StopReading,
    /// Store it among the recent lists.
    Remember(NewList),
}

type Effects = Vec<OwnListEffect>;

impl OwnListState {
    /// The seed keeps what is typed here apart from what is typed in other tabs.
    pub fn new(seed: u32, order: WordOrder) -> Self {
        Self { typing_id: seed, order, ..Self::default() }
    }

    /// The list to search, or why there is none.
    pub fn loaded(&self) -> Result<&LoadedList, Problem> {
        match (self.phase(), &self.current) {
            (Some(Phase::Failed { problem, .. }), _) => Err(problem.clone()),
            (Some(_), _) => Err(Problem::ListNotRead),
            (None, None) => Err(Problem::EmptyList),
            (None, Some(list)) if list.summary.count() == 0 && list.summary.report.test_case.is_none() => {
                let skipped = list.summary.report.skipped.last().cloned();
                Err(WorkerError::Job(JobError::NoWords { skipped }).into())
            }
            (None, Some(list)) => Ok(list),
        }
    }

    pub fn phase(&self) -> Option<&Phase> {
        self.incoming.as_ref().map(|incoming| &incoming.phase)
    }

    /// This and the next two are of the list that was asked for last.
    pub fn origin(&self) -> Option<Origin> {
        self.incoming.as_ref().map(|incoming| incoming.origin).or(self.current.as_ref().map(|list| list.origin))
    }

    pub fn source(&self) -> Option<&ListSource> {
        match &self.incoming {
            Some(incoming) => incoming.source(),
            None => self.current.as_ref().map(|list| &list.source),
        }
    }

    pub fn edited_from(&self) -> Option<String> {
        match &self.incoming {
            Some(incoming) => incoming.edited_from.clone(),
            None => self.current.as_ref()?.edited_from.clone(),
        }
    }

    /// The layout in which the current list is being read again. The controls show it, and the next choice adds to it.
    pub fn pending_layout(&self) -> Option<ListLayout> {
        match &self.incoming {
            Some(Incoming { phase: Phase::Reading(source), edited_from: Some(_), .. }) => source.layout.clone(),
            _ => None,
        }
    }

    pub fn is_editable(&self) -> bool {
        self.current.as_ref().is_none_or(|list| list.summary.is_editable)
    }

    /// The list of the search in force was being read, and the user has stopped that.
    pub fn is_link_cancelled(&self) -> bool {
        self.origin() == Some(Origin::Link) && self.loaded().is_err_and(|problem| problem == Problem::ReadingCancelled)
    }

    /// The work that the incoming list is waiting for.
    pub fn work(&self) -> OwnListEffect {
        match self.phase() {
            Some(Phase::Fetching(list)) => OwnListEffect::Fetch { digest: list.digest.clone() },
            Some(Phase::Reading(source)) => OwnListEffect::Read(source.clone()),
            Some(Phase::Failed { .. }) | None => OwnListEffect::StopReading,
        }
    }

    /// Shows the list of the search in force, unless that is on show already.
    pub fn follow_link(&mut self, list: &List) -> Effects {
        if let Some(current) = self.current.clone().filter(|current| current.is(list, self.order)) {
            return self.show(current);
        }
        let (phase, text) = match list {
            List::Builtin(_) if self.origin() == Some(Origin::Link) && self.current.is_none() => return self.clear(),
            List::Builtin(_) => return Vec::new(),
            List::Own(own) => (Phase::Fetching(own.clone()), String::new()),
            List::Words(words) => {
                let text = words.replace(',', " ");
                (Phase::Reading(ListSource { layout: Some(ListLayout::Separated), ..ListSource::typed(&text) }), text)
            }
        };
        let users_list = self.current.take().filter(|current| current.origin != Origin::Link);
        self.displaced = users_list.or(self.displaced.take());
        // Words that came later, once read, would land in the middle of whatever is typed meanwhile.
        self.text = text.into();
        self.begin(Origin::Link, phase)
    }

    /// Puts back what the form held before a reload.
    pub fn restore(&mut self, phase: Phase, edited_from: Option<String>) {
        if let Phase::Reading(ListSource { content: ListContent::Text(text), .. }) = &phase {
            self.text = Rc::clone(text);
        }
        self.incoming = Some(Incoming { origin: Origin::Restored, edited_from, phase });
    }

    pub fn apply(&mut self, event: OwnListEvent) -> Effects {
        match event {
            OwnListEvent::Typed { text, replaces_all } => self.take_text(&text, replaces_all),
            OwnListEvent::Opened(sources) => self.open(sources),
            OwnListEvent::Picked { digest } => self.begin(Origin::Opened, Phase::fetching(digest)),
            OwnListEvent::LayoutChosen(choice) => self.choose_layout(choice),
            OwnListEvent::EncodingChosen(encoding) => self.read_again(|source| source.encoding = encoding),
            OwnListEvent::ReadAsWords => self.read_again(|source| source.layout = Some(ListLayout::Separated)),
            OwnListEvent::WentBack => match self.current.clone() {
                Some(current) => self.show(current),
                None => self.go_on(Phase::Failed { problem: Problem::ReadingCancelled, source: None }),
            },
            OwnListEvent::BroughtBackDisplaced => self.displaced.take().map_or_else(Vec::new, |list| self.show(list)),
            OwnListEvent::Retried => match self.source().cloned() {
                Some(source) => self.go_on(Phase::Reading(source)),
                None => vec![self.work()],
            },
            OwnListEvent::Kept(list) => self.note_kept(&list),
            OwnListEvent::Fetched(source) => self.take_fetched(source),
            OwnListEvent::Read(summary) => self.take_reading(summary),
        }
    }

    /// The text as it stands is worth storing for good: later typing must not replace it.
    pub fn start_new_version(&mut self) {
        self.typing_id = self.typing_id.wrapping_add(1);
    }

    /// Starts on a list that is not an edit of the one before.
    fn begin(&mut self, origin: Origin, phase: Phase) -> Effects {
        self.start_new_version();
        self.wait_for(Incoming { origin, edited_from: None, phase })
    }

    fn wait_for(&mut self, incoming: Incoming) -> Effects {
        self.incoming = Some(incoming);
        vec![self.work()]
    }

    /// Takes the incoming list, if there is one, to its next phase.
    fn go_on(&mut self, phase: Phase) -> Effects {
        self.incoming.take().map_or_else(Vec::new, |incoming| self.wait_for(Incoming { phase, ..incoming }))
    }

    fn clear(&mut self) -> Effects {
        *self = Self { displaced: self.displaced.take(), ..Self::new(self.typing_id, self.order) };
        self.start_new_version();
        vec![OwnListEffect::StopReading]
    }

    fn show(&mut self, list: Shared<LoadedList>) -> Effects {
        // A text box gives every line end back as a line feed.
        self.text = list.summary.text.replace("\r\n", "\n").replace('\r', "\n").into();
        self.incoming = None;
        let mut effects = vec![OwnListEffect::StopReading];
        if self.current.replace(list.clone()) != Some(list.clone()) && list.is_worth_storing() {
            effects.push(OwnListEffect::Remember(list.for_storage(list.default_name())));
        }
        effects
    }

    fn take_text(&mut self, text: &str, replaces_all: bool) -> Effects {
        let is_blank = text.trim().is_empty();
        let stop = if replaces_all || is_blank { self.clear() } else { Vec::new() };
        let fits = fits_in_text_box(text);
        if fits {
            self.text = text.into();
        }
        if is_blank {
            return stop;
        }
        let mut source = ListSource::typed(text);
        // An edit is read afresh, unless the user chose its layout. A link's words were never read by the user's choice.
        if let Some(current) = self.current.as_ref().filter(|current| !current.is_bare_words()) {
            source.file_name = current.source.file_name.clone();
            source.layout = self.pending_layout().or_else(|| current.chosen_layout());
        }
        let edited_from = self.current.as_ref().map(|current| current.original_key()).or(self.edited_from());
        // A text that is too long for the box is read like a file, and only its top is shown.
        let origin = if fits { Origin::Typed } else { Origin::Opened };
        self.wait_for(Incoming { origin, edited_from, phase: Phase::Reading(source) })
    }

    fn open(&mut self, sources: Vec<ListSource>) -> Effects {
        let is_affixes = |source: &ListSource| source.kind() == FileKind::HunspellAffixes;
        let (mut affixes, mut lists): (Vec<_>, Vec<_>) = sources.into_iter().partition(is_affixes);
        if affixes.len() > 1 || lists.len() > 1 {
            return self.begin(Origin::Opened, Phase::Failed { problem: Problem::SeveralFiles, source: None });
        }
        // The two files of a Hunspell dictionary may come one after the other, in either order.
        let earlier = self.source().cloned();
        let lacks_affixes = self.loaded().is_ok_and(|list| list.summary.report.lacks_affixes);
        let has_dictionary = earlier.as_ref().zip(affixes.first()).is_some_and(|(earlier, affixes)| {
            earlier.is_dictionary_of(affixes) || (lacks_affixes && earlier.kind() != FileKind::Hunspell)
        });
        let source = match (lists.pop(), affixes.pop(), earlier.filter(is_affixes)) {
            (Some(list), Some(affixes), _) => list.with_affixes(&affixes),
            (Some(list), None, Some(affixes)) if list.is_dictionary_of(&affixes) => list.with_affixes(&affixes),
            (None, Some(affixes), _) if has_dictionary => {
                return self.read_again(|source| *source = source.with_affixes(&affixes));
            }
            (Some(source), ..) | (None, Some(source), _) => source,
            (None, None, _) => return Vec::new(),
        };
        let phase = match check_file(source.file_name.as_deref().unwrap_or(""), source.content.size()) {
            Ok(()) => Phase::Reading(source),
            Err(error @ ReadError::AffixesAlone) => Phase::Failed { problem: error.into(), source: Some(source) },
            Err(error) => Phase::Failed { problem: error.into(), source: None },
        };
        self.begin(Origin::Opened, phase)
    }

    fn choose_layout(&mut self, choice: LayoutChoice) -> Effects {
        // The choice was made on the current list, so it means nothing for another that has been asked for since.
        let is_replaced = self.incoming.as_ref().is_some_and(|incoming| incoming.edited_from.is_none());
        let Some(current) = self.current.as_ref().filter(|_| !is_replaced) else { return Vec::new() };
        let before = self.pending_layout().unwrap_or_else(|| current.summary.report.layout.clone());
        let layout = match choice {
            LayoutChoice::Whole(layout) => layout,
            LayoutChoice::Column(column) => before.with_column(column),
            LayoutChoice::HasHeader(has_header) => before.with_header(has_header),
        };
        self.read_again(|source| source.layout = Some(layout))
    }

    fn read_again(&mut self, change: impl FnOnce(&mut ListSource)) -> Effects {
        let Some(source) = self.source() else { return Vec::new() };
        let mut source = ListSource { stored_as: None, ..source.clone() };
        change(&mut source);
        let edited_from = match &self.incoming {
            Some(incoming) => incoming.edited_from.clone(),
            None => self.current.as_ref().map(|current| current.original_key()),
        };
        self.wait_for(Incoming { origin: Origin::Opened, edited_from, phase: Phase::Reading(source) })
    }

    /// Typing may have gone on while the list was stored. Those changes are now edits of what was kept.
    fn note_kept(&mut self, kept: &LoadedList) -> Effects {
        let original = Some(kept.original_key());
        let kept_key = Some(kept.key().to_owned());
        if let Some(incoming) = self.incoming.as_mut().filter(|incoming| incoming.edited_from == original) {
            incoming.edited_from = kept_key.clone();
        }
        if let Some(current) = self.current.as_mut().filter(|current| Some(current.original_key()) == original) {
            let edited_from = kept_key.filter(|key| key != current.key());
            *current = Shared::new(LoadedList { edited_from, ..(**current).clone() });
        }
        Vec::new()
    }

    fn take_fetched(&mut self, source: TaskResult<ListSource>) -> Effects {
        let Some(Incoming { origin, phase: Phase::Fetching(list), .. }) = self.incoming.clone() else {
            return Vec::new();
        };
        match (source, origin, self.current.clone()) {
            (Ok(source), ..) => self.go_on(Phase::Reading((*source).clone())),
            (Err(_), Origin::Link, Some(bare_words)) => self.show(bare_words),
            (Err(_), Origin::Link, None) => {
                self.go_on(Phase::Failed { problem: WorkerError::MissingList(list).into(), source: None })
            }
            (Err(problem), ..) => self.go_on(Phase::Failed { problem, source: None }),
        }
    }

    fn take_reading(&mut self, summary: TaskResult<ListSummary>) -> Effects {
        let Some(Incoming { origin, edited_from, phase: Phase::Reading(source) }) = self.incoming.clone() else {
            return Vec::new();
        };
        let summary = match summary {
            Ok(summary) => summary,
            Err(problem) => return self.go_on(Phase::Failed { problem, source: Some(source) }),
        };
        let list = Shared::new(LoadedList { source, summary, origin, edited_from, typing_id: self.typing_id });
        let mut effects = self.show(list.clone());
        // A link has the words alone. If they were given in this browser, storage has the sheet or the text as it was.
        if list.is_bare_words() && self.order == WordOrder::Sorted {
            let phase = Phase::fetching(list.summary.digest.clone());
            effects.extend(self.wait_for(Incoming { origin, edited_from: None, phase }));
        }
        effects
    }
}
