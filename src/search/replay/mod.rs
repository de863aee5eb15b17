//! A finished trace with its words: all that the page needs to show any moment of a search without the dictionary.

mod departures;
mod drawn;
mod pace;
mod queue;
mod repeats;
mod small_graph;
mod spellings;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use pace::Pace;
pub use small_graph::{MOST_GRAPH_WORDS, SmallGraph};

use super::{EntryId, PreparedQuestion, Search, Side, Trace};
use crate::words::{Alteration, Lexicon, Moves, Word, WordId};
use departures::Departures;
use repeats::Repeats;
use spellings::Spellings;

/// Up to this many words, those not reached can be shown by name.
const TINY_LIST: usize = 16;

#[derive(Debug, Serialize, Deserialize)]
pub struct Replay {
    pub search: Search,
    pub trace: Trace,
    /// Words in the graph that was searched.
    pub list_size: usize,
    /// The rule does not allow the end word, so no search took place.
    pub is_refused: bool,
    spellings: Spellings,
    departures: Departures,
    repeats: Repeats,
    end_arrival: Option<EntryId>,
    pub small_graph: Option<SmallGraph>,
    /// The avoided words that are one move from the start word or from the end word.
    avoided_near_ends: Vec<Word>,
}

impl Replay {
    pub fn new(search: Search, prepared: &PreparedQuestion, trace: Trace) -> Self {
        let mut replay = Self::over(prepared.graph.words(), prepared.end, search, trace);
        replay.small_graph = SmallGraph::of(prepared.graph.words(), prepared.unlisted().len());
        if let Some(end) = prepared.end.filter(|_| prepared.is_refused) {
            replay.refuse(end);
        }
        let moves = replay.moves();
        let start = replay.start();
        let end = replay.end();
        for word in &prepared.avoided {
            let is_near = |other: &Word| word.alteration_to(other, moves).is_some();
            if is_near(&start) || end.as_ref().is_some_and(is_near) {
                replay.avoided_near_ends.push(word.clone());
            }
        }
        replay
    }

    /// `end` and the entries of `trace` are ids in `words`.
    pub fn over(words: &Lexicon, end: Option<WordId>, search: Search, trace: Trace) -> Self {
        Self {
            search,
            list_size: words.count(),
            is_refused: false,
            spellings: Spellings::new(words, &trace, end),
            departures: Departures::new(search, &trace),
            repeats: Repeats::new(search, &trace, words.count()),
            end_arrival: end.and_then(|end| first_entry_for(end, &trace)),
            small_graph: SmallGraph::of(words, 0),
            avoided_near_ends: Vec::new(),
            trace,
        }
    }

    /// The rule does not allow the end word, so no line of the graph may lead to it.
    pub fn refuse(&mut self, end: WordId) {
        self.is_refused = true;
        if let Some(graph) = &mut self.small_graph {
            graph.edges.retain(|edge| !edge.contains(&end.index()));
        }
    }

    pub fn text(&self, id: EntryId) -> String {
        self.spellings.text(id)
    }

    pub fn word(&self, id: EntryId) -> Word {
        self.spellings.word(id)
    }

    pub fn start(&self) -> Word {
        self.word(EntryId::START)
    }

    pub fn end(&self) -> Option<Word> {
        self.spellings.end()
    }

    pub fn moves(&self) -> Moves {
        self.spellings.moves()
    }

    /// Letters in the longest word that can be drawn.
    pub fn word_length(&self) -> usize {
        self.small_graph.as_ref().map_or(self.spellings.word_length(), |graph| graph.words.length())
    }

    /// Every letter that the list uses.
    pub fn alphabet(&self) -> &[String] {
        self.spellings.alphabet()
    }

    pub fn is_end(&self, id: EntryId) -> bool {
        self.spellings.distance_to_end(id) == Some(0)
    }

    /// The first entry for the end word, if it has one.
    pub fn end_arrival(&self) -> Option<EntryId> {
        self.end_arrival
    }

    /// The move from one entry's word to another's, if they are neighbours.
    pub fn alteration(&self, from: EntryId, to: EntryId) -> Option<Alteration> {
        self.spellings.alteration(from, to)
    }

    /// The position in the second word of the letter that is new, where a move from the first changes or adds one.
    pub fn changed_between(&self, first: EntryId, second: EntryId) -> Option<usize> {
        match self.alteration(first, second)? {
            Alteration::Changed(place) | Alteration::Added(place) => Some(place),
            Alteration::Dropped(_) | Alteration::Rearranged => None,
        }
    }

    /// The position of the letter that changed on the way from the entry's parent.
    pub fn changed_letter(&self, id: EntryId) -> Option<usize> {
        self.changed_between(self.trace.entry(id).parent, id)
    }

    /// The fewest steps that could lead to the end word. With the default moves, it is the letters that differ.
    pub fn letters_left(&self, id: EntryId) -> u32 {
        self.spellings.distance_to_end(id).unwrap_or(0)
    }

    /// Words in the ladder. The word at which two sides meet has two entries, and counts once.
    pub fn ladder_length(&self) -> usize {
        let entries = self.trace.ladder.len();
        if self.search == Search::Bidirectional && entries > 1 { entries - 1 } else { entries }
    }

    /// The words not reached at `position`. Empty unless the list is tiny.
    pub fn unreached(&self, position: usize) -> Vec<Word> {
        let Some(graph) = self.small_graph.as_ref().filter(|_| self.list_size <= TINY_LIST) else { return Vec::new() };
        let is_reached = |word| self.trace.shown(position).any(|id| self.trace.entry(id).word == word);
        graph.words.ids().filter(|&word| !is_reached(word)).map(|word| graph.words.word(word)).collect()
    }

    /// The avoided words that are one move from the word at which a side begins.
    pub fn avoided_neighbours(&self, side: Side) -> Vec<&Word> {
        let root = match side {
            Side::Start => Some(self.start()),
            Side::End => self.end(),
        };
        let Some(root) = root else { return Vec::new() };
        self.avoided_near_ends.iter().filter(|word| word.alteration_to(&root, self.moves()).is_some()).collect()
    }

    /// The neighbours of the word just taken that its side had already seen, in alphabetical order. Each is drawn.
    pub fn seen_neighbours(&self, position: usize) -> Vec<EntryId> {
        let Some(step) = self.trace.step_before(position) else { return Vec::new() };
        let side = self.trace.entry(step.expanded).side;
        let mut seen = BTreeMap::new();
        for id in self.trace.shown(position - 1) {
            let entry = self.trace.entry(id);
            let is_neighbour = entry.side == side && self.alteration(id, step.expanded).is_some();
            if is_neighbour && !self.is_replaced(id, position) {
                seen.entry(entry.word).or_insert(self.met_entry(id).unwrap_or(id));
            }
        }
        // A mistaken run adds a word that it has seen as if it had not.
        for id in self.trace.added(position) {
            seen.remove(&self.trace.entry(id).word);
        }
        seen.into_values().collect()
    }

    /// The entry that is drawn for `word` at `position`. Where a mistaken run draws several, the first.
    pub fn find(&self, word: &Word, position: usize) -> Option<EntryId> {
        let mut entries = self.spellings.entries_for(word, self.trace.shown(position));
        entries.find(|&id| self.is_drawn(id, position))
    }
}

fn first_entry_for(word: WordId, trace: &Trace) -> Option<EntryId> {
    trace.ids().find(|&id| trace.entry(id).word == word)
}
