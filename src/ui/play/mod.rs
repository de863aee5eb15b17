//! The Play page: which puzzle the address names, its game, and the way to other puzzles.

mod advice;
mod afterwards;
mod game;
mod history;
mod rungs;
mod shelf;

use yew::prelude::*;

use super::{
    link::PageProps,
    link::{Link, broken},
    widgets::{alert, anchor, note},
};
use crate::{
    browser::{clock, download, text},
    engine::{List, Problem, Query},
    puzzle::{Day, daily},
    words::Builtin,
};

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    pub query: Query,
    pub day: Option<Day>,
}

impl Puzzle {
    fn link(&self) -> Link {
        self.day.map_or_else(|| Link::to("play").with_query(&self.query), day_link)
    }
}

fn day_link(day: Day) -> Link {
    Link::to("play").with("day", &day.to_string())
}

fn day_in(link: &Link, today: Day) -> Result<Day, Problem> {
    match link
        .get("day")
        .map(|text| Day::parse(text).ok_or_else(|| broken("day", text, "a date such as 2026-12-01")))
        .transpose()?
        .unwrap_or(today)
    {
        day if day < Day::FIRST => {
            Err(Problem::new(format!("Daily puzzles begin on {}. Try an endless puzzle.", Day::FIRST.name())))
        }
        day if day > today => {
            Err(Problem::new(format!("That puzzle opens on {}. Come back then, or play today’s.", day.name())))
        }
        day => Ok(day),
    }
}

/// `Ok(None)` while the table of daily puzzles downloads.
fn puzzle_in(link: &Link, today: Day, table: Option<&str>) -> Result<Option<Puzzle>, Problem> {
    if link.has_query() {
        let (query, problem) = link.query();
        let query = Query { from: text::fold(&query.from), to: text::fold(&query.to), ..query };
        return problem.map_or(Ok(Some(Puzzle { query, day: None })), Err);
    }
    let day = day_in(link, today)?;
    let Some(table) = table else { return Ok(None) };
    let daily = daily::puzzle_on(table, day).ok_or_else(|| {
        Problem::new("The daily puzzles did not download. Check your connection and reload the page.")
    })?;
    Ok(Some(Puzzle { query: Query::new(daily.start, daily.end, List::Builtin(Builtin::Large)), day: Some(day) }))
}

#[component]
pub fn PlayPage(props: &PageProps) -> Html {
    // Midnight must not change the puzzle under a player.
    let today = *use_memo(props.visit, |_| clock::today());
    let table = use_state(|| None::<String>);
    let setter = table.setter();
    use_effect_with(props.link.has_query(), move |has_query| {
        if !has_query {
            wasm_bindgen_futures::spawn_local(async move {
                setter.set(Some(download::text(daily::FILE).await.unwrap_or_default()))
            });
        }
    });
    let saves = use_state(|| 0_u32);
    let on_saved = {
        let saves = saves.clone();
        Callback::from(move |()| saves.set(*saves + 1))
    };
    let puzzle = puzzle_in(&props.link, today, table.as_deref());
    let own = puzzle.clone().ok().flatten().filter(|puzzle| puzzle.day.is_none()).map(|puzzle| puzzle.query);
    let game = match puzzle {
        Ok(Some(puzzle)) => {
            let key = format!("{}{}", puzzle.link().href(), props.visit);
            html! { <game::Game {key} {puzzle} {today} {on_saved} /> }
        }
        Ok(None) => html! { <div class="card game stack"><h1>{"Daily puzzle"}</h1>{note("Loading…")}</div> },
        Err(problem) => html! {
            <div class="card game stack"><h1>{"No puzzle here"}</h1>{alert(Some(&problem.message))}{anchor("", "Today’s puzzle", "#play".into())}</div>
        },
    };
    html! {
        <main class="play">
            {for [game]}
            <aside class="panel stack" aria-label="More puzzles">
                <shelf::Shelf {own} visit={props.visit} />
                <history::History {today} saves={*saves} />
            </aside>
        </main>
    }
}
