//! "You are the queue": the words to pick from, beside a stage that draws the learner's own moves.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    lesson::{
        exercise::Exercise,
        practice::{Move, Practice, WrongMove},
    },
    scene::{Expansion, Picture},
    search::Pace,
    ui::{
        hooks::use_change,
        viewer::{Playback, SearchViewer, ShownSearch},
        widgets::{Button, Checkbox, Chips, Paragraph},
    },
    wording::counted,
};

/// One go at an exercise.
#[derive(Clone)]
struct Attempt {
    /// `None` until the exercise has arrived.
    practice: Option<Practice>,
    /// What the last right move did.
    account: String,
    refusal: Option<WrongMove>,
    wrong_moves: usize,
    hints: usize,
}

enum AttemptAction {
    Begin(Option<Exercise>),
    Play(Move),
    Hint,
}

impl Attempt {
    fn new(exercise: Option<Exercise>) -> Self {
        Self {
            practice: exercise.map(Practice::new),
            account: "The start word is in the queue. The picture follows your moves.".to_owned(),
            refusal: None,
            wrong_moves: 0,
            hints: 0,
        }
    }

    /// With no `choice`, it makes the right move as a hint.
    fn play(&mut self, choice: Option<Move>) {
        let Some(practice) = self.practice.as_mut().filter(|practice| !practice.is_over()) else { return };
        if choice.is_none() {
            self.hints += 1;
        }
        match practice.play(choice.unwrap_or_else(|| practice.right_move())) {
            Ok(account) => {
                self.account = account;
                self.refusal = None;
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                self.wrong_moves += 1;
            }
        }
    }
}

impl Reducible for Attempt {
    type Action = AttemptAction;

    fn reduce(self: Rc<Self>, action: AttemptAction) -> Rc<Self> {
        let mut attempt = Rc::unwrap_or_clone(self);
        match action {
            AttemptAction::Begin(exercise) => attempt = Self::new(exercise),
            AttemptAction::Play(choice) => attempt.play(Some(choice)),
            AttemptAction::Hint => attempt.play(None),
        }
        Rc::new(attempt)
    }
}

#[derive(PartialEq, Properties)]
pub struct PracticeBoardProps {
    pub exercise: Option<Exercise>,
    /// Set above the words.
    pub introduction: Html,
    /// Set below them once the search is over.
    pub when_over: Html,
    pub starts_with_queue: bool,
}

#[component]
pub fn PracticeBoard(props: &PracticeBoardProps) -> Html {
    let attempt = use_reducer(|| Attempt::new(props.exercise.clone()));
    let dispatch = use_callback(attempt.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    use_change(props.exercise.clone(), dispatch.reform(AttemptAction::Begin));
    let shows_queue = use_state(|| props.starts_with_queue);
    let searches = use_memo(attempt.practice.clone(), |practice| practice.iter().map(shown_search).collect::<Vec<_>>());

    let exercise = props.exercise.clone();
    let restart = dispatch.reform(move |()| AttemptAction::Begin(exercise.clone()));
    let score = format!("{}, {}.", counted(attempt.wrong_moves, "wrong move"), counted(attempt.hints, "hint"));
    let position = attempt.practice.as_ref().map_or(0, Practice::position);
    let task = attempt.practice.as_ref().map(|practice| {
        let queue: Vec<String> = practice.queue.iter().map(|&id| practice.text(id)).collect();
        let on_toggle = shows_queue.setter();
        html! {
            <div id="practice" class="stack">
                <div role="status"><Paragraph class="prompt" text={practice.prompt()} /></div>
                if practice.is_over() {
                    <div class="row">
                        <p class="note">{score}</p>
                        <Button class="small" text="Start again" ignores_double_click=true on_click={restart} />
                    </div>
                    {props.when_over.clone()}
                } else {
                    {choices(practice, &dispatch)}
                    <div role="status">
                        if let Some(refusal) = &attempt.refusal {
                            <Paragraph class="mistaken" text={refusal.to_string()} />
                        }
                    </div>
                    <div class="row">
                        <Checkbox
                            id="show-queue"
                            label="Show the queue"
                            is_checked={*shows_queue}
                            on_toggle={move |is_on| on_toggle.set(is_on)}
                        />
                        <Button
                            class="small"
                            text="Make this move for me"
                            on_click={dispatch.reform(|()| AttemptAction::Hint)}
                        />
                        <Button class="small" text="Start again" on_click={restart} />
                    </div>
                    if *shows_queue {
                        <Chips id="queue" class="waiting" total={queue.len()} words={queue} />
                    }
                }
            </div>
        }
    });
    html! {
        <div class="split lesson">
            <div class="panel stack">
                <div class="intro stack">{props.introduction.clone()}</div>
                <div class="task">{task}</div>
            </div>
            <SearchViewer
                searches={(*searches).clone()}
                playback={Playback::paused(Pace::Word, position)}
                message={attempt.account.clone()}
            >
                <p class="note">{"Your search will appear here."}</p>
            </SearchViewer>
        </div>
    }
}

fn shown_search(practice: &Practice) -> ShownSearch {
    let mut search = ShownSearch::new(Rc::new(Picture::new(Rc::new(practice.replay()))));
    search.highlights.current = practice.current.map(|entry| Expansion { entry, seen: Vec::new() });
    search
}

fn choices(practice: &Practice, dispatch: &Callback<AttemptAction>) -> Html {
    let words = &practice.exercise.words;
    let play = |choice| dispatch.reform(move |()| AttemptAction::Play(choice));
    html! {
        <>
            <div class="row of-words">
                for word in words.ids() {
                    <Button class="choice" text={words.text(word)} on_click={play(Move::Pick(word))} />
                }
            </div>
            <div class={classes!("row", practice.current.is_none().then_some("idle"))}>
                <Button class="primary" text="No more neighbours" on_click={play(Move::Done)} />
            </div>
        </>
    }
}
