//! "You are the queue": the words to pick from, beside a stage that draws the learner's own moves.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    lesson::{
        exercise::Exercise,
        practice::{Move, Practice},
    },
    scene::Picture,
    search::Pace,
    ui::{
        theatre::{Lane, Playback, Theatre},
        widgets::{button, checkbox, chips, group, note, paragraph},
    },
    wording::counted,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exercise: Option<Exercise>,
    /// Set above the words.
    pub before: Html,
    /// Set below them once the search is over.
    pub when_over: Html,
    pub shows_queue: bool,
}

pub enum Message {
    Play(Move),
    Hint,
    Restart,
    ShowQueue(bool),
}

pub struct Board {
    practice: Option<(Practice, Rc<Picture>)>,
    /// What the last right move did.
    account: String,
    fault: Option<String>,
    mistakes: usize,
    hints: usize,
    shows_queue: bool,
}

fn pictured(practice: Practice) -> (Practice, Rc<Picture>) {
    let picture = Rc::new(Picture::new(Rc::new(practice.replay())));
    (practice, picture)
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        Self {
            practice: props.exercise.clone().map(Practice::new).map(pictured),
            account: "The start word is in the queue. The picture follows your moves.".into(),
            fault: None,
            mistakes: 0,
            hints: 0,
            shows_queue: props.shows_queue,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().exercise != old.exercise {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let mut practice =
            self.practice.as_ref().map(|(practice, _)| practice.clone()).filter(|practice| !practice.is_over());
        let outcome = match (message, &mut practice) {
            (Message::Play(choice), Some(practice)) => practice.play(choice),
            (Message::Hint, Some(practice)) => {
                self.hints += 1;
                practice.play(practice.right_move())
            }
            (Message::Restart, _) => {
                *self = Self { shows_queue: self.shows_queue, ..Component::create(context) };
                return true;
            }
            (Message::ShowQueue(shown), _) => return std::mem::replace(&mut self.shows_queue, shown) != shown,
            (_, None) => return false,
        };
        match outcome {
            Ok(account) => (self.account, self.fault, self.practice) = (account, None, practice.map(pictured)),
            Err(fault) => (self.fault, self.mistakes) = (Some(fault), self.mistakes + 1),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let lanes: Vec<Lane> = self
            .practice
            .iter()
            .map(|(practice, picture)| {
                let mut lane = Lane::new(Rc::clone(picture));
                lane.highlights.current = practice.current.map(|current| (current, Vec::new()));
                lane
            })
            .collect();
        let position = self.practice.as_ref().map_or(0, |(practice, _)| practice.position());
        html! {
            <div class="split lesson">
                <div class="panel stack">
                    <div class="intro stack">{props.before.clone()}</div>
                    <div class="task">{self.practice.as_ref().map(|(practice, _)| self.controls(context, practice))}</div>
                </div>
                <Theatre {lanes} playback={Playback::paused(Pace::Word, position)} message={self.account.clone()}>
                    {note("Your search will appear here.")}
                </Theatre>
            </div>
        }
    }
}

impl Board {
    fn controls(&self, context: &Context<Self>, practice: &Practice) -> Html {
        let (link, words) = (context.link(), &practice.exercise.words);
        let restart = button("small", "Start again", link.callback(|()| Message::Restart));
        let play = |class, text: &str, choice| button(class, text, link.callback(move |()| Message::Play(choice)));
        let body = if practice.is_over() {
            let score = note(&format!("{}, {}.", counted(self.mistakes, "wrong move"), counted(self.hints, "hint")));
            group("stack", [group("row", [score, restart]), context.props().when_over.clone()])
        } else {
            let queue = chips(
                Some("queue"),
                "waiting",
                practice.queue.iter().map(|&id| practice.text(id)).collect(),
                practice.queue.len(),
            );
            group(
                "stack",
                [
                    group("row of-words", words.ids().map(|word| play("choice", &words.text(word), Move::Pick(word)))),
                    group(
                        if practice.current.is_some() { "row" } else { "row idle" },
                        [play("primary", "No more neighbours", Move::Done)],
                    ),
                    html! { <div role="status">{self.fault.as_ref().map(|fault| paragraph("mistaken", fault))}</div> },
                    group(
                        "row",
                        [
                            checkbox(
                                "show-queue",
                                "Show the queue",
                                self.shows_queue,
                                link.callback(Message::ShowQueue),
                            ),
                            button("small", "Make this move for me", link.callback(|()| Message::Hint)),
                            restart,
                        ],
                    ),
                    if self.shows_queue { queue } else { Html::default() },
                ],
            )
        };
        html! { <div id="practice" class="stack"><div role="status">{paragraph("prompt", &practice.prompt())}</div>{body}</div> }
    }
}
