//! The ladder written out, since the picture has no room to name every word of a long one.

use yew::prelude::*;

use crate::{
    search::Replay,
    wording::{capitalised, counted, grouped},
};

// In letters. An arrow and its spaces take as much as `ARROW_LETTERS`.
const ROOM_BESIDE_PICTURE: usize = 190;
const ROOM_ON_PAGE: usize = 1500;
const ARROW_LETTERS: usize = 3;
const MOST_PAGES: usize = 20;

pub fn ladder_words(replay: &Replay) -> Vec<String> {
    replay.texts_along(&replay.trace.ladder)
}

fn words_fitting(replay: &Replay, room: usize) -> usize {
    room / (replay.label_length() + ARROW_LETTERS)
}

pub fn fits_beside_picture(replay: &Replay) -> bool {
    replay.ladder_length() <= words_fitting(replay, ROOM_BESIDE_PICTURE)
}

/// How many pages of its own the ladder takes.
pub fn page_count(replay: &Replay) -> usize {
    let pages = replay.ladder_length().div_ceil(words_fitting(replay, ROOM_ON_PAGE));
    if fits_beside_picture(replay) { 0 } else { pages.min(MOST_PAGES) }
}

pub fn written_out(words: &[String]) -> Html {
    html! { <p class="written-ladder" translate="no">{words.join("\u{a0}→ ")}</p> }
}

/// What each of those pages holds.
pub fn pages(replay: &Replay) -> Vec<Html> {
    let words = ladder_words(replay);
    let terms = replay.terms();
    let per_page = words_fitting(replay, ROOM_ON_PAGE);
    let page = |(index, part): (usize, &[String])| {
        let (first, last) = (index * per_page + 1, index * per_page + part.len());
        html! {
            <div class="slide-body whole-ladder">
                <header>
                    <h2>{format!("The {}: {}", terms.path(), terms.length(words.len()))}</h2>
                    if part.len() < words.len() {
                        <p>{format!("{}s {} to {}", capitalised(terms.node()), grouped(first), grouped(last))}</p>
                    }
                </header>
                {written_out(part)}
                if index + 1 == MOST_PAGES && last < words.len() {
                    <p>{format!("{} follow. The search’s own page can copy them all.", counted(words.len() - last, &format!("more {}", terms.node())))}</p>
                }
            </div>
        }
    };
    words.chunks(per_page).take(page_count(replay)).enumerate().map(page).collect()
}
