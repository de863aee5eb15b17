//! Cuts a list that fits on a slide out of a real search.
//!
//! It starts from the commonest shortest ladder. Leaving words out never makes a ladder shorter, so the answer stays
//! the same. Then it adds what a lecture needs, where the list has it: a tie, a longer route, an edge within a level
//! and a dead end.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque, btree_map::Entry},
    sync::Arc,
};

use crate::{
    search::{Graph, Ladders, PreparedQuestion, Search},
    words::WordId,
};

const FEWEST_WORDS: usize = 13;
/// Only a ladder that is nearly this long by itself makes the example longer.
const MOST_WORDS: usize = 20;
const FEWEST_OFF_LADDER: usize = 3;
const USUAL_OFF_LADDER: usize = 7;
/// With no ladder to follow, the example is cut around the way to a word this many steps off.
const STEPS_WITH_NO_LADDER: u32 = 3;
const WORDS_AROUND_UNREACHED_END: usize = 4;
/// Each word costs this besides its obscurity, so that a short detour beats a long one of slightly commoner words.
const WORD_COST: u64 = 200_000;
/// These keep the work small on a huge or dense list.
const MOST_DETOUR_WORDS: usize = 5;
const MOST_DETOUR_TRIES: usize = 3000;
const MOST_NEIGHBOURS: usize = 40;

#[derive(Debug, PartialEq)]
pub struct LadderTooLong {
    pub length: usize,
}

/// The words in alphabetical order, both ends among them. There are never more than `limit`.
pub fn cut(
    prepared: &PreparedQuestion,
    limit: usize,
    obscurity: &dyn Fn(WordId) -> u64,
) -> Result<Vec<WordId>, LadderTooLong> {
    let ladder = spine(prepared, obscurity);
    if ladder.len() > limit {
        return Err(LadderTooLong { length: ladder.len() });
    }
    let most = MOST_WORDS.max(ladder.len() + FEWEST_OFF_LADDER).min(limit);
    let wanted = FEWEST_WORDS.max(ladder.len() + USUAL_OFF_LADDER).min(most);
    let mut cutting =
        Cutting { graph: &prepared.graph, obscurity, chosen: ladder.iter().copied().collect(), ladder, most };

    if let Some(end) = prepared.end.filter(|end| !cutting.chosen.contains(end)) {
        let around = std::iter::once(end).chain(cutting.neighbours(end));
        cutting.add(around.take(WORDS_AROUND_UNREACHED_END).collect());
    }
    cutting.add_detour(|steps, rungs| steps == rungs);
    cutting.add_detour(|steps, rungs| steps > rungs && rungs > 1);
    if !cutting.has_edge_within_level() {
        cutting.add_word(|joined| joined.has_edge_within_level());
    }
    // The first is a dead end beside the search, and the rest keep the drawing sparse.
    let dead_end = cutting.add_word(|joined| joined.is_dead_end());
    let spares_dead_end = |joined: &Joined| dead_end.is_none_or(|word| !joined.neighbours.contains(&word));
    while cutting.chosen.len() < wanted {
        let added = cutting
            .add_word(|joined| spares_dead_end(joined) && joined.is_dead_end() && joined.is_off_ladder())
            .or_else(|| cutting.add_word(|joined| spares_dead_end(joined) && joined.neighbours.len() <= 2))
            .or_else(|| cutting.add_word(|_| true));
        if added.is_none() {
            break;
        }
    }
    Ok(cutting.chosen.into_iter().collect())
}

/// The commonest shortest ladder or, where there is none, a way to some word a few steps from the start.
fn spine(prepared: &PreparedQuestion, obscurity: &dyn Fn(WordId) -> u64) -> Vec<WordId> {
    let search_for = |end| Search::BreadthFirst.run(&prepared.graph, prepared.start, end);
    let mut trace = search_for(prepared.end);
    if trace.ladder.is_empty() {
        let near = trace.entries.iter().take_while(|entry| entry.depth <= STEPS_WITH_NO_LADDER);
        let stand_in = near.min_by_key(|entry| (Reverse(entry.depth), obscurity(entry.node)));
        trace = search_for(stand_in.map(|entry| entry.node));
    }
    let ladders = Ladders::new(Arc::clone(&prepared.graph), &trace);
    ladders.cheapest(obscurity).and_then(|rank| ladders.nth(rank)).unwrap_or_else(|| trace.ladder_nodes())
}

struct Cutting<'a> {
    graph: &'a Graph,
    obscurity: &'a dyn Fn(WordId) -> u64,
    ladder: Vec<WordId>,
    chosen: BTreeSet<WordId>,
    most: usize,
}

