//! The bar above a game, and the menu that it opens: other puzzles, the record and the rules.

use yew::prelude::*;

use super::{played::PlayedGames, rules::Rules, shelf::PuzzleShelf, stats::history_row};
use crate::{
    engine::Query,
    puzzle::Day,
    ui::{
        hooks::{use_change, use_followed_links},
        route::Route,
        widgets::{Disclosure, Icon, IconButton, Modal},
    },
};

const RECENT_DAYS: usize = 4;

#[derive(Clone, PartialEq, Properties)]
pub struct GameBarProps {
    pub title: AttrValue,
    pub today: Day,
    /// The puzzle in play, unless it is a daily one.
    #[prop_or_default]
    pub own: Option<Query>,
    /// The game will take this bar's place, and an open menu would go with it.
    #[prop_or_default]
    pub is_loading: bool,
    /// The menu closes whenever this changes, and whenever a link is followed.
    #[prop_or_default]
    pub closes_after: bool,
    /// What the menu has for the game in play.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GameBar(props: &GameBarProps) -> Html {
    let is_open = use_state(|| false);
    let set_open = |open: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(open))
    };
    use_change(props.closes_after, set_open(false).reform(drop));
    let close = set_open(false);
    use_followed_links(move |_| close.emit(()));
    html! {
        <div class="game-bar">
            <IconButton
                icon={Icon::Menu}
                name="Menu"
                is_expanded={*is_open}
                is_disabled={props.is_loading}
                on_click={set_open(true)}
            />
            <h1>{&props.title}</h1>
            <a
                class="button icon"
                data-icon="chart"
                href={Route::PlayStats.href()}
                aria-label="Your record"
                title="Your record"
            />
            <Modal
                class="menu"
                name="Menu"
                closing_name="Close the menu"
                heading={html! { <h2>{"Menu"}</h2> }}
                is_open={*is_open}
                on_close={set_open(false)}
            >
                {props.children.clone()}
                <RecentDays today={props.today} />
                <PuzzleShelf own={props.own.clone()} />
                <Disclosure title="How to play">
                    <Rules moves={props.own.as_ref().map(|query| query.moves).unwrap_or_default()} />
                    <p class="note">{"Tap ↺ to go back to an earlier word. In English, tap a word for its meaning."}</p>
                </Disclosure>
            </Modal>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RecentDaysProps {
    today: Day,
}

#[component]
fn RecentDays(props: &RecentDaysProps) -> Html {
    let today = props.today;
    let games = use_memo((), |()| PlayedGames::load().dailies);
    let row = |day: Day| {
        let name = if day == today { "Today".to_owned() } else { day.name() };
        history_row(name.into(), Route::DailyPuzzle(Some(day)), games.0.get(&day))
    };
    html! {
        <div>
            <h2 class="minor">{"Daily puzzles, in English"}</h2>
            {for (Day::FIRST.0..=today.0).rev().take(RECENT_DAYS).map(Day).map(row)}
            {history_row("All days, your record and backups".into(), Route::PlayStats, None)}
        </div>
    }
}
