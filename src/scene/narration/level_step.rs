//! The sentence after a whole level has been added.

use super::naming::{end_name, names, start_name};
use crate::{
    search::{EntryId, EntryRange, Pace, Replay, Search, Side},
    wording::{agree, counted, grouped, strong},
};

/// A larger level is given as a number.
const MOST_NAMED: usize = 3;

pub fn sentence(replay: &Replay, position: usize) -> String {
    let previous_step = replay.step_at(Pace::Level, position).saturating_sub(1);
    let before = replay.position(Pace::Level, previous_step);
    let added = EntryRange::new(replay.trace.shown(before).end(), replay.trace.shown(position).end());
    let repeats = replay.repeats_drawn(position) - replay.repeats_drawn(before);
    let words = added_words(replay, added, repeats);
    if replay.search == Search::Bidirectional {
        let side = replay.trace.entry(replay.trace.steps[before].expanded).side;
        from_one_side(replay, side, before, &words)
    } else if let Some(level) = level_filled_by(replay, added) {
        from_the_start(replay, level, added.len(), &words)
    } else {
        format!("This pass of the loop adds {words}, and no longer keeps to one whole level.")
    }
}

fn added_words(replay: &Replay, added: EntryRange, repeats: usize) -> String {
    let words = match added.len() {
        0 => "nothing".into(),
        1..=MOST_NAMED => names(replay, &added.collect::<Vec<_>>()),
        count => strong(counted(count, replay.terms().node())),
    };
    if repeats == 0 { words } else { format!("{words} ({})", counted(repeats, "repeat")) }
}

/// The level that holds `added` and nothing else so far. Only a mistaken run can have none.
fn level_filled_by(replay: &Replay, added: EntryRange) -> Option<u32> {
    let depth_of = |id| replay.trace.entry(id).depth;
    let level = added.map(depth_of).next()?;
    let mut so_far = EntryRange::new(EntryId::START, added.end());
    let is_filled = so_far.all(|id| (depth_of(id) == level) == added.contains(id));
    is_filled.then_some(level)
}

fn from_the_start(replay: &Replay, level: u32, count: usize, words: &str) -> String {
    let source =
        if level == 1 { start_name(replay) } else { format!("a {} in level {}", replay.terms().node(), level - 1) };
    let each = agree(count, "", "each ");
    let growth = format!("Level {level} adds {words}, {each}{} from {source}.", replay.terms().unit());
    match end_name(replay) {
        Some(end) => format!("{growth} {end} is not {}.", agree(count, "here yet", "among them")),
        None => growth,
    }
}

/// `before` is the position at which `side` was chosen.
fn from_one_side(replay: &Replay, side: Side, before: usize, words: &str) -> String {
    let frontier_size = |side| grouped(replay.queue(side, before, 0).total);
    let root = match side {
        Side::Start => start_name(replay),
        Side::End => end_name(replay).unwrap_or_default(),
    };
    let other_side = if side == Side::Start { Side::End } else { Side::Start };
    let [size, other_size] = [side, other_side].map(frontier_size);
    let choice = if size == other_size {
        format!("The frontiers tie at {size} each, so that of {root} goes next.")
    } else {
        format!("The smaller frontier goes next: that of {root}, with {size} against {other_size}.")
    };
    format!("{choice} It adds {words}, and the sides have not met.")
}
