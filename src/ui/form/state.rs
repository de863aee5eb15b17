//! The form's reducer. There is no I/O here.

use std::rc::Rc;

use yew::Reducible;

use super::fields::{DictionaryChoice, Fields};
use crate::{
    engine::{List, Query},
    search::Rule,
    ui::{
        hooks::Shared,
        lists::{Origin, OwnListAction, OwnListState},
        problem::Problem,
        route::Route,
    },
    words::Moves,
    words::{
        fold_case,
        reader::{Loss, TestCase},
    },
};

/// How the form stands to the search in force.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Draft {
    #[default]
    Unchanged,
    Changed(Query),
    Incomplete(Problem),
}

#[derive(Clone)]
pub struct FormState {
    /// The search in force.
    pub shown: Query,
    pub fields: Fields,
    pub own: OwnListState,
    /// The digest of the link's own words, once they have been read.
    linked_digest: Option<String>,
    /// The test case that last filled in the fields.
    test_case: Option<TestCase>,
    /// Submitted, and waiting for the list to be read.
    is_waiting: bool,
    /// Why the last submission went nowhere.
    refusal: Option<Problem>,
    /// The last thing that the page must act on.
    pub event: Option<Shared<FormEvent>>,
    /// The characters that a link may take up with a short list in it.
    link_room: usize,
}

pub enum FormEvent {
    Submitted(Query),
    /// The list that the link was waiting for has been given.
    LinkCompleted,
}

pub enum FormAction {
    Show(Query),
    Edit(Fields),
    Own(OwnListAction),
    Submit,
    /// Lets the moves add and drop letters, and submits.
    AllowAddAndDrop,
}

impl FormState {
    pub fn new(query: Query, seed: u32, link_room: usize) -> Self {
        let mut own = OwnListState::new(seed);
        own.follow_link(&query.list);
        Self {
            fields: Fields::of(&query),
            shown: query,
            own,
            linked_digest: None,
            test_case: None,
            is_waiting: false,
            refusal: None,
            event: None,
            link_room,
        }
    }

    pub fn draft(&self) -> Draft {
        match self.query() {
            Ok(query) if query == self.shown.folded() => Draft::Unchanged,
            Ok(query) => Draft::Changed(query),
            Err(problem) => Draft::Incomplete(problem),
        }
    }

    /// What the form itself has to complain of.
    pub fn problem(&self) -> Option<Problem> {
        let has_opened_list = self.uses_own_list() && matches!(self.own.origin, Origin::Opened | Origin::Restored);
        match self.own.loaded() {
            Err(Problem::ListNotRead | Problem::EmptyList) | Ok(_) => self.refusal.clone(),
            Err(problem) if has_opened_list => Some(problem),
            Err(_) => self.refusal.clone(),
        }
    }

    pub fn heavy_loss(&self) -> Option<Loss> {
        if self.uses_own_list() { self.own.loaded().ok()?.summary.report.heavy_loss() } else { None }
    }

    pub fn uses_own_list(&self) -> bool {
        self.fields.dictionary == DictionaryChoice::Own
    }

    /// The search as the form has it now.
    fn query(&self) -> Result<Query, Problem> {
        let shown = self.shown.folded();
        let Fields { from, to, rule, moves, .. } = self.fields.clone();
        let mut query = Query { from, to, rule, moves, ..shown.clone() }.folded();
        // Words avoided on one ladder mean nothing on another.
        if query.from != shown.from || query.to != shown.to {
            query.avoid.clear();
        }
        query.list = match self.fields.dictionary {
            DictionaryChoice::Builtin(list) => List::Builtin(list),
            DictionaryChoice::Own => self.own_list_for(&query)?,
        };
        Ok(query)
    }

    fn own_list_for(&self, query: &Query) -> Result<List, Problem> {
        let link_has_own_list = !matches!(self.shown.list, List::Builtin(_));
        if link_has_own_list && self.own.origin == Origin::Link {
            return Ok(self.shown.list.clone());
        }
        let loaded = self.own.loaded()?;
        if loaded.is(&self.shown.list) || self.holds_linked_list() {
            return Ok(self.shown.list.clone());
        }
        if let Some(words) = loaded.summary.linked_words.clone() {
            let in_link = Query { list: List::Words(words), ..query.clone() };
            // No page has a longer link than this one.
            if Route::mistakes(in_link.clone()).href().len() < self.link_room {
                return Ok(in_link.list);
            }
        }
        Ok(List::Own(loaded.for_link()))
    }

