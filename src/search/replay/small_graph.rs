//! Every word and edge of a list that is small enough to be drawn whole.

use serde::{Deserialize, Serialize};

use crate::words::Lexicon;

/// With more words than this, a drawing of the graph is a hairball.
pub const MOST_GRAPH_WORDS: usize = 60;

#[derive(Debug, Serialize, Deserialize)]
pub struct SmallGraph {
    /// An entry's `word` is an id in this.
    pub words: Lexicon,
    /// The places of two words in `words`, the earlier first.
    pub edges: Vec<[usize; 2]>,
    /// How many of the words are in the list.
    pub listed: usize,
}

impl SmallGraph {
    /// `None` if the list is too long. The two ends are among `words` even where they are `unlisted`.
    pub fn of(words: &Lexicon, unlisted: usize) -> Option<Self> {
        let listed = words.count() - unlisted;
        if listed > MOST_GRAPH_WORDS {
            return None;
        }
        let mut edges = Vec::new();
        for from in words.ids() {
            let later = words.ids().filter(|&to| to > from && words.alteration(from, to).is_some());
            edges.extend(later.map(|to| [from.index(), to.index()]));
        }
        Some(Self { words: words.clone(), edges, listed })
    }
}
