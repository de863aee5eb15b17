//! The two words that are farthest apart, found exactly without searching from every word.
//!
//! A word's eccentricity is its distance to the farthest word that it can reach. A search from `v` shows that no
//! word `w` has one above `eccentricity(v) + distance(v, w)`, and a word whose bound does not beat the best pair so
//! far need not be searched from. Searches from central words give the tightest bounds; searches from the rim give
//! the best pairs.

use super::{Entry, Graph, Search};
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
    let mut best = Farthest { start: graph.words().ids().next()?, end: WordId::new(0), steps: 0 };
    let mut settled = 0;
    for mut members in components(graph) {
        settled += members.len();
        // A ladder cannot have more words than its component.
        if members.len() as u32 - 1 <= best.steps {
            continue;
        }
        // On a graph of its own, a search costs no more than its component.
        members.sort_unstable();
        let component = Graph::new(graph.words().select(members.iter().copied()));
        let mut survey = Survey { graph: &component, best, bounds: vec![(0, members.len() as u32 - 1); members.len()] };
        survey.settle(&mut |open| progress((settled - open) as f32 / graph.words().count() as f32));
        if let Farthest { start, end, steps } = survey.best
            && steps > best.steps
        {
            best = Farthest { start: members[start.index()], end: members[end.index()], steps };
        }
    }
    Some(best)
}

/// The groups of words that ladders join. The largest comes first, since its long ladders rule out most of the others.
fn components(graph: &Graph) -> Vec<Vec<WordId>> {
    let mut placed = vec![false; graph.words().count()];
    let mut opened = vec![false; graph.bucket_count()];
    let mut components = Vec::new();
    for first in graph.words().ids() {
        if std::mem::replace(&mut placed[first.index()], true) {
            continue;
        }
        let mut component = vec![first];
        let mut next = 0;
        while let Some(&word) = component.get(next) {
            next += 1;
            for &bucket in graph.buckets_of(word) {
                if !std::mem::replace(&mut opened[bucket as usize], true) {
                    let members = graph.members(bucket).iter();
                    component.extend(members.filter(|&&member| !std::mem::replace(&mut placed[member.index()], true)));
                }
            }
        }
        components.push(component);
    }
    let largest = (0..components.len()).max_by_key(|&index| components[index].len());
    largest.inspect(|&largest| components.swap(0, largest));
    components
}

struct Survey<'a> {
    graph: &'a Graph,
    best: Farthest,
    /// The least and the most that each word's eccentricity can be.
    bounds: Vec<(u32, u32)>,
}

impl Survey<'_> {
    /// `progress` hears how many words could still beat the best pair.
    fn settle(&mut self, progress: &mut dyn FnMut(usize)) {
        let mut open: Vec<WordId> = self.graph.words().ids().collect();
        for round in 0.. {
            open.retain(|&word| self.bounds[word.index()].1 > self.best.steps);
            progress(open.len());
            let bounds = |word: &&WordId| self.bounds[word.index()];
            let source = if round % 2 == 0 {
                open.iter().min_by_key(bounds)
            } else {
                open.iter().max_by_key(|word| (bounds(word).1, bounds(word).0))
            };
            match source {
                None => break,
                Some(&source) if round < BOUNDING_ROUNDS => self.search_from(source),
                Some(_) => self.search_from_batch(&open.split_off(open.len().saturating_sub(64))),
            }
        }
    }

    fn search_from(&mut self, source: WordId) {
        let entries = Search::BreadthFirst.run(self.graph, source, None).entries;
        let Entry { word: farthest, depth: eccentricity, .. } = entries[entries.len() - 1];
        if eccentricity > self.best.steps {
            self.best = Farthest { start: source.min(farthest), end: source.max(farthest), steps: eccentricity };
        }
        for Entry { word, depth, .. } in entries {
            let (least, most) = &mut self.bounds[word.index()];
            *least = (*least).max(depth).max(eccentricity - depth);
            *most = (*most).min(eccentricity + depth);
        }
    }

    /// Searches from up to 64 words at once, one bit for each.
    fn search_from_batch(&mut self, sources: &[WordId]) {
        let mut reached = vec![0_u64; self.bounds.len()];
        let mut arriving = vec![0_u64; self.graph.bucket_count()];
        let mut frontier: Vec<(WordId, u64)> = sources.iter().zip(0..).map(|(&word, bit)| (word, 1 << bit)).collect();
        frontier.iter().for_each(|&(word, bits)| reached[word.index()] = bits);
        let (mut steps, mut deepest_source) = (0, sources[0]);
        let mut buckets = Vec::new();
        loop {
            for (word, bits) in frontier.drain(..) {
                for &bucket in self.graph.buckets_of(word) {
                    buckets.extend((arriving[bucket as usize] == 0).then_some(bucket));
                    arriving[bucket as usize] |= bits;
                }
            }
            for bucket in buckets.drain(..) {
                let bits = std::mem::take(&mut arriving[bucket as usize]);
                for &word in self.graph.members(bucket) {
                    let fresh = bits & !reached[word.index()];
                    reached[word.index()] |= fresh;
                    frontier.extend((fresh != 0).then_some((word, fresh)));
                }
            }
            let Some(&(_, bits)) = frontier.first() else { break };
            (steps, deepest_source) = (steps + 1, sources[bits.trailing_zeros() as usize]);
        }
        if steps > self.best.steps {
            self.search_from(deepest_source);
        }
    }
}
