//! The Learn page: the lesson, exercises to do by hand, and the classic mistakes.

mod answer_key;
mod board;
mod chapter;
mod exercise;
mod mistakes;
mod quiz;

use yew::prelude::*;

use super::{
    link::PageProps,
    widgets::{alert, anchor},
};
use crate::lesson::chapters::CHAPTERS;

const SECTIONS: [(&str, &str); 3] =
    [("#learn", "Lesson"), ("#learn/practice", "You are the queue"), ("#learn/mistakes", "Why is my code wrong?")];

#[component]
pub fn LearnPage(props: &PageProps) -> Html {
    let name = props.link.path.split_once('/').map_or(CHAPTERS[0].id, |(_, name)| name);
    let (section, content) = match (name, CHAPTERS.iter().position(|chapter| chapter.id == name)) {
        (_, Some(index)) => (0, html! { <chapter::ChapterView key={index} {index} /> }),
        ("practice", _) => (1, html! { <exercise::ExercisePage ..props.clone() /> }),
        ("key", _) => (1, html! { <answer_key::AnswerKey ..props.clone() /> }),
        ("mistakes", _) => (2, html! { <mistakes::MistakesPage ..props.clone() /> }),
        _ => (
            0,
            html! {
                <div class="card stack">
                    <h1>{"No such chapter"}</h1>
                    {alert(Some(&format!("This link is broken: the lesson has no chapter called “{name}”.")))}
                    {anchor("", "Start the lesson", "#learn".into())}
                </div>
            },
        ),
    };
    let sections = SECTIONS.iter().enumerate().map(
        |(index, &(href, title))| html! { <a {href} aria-current={(index == section).then_some("page")}>{title}</a> },
    );
    html! {
        <main class="learn">
            <nav class="subnav" aria-label="Learn">{for sections}</nav>
            {for [content]}
        </main>
    }
}
