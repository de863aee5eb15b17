//! One game: the moves, the hints and the coach, kept in storage as they change.

use gloo_events::EventListener;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Puzzle, afterwards::Afterwards, rungs};
use crate::{
    browser::{
        client::{self, Task},
        game_store::{self, Fault},
        page,
    },
    engine::{self, JudgeMove, List, Problem, Stand},
    puzzle::{
        Day, Difficulty,
        game::Standing,
        record::{Record, State},
    },
    ui::{
        meaning::Meaning,
        widgets::{alert, button, checkbox, disclosure, group, note, paragraph},
    },
    words::{Word, wording::counted},
};

const HINT_NAMES: [&str; 3] = ["Hint", "Hint: meaning", "Hint: the word"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub today: Day,
    pub on_saved: Callback<()>,
}

pub enum Message {
    Stood(Result<(Standing, Difficulty, bool), Problem>),
    Typed(String),
    Submit,
    /// With what was typed.
    Judged(String, Result<Word, Problem>),
    /// Keep this many moves.
    GoBack(usize),
    Hint,
    Coach(bool),
    GiveUp,
    Restart,
    Explain(bool),
    /// Another tab has written to storage.
    Reload,
}

pub struct Game {
    record: Record,
    fault: Option<Fault>,
    standing: Option<(Standing, Difficulty, bool)>,
    typed: String,
    refusal: Option<String>,
    has_coach: bool,
    explains: bool,
    /// Giving up takes a second press.
    is_giving_up: bool,
    field: NodeRef,
    /// The rungs have changed, so the field may have moved out of view.
    has_moved: bool,
    task: Option<Task>,
    _other_tabs: EventListener,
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

    fn change(&mut self, context: &Context<Self>, edit: &dyn Fn(&mut Record)) {
        let (props, moves) = (context.props(), self.record.moves.len());
        edit(&mut self.record);
        self.record.par = self.standing.as_ref().map_or(0, |(standing, ..)| standing.par());
        self.record.coached |= self.has_coach;
        self.record.played = Some(props.today);
        self.fault = game_store::save(&props.puzzle.link().parameters(), &self.record).err();
        (self.refusal, self.is_giving_up) = (None, false);
        if self.record.moves.len() != moves {
            self.ask_standing(context);
        }
        props.on_saved.emit(());
    }

    fn hint(&self, standing: &Standing) -> Html {
        let here = &standing.current().word;
        let Some((next, position)) = standing.hint.as_ref().and_then(|next| Some((next, here.step_to(next)?))) else {
            return Html::default();
        };
        let grades = [
            paragraph("", &format!("Change letter {}, the *{}*.", position + 1, here.letters()[position])),
            html! { <Meaning word={next.to_string()} as_clue=true /> },
            paragraph("", &format!("Play *{next}*.")),
        ];
        grades.into_iter().take(self.record.grade).collect()
    }

    fn controls(&self, context: &Context<Self>, standing: &Standing) -> Html {
        let (link, steps) = (context.link(), standing.steps());
        let coach = self.has_coach.then(|| html! {
            <div id="coach" data-remaining={standing.current().remaining.map(|steps| steps.to_string())}>{paragraph("explanation", &standing.coaching())}</div>
        });
        let hint = (self.record.grade > 0 && steps == self.record.moves.len())
            .then(|| group("explanation", [self.hint(standing)]));
        html! {
            <>
                {group("row controls", [
                    button("", "Undo", link.callback(move |()| Message::GoBack(steps.saturating_sub(1)))),
                    button("", HINT_NAMES[self.record.grade.min(2)], link.callback(|()| Message::Hint)),
                    button("", if self.is_giving_up { "Really give up?" } else { "Give up" }, link.callback(|()| Message::GiveUp)),
                    checkbox("coach-on", "Coach", self.has_coach, link.callback(Message::Coach)),
                ])}
                <div class="stack" role="status">{hint}{coach}</div>
            </>
        }
    }
}

