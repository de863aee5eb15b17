//! Chooses how a chapter is shown: with questions, as an exercise, or as the lesson's close.

use yew::prelude::*;

use super::{
    board::PracticeBoard,
    chapter_frame::{ChapterIntro, ChapterProps, WayOn, lesson_query},
    closing::ClosingChapter,
    progress::{finished_record, record_name},
    quiz_chapter::QuizChapter,
};
use crate::{
    engine::MakeOwnExercise,
    lesson::chapters::{Activity, CHAPTERS},
    ui::{
        hooks::use_job,
        problem::{Problem, ProblemAlert},
        records,
    },
};

#[derive(PartialEq, Properties)]
pub struct ChapterViewProps {
    /// A place in `CHAPTERS`.
    pub index: usize,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn ChapterView(props: &ChapterViewProps) -> Html {
    let index = props.index;
    match (props.problem.clone(), CHAPTERS[index].activity) {
        (Some(problem), _) => html! {
            <div class="card stack">
                <h1>{"No such chapter"}</h1>
                <ProblemAlert {problem} />
                <a href="#learn">{"Start the lesson"}</a>
            </div>
        },
        (None, Activity::Practice) => html! { <PracticeChapter {index} /> },
        (None, Activity::OwnProgram) => html! { <ClosingChapter {index} /> },
        (None, Activity::Quiz) => html! { <QuizChapter {index} /> },
    }
}

#[component]
fn PracticeChapter(props: &ChapterProps) -> Html {
    let index = props.index;
    let job = use_job(Some(MakeOwnExercise(lesson_query())));
    html! {
        <PracticeBoard
            exercise={job.value().as_deref().cloned()}
            introduction={html! { <ChapterIntro {index} problem={job.problem()} /> }}
            when_over={html! { <WayOn {index} /> }}
            on_over={move |()| records::save_progress(&record_name(&CHAPTERS[index]), &finished_record())}
            starts_with_queue=true
        />
    }
}
