//! A question that the learner answers before the stage does.

use js_sys::Date;
use yew::prelude::*;

use super::progress::{ChapterEvent, ChapterProgress};
use crate::ui::widgets::{Button, Paragraph, is_double_click, with_bold};

#[derive(PartialEq, Properties)]
pub struct QuizProps {
    pub progress: ChapterProgress,
    pub send: Callback<ChapterEvent>,
}

#[component]
pub fn Quiz(props: &QuizProps) -> Html {
    let QuizProps { progress, send } = props;
    let question = progress.asked();
    let place = progress.question;
    let is_of_words = question.takes_several() || question.asks_for_nodes();
    let choice = |index: usize| {
        let send = send.clone();
        let onclick = move |event: MouseEvent| {
            // The first click may have been on *Next question*, which stood here.
            if !is_double_click(&event) {
                send.emit(ChapterEvent::Picked { question: place, choice: index, at_ms: Date::now() });
            }
        };
        html! {
            <button
                type="button"
                class="choice"
                aria-pressed={progress.picked.contains(&index).to_string()}
                aria-disabled={progress.is_answered.then_some("true")}
                translate={is_of_words.then_some("no")}
                {onclick}
            >
                {question.choices[index].text}
            </button>
        }
    };
    let class = classes!(
        "quiz",
        "stack",
        progress.is_answered.then_some("answered"),
        question.takes_several().then_some("of-words")
    );
    html! {
        <fieldset {class}>
            <legend>{with_bold(question.prompt)}</legend>
            <div class="row">{for (0..question.choices.len()).map(choice)}</div>
            <div role="status">
                if let Some(nudge) = progress.nudge.clone() {
                    <Paragraph class="mistaken" text={nudge} />
                }
            </div>
            if !progress.is_answered {
                <div class="row quiz-actions">
                    if question.takes_several() {
                        <Button class="primary" text="Check" on_click={send.reform(|()| ChapterEvent::Checked)} />
                        <p class="note">{"Pick all that apply."}</p>
                    }
                    if progress.nudge.is_some() {
                        <Button text="Show the answer" on_click={send.reform(|()| ChapterEvent::AnswerAsked)} />
                    }
                </div>
            }
        </fieldset>
    }
}
