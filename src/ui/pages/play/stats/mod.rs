//! The player's record: the totals, a chart of the wins, a calendar of past days, other games, and backups.

mod calendar;

use yew::prelude::*;

use super::{
    backup::BackupControls,
    played::{OtherGame, PlayedGames, use_today},
};
use crate::{
    browser::page,
    puzzle::{
        Day,
        record::Record,
        statistics::{DailyGames, MOST_OVER_PAR, Statistics},
    },
    ui::{hooks::use_window_event, route::Route, widgets::Button},
    wording::{agree, counted},
};
use calendar::Calendar;

const RECENT_GAMES: usize = 7;

#[component]
pub fn StatsPage() -> Html {
    let today = use_today();
    let games = use_state(PlayedGames::load);
    let setter = games.setter();
    let reload = Callback::from(move |()| setter.set(PlayedGames::load()));
    use_window_event("storage", reload.reform(drop));
    let shows_all = use_state(|| false);
    let shown = if *shows_all { usize::MAX } else { RECENT_GAMES };
    let other_row = |OtherGame { query, record }: &OtherGame| {
        let name = html! { <span translate="no">{format!("{} → {}", query.from, query.to)}</span> };
        history_row(name, Route::OwnPuzzle(query.clone()), Some(record))
    };
    html! {
        <main class="play record">
            <section class="card stack">
                <div class="history-row"><h1>{"Your record"}</h1><a href="#play">{"Daily puzzle"}</a></div>
                <Totals dailies={games.dailies.clone()} {today} />
                {wins_chart(&games.dailies.statistics(today))}
                <Calendar dailies={games.dailies.clone()} {today} />
            </section>
            <section class="card stack">
                if !games.others.is_empty() {
                    <div>
                        <h2 class="minor">{"Your other games"}</h2>
                        {for games.others.iter().take(shown).map(other_row)}
                    </div>
                }
                if games.others.len() > shown {
                    <div class="row">
                        <Button class="small" text="Show all games" on_click={move |()| shows_all.set(true)} />
                    </div>
                }
                if games.unreadable > 0 {
                    <p class="note">
                        {counted(games.unreadable, "saved game")}
                        {format!(" cannot be read, and {} kept untouched.", agree(games.unreadable, "is", "are"))}
                    </p>
                }
                <BackupControls on_restored={reload} />
                <KeepingAdvice />
            </section>
        </main>
    }
}

#[derive(PartialEq, Properties)]
pub struct DailyGamesProps {
    pub dailies: DailyGames,
    pub today: Day,
}

#[component]
pub fn Totals(props: &DailyGamesProps) -> Html {
    let Statistics { played, won, streak, best_streak, .. } = props.dailies.statistics(props.today);
    html! {
        <dl id="stats" data-won={won.to_string()} data-streak={streak.to_string()}>
            for (name, count) in [("Played", played), ("Won", won), ("Streak", streak), ("Best streak", best_streak)] {
                <div><dt>{name}</dt><dd>{count}</dd></div>
            }
        </dl>
    }
}

fn wins_chart(totals: &Statistics) -> Html {
    let name = |over: usize| match over {
        0 => "Par".to_owned(),
        MOST_OVER_PAR => format!("+{over} or more"),
        _ => format!("+{over}"),
    };
    let wins = totals.over_par.iter().enumerate().map(|(over, &count)| (name(over), count));
    let others = [("Words given".to_owned(), totals.with_words_given), ("Gave up".to_owned(), totals.given_up)];
    let bars: Vec<(String, usize)> = wins.chain(others).collect();
    let longest = bars.iter().map(|bar| bar.1).fold(1, usize::max);
    html! {
        <div>
            <h2 class="minor">{"Steps over par"}</h2>
            <div class="work-chart">
                for (name, count) in bars {
                    <div class="cost">
                        <span>{name}</span>
                        <meter aria-hidden="true" max={longest.to_string()} value={count.to_string()} />
                        <b>{count}</b>
                    </div>
                }
            </div>
        </div>
    }
}

pub fn history_row(name: Html, route: Route, record: Option<&Record>) -> Html {
    html! {
        <div class="history-row">
            <a href={route.href()}>{name}</a>
            <p class="note">{record.map(Record::history_entry)}</p>
        </div>
    }
}

#[component]
pub fn KeepingAdvice() -> Html {
    html! {
        if page::is_in_safari_tab() {
            <p class="explanation hint">
                {"Safari clears a site’s data after a week without a visit. Installing the app keeps your record: \
                choose Share, then Add to Home Screen or Add to Dock. If it opens empty, restore a backup in it."}
            </p>
        }
    }
}