impl Component for Game {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link().clone();
        let mut game = Self {
            record: Record::default(),
            fault: None,
            standing: None,
            typed: String::new(),
            refusal: None,
            has_coach: false,
            explains: false,
            is_giving_up: false,
            field: NodeRef::default(),
            has_moved: false,
            task: None,
            _other_tabs: EventListener::new(&page::window(), "storage", move |_| scope.send_message(Message::Reload)),
        };
        game.load(context);
        game
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let query = &context.props().puzzle.query;
        match message {
            Message::Stood(Ok(standing)) => (self.standing, self.has_moved) = (Some(standing), true),
            Message::Stood(Err(problem)) => self.refusal = Some(problem.message),
            Message::Reload => {
                self.load(context);
                context.props().on_saved.emit(());
            }
            Message::Explain(open) => self.explains = open,
            Message::Restart => self.change(context, &|record| *record = Record::default()),
            _ if self.record.state != State::Playing => {}
            Message::Typed(text) => (self.typed, self.refusal) = (text, None),
            Message::Submit => {
                // The field empties at once, so that a quick typist's next word does not run into this one.
                let (typed, scope) = (std::mem::take(&mut self.typed), context.link().clone());
                let job =
                    JudgeMove(query.clone(), self.record.moves.last().unwrap_or(&query.from).clone(), typed.clone());
                client::ask(&job, move |verdict| scope.send_message(Message::Judged(typed, verdict)));
            }
            Message::Judged(_, Ok(word)) => {
                let is_won = self.standing.as_ref().is_some_and(|(standing, ..)| standing.end == word);
                self.change(context, &|record| {
                    record.moves.push(word.to_string());
                    (record.grade, record.state) = (0, if is_won { State::Won } else { State::Playing });
                });
            }
            Message::Judged(typed, Err(problem)) => {
                self.refusal = Some(problem.message);
                if self.typed.is_empty() {
                    self.typed = typed;
                }
            }
            Message::GoBack(moves) if moves < self.record.moves.len() => self.change(context, &|record| {
                record.moves.truncate(moves);
                record.grade = 0;
            }),
            Message::Hint if self.record.grade < HINT_NAMES.len() => {
                self.change(context, &|record| (record.grade, record.hints) = (record.grade + 1, record.hints + 1))
            }
            Message::GoBack(_) | Message::Hint => {}
            Message::Coach(on) => {
                self.has_coach = on;
                self.change(context, &|_| {});
            }
            Message::GiveUp if self.is_giving_up => self.change(context, &|record| record.state = State::Revealed),
            Message::GiveUp => self.is_giving_up = true,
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
        let Some((standing, difficulty, counts_common)) = &self.standing else {
            return html! { <div class="card game stack"><h1>{title}</h1>{refusal}if self.refusal.is_none() { {note("Loading…")} }</div> };
        };
        let (state, start) = (self.record.state, &standing.rungs[0].word);
        let is_playing = state == State::Playing;
        let dictionary =
            if let List::Builtin(list) = props.puzzle.query.list { list.name() } else { "the puzzle’s own list" };
        let why = format!(
            "{} Any word in {dictionary} is accepted. Tap a word for its meaning.",
            difficulty.reason(if *counts_common { " of common words" } else { "" })
        );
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
            on_go_back: link.callback(Message::GoBack),
        });
        html! {
            <>
                <section id="game" class="card game stack" aria-label="The game" data-from={start.to_string()} data-to={standing.end.to_string()}
                    data-par={standing.par().to_string()} data-steps={standing.steps().to_string()} data-state={state.id()}>
                    <h1>{title}</h1>
                    {paragraph("prose", &format!("Turn *{start}* into *{}*, one letter at a time. Par is *{}*.", standing.end, counted(standing.par(), "step")))}
                    {rungs::view(standing, entry, refusal)}
                    if is_playing { {self.controls(context, standing)} }
                    if !is_playing && standing.steps() == self.record.moves.len() {
                        <Afterwards puzzle={props.puzzle.clone()} standing={standing.clone()} record={self.record.clone()} on_restart={link.callback(|()| Message::Restart)} />
                    }
                    {storage}
                    {disclosure(["Why it is easy", "Why it is medium", "Why it is hard"][difficulty.grade() as usize], self.explains, link.callback(Message::Explain), note(&why))}
                </section>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let has_moved = std::mem::take(&mut self.has_moved);
        let Some(field) = self.field.cast::<HtmlInputElement>() else { return };
        // A refused word stays to be mended, but typing replaces it.
        if self.refusal.is_some() {
            field.select();
        }
        if has_moved {
            page::install_for_offline_use();
            page::bring_into_view("#next-word");
            // On a phone this would throw the keyboard over the puzzle before it has been read.
            if page::matches("(pointer: fine)") && page::nothing_is_being_typed() {
                page::focus(&self.field);
            }
        }
    }
}
