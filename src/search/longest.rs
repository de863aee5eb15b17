//! The two words that are farthest apart, found exactly without searching from every word.
//!
//! A word's eccentricity is its distance to the farthest word that it can reach. A search from `v` shows that no
//! word `w` has one above `eccentricity(v) + distance(v, w)`, and a word whose bound does not beat the best pair so
//! far need not be searched from. Searches from central words give the tightest bounds; searches from the rim give
//! the best pairs.

use super::{
    Graph, Search,
    batch::{BATCH_SIZE, search_from_batch},
    reach::components,
};
use crate::words::WordId;

/// On graphs so even that this many searches do not settle a component, bounds will not, and batches take over.
const BOUNDING_ROUNDS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Farthest {
    pub start: WordId,
    pub end: WordId,
    pub steps: u32,
}

/// `None` for an empty graph. `progress` hears the fraction of the words that are settled.
pub fn longest_ladder(graph: &Graph, progress: &mut dyn FnMut(f32)) -> Option<Farthest> {
    longest_ladder_with(BOUNDING_ROUNDS, graph, progress)
}

fn longest_ladder_with(bounding_rounds: usize, graph: &Graph, progress: &mut dyn FnMut(f32)) -> Option<Farthest> {
    let first_word = graph.words().ids().next()?;
    let mut best = Farthest { start: first_word, end: first_word, steps: 0 };
    let mut words_met = 0;
    for mut members in largest_first(components(graph)) {
        words_met += members.len();
        // A ladder cannot have more words than its component.
        if members.len() as u32 - 1 <= best.steps {
            continue;
        }
        // On a graph of its own, a search costs no more than its component.
        members.sort_unstable();
        let component = Graph::new(graph.words().select(members.iter().copied()));
        let mut survey = Survey::new(&component, best.steps);
        survey.settle(bounding_rounds, &mut |open| progress((words_met - open) as f32 / graph.words().count() as f32));
        if let Some(found) = survey.best {
            best = Farthest { start: members[found.start.index()], end: members[found.end.index()], ..found };
        }
    }
    Some(best)
}

/// Moves the largest component to the front, since its long ladders rule out most of the others.
fn largest_first(mut components: Vec<Vec<WordId>>) -> Vec<Vec<WordId>> {
    if let Some(largest) = (0..components.len()).max_by_key(|&index| components[index].len()) {
        components.swap(0, largest);
    }
    components
}

/// The least and the most that a word's eccentricity can be.
#[derive(Clone, Copy)]
struct EccentricityBounds {
    least: u32,
    most: u32,
}

/// The hunt for a longer ladder in one component.
struct Survey<'a> {
    component: &'a Graph,
    steps_to_beat: u32,
    /// `None` until this component beats the others.
    best: Option<Farthest>,
    bounds: Vec<EccentricityBounds>,
    /// The words that could still be an end of a longer ladder.
    open: Vec<WordId>,
}

impl<'a> Survey<'a> {
    fn new(component: &'a Graph, steps_to_beat: u32) -> Self {
        let count = component.words().count();
        let bounds = vec![EccentricityBounds { least: 0, most: count as u32 - 1 }; count];
        Self { component, steps_to_beat, best: None, bounds, open: component.words().ids().collect() }
    }

    /// `progress` hears how many words are still open.
    fn settle(&mut self, bounding_rounds: usize, progress: &mut dyn FnMut(usize)) {
        for round in 0.. {
            self.open.retain(|word| self.bounds[word.index()].most > self.steps_to_beat);
            progress(self.open.len());
            if self.open.is_empty() {
                break;
            }
            if round >= bounding_rounds {
                self.settle_batch();
            } else if round % 2 == 0 {
                self.search_from(self.likeliest_centre());
            } else {
                self.search_from(self.likeliest_rim());
            }
        }
    }

    fn likeliest_centre(&self) -> WordId {
        let centre = self.open.iter().min_by_key(|word| {
            let bounds = self.bounds[word.index()];
            (bounds.least, bounds.most)
        });
        *centre.expect("a word is open")
    }

    fn likeliest_rim(&self) -> WordId {
        let rim = self.open.iter().max_by_key(|word| {
            let bounds = self.bounds[word.index()];
            (bounds.most, bounds.least)
        });
        *rim.expect("a word is open")
    }

    fn search_from(&mut self, source: WordId) {
        let entries = Search::BreadthFirst.run(self.component, source, None).entries;
        let farthest = entries[entries.len() - 1];
        let eccentricity = farthest.depth;
        if eccentricity > self.steps_to_beat {
            let start = source.min(farthest.node);
            let end = source.max(farthest.node);
            self.best = Some(Farthest { start, end, steps: eccentricity });
            self.steps_to_beat = eccentricity;
        }
        for entry in entries {
            let bounds = &mut self.bounds[entry.node.index()];
            bounds.least = bounds.least.max(entry.depth).max(eccentricity - entry.depth);
            bounds.most = bounds.most.min(eccentricity + entry.depth);
        }
    }

    fn settle_batch(&mut self) {
        let sources = self.open.split_off(self.open.len().saturating_sub(BATCH_SIZE));
        let deepest = search_from_batch(self.component, &sources);
        if deepest.steps > self.steps_to_beat {
            self.search_from(deepest.source);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        search::distances_from,
        testing::{eccentricity, graph_of, seeded, tangled_list},
    };

    proptest! {
        #![proptest_config(seeded(60))]

        /// With no bounding rounds, batches do all the work.
        #[test]
        fn batches_and_bounds_find_the_longest_ladder(list in tangled_list()) {
            let graph = graph_of(&list);
            let expected = graph.words().ids().map(|word| eccentricity(&graph, word)).max().unwrap();
            for bounding_rounds in [0, 1, BOUNDING_ROUNDS] {
                let found = longest_ladder_with(bounding_rounds, &graph, &mut |_| {}).unwrap();
                prop_assert_eq!(found.steps, expected);
                prop_assert_eq!(distances_from(&graph, found.start)[found.end.index()], expected);
            }
        }
    }
}
