//! The sentence after one word has been taken.

use super::naming::{end_name, name, names};
use crate::{
    search::{EntryId, Replay, Search},
    wording::{agree, counted},
};

pub fn sentence(replay: &Replay, position: usize) -> String {
    let taken = replay.trace.steps[position - 1].expanded;
    match replay.search {
        Search::BreadthFirst | Search::Bidirectional => from_queue(replay, taken, position),
        Search::AStar => most_promising(replay, taken, position),
        Search::DepthFirst => from_stack(replay, taken, position),
    }
}

fn from_queue(replay: &Replay, taken: EntryId, position: usize) -> String {
    let added = replay.trace.added(position);
    let joined: Vec<EntryId> = added.filter(|&id| replay.met_entry(id).is_none()).collect();
    let met: Vec<EntryId> = added.filter_map(|id| replay.met_entry(id)).collect();
    let seen = replay.seen_neighbours(position);

    let mut findings = Vec::new();
    if !joined.is_empty() {
        findings.push(joining_the_back(replay, &joined));
    }
    if !seen.is_empty() {
        findings.push(format!("{} {} already seen", names(replay, &seen), agree(seen.len(), "was", "were")));
    }

    let mut sentences = vec![format!("Took {} from the queue.", name(replay, taken))];
    if !findings.is_empty() {
        sentences.push(format!("{}.", findings.join("; ")));
    } else if met.is_empty() {
        sentences.push("It adds nothing.".into());
    }
    if !met.is_empty() {
        sentences.push(format!("The sides meet at {}; the level is finished first.", names(replay, &met)));
    } else if replay.trace.ladder.last().is_some_and(|&end| added.contains(end)) {
        sentences.push(format!("{} is found; the level is finished first.", end_name(replay).unwrap_or_default()));
    }
    sentences.join(" ")
}

fn joining_the_back(replay: &Replay, joined: &[EntryId]) -> String {
    // A mistaken run queues words that are not new.
    let verb = if joined.iter().any(|&id| replay.is_repeat(id)) {
        agree(joined.len(), "joins", "join")
    } else {
        agree(joined.len(), "is new and joins", "are new and join")
    };
    format!("{} {verb} the back", names(replay, joined))
}

fn most_promising(replay: &Replay, taken: EntryId, position: usize) -> String {
    let depth = replay.trace.entry(taken).depth as usize;
    let added = replay.trace.added(position);
    let joined: Vec<EntryId> = added.filter(|&id| !replay.is_repeat(id)).collect();
    let moved: Vec<EntryId> = added.filter(|&id| replay.is_repeat(id)).collect();

    let mut findings = Vec::new();
    if !joined.is_empty() {
        findings.push(format!("{} {} the queue", names(replay, &joined), agree(joined.len(), "joins", "join")));
    }
    if !moved.is_empty() {
        let verb = agree(moved.len(), "moves", "move");
        findings.push(format!("{} {verb} to depth {}, by a better route", names(replay, &moved), depth + 1));
    }
    if findings.is_empty() {
        findings.push("It opens no better route".into());
    }
    let estimate = format!("{} so far and at least {} to go", counted(depth, "step"), replay.steps_left(taken));
    format!("Took {}, the most promising: {estimate}. {}.", name(replay, taken), findings.join("; "))
}

fn from_stack(replay: &Replay, taken: EntryId, position: usize) -> String {
    let word = name(replay, taken);
    if let Some(next) = replay.trace.added(position).next() {
        let next = name(replay, next);
        format!(
            "From {word}, the first unseen neighbour {} is {next}, so the search goes there.",
            replay.terms().order()
        )
    } else if taken == EntryId::START {
        format!("{word} has no unseen neighbour, so it leaves the stack.")
    } else {
        let parent = name(replay, replay.trace.entry(taken).parent);
        format!("{word} has no unseen neighbour, so the search backs up to {parent}.")
    }
}
