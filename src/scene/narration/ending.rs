//! The sentence at the last position: the answer, and why it can be trusted.

use super::naming::{end_name, name, names_of_texts, start_name};
use crate::{
    search::{Replay, Search, Side, Terms},
    wording::{agree, counted, strong},
};

pub fn sentence(replay: &Replay) -> String {
    let start = start_name(replay);
    let end = end_name(replay).unwrap_or_default();
    if replay.is_refused {
        format!("{end} is not in the dictionary and this rule says it must be, so the answer is 0 with no search.")
    } else if replay.ladder_length() == 1 {
        format!("{start} is both the start and the end: {}.", replay.terms().length(1))
    } else if replay.ladder_length() > 1 {
        with_ladder(replay, &end)
    } else if let Some(sentence) = with_neighbours_avoided(replay) {
        sentence
    } else if replay.trace.entries.len() == 1 {
        let cause = match replay.terms() {
            Terms::Words(moves) => format!("No word in the dictionary is {} from {start}", moves.unit()),
            Terms::Maze => format!("No open cell is beside {start}"),
            Terms::Graph { .. } => format!("No edge leads from {start} to another node"),
        };
        format!("{cause}, so the search ends at once.")
    } else {
        with_nothing_left(replay, &start)
    }
}

fn with_ladder(replay: &Replay, end: &str) -> String {
    let (node, path) = (replay.terms().node(), replay.terms().path());
    let answer = strong(replay.terms().length(replay.ladder_length()));
    let conclusion = format!("so no {path} is shorter than {answer}");
    match replay.search {
        Search::BreadthFirst => {
            format!("Level {} holds {end}. No earlier level does, {conclusion}.", replay.ladder_length() - 1)
        }
        Search::Bidirectional => {
            let met = replay.trace.ladder.iter().find_map(|&id| replay.met_entry(id));
            let meeting = met.map(|id| name(replay, id)).unwrap_or_default();
            format!("Both sides have reached {meeting}. They grew by whole levels, {conclusion}.")
        }
        Search::AStar => {
            format!("{end} is now the most promising {node}. The estimate is never too high, {conclusion}.")
        }
        Search::DepthFirst => {
            let warning = format!("It took the first way it found, so this {path} may not be shortest.");
            format!("The search has come upon {end}: {answer}. {warning}")
        }
    }
}

/// For a side that got no farther than its first word, because that word's neighbours are all avoided.
fn with_neighbours_avoided(replay: &Replay) -> Option<String> {
    let last_taken = replay.trace.steps.last()?.expanded;
    let side = replay.trace.entry(last_taken).side;
    let has_moved = replay.trace.entries.iter().any(|entry| entry.side == side && entry.depth > 0);
    let avoided = replay.avoided_neighbours(side);
    if has_moved || avoided.is_empty() {
        return None;
    }
    let subject = agree(avoided.len(), "The only word", "The only words");
    let verb = agree(avoided.len(), "is", "are");
    let words = names_of_texts(replay, avoided.iter().cloned());
    let outcome = match side {
        Side::Start => "the search ends at once",
        Side::End => "there is no ladder",
    };
    Some(format!(
        "{subject} {} from {} {verb} avoided ({words}), so {outcome}.",
        replay.terms().unit(),
        name(replay, last_taken)
    ))
}

fn with_nothing_left(replay: &Replay, start: &str) -> String {
    let (node, path) = (replay.terms().node(), replay.terms().path());
    let others = counted(replay.reached(replay.last_position()) - 1, &format!("other {node}"));
    match end_name(replay) {
        Some(_) if replay.search == Search::Bidirectional => {
            format!("One side has run out of {node}s without meeting the other, so there is no {path}.")
        }
        Some(end) => {
            format!(
                "Nothing is left to try. {start} reaches {others} and {end} is not among them, so there is no {path}."
            )
        }
        None if replay.search == Search::DepthFirst => format!("The stack is empty: {start} reaches {others}."),
        None => {
            let farthest = replay.trace.entries.iter().map(|entry| entry.depth).max().unwrap_or(0);
            let steps = counted(farthest as usize, "step");
            format!("The queue is empty: {start} reaches {others}, the farthest {steps} away.")
        }
    }
}
