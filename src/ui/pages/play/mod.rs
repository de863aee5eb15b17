//! The Play page: which puzzle the address names, and its game.

mod advice;
mod afterwards;
mod backup;
mod board;
mod endless_menu;
mod fresh;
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

pub use fresh::FreshPuzzlePage;
pub use stats::StatsPage;

use crate::{
    browser::download,
    engine::Query,
    puzzle::{Day, daily},
    ui::{
        hooks::{use_followed_links, use_task_for},
        problem::{Problem, ProblemAlert},
        route::Route,
    },
};
use game::Game;
use menu::GameBar;
use played::{PlayedGames, use_today};
use puzzle::{Puzzle, check_open};
use shelf::{PuzzleForm, STUCK};

/// What a link says of its puzzle.
#[derive(Clone, PartialEq)]
pub enum NamedPuzzle {
    /// With no day it is today's.
    Daily(Option<Day>),
    Own(Query),
}

#[derive(PartialEq, Properties)]
pub struct PlayPageProps {
    pub named: NamedPuzzle,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn PlayPage(props: &PlayPageProps) -> Html {
    let today = use_today();
    let under_way = use_mut_ref(|| None);
    let day = use_day(&props.named, today, *under_way.borrow());
    let on_under_way = use_callback((), move |day, ()| *under_way.borrow_mut() = day);
    let content = match use_puzzle(props, day, today) {
        Ok(Some(Puzzle { query, .. })) if query.has_no_words() => html! {
            <div class="card game stack">
                <GameBar title="Play any two words" {today} own={query.clone()} />
                <p>{STUCK}</p>
                <div><PuzzleForm key={Route::OwnPuzzle(query.clone()).href()} query={query.clone()} /></div>
            </div>
        },
        Ok(Some(puzzle)) => {
            let key = puzzle.route().href();
            html! { <Game {key} {puzzle} {today} {on_under_way} /> }
        }
        other => html! {
            <div class="card game stack">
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

/// The moment at which the last link was followed.
#[derive(Clone, Copy, PartialEq)]
struct Arrival {
    on: Day,
    /// It is settled then, so that finishing yesterday's game leaves it on show.
    day_to_open: Day,
}

impl Arrival {
    fn on(today: Day) -> Self {
        Self { on: today, day_to_open: PlayedGames::load().dailies.day_to_open(today) }
    }
}

/// The day whose puzzle is on show. `under_way` is that of the game in this tab, which storage may have refused.
#[hook]
fn use_day(named: &NamedPuzzle, today: Day, under_way: Option<Day>) -> Day {
    let arrival = use_state(|| Arrival::on(today));
    let arrive = arrival.setter();
    use_followed_links(move |_| arrive.set(Arrival::on(today)));
    let has_midnight_passed = today != arrival.on;
    let usual_day = *use_memo((*arrival, today), |(arrival, _)| match under_way {
        _ if !has_midnight_passed => arrival.day_to_open,
        Some(interrupted) if interrupted.0 == today.0 - 1 => interrupted,
        _ => Arrival::on(today).day_to_open,
    });
    // A link to what was then today's puzzle moves on as a plain one does.
    let is_outdated = has_midnight_passed && *named == NamedPuzzle::Daily(Some(arrival.on));
    use_effect_with(is_outdated, |&is_outdated| {
        if is_outdated {
            Route::DailyPuzzle(None).show_in_address();
        }
    });
    match named {
        NamedPuzzle::Daily(Some(day)) if !is_outdated => *day,
        _ => usual_day,
    }
}

/// `Ok(None)` while the table of daily puzzles downloads.
#[hook]
fn use_puzzle(props: &PlayPageProps, day: Day, today: Day) -> Result<Option<Puzzle>, Problem> {
    let is_daily = matches!(props.named, NamedPuzzle::Daily(_));
    let table = use_task_for(is_daily.then_some(daily::FILE), |path, _| async {
        download::data_file(path).await.map_err(|_| Problem::PuzzleDownload)
    });
    if let Some(problem) = props.problem.clone() {
        return Err(problem);
    }
    if let NamedPuzzle::Own(query) = &props.named {
        return Ok(Some(Puzzle { query: query.folded(), day: None }));
    }
    let day = check_open(day, today)?;
    match table.problem() {
        Some(problem) => Err(problem),
        None => table.value().map(|table| Puzzle::daily(day, &table)).transpose(),
    }
}
