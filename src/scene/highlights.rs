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
    /// The nodes that a learner has chosen as an answer, on the graph or the grid.
    pub picked: Vec<String>,
    /// A short text on some lines of the graph view, each by its two nodes with the earlier first. With any, the
    /// nodes show no distances, since two kinds of number would be mixed up.
    pub edge_notes: Vec<([usize; 2], String)>,
    /// The last position is drawn as a turn like any other, with no answer.
    pub hides_ending: bool,
    /// With this, the graph view shows nothing of the search.
    pub bare_graph: Option<BareGraph>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BareGraph {
    /// For the learner to find.
    pub hides_edges_of_start: bool,
}

/// The word just taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Expansion {
    pub entry: EntryId,
    /// Those of its neighbours that were already seen.
    pub seen: Vec<EntryId>,
}

impl Expansion {
    /// The edges to the seen neighbours, but for those of the search tree, which must not come to look dashed.
    pub(super) fn edges_outside_tree(&self, replay: &Replay) -> impl Iterator<Item = Edge> {
        let parent_of = |id| replay.trace.entry(id).parent;
        let others = self.seen.iter().filter(move |&&id| parent_of(self.entry) != id && parent_of(id) != self.entry);
        others.map(|&to| Edge { from: self.entry, to })
    }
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
        let before = earlier_rungs.find(|&&other| replay.trace.entry(other).node != entry.node)?;
        replay.changed_between(*before, id)
    }
}
