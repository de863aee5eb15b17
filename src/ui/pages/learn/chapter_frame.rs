//! What stands around every chapter: its title and text, and the ways to the others.

use yew::prelude::*;

use super::progress::{is_finished, record_name};
use crate::{
    engine::{List, Query},
    lesson::{
        chapters::CHAPTERS,
        exhibit::{END, START, WORDS},
    },
    ui::{
        problem::{Problem, ProblemAlert},
        records,
        route::Route,
        widgets::{Button, Paragraph},
    },
};

#[derive(PartialEq, Properties)]
pub struct ChapterProps {
    /// A place in `CHAPTERS`.
    pub index: usize,
}

/// The search of most chapters.
pub fn lesson_query() -> Query {
    Query::new(START, END, List::Words(WORDS.into()))
}

#[derive(PartialEq, Properties)]
pub struct ChapterIntroProps {
    pub index: usize,
    pub problem: Option<Problem>,
}

#[component]
pub fn ChapterIntro(props: &ChapterIntroProps) -> Html {
    let chapter = &CHAPTERS[props.index];
    let link = |index: usize| {
        let name = format!("{}. {}", index + 1, CHAPTERS[index].title);
        let current = (index == props.index).then_some("step");
        let is_finished = records::load(&record_name(&CHAPTERS[index])).as_ref().is_some_and(is_finished);
        html! {
            <a
                href={Route::Chapter(index).href()}
                class={is_finished.then_some("finished")}
                title={if is_finished { format!("{name} (finished)") } else { name.clone() }}
                aria-label={name}
                aria-current={current}
            >
                {index + 1}
            </a>
        }
    };
    html! {
        <>
            <nav class="chapters" aria-label="Chapters">{for (0..CHAPTERS.len()).map(link)}</nav>
            <h1>{chapter.title}</h1>
            <Paragraph class="prose" text={chapter.text} />
            <ProblemAlert problem={props.problem.clone()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct WayOnProps {
    /// The chapter that is finished. It is not the last.
    pub index: usize,
    #[prop_or_default]
    pub on_start_again: Option<Callback<()>>,
}

#[component]
pub fn WayOn(props: &WayOnProps) -> Html {
    let next = props.index + 1;
    html! {
        <div class="row onward">
            <a class="button primary" href={Route::Chapter(next).href()}>{format!("Next: {}", CHAPTERS[next].title)}</a>
            if let Some(on_click) = props.on_start_again.clone() {
                <Button class="small" text="Start again" ignores_double_click=true {on_click} />
            }
        </div>
    }
}
