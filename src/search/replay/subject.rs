//! What a replay knows of the thing that was searched: its labels, and which of them are neighbours.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{Replay, Spellings};
use crate::{
    network::{Cell, Maze, Network},
    node_id::NodeId,
    search::{EntryId, Space, Terms},
    words::{Alteration, Word},
};

/// A longer name is squeezed, or it would shrink every label of its graph.
const MOST_LABEL_LETTERS: usize = 18;

#[derive(Debug, Serialize, Deserialize)]
pub enum Subject {
    /// The spellings stand for the edges too, of which a dense list has hundreds of millions.
    Words(Spellings),
    Network(Arc<Network>),
}

impl Subject {
    pub fn label_length(&self) -> usize {
        match self {
            Self::Words(spellings) => spellings.word_length(),
            Self::Network(network) => match &**network {
                Network::Maze(maze) => Cell { row: maze.rows() - 1, column: maze.columns() - 1 }.to_string().len(),
                Network::Graph(graph) => {
                    let letters = |name: &String| name.graphemes(true).take(MOST_LABEL_LETTERS).count();
                    graph.names().iter().map(letters).max().unwrap_or(1)
                }
            },
        }
    }
}

impl Replay {
    pub fn terms(&self) -> Terms {
        match &self.subject {
            Subject::Words(spellings) => Terms::Words(spellings.moves()),
            Subject::Network(network) => Terms::of(network),
        }
    }

    pub fn spellings(&self) -> Option<&Spellings> {
        if let Subject::Words(spellings) = &self.subject { Some(spellings) } else { None }
    }

    pub fn network(&self) -> Option<&Network> {
        if let Subject::Network(network) = &self.subject { Some(network) } else { None }
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.network()?.maze()
    }

    pub fn text(&self, id: EntryId) -> String {
        match &self.subject {
            Subject::Words(spellings) => spellings.text(id),
            Subject::Network(network) => network.name(self.node_of(id)),
        }
    }

    pub fn start(&self) -> String {
        self.text(EntryId::START)
    }

    pub fn end(&self) -> Option<String> {
        match &self.subject {
            Subject::Words(spellings) => spellings.end().map(|end| end.to_string()),
            Subject::Network(network) => self.end_node.map(|end| network.name(end)),
        }
    }

    /// Whether any label may have such a character.
    pub fn writes_with(&self, is_such: fn(char) -> bool) -> bool {
        let texts = match &self.subject {
            Subject::Words(spellings) => spellings.alphabet(),
            Subject::Network(network) => network.graph().map_or(&[][..], |graph| graph.names()),
        };
        texts.iter().any(|text| text.contains(is_such))
    }

    /// Whether there is an edge from one entry's node to another's.
    pub fn leads(&self, from: EntryId, to: EntryId) -> bool {
        match &self.subject {
            Subject::Words(spellings) => spellings.alteration(from, to).is_some(),
            Subject::Network(network) => network.leads(self.node_of(from), self.node_of(to)),
        }
    }

    /// The position in the second word of the letter that is new, where a move from the first changes or adds one.
    pub fn changed_between(&self, first: EntryId, second: EntryId) -> Option<usize> {
        match self.spellings()?.alteration(first, second)? {
            Alteration::Changed(place) | Alteration::Added(place) => Some(place),
            Alteration::Dropped(_) | Alteration::Rearranged => None,
        }
    }

    /// A*'s estimate: the fewest steps that could lead to the end.
    pub fn steps_left(&self, id: EntryId) -> u32 {
        match &self.subject {
            Subject::Words(spellings) => spellings.distance_to_end(id).unwrap_or(0),
            Subject::Network(network) => self.end_node.map_or(0, |end| network.fewest_steps(self.node_of(id), end)),
        }
    }

    /// The entry that is drawn at `position` for a name as it was typed. Where a mistaken run draws several, the first.
    pub fn find(&self, typed: &str, position: usize) -> Option<EntryId> {
        let mut shown = self.trace.shown(position);
        let is_drawn = |&id: &EntryId| self.is_drawn(id, position);
        match &self.subject {
            Subject::Words(spellings) => spellings.entries_for(&Word::parse(typed).ok()?, shown).find(is_drawn),
            Subject::Network(network) => {
                let node = network.find(typed)?;
                shown.find(|id| self.node_of(*id) == node && is_drawn(id))
            }
        }
    }

    pub fn node_of(&self, id: EntryId) -> NodeId {
        self.trace.entry(id).node
    }
}
