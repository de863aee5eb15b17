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

use yew::prelude::*;

use super::{
    problem::{Problem, ProblemAlert},
    route::{ParsedLink, Route},
};
use crate::browser::offline;
use answer_key::{AnswerKey, OwnAnswerKey};
use chapter::ChapterView;
use exercise::{ExerciseMaker, OwnExercise, SeededExercise};
use mistakes::MistakesPage;
use projector::ProjectorSwitch;

#[derive(PartialEq, Properties)]
pub struct LearnPageProps {
    pub link: ParsedLink,
    /// Changes each time that a link is followed.
    pub visit: u32,
}

#[component]
pub fn LearnPage(props: &LearnPageProps) -> Html {
    use_effect_with((), |()| offline::install_for_offline_use());
    let visit = props.visit;
    let problem = props.link.error.clone().map(Problem::from);
    let route = &props.link.route;
    let content = match route.clone() {
        Route::Chapter(index) if problem.is_none() => html! { <ChapterView key={index} {index} {visit} /> },
        Route::SeededExercise(seed) => html! { <SeededExercise {seed} {visit} {problem} /> },
        Route::OwnExercise(query) => html! { <OwnExercise {query} {visit} {problem} /> },
        Route::ExerciseMaker(query) => html! { <ExerciseMaker {query} {visit} {problem} /> },
        Route::OwnAnswerKey(query) => html! { <OwnAnswerKey {query} {visit} {problem} /> },
        Route::AnswerKey { first_seed, count } => html! { <AnswerKey {first_seed} {count} {visit} {problem} /> },
        Route::Mistakes { query, shown } => html! { <MistakesPage {query} {shown} {visit} {problem} /> },
        _ => html! {
            <div class="card stack">
                <h1>{"No such chapter"}</h1>
                <ProblemAlert {problem} />
                <a href="#learn">{"Start the lesson"}</a>
            </div>
        },
    };
    let is_lesson = matches!(route, Route::Chapter(_));
    let is_mistakes = matches!(route, Route::Mistakes { .. });
    let current = |is_current: bool| is_current.then_some("page");
    html! {
        <main class="learn">
            <nav class="subnav" aria-label="Learn">
                <a href="#learn" aria-current={current(is_lesson)}>{"Lesson"}</a>
                <a href="#learn/practice" aria-current={current(!is_lesson && !is_mistakes)}>{"You are the queue"}</a>
                <a href="#learn/mistakes" aria-current={current(is_mistakes)}>{"Classic mistakes"}</a>
                <ProjectorSwitch />
            </nav>
            {content}
        </main>
    }
}
