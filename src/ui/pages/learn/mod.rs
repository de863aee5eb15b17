//! The Learn page: the lesson, exercises to do by hand, the classic mistakes, and what teachers need.

mod answer_key;
mod attempt;
mod board;
mod chapter;
mod chapter_frame;
mod closing;
mod exercise;
mod hand_in;
mod hand_ins;
mod insides;
mod mistake_list;
mod mistakes;
mod pile;
mod progress;
mod projector;
mod quiz;
mod quiz_chapter;
mod staging;
mod teach;

use yew::prelude::*;

pub use answer_key::{AnswerKey, OwnAnswerKey};
pub use chapter::ChapterView;
pub use exercise::{ExerciseMaker, NetworkExercise, OwnExercise, SeededExercise};
pub use hand_ins::HandIns;
pub use mistakes::MistakesPage;
pub use teach::TeachPage;

use crate::{browser::offline, network::NetworkKind};
use projector::ProjectorSwitch;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Lesson,
    Practice,
    Network(NetworkKind),
    Mistakes,
    Teach,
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
                <a href="#maze" aria-current={current(Section::Network(NetworkKind::Maze))}>{"Mazes"}</a>
                <a href="#graph" aria-current={current(Section::Network(NetworkKind::Graph))}>{"Graphs"}</a>
                <a href="#learn/mistakes" aria-current={current(Section::Mistakes)}>{"Classic mistakes"}</a>
                <a href="#learn/teach" aria-current={current(Section::Teach)}>{"For teachers"}</a>
                <ProjectorSwitch />
            </nav>
            {props.children.clone()}
        </main>
    }
}
