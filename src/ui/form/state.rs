//! The form's rules. There is no I/O here.

use super::fields::{DictionaryChoice, FieldEdit, Fields};
use crate::{
    browser::{lists::ListSource, worker::WorkerError},
    engine::{List, OwnList, Query},
    search::Rule,
    ui::{
        hooks::Machine,
        lists::{Origin, OwnListEffect, OwnListEvent, OwnListState, WordOrder},
        problem::Problem,
        route::Route,
    },
    words::{
        Casing, Moves,
        reader::{CaseSource, Loss, ReadReport, TestCase},
    },
};

/// How the form stands to the search in force.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum FormStatus {
    #[default]
    Unchanged,
    Changed(Query),
    Incomplete(Problem),
}

impl FormStatus {
    /// The search that the form holds while `shown` is in force. `None` while its list is not ready.
    pub fn query<'a>(&'a self, shown: &'a Query) -> Option<&'a Query> {
        match self {
            Self::Unchanged => Some(shown),
            Self::Changed(query) => Some(query),
            Self::Incomplete(_) => None,
        }
    }
}

/// What a page needs to know of its form between submissions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FormReport {
    pub status: FormStatus,
    /// Much of the user's own list was skipped.
    pub loss: Option<Loss>,
    /// Their list is a Hunspell dictionary without its affix file.
    pub lacks_affixes: bool,
    pub casing: Casing,
    /// They have stopped the reading of the list that the search in force needs.
    pub is_cancelled: bool,
}

impl FormReport {
    pub fn is_edited(&self) -> bool {
        self.status != FormStatus::Unchanged
    }
}

#[derive(Clone)]
pub struct FormState {
    /// The search in force.
    pub shown: Query,
    pub fields: Fields,
    pub own: OwnListState,
    pub linked_list: LinkedList,
    /// The test case that last filled in the fields.
    test_case: Option<TestCase>,
    submission: Submission,
    /// The characters that a link may take up with a short list in it.
    link_room: usize,
}

/// What has become of the list that the search in force names.
#[derive(Clone, PartialEq)]
pub enum LinkedList {
    NotRead,
    Read {
        digest: String,
    },
    /// This browser lacks it, so the user is asked for its file.
    Missing(OwnList),
}

#[derive(Clone, PartialEq)]
enum Submission {
    None,
    /// For the list to be read.
    Waiting,
    Refused(Problem),
}

pub enum FormEvent {
    /// This search is now the one in force.
    Shown(Query),
    Edited(FieldEdit),
    Own(OwnListEvent),
    Submitted,
    /// The page has stopped waiting for the list of the search in force.
    SearchCancelled,
    /// The user has taken up the offer to search with moves that add and drop letters.
    AllowedAddAndDrop,
}

#[derive(PartialEq)]
pub enum FormEffect {
    Own(OwnListEffect),
    /// Store what has not been searched yet, and tell the page how the form stands.
    Report,
    Submit(Query),
    /// The list that the link was waiting for has been given.
    ReopenLink,
}

type Effects = Vec<FormEffect>;

impl FormState {
    pub fn new(query: Query, seed: u32, link_room: usize, order: WordOrder) -> Self {
        let mut own = OwnListState::new(seed, order);
        own.follow_link(&query.list);
        Self {
            fields: Fields::of(&query),
            shown: query,
            own,
            linked_list: LinkedList::NotRead,
            test_case: None,
            submission: Submission::None,
            link_room,
        }
    }

    pub fn status(&self) -> FormStatus {
        match self.query() {
            Ok(query) if query == self.shown.folded() => FormStatus::Unchanged,
            Ok(query) => FormStatus::Changed(query),
            Err(problem) => FormStatus::Incomplete(problem),
        }
    }

    pub fn report(&self) -> FormReport {
        FormReport {
            status: self.status(),
            loss: self.own_report().and_then(ReadReport::heavy_loss),
            lacks_affixes: self.own_report().is_some_and(|report| report.lacks_affixes),
            casing: self.casing(),
            is_cancelled: self.own.is_link_cancelled(),
        }
    }

