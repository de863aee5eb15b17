//! What the page asks to stand out. It names entries and edges, and says nothing of where they are drawn.

use crate::search::{Edge, EntryId, Replay, Side};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Highlights {
    /// The chosen ladder, lit at the last step.
    pub ladder: Vec<EntryId>,
    /// The edges of all shortest ladders, lit at the last step.
    pub shortest: Vec<Edge>,
    /// A player's words, drawn over the rest.
    pub route: Vec<EntryId>,
    pub current: Option<Expansion>,
    pub pointed: Option<EntryId>,
    /// Show the words as a graph, with nothing of the search.
    pub bare_graph: bool,
}

/// The word just taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Expansion {
    pub entry: EntryId,
    /// Those of its neighbours that were already seen.
    pub seen: Vec<EntryId>,
}

impl Highlights {
    /// The letter that changes on the chosen ladder's step to `id`. That step need not come from its parent.
    pub(super) fn changed_on_ladder(&self, replay: &Replay, id: EntryId) -> Option<usize> {
        let entry = replay.trace.entry(id);
        let rung = match entry.side {
            Side::Start => entry.depth as usize,
            Side::End => self.ladder.len().checked_sub(1 + entry.depth as usize)?,
        };
        // The word at which two sides meet is in the ladder twice.
        let mut earlier_rungs = self.ladder.get(..rung)?.iter().rev();
        let before = earlier_rungs.find(|&&other| replay.trace.entry(other).word != entry.word)?;
        replay.changed_between(*before, id)
    }
}
