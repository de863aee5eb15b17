//! One game: it puts each move to the referee, and keeps the record in storage as it changes.

mod card;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Puzzle;
use crate::{
    browser::{
        client::{self, Task},
        focus,
        game_store::{self, Fault},
        offline, page,
    },
    engine::{self, JudgeMove, Problem, Stand, Stood},
    puzzle::{
        Day,
        record::{Record, Turn},
    },
    words::Word,
};

const FIELD: &str = "#next-word";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub today: Day,
    pub on_saved: Callback<()>,
}

pub enum Message {
    Stood(Result<Stood, Problem>),
    Typed(String),
    Submit,
    /// With what was typed, and the number of moves before it.
    Judged(String, usize, Result<Word, Problem>),
    Turn(Turn),
    Undo,
    Coach(bool),
    /// Ask, or stop asking, whether to give up.
    Waver,
    Explain(usize, bool),
    /// Another tab has written to storage.
    Reload,
}

pub struct Game {
    record: Record,
    fault: Option<Fault>,
    stood: Option<Stood>,
    typed: String,
    refusal: Option<String>,
    has_coach: bool,
    /// Which of the two explanations are open.
    explains: [bool; 2],
    is_giving_up: bool,
    field: NodeRef,
    /// What has just changed, and may be out of view.
    news: Option<&'static str>,
    task: Option<Task>,
    _listeners: [EventListener; 2],
}

impl Game {
    /// Takes the stored record, if there is one to be read, and says whether it differs from the one in play.
    fn load(&mut self, context: &Context<Self>) -> bool {
        let loaded = game_store::load(&context.props().puzzle.link().parameters());
        self.fault = loaded.as_ref().err().copied();
        loaded.is_ok_and(|record| std::mem::replace(&mut self.record, record) != self.record)
    }

    fn ask_standing(&mut self, context: &Context<Self>) {
        let (job, on_reply) = (
            Stand(context.props().puzzle.query.clone(), self.record.moves.clone()),
            context.link().callback(Message::Stood),
        );
        let on_reply = Box::new(move |reply| on_reply.emit(client::output::<Stand>(reply)));
        self.task = Some(client::send(engine::encode(&job), None, Box::new(|_| {}), on_reply));
    }

    fn take(&mut self, context: &Context<Self>, turn: Turn) {
        let (props, Some(stood), Some(next)) = (context.props(), &self.stood, self.record.after(turn)) else { return };
        let has_moved = next.moves != self.record.moves;
        self.record = Record {
            par: stood.standing.par(),
            played: Some(props.today),
            coached: next.coached || self.has_coach,
            ..next
        };
        self.fault = game_store::save(&props.puzzle.link().parameters(), &self.record).err();
        (self.refusal, self.is_giving_up) = (None, false);
        if has_moved {
            self.ask_standing(context);
        } else {
            self.news = Some(".advice");
        }
        props.on_saved.emit(());
    }

    fn submit(&self, context: &Context<Self>, typed: String) {
        let (query, moves, scope) = (&context.props().puzzle.query, self.record.moves.len(), context.link().clone());
        let job = JudgeMove(query.clone(), self.record.moves.last().unwrap_or(&query.from).clone(), typed.clone());
        client::ask(&job, move |verdict| scope.send_message(Message::Judged(typed, moves, verdict)));
    }

    /// Letters go to the field wherever the focus is, as in other word games.
    fn on_key(event: &KeyboardEvent, field: &NodeRef, scope: &html::Scope<Self>) {
        let (key, has_modifier) = (event.key(), event.ctrl_key() || event.meta_key());
        let is_in_field = event.target().is_some_and(|target| field.get().is_some_and(|field| *field == target));
        if has_modifier && key == "z" && (is_in_field || focus::nothing_is_being_typed()) {
            event.prevent_default();
            scope.send_message(Message::Undo);
        } else if !has_modifier && key != " " && key.chars().count() == 1 && focus::nothing_is_being_typed() {
            focus::move_to(field.get());
        }
    }
}

impl Component for Game {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (scope, keys_scope, field) = (context.link().clone(), context.link().clone(), NodeRef::default());
        let mut game = Self {
            record: Record::default(),
            fault: None,
            stood: None,
            typed: String::new(),
            refusal: None,
            has_coach: false,
            explains: [false; 2],
            is_giving_up: false,
            field: field.clone(),
            news: None,
            task: None,
            _listeners: [
                EventListener::new(&page::window(), "storage", move |_| scope.send_message(Message::Reload)),
                EventListener::new_with_options(&page::window(), "keydown", page::CANCELLABLE, move |event| {
                    Self::on_key(event.unchecked_ref(), &field, &keys_scope)
                }),
            ],
        };
        game.load(context);
        game.ask_standing(context);
        game
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Stood(Ok(stood)) => (self.stood, self.news) = (Some(stood), Some(FIELD)),
            Message::Stood(Err(problem)) => self.refusal = Some(problem.message),
            Message::Typed(text) => (self.typed, self.refusal) = (text, None),
            Message::Submit => {
                // The field empties at once, so that a quick typist's next word does not run into this one.
                let typed = std::mem::take(&mut self.typed);
                self.submit(context, typed);
            }
            // Another move has landed since, so this one must be judged from there.
            Message::Judged(typed, moves, _) if moves != self.record.moves.len() => self.submit(context, typed),
            Message::Judged(_, after, Ok(word)) => {
                let wins = self.stood.as_ref().is_some_and(|stood| stood.standing.end == word);
                self.take(context, Turn::Move { after, word: word.to_string(), wins });
            }
            Message::Judged(typed, moves, Err(problem)) => {
                self.refusal = Some(problem.message);
                if self.typed.is_empty() {
                    self.typed = typed;
                }
                // The board is behind if the worker died after the last move.
                if self.stood.as_ref().is_some_and(|stood| stood.standing.steps() != moves) {
                    self.ask_standing(context);
                }
            }
            Message::Turn(turn) => self.take(context, turn),
            Message::Undo => self.take(context, Turn::GoBack(self.record.moves.len().saturating_sub(1))),
            Message::Coach(on) => {
                self.has_coach = on;
                self.take(context, Turn::AskCoach);
            }
            Message::Waver => self.is_giving_up = !self.is_giving_up,
            Message::Explain(index, open) => self.explains[index] = open,
            Message::Reload => {
                if self.load(context) {
                    self.ask_standing(context);
                }
                context.props().on_saved.emit(());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.card(context)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let news = self.news.take();
        news.into_iter().for_each(focus::bring_into_view);
        let Some(field) = self.field.cast::<HtmlInputElement>() else { return };
        // A refused word stays to be mended, but typing replaces it.
        if self.refusal.is_some() {
            field.select();
        }
        if news == Some(FIELD) {
            offline::install_for_offline_use();
            // On a phone this would throw the keyboard over the puzzle before it has been read.
            if page::matches("(pointer: fine)") && focus::nothing_is_being_typed() {
                focus::move_to(self.field.get());
            }
        }
    }
}
