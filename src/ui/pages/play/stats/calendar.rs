//! The daily puzzles of one month, each a link that shows how it went.

use std::ops::Range;

use yew::prelude::*;

use super::DailyGamesProps;
use crate::{
    puzzle::{
        Day,
        record::{GameStatus, Record},
    },
    ui::{
        route::Route,
        widgets::{Icon, IconButton},
    },
};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

#[component]
pub fn Calendar(props: &DailyGamesProps) -> Html {
    let today = props.today;
    let in_month = use_state(|| today);
    let month = in_month.month();
    let turn_to = |day_beside: fn(Range<i32>) -> i32| {
        let in_month = in_month.clone();
        Callback::from(move |()| in_month.set(Day(day_beside(in_month.month()).min(today.0).max(Day::FIRST.0))))
    };
    let cell = |day: Day| {
        let number = day.0 - month.start + 1;
        if !(Day::FIRST..=today).contains(&day) {
            return html! { <span>{number}</span> };
        }
        let record = props.dailies.0.get(&day).filter(|record| record.is_begun());
        let outcome = record.map_or("not played".to_owned(), Record::history_entry);
        html! {
            <a
                href={Route::DailyPuzzle(Some(day)).href()}
                class={record.map(|record| record.status.id())}
                title={format!("{}: {outcome}", day.name())}
                aria-current={(day == today).then_some("date")}
            >
                {number}
                <small>{record.map(|record| mark(record, day))}</small>
            </a>
        }
    };
    html! {
        <div class="stack">
            <div class="pager">
                <p role="status"><b>{in_month.month_name()}</b></p>
                <IconButton
                    icon={Icon::Previous}
                    name="Previous month"
                    is_disabled={month.start <= Day::FIRST.0}
                    on_click={turn_to(|month| month.start - 1)}
                />
                <IconButton
                    icon={Icon::Next}
                    name="Next month"
                    is_disabled={month.end > today.0}
                    on_click={turn_to(|month| month.end)}
                />
            </div>
            <div class="calendar">
                {for WEEKDAYS.map(|name| html! { <span aria-hidden="true">{name}</span> })}
                {for (0..Day(month.start).weekday()).map(|_| html! { <span /> })}
                {for month.clone().map(Day).map(cell)}
            </div>
            <p class="note">{"A win in brackets came on a later day, so it is no part of a streak."}</p>
        </div>
    }
}

fn mark(record: &Record, day: Day) -> String {
    let score = match record.steps_over_par() {
        _ if record.words_given > 0 => "hints".to_owned(),
        0 => "par".to_owned(),
        over => format!("+{over}"),
    };
    match record.status {
        GameStatus::Won if record.was_won_on(day) => score,
        GameStatus::Won => format!("({score})"),
        GameStatus::Playing => "…".into(),
        GameStatus::Revealed => "✕".into(),
    }
}
