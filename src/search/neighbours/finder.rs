//! What a search asks of a neighbour method.

use crate::{
    search::{Side, seen::SeenWords},
    words::WordId,
};

/// A method needs only `candidates` and `checks`. It may answer the other two questions with less work.
pub trait Finder {
    /// Appends the neighbours of `word`, in any order. It may add `word` itself, and may leave out words that it has
    /// already offered at this `depth` or a lower one.
    fn candidates(&mut self, word: WordId, depth: u32, found: &mut Vec<WordId>);

    /// Look-ups and comparisons so far.
    fn checks(&self) -> u32;

    /// Shows the neighbours of `word` to `seen`. It may leave out words that it has already shown to this `side`.
    fn show_neighbours(&mut self, word: WordId, _side: Side, seen: &mut SeenWords) {
        let mut found = Vec::new();
        self.candidates(word, 0, &mut found);
        seen.see(&found);
    }

    /// The first neighbour in alphabetical order that is not seen. A word once seen stays seen.
    fn first_unseen(&mut self, word: WordId, is_seen: &[bool]) -> Option<WordId> {
        let mut found = Vec::new();
        self.candidates(word, 0, &mut found);
        found.into_iter().filter(|next| !is_seen[next.index()]).min()
    }
}
