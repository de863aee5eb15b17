//! The ways to another puzzle: an endless one, or any two words.

use yew::prelude::*;

use super::endless_menu::{EndlessMenu, open};
use crate::{
    engine::{List, Query},
    puzzle::PuzzleKind,
    ui::{endless::EndlessChoice, form::QueryForm, problem::Problem, route::Route, widgets::Disclosure},
    words::{Builtin, Word},
};

pub const STUCK: &str = "Stuck in another game? Give the word you are on and the end word, and take hints without \
                         seeing the answer. With neither word, you get a new puzzle from the dictionary.";

#[derive(PartialEq, Properties)]
pub struct PuzzleShelfProps {
    /// The puzzle in play, unless it is a daily one.
    pub own: Option<Query>,
}

#[component]
pub fn PuzzleShelf(props: &PuzzleShelfProps) -> Html {
    let remembered = use_memo((), |()| EndlessChoice::load());
    let mut query = props.own.clone().unwrap_or_else(|| Query::new("", "", remembered.list()));
    let in_use = query.list.clone();
    // A list of one's own may have no words of any other length than this puzzle's.
    let own_length = Word::parse(&query.from).ok().filter(|_| in_use.builtin().is_none()).map(|start| start.length());
    let kind = PuzzleKind { length: own_length.unwrap_or(remembered.kind.length), ..remembered.kind };
    // Large English suits puzzles that were made to be fair. For any two words, it sets par through its rarest.
    if query.list == List::Builtin(Builtin::Large) {
        query.list = List::default();
    }
    html! {
        <>
            <h2 class="minor">{"Endless puzzles"}</h2>
            <EndlessMenu {in_use} {kind} />
            <Disclosure title="Play any two words">
                <div class="stack">
                    <p class="note">{STUCK}</p>
                    <PuzzleForm {query} />
                </div>
            </Disclosure>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PuzzleFormProps {
    pub query: Query,
    /// Why that puzzle cannot be played.
    #[prop_or_default]
    pub problem: Option<Problem>,
}

#[component]
pub fn PuzzleForm(props: &PuzzleFormProps) -> Html {
    let on_submit = |query: Query| {
        open(&if query.has_no_words() {
            Route::fresh_puzzle(query.list, EndlessChoice::load().kind)
        } else {
            Route::OwnPuzzle(query)
        });
    };
    html! {
        <QueryForm
            name="play"
            query={props.query.clone()}
            action="Play"
            offers_rule=false
            offers_moves=true
            problem={props.problem.clone()}
            {on_submit}
        />
    }
}