    /// What the form itself has to complain of.
    pub fn problem(&self) -> Option<Problem> {
        let has_opened_list =
            self.uses_own_list() && matches!(self.own.origin(), Some(Origin::Opened | Origin::Restored));
        let refusal = if let Submission::Refused(problem) = &self.submission { Some(problem.clone()) } else { None };
        match self.own.loaded() {
            Err(Problem::ListNotRead | Problem::EmptyList) | Ok(_) => refusal,
            Err(problem) if has_opened_list => Some(problem),
            Err(_) => refusal,
        }
    }

    fn own_report(&self) -> Option<&ReadReport> {
        Some(&self.own.loaded().ok().filter(|_| self.uses_own_list())?.summary.report)
    }

    pub fn uses_own_list(&self) -> bool {
        self.fields.dictionary == DictionaryChoice::Own
    }

    fn casing(&self) -> Casing {
        self.own_report().map(|report| report.casing).unwrap_or_default()
    }

    /// The search as the form has it now.
    fn query(&self) -> Result<Query, Problem> {
        let shown = self.shown.folded();
        let Fields { from, to, rule, moves, .. } = self.fields.clone();
        let [from, to] = [from, to].map(|word| self.casing().settle(&word).into_owned());
        // A list of one's own spells as any other such list does, so one with no words stands in for it at first.
        let list = match self.fields.dictionary {
            DictionaryChoice::Builtin(list) => List::Builtin(list),
            DictionaryChoice::Own => List::Words(String::new()),
        };
        let mut query = Query { from, to, list, rule, moves, ..shown.clone() }.folded();
        // Words avoided on one ladder mean nothing on another.
        if query.from != shown.from || query.to != shown.to {
            query.avoid.clear();
        }
        if self.uses_own_list() {
            query.list = self.own_list_for(&query)?;
        }
        Ok(query)
    }

    fn own_list_for(&self, query: &Query) -> Result<List, Problem> {
        let link_has_own_list = self.shown.list.builtin().is_none();
        if link_has_own_list && self.own.origin() == Some(Origin::Link) {
            return Ok(self.shown.list.clone());
        }
        let loaded = self.own.loaded()?;
        if loaded.is(&self.shown.list, self.own.order) || self.holds_linked_list() {
            return Ok(self.shown.list.clone());
        }
        if let Some(words) = loaded.linked_words(self.own.order).cloned() {
            let in_link = Query { list: List::Words(words), ..query.clone() };
            // No page has a longer link than this one.
            if Route::mistakes(in_link.clone()).href().len() < self.link_room {
                return Ok(in_link.list);
            }
        }
        Ok(List::Own(loaded.for_link()))
    }

    fn show(&mut self, query: Query) -> Effects {
        let mut fields = Fields::of(&query);
        // What the user typed stays as they typed it when it is their own search that comes back.
        if query.list.spell(&self.fields.from) == query.from && query.list.spell(&self.fields.to) == query.to {
            fields.from = self.fields.from.clone();
            fields.to = self.fields.to.clone();
        }
        self.fields = fields;
        self.submission = Submission::None;
        let holds_list = query.list == self.shown.list && self.holds_linked_list();
        self.shown = query;
        self.own.start_new_version();
        if holds_list {
            return Vec::new();
        }
        self.linked_list = LinkedList::NotRead;
        self.own.follow_link(&self.shown.list).into_iter().map(FormEffect::Own).collect()
    }

    fn holds_linked_list(&self) -> bool {
        let LinkedList::Read { digest } = &self.linked_list else { return false };
        // A digest says nothing of the order of the words.
        let may_be_reordered = self.own.order == WordOrder::AsGiven && self.own.origin() != Some(Origin::Link);
        !may_be_reordered && self.own.loaded().is_ok_and(|list| list.summary.digest == *digest)
    }

    fn apply_to_own_list(&mut self, mut event: OwnListEvent) -> Effects {
        match &mut event {
            OwnListEvent::Opened(sources) => {
                sources.iter_mut().for_each(|source| self.read_as_the_link_says(source));
                self.turn_to_new_list();
            }
            OwnListEvent::Picked { .. } | OwnListEvent::Typed { replaces_all: true, .. } => self.turn_to_new_list(),
            OwnListEvent::WentBack => self.submission = Submission::None,
            _ => {}
        }
        let has_read_list = matches!(event, OwnListEvent::Read(Ok(_)));
        let mut effects: Effects = self.own.apply(event).into_iter().map(FormEffect::Own).collect();
        if let Err(Problem::Worker(WorkerError::MissingList(list))) = self.own.loaded() {
            self.linked_list = LinkedList::Missing(list);
        }
        if has_read_list {
            effects.extend(self.take_new_list());
        }
        effects
    }

