//! The form that every page uses to ask for two words and a dictionary.

mod own_list;
mod saved_lists;
mod summary;

use std::rc::Rc;

use yew::prelude::*;

use super::{
    link::{Link, MOST_LINK_CHARS},
    widgets::{TextField, alert, checkbox, form, group, icon_button, select, submit},
};
use crate::{
    browser::{address, focus, text},
    engine::{List, ListSummary, Problem, Query},
    search::{Field, Rule, Search},
    words::Builtin,
};
use own_list::OwnList;

/// Room left in a link for the step and other settings.
const LINK_MARGIN: usize = 100;

/// How far the user's own list has got.
#[derive(Clone, Default, PartialEq)]
pub enum Reading {
    #[default]
    Empty,
    Busy,
    Done(Rc<ListSummary>),
    Failed(Problem),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The search in force. The form shows it afresh when it or `revision` changes.
    pub query: Query,
    #[prop_or_default]
    pub revision: u32,
    pub action: &'static str,
    pub on_submit: Callback<Query>,
    /// Hears the search as it stands after each edit.
    #[prop_or_default]
    pub on_edit: Callback<Result<Query, Problem>>,
    #[prop_or_default]
    pub problem: Option<Problem>,
    #[prop_or_default]
    pub offers_searches: bool,
    #[prop_or(true)]
    pub offers_rule: bool,
    /// Set at the end of the row.
    #[prop_or_default]
    pub children: Html,
}

pub enum Message {
    From(String),
    To(String),
    Swap,
    Dictionary(usize),
    Rule(bool),
    Search(usize),
    /// With whether the user caused it, rather than a link.
    Reading(Reading, bool),
    Submit,
}

#[derive(Default)]
pub struct QueryForm {
    draft: Query,
    /// `None` is the user's own list.
    builtin: Option<Builtin>,
    reading: Reading,
    /// Submitted, and waiting for the list to be read.
    is_waiting: bool,
    is_edited: bool,
    problem: Option<Problem>,
    submitted: Option<Query>,
}

impl QueryForm {
    fn show(&mut self, query: &Query) {
        self.draft = query.clone();
        self.builtin = if let List::Builtin(builtin) = query.list { Some(builtin) } else { None };
        (self.is_edited, self.is_waiting, self.problem) = (false, false, None);
    }

    /// The search as the form has it now.
    fn resolve(&self) -> Result<Query, Problem> {
        let mut query =
            Query { from: text::fold(&self.draft.from), to: text::fold(&self.draft.to), ..self.draft.clone() };
        query.list = match (self.builtin, &self.reading) {
            (Some(builtin), _) => List::Builtin(builtin),
            (None, Reading::Busy) => return Err(Problem::new("Your list is still being read. Try again in a moment.")),
            (None, Reading::Failed(problem)) => return Err(problem.clone()),
            (None, Reading::Empty) => {
                return Err(Problem::new("Your list is empty. Paste some words, or open a file of them."));
            }
            (None, Reading::Done(summary)) => {
                let fits = |list: &List| {
                    let link = Link::to("learn/mistakes").with_query(&Query { list: list.clone(), ..query.clone() });
                    address::absolute(&link.href()).len() + LINK_MARGIN < MOST_LINK_CHARS
                };
                summary.words.clone().map(List::Words).filter(fits).unwrap_or_else(|| List::Own(summary.digest.clone()))
            }
        };
        Ok(query)
    }

    fn submit(&mut self, props: &Props) {
        self.is_waiting = self.builtin.is_none() && self.reading == Reading::Busy;
        let mut query = match self.resolve() {
            _ if self.is_waiting => return,
            Ok(query) => query,
            Err(problem) => return self.problem = Some(problem),
        };
        // Words avoided on one ladder mean nothing on another.
        if (&query.from, &query.to) != (&props.query.from, &props.query.to) {
            query.avoid.clear();
        }
        (self.is_edited, self.problem, self.submitted) = (false, None, Some(query.clone()));
        focus::put_keyboard_away();
        props.on_submit.emit(query);
    }

