//! The pseudocode of each search, its current line, and breadth-first search in real languages.

use crate::search::{Pace, Replay, Rule, Search};

/// The moment of a search at which a line is the current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Never,
    Refused,
    Same,
    Begin,
    Added,
    NothingNew,
    NextLevel,
    Found,
    Exhausted,
}

use Cue::*;

pub type Line = (Cue, &'static str);

const PREAMBLE: [Line; 2] = [(Refused, "if end not in words: return 0"), (Same, "if start == end: return 1")];

const BREADTH_FIRST: &[Line] = &[
    (Begin, "queue = [start]; seen = {start}"),
    (Begin, "level = 1; found = false"),
    (Never, "while queue is not empty:"),
    (Never, "  size = len(queue)"),
    (Never, "  for i = 0; i < size; i++:"),
    (Never, "    word = queue.pop_front()"),
    (Never, "    for next in neighbours(word):"),
    (NothingNew, "      if next in seen: continue"),
    (Never, "      seen.add(next)"),
    (Added, "      queue.push_back(next)"),
    (Never, "      if next == end: found = true"),
    (Found, "  if found: return level + 1"),
    (NextLevel, "  level += 1"),
    (Exhausted, "return 0"),
];

const BIDIRECTIONAL: &[Line] = &[
    (Begin, "a = side(start); b = side(end)"),
    (Begin, "level = 1; met = false"),
    (Never, "while both queues hold words:"),
    (Never, "  if b has fewer waiting: swap a, b"),
    (Never, "  for each word in a's level:"),
    (Never, "    for next in neighbours(word):"),
    (NothingNew, "      if next in a.seen: continue"),
    (Never, "      a.seen.add(next)"),
    (Added, "      a.queue.push_back(next)"),
    (Never, "      if next in b.seen: met = true"),
    (Found, "  if met: return level + 1"),
    (NextLevel, "  level += 1"),
    (Exhausted, "return 0"),
];

const A_STAR: &[Line] = &[
    (Begin, "queue = [start]; steps[start] = 0"),
    (Never, "while queue is not empty:"),
    (Never, "  word = take the lowest of"),
    (Never, "    steps[w] + letters_off(w, end)"),
    (Found, "  if word == end: return steps[end] + 1"),
    (Never, "  cost = steps[word] + 1"),
    (Never, "  for next in neighbours(word):"),
    (NothingNew, "    if steps[next] <= cost: continue"),
    (Never, "    steps[next] = cost"),
    (Added, "    queue.add(next)"),
    (Exhausted, "return 0"),
];

const DEPTH_FIRST: &[Line] = &[
    (Begin, "stack = [start]; seen = {start}"),
    (Never, "while stack is not empty:"),
    (Never, "  word = stack.top()"),
    (Found, "  if word == end: return len(stack)"),
    (Never, "  next = first unseen neighbour"),
    (NothingNew, "  if there is none: stack.pop()"),
    (Never, "  else:"),
    (Added, "    seen.add(next); stack.push(next)"),
    (Exhausted, "return 0"),
];

/// The function that the mistakes page shows under the search.
pub const NEIGHBOURS: [&str; 5] = [
    "neighbours(word):",
    "  for each position:",
    "    for c = 'a'; c <= 'z'; c++:",
    "      next = word with c at position",
    "      if next in words or next == end: yield next",
];

pub fn pseudocode(search: Search, rule: Rule) -> impl Iterator<Item = Line> {
    let body = [BREADTH_FIRST, BIDIRECTIONAL, A_STAR, DEPTH_FIRST][search as usize];
    PREAMBLE[usize::from(rule == Rule::Classic)..].iter().chain(body).copied()
}

pub fn cue(replay: &Replay, pace: Pace, position: usize) -> Cue {
    match replay.trace.ladder.len() {
        _ if replay.refused => Refused,
        1 => Same,
        0 if position == replay.last_position() => Exhausted,
        _ if position == replay.last_position() => Found,
        _ if position == 0 => Begin,
        _ if pace == Pace::Level => NextLevel,
        _ if replay.trace.added(position).is_empty() => NothingNew,
        _ => Added,
    }
}

/// The value of `level` in the pseudocode once the current line has run.
pub fn level_counter(replay: &Replay, pace: Pace, position: usize) -> usize {
    let has_moved_on = matches!(cue(replay, pace, position), NextLevel | Exhausted);
    1 + replay.step_at(Pace::Level, if has_moved_on { position } else { position.saturating_sub(1) })
}

pub const LANGUAGES: [(&str, &str); 3] = [
    ("Python", include_str!("listings/ladder.py")),
    ("Java", include_str!("listings/Ladder.java")),
    ("JavaScript", include_str!("listings/ladder.js")),
];

/// A listing as it stands under `rule`.
pub fn source(listing: &str, rule: Rule) -> String {
    listing.split_inclusive('\n').filter(|line| rule == Rule::LeetCode || !line.contains("LeetCode 127 only")).collect()
}
