//! A folder for each page. No page imports another: what two of them need stands beside this folder.

mod about_list;
mod code;
mod fill;
mod learn;
mod network;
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
use about_list::AboutListPage;
use code::{ClassPage, CodePage};
use fill::FillPage;
use learn::{
    AnswerKey, ChapterView, ExerciseMaker, HandIns, LearnPage, MistakesPage, NetworkExercise, OwnAnswerKey,
    OwnExercise, Section, SeededExercise, TeachPage,
};
use network::NetworkPage;
use play::{FreshPuzzlePage, NamedPuzzle, PlayPage, StatsPage};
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
        Route::Slides(route) => {
            (if route.network.is_some() { Tab::Learn } else { Tab::Solve }, html! { <SlidesPage {route} {problem} /> })
        }
        Route::Fill(route) => (Tab::Solve, html! { <FillPage {route} {problem} /> }),
        Route::AboutList(slice) => (Tab::Solve, html! { <AboutListPage {slice} {problem} /> }),
        Route::Print(route) => (Tab::Solve, html! { <PrintPage {route} {problem} /> }),
        Route::PuzzleSet(route) => (Tab::Solve, html! { <PuzzleSetPage {route} {problem} /> }),
        Route::Chapter(index) => learn(Section::Lesson, html! { <ChapterView key={index} {index} {problem} /> }),
        Route::SeededExercise { kind, seed } => {
            learn(Section::Practice, html! { <SeededExercise {kind} {seed} {problem} /> })
        }
        Route::NetworkExercise(link) => learn(Section::Practice, html! { <NetworkExercise {link} {problem} /> }),
        Route::Network(route) => {
            let (kind, is_embedded) = (route.link.kind(), route.is_embedded);
            let page = html! { <><NetworkPage key={kind.id()} {route} {problem} /></> };
            if is_embedded { (Tab::Learn, page) } else { learn(Section::Network(kind), page) }
        }
        Route::Teach => learn(Section::Teach, html! { <TeachPage /> }),
        Route::HandIns(linked) => learn(Section::Teach, html! { <HandIns {linked} {problem} /> }),
        Route::OwnExercise(query) => learn(Section::Practice, html! { <OwnExercise {query} {problem} /> }),
        Route::ExerciseMaker(query) => learn(Section::Practice, html! { <ExerciseMaker {query} {problem} /> }),
        Route::OwnAnswerKey(query) => learn(Section::Practice, html! { <OwnAnswerKey {query} {problem} /> }),
        Route::AnswerKey { kind, first_seed, count } => {
            learn(Section::Teach, html! { <AnswerKey {kind} {first_seed} {count} {problem} /> })
        }
        Route::Mistakes { query, shown } => {
            learn(Section::Mistakes, html! { <MistakesPage {query} {shown} {problem} /> })
        }
        Route::Code(route) => (Tab::Code, html! { <CodePage {route} {problem} /> }),
        Route::ClassCheck => (Tab::Code, html! { <ClassPage /> }),
        Route::DailyPuzzle(day) => play(NamedPuzzle::Daily(day), problem),
        Route::OwnPuzzle(query) => play(NamedPuzzle::Own(query), problem),
        Route::FreshPuzzle(list, kind) => (Tab::Play, html! { <FreshPuzzlePage {list} {kind} {problem} /> }),
        Route::PlayStats => (Tab::Play, html! { <StatsPage /> }),
    }
}
