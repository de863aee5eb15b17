//! The streak, past days and the other games played.

use std::cmp::Reverse;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::puzzle::{check_open, storage_key_of};
use crate::{
    browser::{
        address,
        game_store::{self, StoredGame},
    },
    engine::Query,
    puzzle::{
        Day,
        record::{Record, streak},
    },
    ui::{
        route::Route,
        widgets::{Button, Paragraph},
    },
    wording::{agree, counted},
};

const RECENT: usize = 7;

/// The stored games, by kind.
#[derive(Default)]
struct PlayedGames {
    dailies: Vec<DailyGame>,
    /// The last played first.
    others: Vec<OtherGame>,
    unreadable: usize,
}

struct DailyGame {
    day: Day,
    record: Record,
}

struct OtherGame {
    query: Query,
    record: Record,
}

impl PlayedGames {
    fn load() -> Self {
        let mut games = Self::default();
        for StoredGame { puzzle, record } in game_store::all() {
            match (Route::parse(&format!("play?{puzzle}")).route, record) {
                (Route::DailyPuzzle(Some(day)), Ok(record)) => games.dailies.push(DailyGame { day, record }),
                (Route::OwnPuzzle(query), Ok(record)) => games.others.push(OtherGame { query, record }),
                _ => games.unreadable += 1,
            }
        }
        games.others.sort_by_key(|game| Reverse(game.record.played));
        games
    }

    fn record_of(&self, day: Day) -> Option<&Record> {
        self.dailies.iter().find(|game| game.day == day).map(|game| &game.record)
    }
}

#[derive(PartialEq, Properties)]
pub struct GameHistoryProps {
    pub today: Day,
    /// Changes whenever a stored game does.
    pub saves: u32,
}

#[component]
pub fn GameHistory(props: &GameHistoryProps) -> Html {
    let today = props.today;
    let games = use_memo(props.saves, |_| PlayedGames::load());
    let shows_all = use_state(|| false);
    let is_recent = |day: Day| today.0 - day.0 < RECENT as i32;
    let is_listed = |&day: &Day| is_recent(day) || (*shows_all && games.record_of(day).is_some());
    let days = (Day::FIRST.0..=today.0).rev().map(Day).filter(is_listed);
    let others = games.others.iter().take(if *shows_all { usize::MAX } else { RECENT });
    let has_more = games.others.len() > RECENT || games.dailies.iter().any(|game| !is_recent(game.day));

    let day_row = |day: Day| {
        let name = if day == today { "Today".to_owned() } else { day.name() };
        row(name, Route::DailyPuzzle(Some(day)), games.record_of(day))
    };
    let other_row = |OtherGame { query, record }: &OtherGame| {
        row(format!("{} → {}", query.from, query.to), Route::OwnPuzzle(query.clone()), Some(record))
    };
    let onchange = move |event: Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        if let Some(day) = Day::parse(&typed)
            && check_open(day, today).is_ok()
        {
            address::go(&Route::DailyPuzzle(Some(day)).href());
        }
    };
    let show_all = shows_all.setter();
    html! {
        <>
            <h2>{"Daily puzzles"}</h2>
            <Streak {today} saves={props.saves} />
            <div>{for days.map(day_row)}</div>
            <span class="field labelled">
                <label for="past-day">{"Another day"}</label>
                <input type="date" id="past-day" min={Day::FIRST.to_string()} max={today.to_string()} {onchange} />
            </span>
            if !games.others.is_empty() {
                <div>
                    <h2 class="minor">{"Your other games"}</h2>
                    {for others.map(other_row)}
                </div>
            }
            if has_more && !*shows_all {
                <div class="row">
                    <Button class="small" text="Show all games" on_click={move |()| show_all.set(true)} />
                </div>
            }
            if games.unreadable > 0 {
                <p class="note">
                    {counted(games.unreadable, "saved game")}
                    {format!(" cannot be read, and {} kept untouched.", agree(games.unreadable, "is", "are"))}
                </p>
            }
        </>
    }
}

fn row(name: String, route: Route, record: Option<&Record>) -> Html {
    html! {
        <div class="history-row">
            <a href={route.href()}>{name}</a>
            <p class="note">{record.map(Record::score)}</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct StreakProps {
    pub today: Day,
    /// Changes whenever a stored game does.
    #[prop_or_default]
    pub saves: u32,
}

#[component]
pub fn Streak(props: &StreakProps) -> Html {
    let days = streak(&|day| game_store::load(&storage_key_of(day)).ok(), props.today);
    html! {
        <Paragraph
            class="note"
            text={format!("Streak: *{}*. There is a new puzzle every day.", counted(days, "day"))}
        />
    }
}
