//! What a search asks of a neighbour method.

use crate::{
    node_id::NodeId,
    search::{Side, seen::SeenNodes},
};

/// A method needs only `candidates` and `checks`. It may answer the other two questions with less work.
pub trait Finder {
    /// Appends the neighbours of `node`, in any order. It may add `node` itself, and may leave out nodes that it has
    /// already offered at this `depth` or a lower one.
    fn candidates(&mut self, node: NodeId, depth: u32, found: &mut Vec<NodeId>);

    /// Look-ups and comparisons so far.
    fn checks(&self) -> u32;

    /// Shows the neighbours of `node` to `seen`. It may leave out nodes that it has already shown to this `side`.
    fn show_neighbours(&mut self, node: NodeId, _side: Side, seen: &mut SeenNodes) {
        let mut found = Vec::new();
        self.candidates(node, 0, &mut found);
        seen.see(&found);
    }

    /// The neighbour with the lowest id that is not seen. A node once seen stays seen.
    fn first_unseen(&mut self, node: NodeId, is_seen: &[bool]) -> Option<NodeId> {
        let mut found = Vec::new();
        self.candidates(node, 0, &mut found);
        found.into_iter().filter(|next| !is_seen[next.index()]).min()
    }
}
