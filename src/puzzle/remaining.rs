//! How many steps remain from each word of a game. One search from the end word serves them all.

use rustc_hash::FxHashMap;

use crate::{
    search::{Graph, UNREACHED, distances_from},
    wording::blanked,
    words::{Lexicon, Moves, Word, WordId},
};

pub struct StepsToEnd<'a> {
    list: &'a Lexicon,
    /// For each word of the list.
    distances: Vec<u32>,
    /// For each pattern such as `c_t`, the fewest steps from a listed word that fits it. Few games need this, so it is
    /// made on first use.
    by_pattern: Option<FxHashMap<String, usize>>,
}

impl<'a> StepsToEnd<'a> {
    pub fn new(graph: &'a Graph, end: WordId) -> Self {
        Self { list: graph.words(), distances: distances_from(graph, end), by_pattern: None }
    }

    /// The fewest steps from `word` to the end, if it can be reached.
    pub fn steps_from(&mut self, word: &Word) -> Option<usize> {
        match self.list.find(word) {
            Some(id) => self.steps_from_listed(id),
            None => self.steps_from_unlisted(word),
        }
    }

    fn steps_from_listed(&self, id: WordId) -> Option<usize> {
        match self.distances[id.index()] {
            UNREACHED => None,
            steps => Some(steps as usize),
        }
    }

    /// A saved game can hold a word that has since left the list. It is one step beyond its nearest listed neighbour.
    fn steps_from_unlisted(&mut self, word: &Word) -> Option<usize> {
        let moves = self.list.moves();
        if moves != Moves::CHANGE {
            let neighbours = self.list.ids().filter(|&id| word.alteration_to(&self.list.word(id), moves).is_some());
            return neighbours.filter_map(|id| self.steps_from_listed(id)).min().map(|nearest| nearest + 1);
        }
        if self.by_pattern.is_none() {
            self.by_pattern = Some(self.nearest_by_pattern());
        }
        let by_pattern = self.by_pattern.as_ref()?;
        let nearest = patterns(word).filter_map(|pattern| by_pattern.get(&pattern)).min()?;
        Some(nearest + 1)
    }

    fn nearest_by_pattern(&self) -> FxHashMap<String, usize> {
        let mut by_pattern = FxHashMap::default();
        for id in self.list.ids() {
            let Some(steps) = self.steps_from_listed(id) else { continue };
            for pattern in patterns(&self.list.word(id)) {
                let fewest = by_pattern.entry(pattern).or_insert(steps);
                *fewest = steps.min(*fewest);
            }
        }
        by_pattern
    }
}

/// `_at`, `c_t` and `ca_` for cat. Two words are neighbours when they share one.
fn patterns(word: &Word) -> impl Iterator<Item = String> {
    (0..word.length()).map(|place| blanked(word.letters(), place))
}
