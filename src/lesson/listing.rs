//! The pseudocode of each search, and which of its lines is the current one.

pub use super::languages::{LANGUAGES, Returns};
use crate::search::{Pace, Replay, Rule, Search, Terms};

/// The moment of a search at which a line is the current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The player does not stop on this line.
    Never,
    /// The rule does not allow the end word.
    Refused,
    /// The start is the end.
    Same,
    Begin,
    /// The word just taken had new neighbours.
    Added,
    NothingNew,
    NextLevel,
    Found,
    /// Nothing is left to take, so there is no ladder.
    Exhausted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub cue: Cue,
    pub text: &'static str,
}

const fn line(cue: Cue, text: &'static str) -> CodeLine {
    CodeLine { cue, text }
}

const CLASSIC_OPENING: &[CodeLine] = &[line(Cue::Same, "if start == end: return 1")];

const LEETCODE_OPENING: &[CodeLine] =
    &[line(Cue::Refused, "if end not in words: return 0"), line(Cue::Same, "if start == end: return 1")];

const BREADTH_FIRST: &[CodeLine] = &[
    line(Cue::Begin, "queue = [start]; seen = {start}"),
    line(Cue::Begin, "level = 1; found = false"),
    line(Cue::Never, "while queue is not empty:"),
    line(Cue::Never, "  size = len(queue)"),
    line(Cue::Never, "  for i = 0; i < size; i++:"),
    line(Cue::Never, "    word = queue.pop_front()"),
    line(Cue::Never, "    for next in neighbours(word):"),
    line(Cue::NothingNew, "      if next in seen: continue"),
    line(Cue::Never, "      seen.add(next)"),
    line(Cue::Added, "      queue.push_back(next)"),
    line(Cue::Never, "      if next == end: found = true"),
    line(Cue::Found, "  if found: return level + 1"),
    line(Cue::NextLevel, "  level += 1"),
    line(Cue::Exhausted, "return 0"),
];

/// It stops where the one above does: when the level of the end is complete.
const WITH_DISTANCES: &[CodeLine] = &[
    line(Cue::Begin, "dist = ∞ for all; dist[start] = 0"),
    line(Cue::Begin, "queue = [start]"),
    line(Cue::Never, "while queue is not empty:"),
    line(Cue::Never, "  word = queue.pop_front()"),
    line(Cue::Found, "  if dist[word] == dist[end]:"),
    line(Cue::Found, "    return way back by parent"),
    line(Cue::NextLevel, "  for next in neighbours(word):"),
    line(Cue::NothingNew, "    if dist[next] < ∞: continue"),
    line(Cue::Added, "    dist[next] = dist[word] + 1"),
    line(Cue::Added, "    parent[next] = word"),
    line(Cue::Added, "    queue.push_back(next)"),
    line(Cue::Exhausted, "return none"),
];

const BIDIRECTIONAL: &[CodeLine] = &[
    line(Cue::Begin, "a = side(start); b = side(end)"),
    line(Cue::Begin, "level = 1; met = false"),
    line(Cue::Never, "while both queues hold words:"),
    line(Cue::Never, "  if b has fewer waiting: swap a, b"),
    line(Cue::Never, "  for each word in a's level:"),
    line(Cue::Never, "    for next in neighbours(word):"),
    line(Cue::NothingNew, "      if next in a.seen: continue"),
    line(Cue::Never, "      a.seen.add(next)"),
    line(Cue::Added, "      a.queue.push_back(next)"),
    line(Cue::Never, "      if next in b.seen: met = true"),
    line(Cue::Found, "  if met: return level + 1"),
    line(Cue::NextLevel, "  level += 1"),
    line(Cue::Exhausted, "return 0"),
];

const A_STAR: &[CodeLine] = &[
    line(Cue::Begin, "queue = [start]; steps[start] = 0"),
    line(Cue::Never, "while queue is not empty:"),
    line(Cue::Never, "  word = take the lowest of"),
    line(Cue::Never, "    steps[w] + letters_off(w, end)"),
    line(Cue::Found, "  if word == end: return steps[end] + 1"),
    line(Cue::Never, "  cost = steps[word] + 1"),
    line(Cue::Never, "  for next in neighbours(word):"),
    line(Cue::NothingNew, "    if steps[next] <= cost: continue"),
    line(Cue::Never, "    steps[next] = cost"),
    line(Cue::Added, "    queue.add(next)"),
    line(Cue::Exhausted, "return 0"),
];

