//! A finished trace with its labels and edges: all that the page needs to show any moment of a search.

mod departures;
mod drawn;
mod pace;
mod queue;
mod repeats;
mod small_graph;
mod spellings;
mod subject;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

pub use pace::Pace;
pub use small_graph::{MOST_DRAWN_NODES, SmallGraph};
pub use spellings::Spellings;

use super::{EntryId, PreparedQuestion, Search, Side, Trace};
use crate::{network::Network, node_id::NodeId, words::Lexicon};
use departures::Departures;
use repeats::Repeats;
use subject::Subject;

/// Up to this many nodes, those not reached can be shown by name.
const TINY_LIST: usize = 16;

#[derive(Debug, Serialize, Deserialize)]
pub struct Replay {
    pub search: Search,
    pub trace: Trace,
    /// Nodes in the graph that was searched.
    pub list_size: usize,
    /// The rule does not allow the end word, so no search took place.
    pub is_refused: bool,
    subject: Subject,
    label_length: usize,
    departures: Departures,
    repeats: Repeats,
    end_node: Option<NodeId>,
    end_arrival: Option<EntryId>,
    pub small_graph: Option<SmallGraph>,
    /// The avoided words that are one move from the start word, and from the end word.
    avoided_near_ends: [Vec<String>; 2],
}

impl Replay {
    pub fn new(search: Search, prepared: &PreparedQuestion, trace: Trace) -> Self {
        let words = prepared.graph.words();
        let mut replay = Self::over(words, prepared.end, search, trace);
        replay.draw_whole(words, prepared.unlisted().len());
        if let Some(end) = prepared.end.filter(|_| prepared.is_refused) {
            replay.refuse(end);
        }
        replay.avoided_near_ends = [Some(prepared.start), prepared.end].map(|root| {
            let Some(root) = root.map(|root| words.word(root)) else { return Vec::new() };
            let near = prepared.avoided.iter().filter(|word| word.alteration_to(&root, words.moves()).is_some());
            near.map(ToString::to_string).collect()
        });
        replay
    }

    /// `end` and the entries of `trace` are ids in `words`.
    pub fn over(words: &Lexicon, end: Option<NodeId>, search: Search, trace: Trace) -> Self {
        let mut replay =
            Self::of(Subject::Words(Spellings::new(words, &trace, end)), words.count(), end, search, trace);
        replay.draw_whole(words, 0);
        replay
    }

    pub fn on(network: &Arc<Network>, end: Option<NodeId>, search: Search, trace: Trace) -> Self {
        Self {
            list_size: network.nodes().count(),
            small_graph: network.graph().and_then(SmallGraph::of_graph),
            ..Self::of(Subject::Network(Arc::clone(network)), network.id_count(), end, search, trace)
        }
    }

    fn of(subject: Subject, id_count: usize, end: Option<NodeId>, search: Search, trace: Trace) -> Self {
        Self {
            search,
            list_size: id_count,
            is_refused: false,
            label_length: subject.label_length(),
            subject,
            departures: Departures::new(search, &trace),
            repeats: Repeats::new(search, &trace, id_count),
            end_node: end,
            end_arrival: end.and_then(|end| trace.ids().find(|&id| trace.entry(id).node == end)),
            small_graph: None,
            avoided_near_ends: Default::default(),
            trace,
        }
    }

    /// If the list is short enough. The words that are never reached then need labels too.
    fn draw_whole(&mut self, words: &Lexicon, unlisted: usize) {
        self.small_graph = SmallGraph::of_words(words, unlisted);
        if self.small_graph.is_some() {
            self.label_length = words.length();
        }
    }

    /// The rule does not allow the end word, so no line of the graph may lead to it.
    pub fn refuse(&mut self, end: NodeId) {
        self.is_refused = true;
        if let Some(graph) = &mut self.small_graph {
            graph.edges.retain(|edge| !edge.contains(&end.index()));
        }
    }

    /// Letters in the longest label that can be drawn.
    pub fn label_length(&self) -> usize {
        self.label_length
    }

    pub fn end_node(&self) -> Option<NodeId> {
        self.end_node
    }

    pub fn is_end(&self, id: EntryId) -> bool {
        self.end_node == Some(self.node_of(id))
    }

    /// The first entry for the end, if it has one.
    pub fn end_arrival(&self) -> Option<EntryId> {
        self.end_arrival
    }

    /// The position of the letter that changed on the way from the entry's parent.
    pub fn changed_letter(&self, id: EntryId) -> Option<usize> {
        self.changed_between(self.trace.entry(id).parent, id)
    }

    /// Nodes in the ladder. The node at which two sides meet has two entries, and counts once.
    pub fn ladder_length(&self) -> usize {
        let entries = self.trace.ladder.len();
        if self.search == Search::Bidirectional && entries > 1 { entries - 1 } else { entries }
    }

    /// The labels of a ladder, with the node at which two sides meet given once.
    pub fn texts_along(&self, ladder: &[EntryId]) -> Vec<String> {
        let mut texts: Vec<String> = ladder.iter().map(|&id| self.text(id)).collect();
        texts.dedup();
        texts
    }

    /// The nodes not reached at `position`. Empty unless the list is tiny.
    pub fn unreached(&self, position: usize) -> Vec<&String> {
        let Some(graph) = self.small_graph.as_ref().filter(|_| self.list_size <= TINY_LIST) else { return Vec::new() };
        let is_reached = |node: usize| self.trace.shown(position).any(|id| self.node_of(id).index() == node);
        graph.names.iter().enumerate().filter(|&(node, _)| !is_reached(node)).map(|(_, name)| name).collect()
    }

    /// The avoided words that are one move from the word at which a side begins.
    pub fn avoided_neighbours(&self, side: Side) -> &[String] {
        &self.avoided_near_ends[side as usize]
    }

    /// Whether the search would look from one entry to another of its side. From the end it goes against the arrows.
    pub fn looks_along(&self, from: EntryId, to: EntryId) -> bool {
        match (self.trace.entry(from).side, self.trace.entry(to).side) {
            (Side::Start, Side::Start) => self.leads(from, to),
            (Side::End, Side::End) => self.leads(to, from),
            _ => false,
        }
    }

    /// The neighbours of the node just taken that its side had already seen, in order. Each is drawn.
    pub fn seen_neighbours(&self, position: usize) -> Vec<EntryId> {
        let Some(step) = self.trace.step_before(position) else { return Vec::new() };
        let mut seen = BTreeMap::new();
        for id in self.trace.shown(position - 1) {
            if self.looks_along(step.expanded, id) && !self.is_replaced(id, position) {
                seen.entry(self.node_of(id)).or_insert(self.met_entry(id).unwrap_or(id));
            }
        }
        // A mistaken run adds a word that it has seen as if it had not.
        for id in self.trace.added(position) {
            seen.remove(&self.node_of(id));
        }
        seen.into_values().collect()
    }
}
