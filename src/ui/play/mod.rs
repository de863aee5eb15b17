//! The Play page: which puzzle the address names, and its game.

mod advice;
mod afterwards;
mod board;
mod entry;
mod game;
mod keyboard;
mod menu;
mod played;
mod puzzle;
mod review;
mod rules;
mod shelf;
mod stats;

use yew::prelude::*;

pub use stats::StatsPage;

use super::{
    hooks::use_task,
    problem::{Problem, ProblemAlert},
    route::{ParsedLink, Route},
};
use crate::{
    browser::download,
    puzzle::{Day, daily},
};
use game::Game;
use menu::GameBar;
use played::{PlayedGames, use_today};
use puzzle::{Puzzle, check_open};

#[derive(PartialEq, Properties)]
pub struct PlayPageProps {
    pub link: ParsedLink,
    /// Changes each time that a link is followed.
    pub visit: u32,
}

#[component]
pub fn PlayPage(props: &PlayPageProps) -> Html {
    let visit = props.visit;
    let today = use_today();
    let content = match use_puzzle(&props.link, today, visit) {
        Ok(Some(puzzle)) => {
            let key = format!("{visit} {}", puzzle.storage_key());
            html! { <Game {key} {puzzle} {today} /> }
        }
        other => html! {
            <div key={visit} class="card game stack">
                <GameBar title={if other.is_ok() { "Daily puzzle" } else { "No puzzle here" }} {today} />
                if let Err(problem) = other {
                    <ProblemAlert {problem} />
                    <a href="#play">{"Today’s puzzle"}</a>
                } else {
                    <p class="note">{"Loading…"}</p>
                }
            </div>
        },
    };
    html! { <main class="play">{content}</main> }
}

/// `Ok(None)` while the table of daily puzzles downloads.
#[hook]
fn use_puzzle(link: &ParsedLink, today: Day, visit: u32) -> Result<Option<Puzzle>, Problem> {
    let is_daily = matches!(link.route, Route::DailyPuzzle(_));
    let table = use_task(is_daily.then_some(daily::FILE), visit, |path, _| {
        Box::pin(async { download::data_file(path).await.map_err(|_| Problem::PuzzleDownload) })
    });
    // It is settled afresh only at midnight or with a new link, so finishing yesterday's game leaves it on show.
    let usual_day = *use_memo((visit, today), |_| PlayedGames::load().dailies.day_to_open(today));
    if let Some(error) = &link.error {
        return Err(error.clone().into());
    }
    let day = match &link.route {
        Route::OwnPuzzle(query) => return Ok(Some(Puzzle { query: query.folded(), day: None })),
        Route::DailyPuzzle(Some(day)) => check_open(*day, today)?,
        _ => check_open(usual_day, today)?,
    };
    match table.problem() {
        Some(problem) => Err(problem),
        None => table.value().map(|table| Puzzle::daily(day, &table)).transpose(),
    }
}
