//! Views of what a search is doing at one step. The Solve page and the lesson share them.

mod methods;

use yew::prelude::*;

pub use methods::{cost_chart, method_at_work};

use super::widgets::{chips, group, heading, listing, note};
use crate::{
    lesson::listing::{Cue, cue, level_counter, pseudocode},
    scene::Picture,
    search::{EntryId, Pace, Replay, Rule, Search, Side},
    wording::{counted, grouped},
};

const MOST_CHIPS: usize = 12;
/// A depth-first search can have hundreds of thousands of levels.
const MOST_LEVELS: usize = 2000;
const MOST_WORDS_OF_A_LEVEL: usize = 1000;

fn entry_chips(
    replay: &Replay,
    id: Option<&'static str>,
    class: &'static str,
    entries: &[EntryId],
    total: usize,
) -> Html {
    chips(id, class, entries.iter().take(MOST_CHIPS).map(|&entry| replay.text(entry)).collect(), total)
}

pub fn queue(replay: &Replay, position: usize, id: Option<&'static str>) -> Html {
    let of_side = |id, title, side| {
        let (front, total) = replay.queue(side, position, MOST_CHIPS);
        group("", [heading(title), entry_chips(replay, id, "waiting", &front, total)])
    };
    let title = ["Queue, front first", "Queue from the start", "Queue, most promising first", "Stack, top first"]
        [replay.search as usize];
    let second = (replay.search == Search::Bidirectional).then(|| of_side(None, "Queue from the end", Side::End));
    group("queues", [of_side(id, title, Side::Start), second.unwrap_or_default()])
}

/// The word just taken, with its new neighbours and those already seen.
pub fn current_word(replay: &Replay, position: usize) -> Html {
    let Some(step) = replay.trace.step_before(position) else { return Html::default() };
    let (added, seen) = (replay.trace.added(position), replay.seen_neighbours(position));
    let fresh: Vec<EntryId> = added.clone().take(MOST_CHIPS).collect();
    group(
        "current-word",
        [
            note("Taken"),
            entry_chips(replay, None, "taken", &[step.expanded], 1),
            note("New"),
            entry_chips(replay, None, "waiting", &fresh, added.len()),
            note("Seen"),
            entry_chips(replay, None, "", &seen, seen.len()),
        ],
    )
}

pub fn code(replay: &Replay, rule: Rule, pace: Pace, position: usize) -> Html {
    let now = cue(replay, pace, position);
    let lines = pseudocode(replay.search, rule).map(|(cue, line)| (if cue == now { "current" } else { "" }, line));
    let has_counter = replay.search.has_levels() && !matches!(now, Cue::Refused | Cue::Same);
    let meaning = if replay.search == Search::BreadthFirst { ", the level being filled" } else { "" };
    let counter = has_counter.then(|| note(&format!("*level = {}*{meaning}", level_counter(replay, pace, position))));
    group("code", [counter.unwrap_or_default(), listing("Pseudocode", lines.collect())])
}

/// The picture as text. The words themselves are listed only when someone can see them.
pub fn levels(picture: &Picture, position: usize, with_words: bool) -> Html {
    let levels = picture.levels(position).take(MOST_LEVELS).map(|level| {
        let count = level.entries.len();
        let words = with_words.then(|| {
            let words: Vec<String> = level.entries.iter().take(MOST_WORDS_OF_A_LEVEL).map(|&id| picture.replay.text(id)).collect();
            let more = if count > words.len() { format!(" and {} more", grouped(count - words.len())) } else { String::new() };
            format!(": {}{more}", words.join(", "))
        });
        html! { <li data-count={count.to_string()}><b>{format!("{}, {}", level.name, counted(count, "word"))}</b>{words}</li> }
    });
    html! { <ol id="levels">{for levels}</ol> }
}