    fn take_reading(&mut self, reading: Reading, by_user: bool) {
        if by_user {
            self.builtin = None;
        }
        if let (Reading::Done(summary), true) = (&reading, by_user)
            && let Some((from, to)) = &summary.test_case
        {
            (self.draft.from, self.draft.to, self.draft.rule) = (from.clone(), to.clone(), Rule::LeetCode);
        }
        self.problem =
            if let (Reading::Failed(problem), true) = (&reading, by_user) { Some(problem.clone()) } else { None };
        self.reading = reading;
    }
}

impl Component for QueryForm {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut form = Self::default();
        form.show(&context.props().query);
        form
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        // What the user typed stays as they typed it when it is their own search that comes back.
        if (&props.query, props.revision) != (&old.query, old.revision)
            && self.submitted.take().as_ref() != Some(&props.query)
        {
            self.show(&props.query);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let is_edit = !matches!(message, Message::Submit | Message::Reading(_, false));
        if is_edit {
            (self.is_edited, self.problem) = (true, None);
        }
        match message {
            Message::From(text) => self.draft.from = text,
            Message::To(text) => self.draft.to = text,
            Message::Swap => std::mem::swap(&mut self.draft.from, &mut self.draft.to),
            Message::Dictionary(index) => self.builtin = Builtin::ALL.get(index).copied(),
            Message::Rule(strict) => self.draft.rule = if strict { Rule::LeetCode } else { Rule::Classic },
            Message::Search(index) => self.draft.search = Search::ALL[index],
            Message::Reading(reading, by_user) => self.take_reading(reading, by_user),
            Message::Submit => self.is_waiting = true,
        }
        if is_edit {
            props.on_edit.emit(self.resolve());
        }
        if self.is_waiting {
            self.submit(props);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link, draft) = (context.props(), context.link(), &self.draft);
        let problem = self.problem.as_ref().or(props.problem.as_ref().filter(|_| !self.is_edited));
        let word_field = |id, label, value, field, message: fn(String) -> Message| {
            let is_invalid = problem.is_some_and(|problem| problem.field == Some(field));
            TextField {
                id,
                label,
                value,
                is_invalid,
                class: "word",
                on_input: link.callback(message),
                ..TextField::default()
            }
            .view()
        };
        let [common, standard, large] = Builtin::ALL.map(|list| (list.id(), list.name()));
        let dictionaries = [common, standard, large, ("custom", "Your own list")];
        let searches = Search::ALL.map(|search| (search.id(), search.name()));
        let row = [
            group(
                "ends",
                [
                    word_field("start-word", "Start word", &draft.from, Field::Start, Message::From),
                    icon_button("swap", "Swap the words", Some(link.callback(|()| Message::Swap))),
                    word_field("end-word", "End word", &draft.to, Field::End, Message::To),
                ],
            ),
            select(
                "dictionary",
                "Dictionary",
                &dictionaries,
                self.builtin.map_or(3, |list| list as usize),
                link.callback(Message::Dictionary),
            ),
            if props.offers_searches {
                select("search", "Search", &searches, draft.search as usize, link.callback(Message::Search))
            } else {
                Html::default()
            },
            submit("primary", props.action),
            if props.offers_rule {
                checkbox(
                    "rule",
                    "End word must be in the dictionary",
                    draft.rule == Rule::LeetCode,
                    link.callback(Message::Rule),
                )
            } else {
                Html::default()
            },
            props.children.clone(),
        ];
        html! {
            <section class="query" aria-label="Words and dictionary">
                {form("query-row", row.into_iter().collect(), link.callback(|()| Message::Submit))}
                <OwnList revision={props.revision} list={props.query.list.clone()} is_shown={self.builtin.is_none()} start_word={draft.from.clone()}
                    on_reading={Reporter(link.clone())} />
                {alert(problem.map(|problem| problem.message.as_str()))}
            </section>
        }
    }
}

/// A way back to the form that, unlike a new callback, does not count as a change of properties.
#[derive(Clone)]
pub struct Reporter(html::Scope<QueryForm>);

impl PartialEq for Reporter {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Reporter {
    fn report(&self, reading: Reading, by_user: bool) {
        self.0.send_message(Message::Reading(reading, by_user));
    }
}
