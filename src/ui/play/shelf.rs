//! The ways to another puzzle: an endless one, or any two words.

use yew::prelude::*;

use crate::{
    browser::{address, client, clock, page},
    engine::{List, MakePuzzle, Problem, Query},
    puzzle::Grade,
    ui::{
        form::QueryForm,
        link::Link,
        widgets::{button, disclosure, group, note, select},
    },
    words::Builtin,
};

const LENGTHS: [(&str, &str); 4] = [("3", "3 letters"), ("4", "4 letters"), ("5", "5 letters"), ("6", "6 letters")];

fn open(query: Query) {
    address::go(&Link::to("play").with_query(&query).href());
    page::window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn open_new_puzzle(length: usize, grade: Grade, on_problem: Callback<Problem>) {
    let job = MakePuzzle { length: length.clamp(3, 6), grade, seed: clock::random_seed() };
    client::ask(&job, move |made| made.map_or_else(|problem| on_problem.emit(problem), open));
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The puzzle in play, unless it is a daily one.
    pub own: Option<Query>,
    pub visit: u32,
}

pub enum Message {
    Length(usize),
    Grade(usize),
    Make,
    Failed(Problem),
    Form(bool),
}

pub struct Shelf {
    length: usize,
    grade: usize,
    shows_form: bool,
    problem: Option<Problem>,
}

impl Component for Shelf {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        // A long list may be one that this browser has yet to be given.
        let shows_form = context.props().own.as_ref().is_some_and(|query| matches!(query.list, List::Own(_)));
        Self { length: 1, grade: 0, shows_form, problem: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.problem = None;
        match message {
            Message::Length(index) => self.length = index,
            Message::Grade(index) => self.grade = index,
            Message::Form(open) => self.shows_form = open,
            Message::Make => {
                open_new_puzzle(self.length + 3, Grade::ALL[self.grade], context.link().callback(Message::Failed))
            }
            Message::Failed(problem) => self.problem = Some(problem),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let query = props.own.clone().unwrap_or_else(|| Query::new("", "", List::Builtin(Builtin::Large)));
        let form = html! {
            <div class="stack">
                {note("Stuck in another game? Give the word you are on and the end word, and take one hint without seeing the answer.")}
                <QueryForm {query} revision={props.visit} action="Play" offers_rule=false on_submit={open} />
            </div>
        };
        html! {
            <>
                <h2>{"Endless puzzles"}</h2>
                {group("row unlabelled", [
                    select("puzzle-length", "Word length", &LENGTHS, self.length, link.callback(Message::Length)),
                    select("puzzle-grade", "Difficulty", &Grade::ALL.map(|grade| (grade.name(), grade.name())), self.grade, link.callback(Message::Grade)),
                    button("primary", "New puzzle", link.callback(|()| Message::Make)),
                ])}
                <div role="status">{self.problem.as_ref().map(|problem| note(&problem.message))}</div>
                {disclosure("Play any two words", self.shows_form, link.callback(Message::Form), if self.shows_form { form } else { Html::default() })}
            </>
        }
    }
}
