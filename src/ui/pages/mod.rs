//! A folder for each page. No page imports another: what two of them need stands beside this folder.

mod code;
mod fill;
mod learn;
mod play;
mod print;
mod slides;
mod solve;

use yew::prelude::*;

use super::{
    masthead::Tab,
    problem::Problem,
    route::{ParsedLink, Route},
};
use code::{ClassPage, CodePage};
use fill::FillPage;
use learn::{
    AnswerKey, ChapterView, ExerciseMaker, LearnPage, MistakesPage, OwnAnswerKey, OwnExercise, Section, SeededExercise,
};
use play::{NamedPuzzle, PlayPage, StatsPage};
use print::{PrintPage, PuzzleSetPage};
use slides::SlidesPage;
use solve::SolvePage;

/// The page that a link leads to, and the tab that it stands under.
pub fn page_for(link: ParsedLink) -> (Tab, Html) {
    let problem = link.error.map(Problem::from);
    let learn = |section, content: Html| (Tab::Learn, html! { <LearnPage {section}>{content}</LearnPage> });
    let play = |named, problem: Option<Problem>| (Tab::Play, html! { <PlayPage {named} {problem} /> });
    match link.route {
        Route::Solve(route) => (Tab::Solve, html! { <SolvePage {route} {problem} /> }),
        Route::Slides(route) => (Tab::Solve, html! { <SlidesPage {route} {problem} /> }),
        Route::Fill(route) => (Tab::Solve, html! { <FillPage {route} {problem} /> }),
        Route::Print(route) => (Tab::Solve, html! { <PrintPage {route} {problem} /> }),
        Route::PuzzleSet(route) => (Tab::Solve, html! { <PuzzleSetPage {route} {problem} /> }),
        Route::Chapter(index) => learn(Section::Lesson, html! { <ChapterView key={index} {index} {problem} /> }),
        Route::SeededExercise(seed) => learn(Section::Practice, html! { <SeededExercise {seed} {problem} /> }),
        Route::OwnExercise(query) => learn(Section::Practice, html! { <OwnExercise {query} {problem} /> }),
        Route::ExerciseMaker(query) => learn(Section::Practice, html! { <ExerciseMaker {query} {problem} /> }),
        Route::OwnAnswerKey(query) => learn(Section::Practice, html! { <OwnAnswerKey {query} {problem} /> }),
        Route::AnswerKey { first_seed, count } => {
            learn(Section::Practice, html! { <AnswerKey {first_seed} {count} {problem} /> })
        }
        Route::Mistakes { query, shown } => {
            learn(Section::Mistakes, html! { <MistakesPage {query} {shown} {problem} /> })
        }
        Route::Code(route) => (Tab::Code, html! { <CodePage {route} {problem} /> }),
        Route::ClassCheck => (Tab::Code, html! { <ClassPage /> }),
        Route::DailyPuzzle(day) => play(NamedPuzzle::Daily(day), problem),
        Route::OwnPuzzle(query) => play(NamedPuzzle::Own(query), problem),
        Route::PlayStats => (Tab::Play, html! { <StatsPage /> }),
    }
}
