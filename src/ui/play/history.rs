//! The streak, past days and the other games played.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::day_link;
use crate::{
    browser::{address, game_store},
    puzzle::{
        Day,
        record::{Record, streak},
    },
    ui::{
        link::Link,
        widgets::{anchor, button, group, heading, note},
    },
    wording::{agree, counted},
};

const RECENT: usize = 7;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub today: Day,
    /// Changes whenever storage does.
    pub saves: u32,
}

fn row(name: &str, href: String, record: Option<&Record>) -> Html {
    group("history-row", [anchor("", name, href), note(&record.map(Record::score).unwrap_or_default())])
}

pub fn streak_note(today: Day) -> Html {
    let days = streak(&|day| game_store::load(&day_link(day).parameters()).ok(), today);
    note(&format!("Streak: *{}*. There is a new puzzle every day.", counted(days, "day")))
}

#[component]
pub fn History(props: &Props) -> Html {
    let shows_all = use_state(|| false);
    let (today, stored) = (props.today, game_store::all());
    let (mut dailies, mut others) = (Vec::new(), Vec::<(Link, &Record)>::new());
    for (puzzle, record) in stored.iter().filter_map(|(puzzle, record)| Some((puzzle, record.as_ref().ok()?))) {
        let link = Link::parse(&format!("play?{puzzle}"));
        match link.get("day").and_then(Day::parse) {
            Some(day) => dailies.push((day, record)),
            None => others.insert(others.partition_point(|(_, other)| other.played > record.played), (link, record)),
        }
    }
    let unreadable = stored.len() - dailies.len() - others.len();
    let record_of = |day: Day| dailies.iter().find(|(of, _)| *of == day).map(|(_, record)| *record);
    let is_recent = |day: &Day| today.0 - day.0 < RECENT as i32;
    let days = (0..=today.0).rev().map(Day).filter(|day| is_recent(day) || (*shows_all && record_of(*day).is_some()));
    let days = days
        .map(|day| row(&if day == today { "Today".into() } else { day.name() }, day_link(day).href(), record_of(day)));
    let games = others.iter().take(if *shows_all { usize::MAX } else { RECENT }).map(|(link, record)| {
        row(
            &format!("{} → {}", link.get("from").unwrap_or(""), link.get("to").unwrap_or("")),
            link.href(),
            Some(record),
        )
    });
    let has_more = !*shows_all && (others.len() > RECENT || !dailies.iter().all(|(day, _)| is_recent(day)));
    let onchange = Callback::from(move |event: Event| {
        let day = Day::parse(&event.target_unchecked_into::<HtmlInputElement>().value());
        day.filter(|day| (Day::FIRST..=today).contains(day)).inspect(|&day| address::go(&day_link(day).href()));
    });
    html! {
        <>
            <h2>{"Daily puzzles"}</h2>
            {streak_note(today)}
            {group("", days)}
            <span class="field labelled">
                <label for="past-day">{"Another day"}</label>
                <input type="date" id="past-day" min={Day::FIRST.to_string()} max={today.to_string()} {onchange} />
            </span>
            if !others.is_empty() { {group("", std::iter::once(heading("Your other games")).chain(games))} }
            if has_more { {group("row", [button("small", "Show all games", { let shows_all = shows_all.clone(); Callback::from(move |()| shows_all.set(true)) })])} }
            if unreadable > 0 {
                {note(&format!("{} cannot be read, and {} kept untouched.", counted(unreadable, "saved game"), agree(unreadable, "is", "are")))}
            }
        </>
    }
}
