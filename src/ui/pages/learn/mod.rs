//! The Learn page: the lesson, exercises to do by hand, and the classic mistakes.

mod answer_key;
mod attempt;
mod board;
mod chapter;
mod chapter_frame;
mod closing;
mod exercise;
mod mistake_list;
mod mistakes;
mod progress;
mod projector;
mod quiz;
mod quiz_chapter;

use yew::prelude::*;

pub use answer_key::{AnswerKey, OwnAnswerKey};
pub use chapter::ChapterView;
pub use exercise::{ExerciseMaker, OwnExercise, SeededExercise};
pub use mistakes::MistakesPage;

use crate::browser::offline;
use projector::ProjectorSwitch;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Lesson,
    Practice,
    Mistakes,
}

#[derive(PartialEq, Properties)]
pub struct LearnPageProps {
    pub section: Section,
    pub children: Html,
}

#[component]
pub fn LearnPage(props: &LearnPageProps) -> Html {
    use_effect_with((), |()| offline::install_for_offline_use());
    let current = |section| (section == props.section).then_some("page");
    html! {
        <main class="learn">
            <nav class="subnav" aria-label="Learn">
                <a href="#learn" aria-current={current(Section::Lesson)}>{"Lesson"}</a>
                <a href="#learn/practice" aria-current={current(Section::Practice)}>{"You are the queue"}</a>
                <a href="#learn/mistakes" aria-current={current(Section::Mistakes)}>{"Classic mistakes"}</a>
                <ProjectorSwitch />
            </nav>
            {props.children.clone()}
        </main>
    }
}
