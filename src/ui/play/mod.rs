//! The Play page: which puzzle the address names, its game, and the way to other puzzles.

mod advice;
mod afterwards;
mod board;
mod game;
mod history;
mod puzzle;
mod review;
mod shelf;

use yew::prelude::*;

use super::{
    hooks::use_task,
    problem::{Problem, ProblemAlert},
    route::{ParsedLink, Route},
};
use crate::{
    browser::{clock, download},
    puzzle::{Day, daily},
};
use game::Game;
use history::GameHistory;
use puzzle::{Puzzle, check_open};
use shelf::PuzzleShelf;

#[derive(PartialEq, Properties)]
pub struct PlayPageProps {
    pub link: ParsedLink,
    /// Changes each time that a link is followed.
    pub visit: u32,
}

#[component]
pub fn PlayPage(props: &PlayPageProps) -> Html {
    let visit = props.visit;
    // Midnight must not change the puzzle under a player.
    let today = *use_memo(visit, |_| clock::today());
    let puzzle = use_puzzle(&props.link, today, visit);
    let saves = use_mut_ref(|| 0_u32);
    let redraw = use_force_update();
    let on_saved = use_callback(saves.clone(), move |(), saves| {
        *saves.borrow_mut() += 1;
        redraw.force_update();
    });
    let own = match &props.link.route {
        Route::OwnPuzzle(query) => Some(query.clone()),
        _ => None,
    };
    let game = match puzzle {
        Ok(Some(puzzle)) => html! { <Game key={visit} {puzzle} {today} {on_saved} /> },
        Ok(None) => html! {
            <div class="card game stack">
                <h1>{"Daily puzzle"}</h1>
                <p class="note">{"Loading…"}</p>
            </div>
        },
        Err(problem) => html! {
            <div class="card game stack">
                <h1>{"No puzzle here"}</h1>
                <ProblemAlert {problem} />
                <a href="#play">{"Today’s puzzle"}</a>
            </div>
        },
    };
    html! {
        <main class="play">
            {game}
            <aside class="panel stack" aria-label="More puzzles">
                <PuzzleShelf {own} {visit} />
                <GameHistory {today} saves={*saves.borrow()} />
            </aside>
        </main>
    }
}

/// `Ok(None)` while the table of daily puzzles downloads.
#[hook]
fn use_puzzle(link: &ParsedLink, today: Day, visit: u32) -> Result<Option<Puzzle>, Problem> {
    let is_daily = matches!(link.route, Route::DailyPuzzle(_));
    let table = use_task(is_daily.then_some(daily::FILE), visit, |path, _| {
        Box::pin(async { download::data_file(path).await.map_err(|_| Problem::PuzzleDownload) })
    });
    if let Some(error) = &link.error {
        return Err(error.clone().into());
    }
    let day = match &link.route {
        Route::OwnPuzzle(query) => return Ok(Some(Puzzle { query: query.folded(), day: None })),
        Route::DailyPuzzle(Some(day)) => check_open(*day, today)?,
        _ => check_open(today, today)?,
    };
    match table.problem() {
        Some(problem) => Err(problem),
        None => table.value().map(|table| Puzzle::daily(day, &table)).transpose(),
    }
}