const DEPTH_FIRST: &[CodeLine] = &[
    line(Cue::Begin, "stack = [start]; seen = {start}"),
    line(Cue::Never, "while stack is not empty:"),
    line(Cue::Never, "  word = stack.top()"),
    line(Cue::Found, "  if word == end: return len(stack)"),
    line(Cue::Never, "  next = first unseen neighbour"),
    line(Cue::NothingNew, "  if there is none: stack.pop()"),
    line(Cue::Never, "  else:"),
    line(Cue::Added, "    seen.add(next); stack.push(next)"),
    line(Cue::Exhausted, "return 0"),
];

/// The function that the mistakes page shows under the search.
pub const NEIGHBOURS: [&str; 5] = [
    "neighbours(word):",
    "  for each position:",
    "    for c = 'a'; c <= 'z'; c++:",
    "      next = word with c at position",
    "      if next in words or next == end: yield next",
];

/// The same function in brief, for words, a maze and a graph.
pub const NEIGHBOURS_IN_WORDS: [&str; 3] =
    ["neighbours(node):", "  for next with one letter changed:", "    if next is a word: yield next"];
pub const NEIGHBOURS_IN_MAZE: [&str; 3] =
    ["neighbours(node):", "  for next in up, left, right, down:", "    if next is an open cell: yield next"];
pub const NEIGHBOURS_IN_GRAPH: [&str; 3] =
    ["neighbours(node):", "  for next in edges[node], by name:", "    yield next"];

/// How breadth-first search is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListingStyle {
    /// With a seen set and a counter, as interviews have it.
    #[default]
    Levels,
    /// With a distance and a parent for each node, as textbooks have it.
    Distances,
}

impl ListingStyle {
    pub const ALL: [Self; 2] = [Self::Levels, Self::Distances];

    /// Its name in links and in storage.
    pub fn id(self) -> &'static str {
        match self {
            Self::Levels => "levels",
            Self::Distances => "distances",
        }
    }
}

impl CodeLine {
    /// The listings are written for words.
    pub fn in_terms(self, terms: Terms) -> String {
        match terms {
            Terms::Words(_) => self.text.to_owned(),
            _ => self.text.replace("word", terms.node()).replace("[w] + letters_off(w,", "[c] + steps_apart(c,"),
        }
    }
}

pub fn styled_pseudocode(search: Search, rule: Rule, style: ListingStyle) -> Vec<CodeLine> {
    if search != Search::BreadthFirst || style == ListingStyle::Levels {
        return pseudocode(search, rule).collect();
    }
    let refusal = line(Cue::Refused, "if end not in words: return none");
    Some(refusal).filter(|_| rule == Rule::LeetCode).into_iter().chain(WITH_DISTANCES.iter().copied()).collect()
}

pub fn pseudocode(search: Search, rule: Rule) -> impl Iterator<Item = CodeLine> {
    let opening = match rule {
        Rule::Classic => CLASSIC_OPENING,
        Rule::LeetCode => LEETCODE_OPENING,
    };
    let body = match search {
        Search::BreadthFirst => BREADTH_FIRST,
        Search::Bidirectional => BIDIRECTIONAL,
        Search::AStar => A_STAR,
        Search::DepthFirst => DEPTH_FIRST,
    };
    opening.iter().chain(body).copied()
}

/// The lines with this cue are the current ones at `position`.
pub fn cue(replay: &Replay, pace: Pace, position: usize) -> Cue {
    let ladder = &replay.trace.ladder;
    if replay.is_refused {
        Cue::Refused
    } else if ladder.len() == 1 {
        Cue::Same
    } else if position == replay.last_position() {
        if ladder.is_empty() { Cue::Exhausted } else { Cue::Found }
    } else if position == 0 {
        Cue::Begin
    } else if pace == Pace::Level {
        Cue::NextLevel
    } else {
        turn_cue(replay, position)
    }
}

/// The cue of the turn that leads to `position`, even if the search ends there.
pub fn turn_cue(replay: &Replay, position: usize) -> Cue {
    if replay.trace.added(position).is_empty() { Cue::NothingNew } else { Cue::Added }
}

/// The value of `level` in the pseudocode once the current line has run.
pub fn level_counter(replay: &Replay, cue: Cue, position: usize) -> usize {
    let levels_counted = match cue {
        Cue::NextLevel | Cue::Exhausted => replay.step_at(Pace::Level, position),
        // The other lines come before `level += 1`, so a level that this step finished is not counted yet.
        _ => replay.step_at(Pace::Level, position.saturating_sub(1)),
    };
    1 + levels_counted
}
