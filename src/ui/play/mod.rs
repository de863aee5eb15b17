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
    browser::{address, download},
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
    let under_way = use_mut_ref(|| None);
    let day = use_day(&props.link.route, today, visit, *under_way.borrow());
    let on_under_way = use_callback((), move |day, ()| *under_way.borrow_mut() = day);
    let content = match use_puzzle(&props.link, day, today, visit) {
        Ok(Some(puzzle)) => {
            let key = format!("{visit} {}", puzzle.storage_key());
            html! { <Game {key} {puzzle} {today} {on_under_way} /> }
        }
        other => html! {
            <div key={visit} class="card game stack">
                <GameBar
                    title={if other.is_ok() { "Daily puzzle" } else { "No puzzle here" }}
                    {today}
                    is_loading={other.is_ok()}
                />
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

/// The day whose puzzle is on show. `under_way` is that of the game in this tab, which storage may have refused.
#[hook]
fn use_day(route: &Route, today: Day, visit: u32, under_way: Option<Day>) -> Day {
    let followed_on = *use_memo(visit, |_| today);
    // It is settled afresh only at midnight or with a new link, so finishing yesterday's game leaves it on show.
    let usual_day = *use_memo((visit, today), |_| {
        let interrupted = under_way.filter(|day| today != followed_on && day.0 == today.0 - 1);
        interrupted.unwrap_or_else(|| PlayedGames::load().dailies.day_to_open(today))
    });
    // A link to what was then today's puzzle moves on as a plain one does.
    let is_outdated = *route == Route::DailyPuzzle(Some(followed_on)) && today != followed_on;
    use_effect_with(is_outdated, |&is_outdated| {
        if is_outdated {
            address::replace(&Route::DailyPuzzle(None).href());
        }
    });
    match route {
        Route::DailyPuzzle(Some(day)) if !is_outdated => *day,
        _ => usual_day,
    }
}

/// `Ok(None)` while the table of daily puzzles downloads.
#[hook]
fn use_puzzle(link: &ParsedLink, day: Day, today: Day, visit: u32) -> Result<Option<Puzzle>, Problem> {
    let is_daily = matches!(link.route, Route::DailyPuzzle(_));
    let table = use_task(is_daily.then_some(daily::FILE), visit, |path, _| {
        Box::pin(async { download::data_file(path).await.map_err(|_| Problem::PuzzleDownload) })
    });
    if let Some(error) = &link.error {
        return Err(error.clone().into());
    }
    if let Route::OwnPuzzle(query) = &link.route {
        return Ok(Some(Puzzle { query: query.folded(), day: None }));
    }
    let day = check_open(day, today)?;
    match table.problem() {
        Some(problem) => Err(problem),
        None => table.value().map(|table| Puzzle::daily(day, &table)).transpose(),
    }
}
