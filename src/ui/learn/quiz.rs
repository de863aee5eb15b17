//! A question that the learner answers before the stage does.

use std::collections::BTreeSet;

use yew::prelude::*;

use crate::{
    lesson::chapters::{CHAPTERS, QuizQuestion},
    ui::widgets::{Button, Paragraph, with_bold},
};

#[derive(Clone, Default)]
struct QuizAnswer {
    /// Places among the question's choices.
    picked: BTreeSet<usize>,
    /// What is amiss with the last answer that was checked.
    nudge: Option<&'static str>,
    is_right: bool,
}

impl QuizAnswer {
    fn checked(question: &QuizQuestion, picked: BTreeSet<usize>) -> Self {
        let nudge = question.fault(&picked);
        Self { picked, nudge, is_right: nudge.is_none() }
    }

    /// A question with one right choice is checked at once.
    fn after_picking(&self, question: &QuizQuestion, choice: usize) -> Self {
        if !question.takes_several() {
            return Self::checked(question, BTreeSet::from([choice]));
        }
        let mut picked = self.picked.clone();
        if !picked.remove(&choice) {
            picked.insert(choice);
        }
        Self { picked, ..Self::default() }
    }

    fn revealed(question: &QuizQuestion) -> Self {
        let right = (0..question.choices.len()).filter(|&index| question.choices[index].is_right);
        Self::checked(question, right.collect())
    }
}

#[derive(PartialEq, Properties)]
pub struct QuizProps {
    /// Places in `CHAPTERS`, and in that chapter's questions.
    pub chapter: usize,
    pub question: usize,
    pub on_answered: Callback<()>,
}

#[component]
pub fn Quiz(props: &QuizProps) -> Html {
    let question = &CHAPTERS[props.chapter].questions[props.question];
    let answer = use_state(QuizAnswer::default);
    let give = |next: QuizAnswer| {
        let answer = answer.setter();
        let on_answered = props.on_answered.clone();
        Callback::from(move |()| {
            answer.set(next.clone());
            if next.is_right {
                on_answered.emit(());
            }
        })
    };
    let choice = |index: usize| {
        let onclick = (!answer.is_right).then(|| give(answer.after_picking(question, index)).reform(drop));
        html! {
            <button
                type="button"
                class="choice"
                aria-pressed={answer.picked.contains(&index).to_string()}
                aria-disabled={answer.is_right.then_some("true")}
                {onclick}
            >
                {question.choices[index].text}
            </button>
        }
    };
    let class = classes!(
        "quiz",
        "stack",
        answer.is_right.then_some("answered"),
        question.takes_several().then_some("of-words")
    );
    html! {
        <fieldset {class}>
            <legend>{with_bold(question.prompt)}</legend>
            <div class="row">{for (0..question.choices.len()).map(choice)}</div>
            <div role="status">
                if let Some(nudge) = answer.nudge {
                    <Paragraph class="mistaken" text={nudge} />
                }
            </div>
            if !answer.is_right {
                <div class="row">
                    if question.takes_several() {
                        <Button
                            class="primary"
                            text="Check"
                            on_click={give(QuizAnswer::checked(question, answer.picked.clone()))}
                        />
                        <p class="note">{"Pick all that apply."}</p>
                    }
                    if answer.nudge.is_some() {
                        <Button text="Show the answer" on_click={give(QuizAnswer::revealed(question))} />
                    }
                </div>
            }
        </fieldset>
    }
}
