//! "You are the queue": the nodes to pick from, beside a stage that draws the learner's own moves.

use std::rc::Rc;

use js_sys::Date;
use yew::prelude::*;

use super::{
    attempt::{Attempt, AttemptEffect, AttemptEvent, TimedMove, record_name},
    hand_in::HandInForm,
};
use crate::{
    lesson::{
        exercise::Exercise,
        practice::{Move, Practice},
    },
    scene::{Expansion, Picture, View},
    search::Pace,
    ui::{
        hooks::{use_after_render, use_machine},
        records,
        route::ExerciseLink,
        viewer::{Playback, SearchViewer, ShownSearch},
        widgets::{Button, Checkbox, Chips, Paragraph},
    },
    wording::counted,
};

#[derive(Clone, PartialEq, Properties)]
pub struct PracticeBoardProps {
    /// `None` until it has arrived.
    pub exercise: Option<Exercise>,
    /// Set above the words.
    pub introduction: Html,
    /// Set below them once the search is over.
    pub when_over: Html,
    #[prop_or_default]
    pub on_over: Callback<()>,
    pub starts_with_queue: bool,
    /// With one, a finished search can be handed in.
    #[prop_or_default]
    pub link: Option<ExerciseLink>,
}

#[component]
pub fn PracticeBoard(props: &PracticeBoardProps) -> Html {
    match props.exercise.clone() {
        Some(exercise) => {
            let key = format!("{} {}", record_name(&exercise), exercise.is_refused);
            html! { <><AttemptView {key} {exercise} board={props.clone()} /></> }
        }
        None => html! {
            <div class="split lesson">
                <div class="panel stack"><div class="intro stack">{props.introduction.clone()}</div></div>
                <SearchViewer searches={Vec::new()} playback={Playback::paused(Pace::Node, 0)}>
                    <p class="note">{"Your search will appear here."}</p>
                </SearchViewer>
            </div>
        },
    }
}

#[derive(PartialEq, Properties)]
struct AttemptViewProps {
    exercise: Exercise,
    board: PracticeBoardProps,
}

#[component]
fn AttemptView(props: &AttemptViewProps) -> Html {
    let AttemptViewProps { exercise, board } = props;
    let name = record_name(exercise);
    let after_render = use_after_render();
    let first_state = || Attempt::open(exercise.clone(), records::load(&record_name(exercise)).as_ref());
    let attempt = use_machine(first_state, move |effect, attempt| match effect {
        AttemptEffect::Store => records::save_progress(&name, &attempt.record()),
        AttemptEffect::RevealRefusal => after_render.bring_into_view("#practice .mistaken"),
    });
    let send = &attempt.send;
    let practice = &attempt.practice;
    let on_over = board.on_over.clone();
    use_effect_with(practice.is_over(), move |&is_over| {
        if is_over {
            on_over.emit(());
        }
    });
    let shows_queue = use_state(|| board.starts_with_queue);
    let search = use_memo(practice.clone(), shown_search);

    let play = send.reform(|choice| AttemptEvent::Clicked(TimedMove { choice, at_ms: Date::now() }));
    let on_word = {
        let exercise = exercise.clone();
        let play = play.clone();
        Callback::from(move |text: String| {
            if let Some(word) = exercise.find(&text) {
                play.emit(Move::Pick(word));
            }
        })
    };
    let restart = send.reform(|()| AttemptEvent::StartedAgain);
    let score = format!("{}, {}.", counted(attempt.wrong_moves, "wrong move"), counted(attempt.hints, "hint"));
    let queue: Vec<String> = practice.queue.iter().map(|&id| practice.text(id)).collect();
    let on_toggle = shows_queue.setter();
    html! {
        <div class="split lesson">
            <div class="panel stack">
                <div class="intro stack">{board.introduction.clone()}</div>
                <div id="practice" class="task stack">
                    <div role="status"><Paragraph class="prompt" text={practice.prompt()} /></div>
                    if practice.is_over() {
                        <div class="row">
                            <p class="note">{score}</p>
                            <Button class="small" text="Start again" ignores_double_click=true on_click={restart} />
                        </div>
                        if let Some(link) = board.link.clone() {
                            <HandInForm hand_in={attempt.hand_in(link)} />
                        }
                        {board.when_over.clone()}
                    } else {
                        {choices(practice, &play)}
                        <div class="row own-queue">
                            <Checkbox
                                id="show-queue"
                                label="Show the queue"
                                is_checked={*shows_queue}
                                on_toggle={move |is_on| on_toggle.set(is_on)}
                            />
                            if *shows_queue {
                                <Chips id="queue" class="waiting" total={queue.len()} words={queue} />
                            }
                        </div>
                        <div role="status">
                            if let Some(refusal) = &attempt.refusal {
                                <Paragraph class="mistaken" text={refusal.sentence(exercise)} />
                            }
                        </div>
                        <div class="row">
                            <Button
                                class="small"
                                text="Make this move for me"
                                counts_double_click_once=true
                                on_click={send.reform(|()| AttemptEvent::HintAsked)}
                            />
                            if attempt.abandoned.is_some() {
                                <Button
                                    class="small"
                                    text="Undo starting again"
                                    ignores_double_click=true
                                    on_click={send.reform(|()| AttemptEvent::RestartUndone)}
                                />
                            } else {
                                <Button class="small" text="Start again" ignores_double_click=true on_click={restart} />
                            }
                        </div>
                    }
                </div>
            </div>
            <SearchViewer
                searches={vec![(*search).clone()]}
                playback={Playback::paused(Pace::Node, practice.position())}
                message={attempt.account.clone()}
                view={View::Graph}
                on_word={(!practice.is_over()).then_some(on_word)}
            />
        </div>
    }
}

fn shown_search(practice: &Practice) -> ShownSearch {
    let mut search = ShownSearch::new(Rc::new(Picture::new(Rc::new(practice.replay()))));
    search.highlights.current = practice.current.map(|entry| Expansion { entry, seen: Vec::new() });
    search
}

fn choices(practice: &Practice, play: &Callback<Move>) -> Html {
    let exercise = &practice.exercise;
    html! {
        <div class={classes!("row", "of-words", practice.current.is_none().then_some("idle"))}>
            for word in exercise.ids() {
                <Button
                    class="choice"
                    text={exercise.text(word)}
                    is_verbatim=true
                    on_click={play.reform(move |()| Move::Pick(word))}
                />
            }
            <Button class="primary" text="No more neighbours" on_click={play.reform(|()| Move::Done)} />
        </div>
    }
}