/// How a word would join those that are chosen.
struct Joined<'a> {
    neighbours: Vec<WordId>,
    depths: &'a BTreeMap<WordId, usize>,
    ladder: &'a [WordId],
}

impl Joined<'_> {
    fn neighbour_depths(&self) -> impl Iterator<Item = usize> {
        self.neighbours.iter().filter_map(|word| self.depths.get(word).copied())
    }

    /// It would have one neighbour, and the search would reach it before it stops.
    fn is_dead_end(&self) -> bool {
        self.neighbours.len() == 1 && self.neighbour_depths().any(|depth| depth + 1 < self.ladder.len().max(2))
    }

    fn is_off_ladder(&self) -> bool {
        !self.neighbours.iter().any(|word| self.ladder.contains(word))
    }

    fn has_edge_within_level(&self) -> bool {
        let nearest = self.neighbour_depths().min();
        nearest.is_some_and(|nearest| self.neighbour_depths().any(|depth| depth == nearest + 1))
    }
}

impl Cutting<'_> {
    /// The commonest first.
    fn neighbours(&self, word: WordId) -> Vec<WordId> {
        let mut neighbours = self.graph.neighbours(word);
        neighbours.sort_by_cached_key(|&other| (self.obscurity)(other));
        neighbours.truncate(MOST_NEIGHBOURS);
        neighbours
    }

    fn chosen_neighbours(&self, word: WordId) -> Vec<WordId> {
        self.chosen.iter().copied().filter(|&other| self.graph.words().alteration(word, other).is_some()).collect()
    }

    /// The steps from the start to each chosen word, by chosen words alone.
    fn depths(&self) -> BTreeMap<WordId, usize> {
        let mut depths = BTreeMap::from([(self.ladder[0], 0)]);
        let mut queue = VecDeque::from([(self.ladder[0], 0)]);
        while let Some((word, depth)) = queue.pop_front() {
            for next in self.chosen_neighbours(word) {
                if let Entry::Vacant(place) = depths.entry(next) {
                    place.insert(depth + 1);
                    queue.push_back((next, depth + 1));
                }
            }
        }
        depths
    }

    fn has_edge_within_level(&self) -> bool {
        let depths = self.depths();
        depths.iter().any(|(&word, depth)| self.chosen_neighbours(word).iter().any(|next| depths[next] == *depth))
    }

    fn add(&mut self, words: Vec<WordId>) {
        if self.chosen.len() + words.len() <= self.most {
            self.chosen.extend(words);
        }
    }

    /// Adds the commonest word that `suits` and is beside a chosen one. Of equals, the nearest to the start goes first.
    fn add_word(&mut self, suits: impl Fn(&Joined) -> bool) -> Option<WordId> {
        let depths = self.depths();
        let joined = |word| Joined { neighbours: self.chosen_neighbours(word), depths: &depths, ladder: &self.ladder };
        let beside = self.chosen.iter().flat_map(|&word| self.neighbours(word));
        let suitable = beside.filter(|&word| !self.chosen.contains(&word) && suits(&joined(word)));
        let best = suitable.min_by_key(|&word| ((self.obscurity)(word), joined(word).neighbour_depths().min()));
        let word = best.filter(|_| self.chosen.len() < self.most)?;
        self.chosen.insert(word);
        Some(word)
    }

    /// Adds the cheapest way through new words from one rung to a later one. `suits` hears the steps that it takes and
    /// the steps that the ladder takes between the same two rungs.
    fn add_detour(&mut self, suits: impl Fn(usize, usize) -> bool) {
        let rungs = self.ladder.iter().enumerate();
        let mut ways: BinaryHeap<_> = rungs.clone().map(|(rung, &word)| Reverse((0, rung, vec![word]))).collect();
        let mut tried = BTreeSet::new();
        while tried.len() < MOST_DETOUR_TRIES
            && let Some(Reverse((cost, first_rung, way))) = ways.pop()
        {
            let last = way[way.len() - 1];
            if !tried.insert((first_rung, last)) {
                continue;
            }
            let mut later = rungs.clone().skip(first_rung + 1);
            let rejoins = |(rung, &word): (usize, &WordId)| {
                self.graph.words().alteration(last, word).is_some() && suits(way.len(), rung - first_rung)
            };
            if way.len() > 1 && later.any(rejoins) {
                return self.add(way[1..].to_vec());
            }
            if way.len() <= MOST_DETOUR_WORDS {
                let is_new = |word: &WordId| !self.chosen.contains(word) && !way.contains(word);
                for next in self.neighbours(last).into_iter().filter(is_new) {
                    let longer = [way.as_slice(), &[next]].concat();
                    ways.push(Reverse((cost + WORD_COST + (self.obscurity)(next), first_rung, longer)));
                }
            }
        }
    }
}
