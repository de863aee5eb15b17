//! One game: the moves, the hints and the coach, kept in storage as they change.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    Puzzle,
    advice::{self, HINT_NAMES},
    afterwards::Afterwards,
    rungs,
};
use crate::{
    browser::{
        address,
        client::{self, Task},
        focus,
        game_store::{self, Fault},
        offline, page,
    },
    engine::{self, JudgeMove, List, Problem, Stand, Stood},
    puzzle::{
        Day,
        game::Standing,
        record::{Record, State, Turn},
    },
    ui::{
        copy_button::{copy_button, link_notice},
        widgets::{alert, button, checkbox, disclosure, group, note, paragraph},
    },
    wording::counted,
    words::Word,
};

const FIELD: &str = "#next-word";
const HOW_TO_PLAY: &str = "Type a word that is one letter from the last. A green tile is in place for the end word, and an underlined one has just changed. Undo, or ↺ beside a word, goes back for free. Tap a word for its meaning.";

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
    fn load(&mut self, context: &Context<Self>) {
        let loaded = game_store::load(&context.props().puzzle.link().parameters());
        self.fault = loaded.as_ref().err().copied();
        if let Some(record) = loaded.ok().filter(|record| self.task.is_none() || *record != self.record) {
            self.record = record;
        } else if self.task.is_some() {
            return;
        }
        self.ask_standing(context);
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

    fn controls(&self, context: &Context<Self>, standing: &Standing) -> Html {
        let link = context.link();
        let has_hint = self.record.grade > 0 && standing.steps() == self.record.moves.len();
        let buttons = [
            button("", "Undo", link.callback(|()| Message::Undo)),
            button("hint", HINT_NAMES[self.record.grade.min(2)], link.callback(|()| Message::Turn(Turn::Hint))),
            checkbox("coach-on", "Coach", self.has_coach, link.callback(Message::Coach)),
        ];
        let giving_up = [
            button(
                "small",
                if self.is_giving_up { "Keep playing" } else { "Give up" },
                link.callback(|()| Message::Waver),
            ),
            if self.is_giving_up {
                button("small primary", "Show the answer", link.callback(|()| Message::Turn(Turn::GiveUp)))
            } else {
                Html::default()
            },
        ];
        html! {
            <>
                {group("row controls", buttons)}
                <div class="stack advice" role="status">
                    if has_hint { {advice::hint(standing, self.record.grade)} }
                    if self.has_coach { {advice::coach(standing)} }
                </div>
                {group("row giving-up", giving_up)}
            </>
        }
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
                self.load(context);
                context.props().on_saved.emit(());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let title = props
            .puzzle
            .day
            .map_or("Word ladder".into(), |day| if day == props.today { "Today’s puzzle".into() } else { day.name() });
        let refusal = alert(self.refusal.as_deref());
        let Some(Stood { standing, difficulty, counts_common }) = &self.stood else {
            return html! { <div class="card game stack"><h1>{title}</h1>{refusal}if self.refusal.is_none() { {note("Loading…")} }</div> };
        };
        let (state, start) = (self.record.state, &standing.rungs[0].word);
        let is_playing = state == State::Playing;
        let dictionary =
            if let List::Builtin(list) = props.puzzle.query.list { list.name() } else { "the puzzle’s own list" };
        let how = format!("{HOW_TO_PLAY} Any word in {dictionary} is accepted, and no ladder is shorter than par.");
        let why = difficulty.reason(if *counts_common { " of common words" } else { "" });
        let explain = |index: usize, title, text| {
            disclosure(
                title,
                self.explains[index],
                link.callback(move |open| Message::Explain(index, open)),
                note(text),
            )
        };
        let share = (is_playing && props.puzzle.day.is_none()).then(|| {
            group(
                "row",
                [copy_button(
                    "small",
                    "Share this puzzle",
                    address::absolute(&props.puzzle.link().href()),
                    link_notice(&props.puzzle.query.list),
                )],
            )
        });
        let storage = self.fault.map(|fault| note(match fault {
            Fault::Unreadable => "The saved record of this game cannot be read; a newer version may have written it. It is kept as it is, so this game is not saved.",
            Fault::Unavailable => "This browser’s storage is full or blocked, so this game is not saved.",
        }));
        let entry = is_playing.then(|| rungs::Entry {
            typed: &self.typed,
            is_refused: self.refusal.is_some(),
            node: self.field.clone(),
            on_input: link.callback(Message::Typed),
            on_submit: link.callback(|()| Message::Submit),
            on_go_back: link.callback(|moves| Message::Turn(Turn::GoBack(moves))),
        });
        html! {
            <>
                <section id="game" class="card game stack" aria-label="The game" data-from={start.to_string()} data-to={standing.end.to_string()}
                    data-par={standing.par().to_string()} data-steps={standing.steps().to_string()} data-state={state.id()}>
                    <h1>{title}</h1>
                    {paragraph("prose", &format!("Turn *{start}* into *{}*, one letter at a time. Par\u{a0}is\u{a0}*{}*.", standing.end, counted(standing.par(), "step")))}
                    {rungs::view(standing, entry, refusal)}
                    if is_playing { {self.controls(context, standing)} }
                    if !is_playing && standing.steps() == self.record.moves.len() {
                        <Afterwards today={props.today} grade={difficulty.grade()} puzzle={props.puzzle.clone()} standing={standing.clone()} record={self.record.clone()} on_restart={link.callback(|()| Message::Turn(Turn::Restart))} />
                    }
                    {storage}
                    {share}
                    {group("about", [explain(0, "How to play", &how), explain(1, ["Why it is easy", "Why it is medium", "Why it is hard"][difficulty.grade() as usize], &why)])}
                </section>
            </>
        }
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
