//! For each rung and each word, the cheapest way on to the last rung, if words were allowed to repeat.
//!
//! A word with no way on cannot stand on that rung, and a search from the top meets only words that have a way from the
//! top. So the distances from both ends prune it, as do the given letters of every rung.

use super::{FillIn, Obstacle};
use crate::{search::BucketId, words::WordId};

const NO_WAY: u32 = u32::MAX;

/// A row for each rung, with a cost for each word.
pub struct Outlook(Vec<Vec<u32>>);

/// The two cheapest words of a bucket. A word is no neighbour of itself, so the cheapest needs the other.
#[derive(Clone, Copy)]
struct CheapestTwo {
    word: WordId,
    first: u32,
    second: u32,
}

impl Outlook {
    pub fn new(puzzle: &FillIn) -> Result<Self, Obstacle> {
        let fitting = fitting_costs(puzzle)?;
        let mut rows: Vec<Vec<u32>> = Vec::new();
        for own in fitting.iter().rev() {
            let row = rows.last().map_or_else(|| own.clone(), |below| joined_to(puzzle, own, below));
            if has_no_way(&row) {
                return Err(Obstacle::NothingFollows { rung: first_rung_out_of_reach(puzzle, &fitting) });
            }
            rows.push(row);
        }
        rows.reverse();
        Ok(Self(rows))
    }

    /// The words that can stand on a rung, unless there are more than `most`.
    pub fn few_words_on(&self, rung: usize, most: usize) -> Option<Vec<WordId>> {
        let words = (0..self.0[rung].len()).map(WordId::new).filter(|&word| self.cost_from(rung, word).is_some());
        Some(words.take(most + 1).collect::<Vec<_>>()).filter(|words| words.len() <= most)
    }

    /// With the word's own cost. `None` if it cannot stand there.
    pub fn cost_from(&self, rung: usize, word: WordId) -> Option<u32> {
        Some(self.0[rung][word.index()]).filter(|&cost| cost != NO_WAY)
    }
}

fn has_no_way(row: &[u32]) -> bool {
    row.iter().all(|&cost| cost == NO_WAY)
}

/// Each word's own cost on each rung that it fits. A word that is given whole fits no other rung.
fn fitting_costs(puzzle: &FillIn) -> Result<Vec<Vec<u32>>, Obstacle> {
    let words = puzzle.graph.words();
    let given: Vec<Option<WordId>> = puzzle.rungs.iter().map(|pattern| words.find(&pattern.word()?)).collect();
    let mut rows = Vec::new();
    for (rung, pattern) in puzzle.rungs.iter().enumerate() {
        if let Some(first) = given[..rung].iter().position(|other| other.is_some() && *other == given[rung]) {
            return Err(Obstacle::GivenTwice { first, second: rung });
        }
        let cost = |word: WordId| if pattern.fits(words, word) { puzzle.costs[word.index()] } else { NO_WAY };
        let mut row: Vec<u32> = words.ids().map(cost).collect();
        for elsewhere in given.iter().flatten().filter(|&&word| Some(word) != given[rung]) {
            row[elsewhere.index()] = NO_WAY;
        }
        if has_no_way(&row) {
            return Err(Obstacle::NothingFits { rung });
        }
        rows.push(row);
    }
    Ok(rows)
}

/// Adds to each word's `own` cost that of its cheapest neighbour on the rung `beside` it.
fn joined_to(puzzle: &FillIn, own: &[u32], beside: &[u32]) -> Vec<u32> {
    let graph = puzzle.graph;
    // Each bucket is read once, so this stays linear where a bucket is huge.
    let mut by_bucket: Vec<Option<CheapestTwo>> = vec![None; graph.bucket_count()];
    let mut row = own.to_vec();
    for word in graph.words().ids().filter(|word| own[word.index()] != NO_WAY) {
        let through = |&bucket: &BucketId| {
            let two = *by_bucket[bucket.index()].get_or_insert_with(|| cheapest_two(graph.members(bucket), beside));
            if two.word == word { two.second } else { two.first }
        };
        let onward = graph.buckets_of(word).iter().map(through).min().unwrap_or(NO_WAY);
        row[word.index()] = onward.saturating_add(own[word.index()]);
    }
    row
}

fn cheapest_two(members: &[WordId], costs: &[u32]) -> CheapestTwo {
    let mut two = CheapestTwo { word: WordId::default(), first: NO_WAY, second: NO_WAY };
    for &word in members {
        let cost = costs[word.index()];
        if cost < two.first {
            two = CheapestTwo { word, first: cost, second: two.first };
        } else {
            two.second = two.second.min(cost);
        }
    }
    two
}

/// People read a puzzle from the top, so that is how its fault is found.
fn first_rung_out_of_reach(puzzle: &FillIn, fitting: &[Vec<u32>]) -> usize {
    let mut above = fitting[0].clone();
    let is_out_of_reach = |&rung: &usize| {
        above = joined_to(puzzle, &fitting[rung], &above);
        has_no_way(&above)
    };
    (1..fitting.len()).find(is_out_of_reach).unwrap_or(fitting.len() - 1)
}