    fn turn_to_new_list(&mut self) {
        self.fields.dictionary = DictionaryChoice::Own;
        self.test_case = None;
    }

    /// The link to a missing list says how its file was read.
    fn read_as_the_link_says(&self, source: &mut ListSource) {
        if let LinkedList::Missing(OwnList { file: Some(facts), .. }) = &self.linked_list
            && (source.file_name.as_ref() == Some(&facts.name) || source.content.size() == facts.bytes)
        {
            source.layout = facts.layout.clone();
            source.encoding = facts.encoding.clone();
        }
    }

    fn take_new_list(&mut self) -> Option<FormEffect> {
        let list = self.own.current.clone()?;
        let test_case = list.summary.report.test_case.clone();
        match list.origin {
            Origin::Link => self.linked_list = LinkedList::Read { digest: list.summary.digest.clone() },
            // The fields are the user's by now, or they have chosen another dictionary while it was read.
            _ if list.origin == Origin::Restored || !self.uses_own_list() => {}
            _ => self.fill_in(test_case.as_ref()),
        }
        self.test_case = test_case.or(self.test_case.take());

        let LinkedList::Missing(wanted) = &self.linked_list else { return None };
        if self.uses_own_list() && wanted.digest != list.summary.digest {
            self.submission = Submission::Refused(Problem::WrongList(wanted.clone()));
        }
        (self.submission == Submission::None && self.status() == FormStatus::Unchanged)
            .then_some(FormEffect::ReopenLink)
    }

    /// Only what is new in the test case is taken, so that editing its list leaves the user's changes alone.
    fn fill_in(&mut self, test_case: Option<&TestCase>) {
        let Some(TestCase { start, end, source }) = test_case else { return };
        let earlier = self.test_case.as_ref();
        if earlier.is_none_or(|earlier| earlier.start != *start) {
            self.fields.from = start.clone();
        }
        if earlier.is_none_or(|earlier| earlier.end != *end) {
            self.fields.to = end.clone();
        }
        match source {
            _ if earlier.is_some_and(|earlier| earlier.source == *source) => {}
            CaseSource::LeetCode => self.fields.rule = Rule::LeetCode,
            CaseSource::Classic => self.fields.rule = Rule::Classic,
            CaseSource::Unknown => {}
        }
    }

    fn submit_when_ready(&mut self) -> Effects {
        match self.query() {
            Err(Problem::ListNotRead) => Vec::new(),
            Err(problem) => {
                self.submission = Submission::Refused(problem);
                Vec::new()
            }
            Ok(query) => {
                let mut effects = self.show(query.clone());
                effects.push(FormEffect::Submit(query));
                effects
            }
        }
    }
}

impl Machine for FormState {
    type Event = FormEvent;
    type Effect = FormEffect;

    fn first_effects(&self) -> Effects {
        vec![FormEffect::Own(self.own.work()), FormEffect::Report]
    }

    fn apply(&mut self, event: FormEvent) -> Effects {
        if matches!(self.submission, Submission::Refused(_)) {
            self.submission = Submission::None;
        }
        let mut effects = Vec::new();
        match event {
            FormEvent::Shown(query) => effects = self.show(query),
            FormEvent::Edited(edit) => self.fields.apply(edit),
            FormEvent::Own(event) => effects = self.apply_to_own_list(event),
            FormEvent::Submitted => self.submission = Submission::Waiting,
            FormEvent::SearchCancelled if self.own.origin() == Some(Origin::Link) => {
                effects = self.apply_to_own_list(OwnListEvent::WentBack);
            }
            FormEvent::SearchCancelled => {}
            FormEvent::AllowedAddAndDrop => {
                self.fields.moves = self.fields.moves | Moves::ADD_DROP;
                self.submission = Submission::Waiting;
            }
        }
        if self.submission == Submission::Waiting {
            effects.extend(self.submit_when_ready());
        }
        // The page must know how the form stands before it is asked to search.
        effects.insert(0, FormEffect::Report);
        effects
    }
}
