//! The stored games, and the date that they are counted up to.

use std::cmp::Reverse;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::{
    browser::{
        clock,
        game_store::{self, StoredGame},
    },
    engine::Query,
    puzzle::{Day, record::Record, statistics::DailyGames},
    ui::{hooks::use_window_event, route::Route},
};

const CLOCK_INTERVAL_MS: u32 = 5000;

#[derive(Default)]
pub struct PlayedGames {
    pub dailies: DailyGames,
    /// The last played first.
    pub others: Vec<OtherGame>,
    pub unreadable: usize,
}

pub struct OtherGame {
    pub query: Query,
    pub record: Record,
}

impl PlayedGames {
    pub fn load() -> Self {
        let mut games = Self::default();
        for StoredGame { puzzle, record } in game_store::all() {
            match (Route::parse(&format!("play?{puzzle}")).route, record) {
                (Route::DailyPuzzle(Some(day)), Ok(record)) => drop(games.dailies.0.insert(day, record)),
                (Route::OwnPuzzle(query), Ok(record)) => games.others.push(OtherGame { query, record }),
                _ => games.unreadable += 1,
            }
        }
        games.others.sort_by_key(|game| Reverse(game.record.played));
        games
    }
}

#[hook]
pub fn use_today() -> Day {
    use_clock(clock::today)
}

/// What `read` says of the time, kept up to date. Timers sleep in a hidden tab, so it is also read on waking.
#[hook]
pub fn use_clock<T>(read: fn() -> T) -> T
where
    T: Copy + PartialEq + 'static,
{
    let value = use_state_eq(read);
    let setter = value.setter();
    let look = Callback::from(move |()| setter.set(read()));
    use_window_event("visibilitychange", look.reform(drop));
    use_window_event("focus", look.reform(drop));
    use_effect_with((), move |()| {
        let timer = Interval::new(CLOCK_INTERVAL_MS, move || look.emit(()));
        move || drop(timer)
    });
    *value
}
