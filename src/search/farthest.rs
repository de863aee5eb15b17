//! The pairs of words that are farthest apart, found exactly without searching from every word.
//!
//! A word's eccentricity is its distance to the farthest word that it can reach. A search from `v` shows that no
//! word `w` has one above `eccentricity(v) + distance(v, w)`, and a word whose bound does not beat the pairs so far
//! need not be searched from. Searches from central words give the tightest bounds; searches from the rim give the
//! best pairs.

use super::{
    Graph, Search,
    batch::{BATCH_SIZE, eccentricities},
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

/// Up to `count` pairs, the farthest first. `progress` hears the fraction of the words that are settled.
pub fn farthest_pairs(graph: &Graph, count: usize, progress: &mut dyn FnMut(f32)) -> Vec<Farthest> {
    farthest_pairs_with(BOUNDING_ROUNDS, graph, count, progress)
}

fn farthest_pairs_with(
    bounding_rounds: usize,
    graph: &Graph,
    count: usize,
    progress: &mut dyn FnMut(f32),
) -> Vec<Farthest> {
    let mut leaders = Leaders { pairs: Vec::new(), count };
    let mut words_met = 0;
    for mut members in largest_first(components(graph)) {
        words_met += members.len();
        // A ladder cannot have more words than its component.
        if members.len() as u32 - 1 <= leaders.steps_to_beat() {
            continue;
        }
        // On a graph of its own, a search costs no more than its component.
        members.sort_unstable();
        let component = Graph::new(graph.words().select(members.iter().copied()));
        let mut survey = Survey::new(&component, &members, &mut leaders);
        survey.settle(bounding_rounds, &mut |open| progress((words_met - open) as f32 / graph.words().count() as f32));
    }
    leaders.pairs
}

/// The farthest pairs so far, the farthest first.
struct Leaders {
    pairs: Vec<Farthest>,
    count: usize,
}

impl Leaders {
    fn steps_to_beat(&self) -> u32 {
        self.pairs.get(self.count - 1).map_or(0, |last| last.steps)
    }

    fn add(&mut self, pair: Farthest) {
        if !self.pairs.contains(&pair) {
            let place = self.pairs.partition_point(|other| other.steps >= pair.steps);
            self.pairs.insert(place, pair);
            self.pairs.truncate(self.count);
        }
    }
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

/// The hunt for longer ladders in one component.
struct Survey<'a> {
    component: &'a Graph,
    /// The id of each of its words in the whole graph.
    members: &'a [WordId],
    leaders: &'a mut Leaders,
    bounds: Vec<EccentricityBounds>,
    /// The words that could still be an end of a longer ladder.
    open: Vec<WordId>,
}

impl<'a> Survey<'a> {
    fn new(component: &'a Graph, members: &'a [WordId], leaders: &'a mut Leaders) -> Self {
        let bounds = vec![EccentricityBounds { least: 0, most: members.len() as u32 - 1 }; members.len()];
        Self { component, members, leaders, bounds, open: component.words().ids().collect() }
    }

    /// `progress` hears how many words are still open.
    fn settle(&mut self, bounding_rounds: usize, progress: &mut dyn FnMut(usize)) {
        for round in 0.. {
            self.open.retain(|word| self.bounds[word.index()].most > self.leaders.steps_to_beat());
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
        for entry in entries.iter().rev() {
            if entry.depth <= self.leaders.steps_to_beat() {
                break;
            }
            let [start, end] = [source.min(entry.node), source.max(entry.node)].map(|word| self.members[word.index()]);
            self.leaders.add(Farthest { start, end, steps: entry.depth });
        }
        self.open.retain(|&word| word != source);
        let eccentricity = entries[entries.len() - 1].depth;
        for entry in entries {
            let bounds = &mut self.bounds[entry.node.index()];
            bounds.least = bounds.least.max(entry.depth).max(eccentricity - entry.depth);
            bounds.most = bounds.most.min(eccentricity + entry.depth);
        }
    }

    fn settle_batch(&mut self) {
        let sources = self.open.split_off(self.open.len().saturating_sub(BATCH_SIZE));
        for (&source, eccentricity) in sources.iter().zip(eccentricities(self.component, &sources)) {
            if eccentricity > self.leaders.steps_to_beat() {
                self.search_from(source);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        search::{UNREACHED, distances_from},
        testing::{graph_of, seeded, tangled_list},
    };

    proptest! {
        #![proptest_config(seeded(60))]

        /// With no bounding rounds, batches do all the work.
        #[test]
        fn batches_and_bounds_find_the_farthest_pairs(list in tangled_list(), count in 1..12_usize) {
            let graph = graph_of(&list);
            let distances: Vec<Vec<u32>> = graph.words().ids().map(|word| distances_from(&graph, word)).collect();
            let later_words = distances.iter().enumerate().flat_map(|(word, steps)| &steps[word + 1..]);
            let mut expected: Vec<u32> = later_words.copied().filter(|&steps| steps != UNREACHED).collect();
            expected.sort_unstable_by(|first, second| second.cmp(first));
            expected.truncate(count);
            for bounding_rounds in [0, 1, BOUNDING_ROUNDS] {
                let found = farthest_pairs_with(bounding_rounds, &graph, count, &mut |_| {});
                prop_assert_eq!(&Vec::from_iter(found.iter().map(|pair| pair.steps)), &expected);
                for (place, pair) in found.iter().enumerate() {
                    prop_assert_eq!(distances[pair.start.index()][pair.end.index()], pair.steps);
                    prop_assert!(pair.start < pair.end && !found[..place].contains(pair));
                }
            }
        }
    }
}
