//! The sentence under the picture: what just happened and why, in the words of this search.

mod ending;
mod level_step;
mod naming;
mod word_step;

use super::Picture;
use crate::{
    search::{EntryId, Pace, Replay, Search, Terms},
    wording::counted,
    words::Moves,
};
use naming::{end_name, name, short_text, start_name};

/// A longer path is given as its first words, "…" and its last words.
const LONGEST_WHOLE_PATH: usize = 7;
const FIRST_WORDS_OF_PATH: usize = 2;
const LAST_WORDS_OF_PATH: usize = 3;

/// Words to be set in bold are marked by [`strong`](crate::wording::strong).
pub fn narrate(replay: &Replay, pace: Pace, position: usize) -> String {
    if position == replay.last_position() {
        ending::sentence(replay)
    } else if position == 0 {
        opening(replay)
    } else if pace == Pace::Level {
        level_step::sentence(replay, position)
    } else {
        word_step::sentence(replay, position)
    }
}

/// What the word taken just before `position` did. [`narrate`] passes over the last, to give the answer.
pub fn narrate_turn(replay: &Replay, position: usize) -> String {
    word_step::sentence(replay, position)
}

/// The level of a word that is pointed at, and its way back to its root.
pub fn describe(picture: &Picture, id: EntryId) -> String {
    let replay = &picture.replay;
    let with_arrows = |ids: &[EntryId]| {
        let texts: Vec<String> = ids.iter().map(|&id| short_text(&replay.text(id))).collect();
        texts.join(" → ")
    };
    let path = replay.trace.path_to(id);
    let way = if path.len() <= LONGEST_WHOLE_PATH {
        with_arrows(&path)
    } else {
        let first = with_arrows(&path[..FIRST_WORDS_OF_PATH]);
        let last = with_arrows(&path[path.len() - LAST_WORDS_OF_PATH..]);
        format!("{first} → … → {last}")
    };
    format!("{} · {} · *{way}*", name(replay, id), picture.level_name(id))
}

fn opening(replay: &Replay) -> String {
    let start = start_name(replay);
    let end = end_name(replay).unwrap_or_default();
    let terms = replay.terms();
    let steps_left = replay.steps_left(EntryId::START) as usize;
    match replay.search {
        Search::BreadthFirst => {
            let node = terms.node();
            format!("Level 0 is just {start}, the only {node} in the queue. Next: every {node} {} away.", terms.unit())
        }
        Search::Bidirectional => {
            format!("Two searches begin, from {start} and from {end}. The one with the smaller frontier goes next.")
        }
        Search::AStar if terms == Terms::Words(Moves::CHANGE) => {
            let letters = counted(steps_left, "letter");
            format!("{start} differs from {end} in {letters}, so a ladder needs at least that many steps.")
        }
        Search::AStar => {
            let guide = if terms == Terms::Maze { "Even with no walls" } else { "Going by their letters alone" };
            format!("{guide}, a {} from {start} to {end} needs at least {}.", terms.path(), counted(steps_left, "step"))
        }
        Search::DepthFirst => format!("The stack holds {start}. The search will follow one path as far as it goes."),
    }
}
