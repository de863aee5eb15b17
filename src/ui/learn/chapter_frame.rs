//! What stands around every chapter: its title and text, and the ways to the others.

use yew::prelude::*;

use crate::{
    engine::{List, Query},
    lesson::chapters::{self, CHAPTERS},
    search::Pace,
    ui::{
        problem::{Problem, ProblemAlert},
        route::{Route, SolveRoute},
        widgets::Paragraph,
    },
};

/// The search of most chapters.
pub fn lesson_query() -> Query {
    Query::new(chapters::START, chapters::END, List::Words(chapters::WORDS.into()))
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
        html! {
            <a href={Route::Chapter(index).href()} title={name.clone()} aria-label={name} aria-current={current}>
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
    /// The chapter that is finished.
    pub index: usize,
}

#[component]
pub fn WayOn(props: &WayOnProps) -> Html {
    let next = props.index + 1;
    let code = SolveRoute { query: lesson_query(), pace: Pace::Word, step: Some(0), ..SolveRoute::default() };
    html! {
        <div class="row onward">
            if let Some(chapter) = CHAPTERS.get(next) {
                <a class="button primary" href={Route::Chapter(next).href()}>{format!("Next: {}", chapter.title)}</a>
            } else {
                <a class="button primary" href="#learn/practice">{"Do a search by hand"}</a>
                <a class="button" href={Route::Solve(code).href()}>{"Step through the code"}</a>
                <a class="button" href="#code">{"Check your own code"}</a>
            }
        </div>
    }
}