    fn show(&mut self, query: Query) {
        let mut fields = Fields::of(&query);
        // What the user typed stays as they typed it when it is their own search that comes back.
        if fold_case(&self.fields.from) == query.from && fold_case(&self.fields.to) == query.to {
            fields.from = self.fields.from.clone();
            fields.to = self.fields.to.clone();
        }
        self.fields = fields;
        let holds_list = query.list == self.shown.list && self.holds_linked_list();
        if !holds_list {
            self.linked_digest = None;
            self.own.follow_link(&query.list);
        }
        self.own.start_new_draft();
        self.shown = query;
        self.is_waiting = false;
    }

    fn holds_linked_list(&self) -> bool {
        self.own.loaded().is_ok_and(|list| self.linked_digest.as_ref() == Some(&list.summary.digest))
    }

    fn apply_to_own_list(&mut self, action: OwnListAction) {
        match action {
            OwnListAction::Open(_) | OwnListAction::Pick { .. } | OwnListAction::Type { replaces_all: true, .. } => {
                self.fields.dictionary = DictionaryChoice::Own;
                self.test_case = None;
                self.own.apply(action);
            }
            OwnListAction::Read(Ok(_)) => {
                self.own.apply(action);
                self.take_new_list();
            }
            OwnListAction::GoBack => {
                self.is_waiting = false;
                self.own.apply(action);
            }
            _ => self.own.apply(action),
        }
    }

    fn take_new_list(&mut self) {
        let Some(list) = self.own.current.clone() else { return };
        let test_case = list.summary.report.test_case.clone();
        match list.origin {
            Origin::Link => self.linked_digest = Some(list.summary.digest.clone()),
            // The fields are the user's by now, or they have chosen another dictionary while it was read.
            _ if list.origin == Origin::Restored || !self.uses_own_list() => {}
            _ => self.fill_in(test_case.as_ref()),
        }
        self.test_case = test_case.or(self.test_case.take());

        let Some(wanted) = self.own.wanted.clone().filter(|_| self.uses_own_list()) else { return };
        if wanted.digest != list.summary.digest {
            self.is_waiting = false;
            self.refusal = Some(Problem::WrongList(wanted));
        } else if !self.is_waiting && self.draft() == Draft::Unchanged {
            self.event = Some(Shared::new(FormEvent::LinkCompleted));
        }
    }

    /// Only what is new in the test case is taken, so that editing its list leaves the user's changes alone.
    fn fill_in(&mut self, test_case: Option<&TestCase>) {
        let Some(TestCase { start, end }) = test_case else { return };
        let earlier = self.test_case.as_ref();
        if earlier.is_none_or(|earlier| earlier.start != *start) {
            self.fields.from = start.clone();
        }
        if earlier.is_none_or(|earlier| earlier.end != *end) {
            self.fields.to = end.clone();
        }
        if earlier.is_none() {
            self.fields.rule = Rule::LeetCode;
        }
    }

    fn submit_when_ready(&mut self) {
        match self.query() {
            Err(Problem::ListNotRead) => return,
            Err(problem) => self.refusal = Some(problem),
            Ok(query) => self.event = Some(Shared::new(FormEvent::Submitted(query))),
        }
        self.is_waiting = false;
    }
}

impl Reducible for FormState {
    type Action = FormAction;

    fn reduce(self: Rc<Self>, action: FormAction) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.refusal = None;
        match action {
            FormAction::Show(query) => state.show(query),
            FormAction::Edit(fields) => state.fields = fields,
            FormAction::Own(action) => state.apply_to_own_list(action),
            FormAction::Submit => state.is_waiting = true,
            FormAction::AllowAddAndDrop => {
                state.fields.moves = state.fields.moves | Moves::ADD_DROP;
                state.is_waiting = true;
            }
        }
        if state.is_waiting {
            state.submit_when_ready();
        }
        Rc::new(state)
    }
}
