//! Jobs that explore a list rather than search it.

use std::{cmp::Reverse, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Job, List, Outcome, Query,
    job::JobContext,
    library::{Extent, Library, ListPart},
};
use crate::{
    search::{Graph, Search, components, farthest_pairs},
    words::{ALL_LENGTHS, Moves, WordId},
};

const FARTHEST_PAIRS: usize = 10;
const BEST_CONNECTED: usize = 10;
const LARGEST_GROUPS: usize = 5;
/// Of a word's neighbours, or of the words that have none.
const MOST_WORDS_NAMED: usize = 1000;

/// The words of one length in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListSlice {
    pub list: List,
    /// With moves that add and drop letters, words of every length count.
    pub length: usize,
    pub moves: Moves,
}

impl ListSlice {
    /// A search among these words.
    pub fn query(&self, from: &str, to: &str) -> Query {
        Query { moves: self.moves, ..Query::new(from, to, self.list.clone()) }
    }

    fn graph(self, library: &mut Library) -> Outcome<Arc<Graph>> {
        let lengths = if self.moves.allows(Moves::ADD_DROP) { ALL_LENGTHS } else { self.length..=self.length };
        library.graph(&ListPart { list: self.list, lengths, moves: self.moves })
    }
}

/// It takes time in proportion to the letters of the list, however many edges there are.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SurveyList(pub ListSlice);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ListFacts {
    pub words: usize,
    pub edges: u64,
    /// A word with no neighbour is a group too.
    pub groups: usize,
    /// Of those with more than one word: the best-connected word of each, with the words in the group.
    pub largest_groups: Vec<WordCount>,
    /// Each with its neighbours.
    pub best_connected: Vec<WordCount>,
    /// The first of the words that have no neighbour.
    pub alone: Vec<String>,
    /// How many words have no neighbour, one, two, and so on.
    pub words_by_neighbours: Vec<usize>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct WordCount {
    pub word: String,
    pub count: usize,
}

impl Job for SurveyList {
    type Output = ListFacts;

    fn run(self, context: JobContext) -> Outcome<ListFacts> {
        let graph = self.0.graph(context.library)?;
        let words = graph.words();
        let counts: Vec<usize> = words.ids().map(|word| graph.neighbour_count(word)).collect();
        let mut words_by_neighbours = vec![0; counts.iter().max().map_or(1, |most| most + 1)];
        counts.iter().for_each(|&count| words_by_neighbours[count] += 1);

        let groups = components(&graph);
        let hub = |group: &[WordId]| group.iter().copied().max_by_key(|&word| (counts[word.index()], Reverse(word)));
        let sized_groups =
            groups.iter().filter(|group| group.len() > 1).filter_map(|group| Some((hub(group)?, group.len())));
        let connected = words.ids().zip(counts.iter().copied()).filter(|&(_, count)| count > 0);
        let alone = words.ids().filter(|word| counts[word.index()] == 0);
        Ok(ListFacts {
            words: words.count(),
            edges: counts.iter().map(|&count| count as u64).sum::<u64>() / 2,
            groups: groups.len(),
            largest_groups: highest(&graph, sized_groups.collect(), LARGEST_GROUPS),
            best_connected: highest(&graph, connected.collect(), BEST_CONNECTED),
            alone: alone.take(MOST_WORDS_NAMED).map(|word| words.text(word)).collect(),
            words_by_neighbours,
        })
    }
}

/// The `most` words with the highest counts, and then in alphabetical order.
fn highest(graph: &Graph, mut counted: Vec<(WordId, usize)>, most: usize) -> Vec<WordCount> {
    let order = |&(word, count): &(WordId, usize)| (Reverse(count), word);
    if counted.len() > most {
        counted.select_nth_unstable_by_key(most, order);
        counted.truncate(most);
    }
    counted.sort_unstable_by_key(order);
    counted.into_iter().map(|(word, count)| WordCount { word: graph.words().text(word), count }).collect()
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindFarthest(pub ListSlice);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct FarPair {
    pub from: String,
    pub to: String,
    pub steps: usize,
}

impl Job for FindFarthest {
    type Output = Vec<FarPair>;

    fn run(self, context: JobContext) -> Outcome<Vec<FarPair>> {
        let graph = self.0.graph(context.library)?;
        let words = graph.words();
        let pairs = farthest_pairs(&graph, FARTHEST_PAIRS, context.progress).into_iter();
        Ok(pairs
            .map(|pair| FarPair { from: words.text(pair.start), to: words.text(pair.end), steps: pair.steps as usize })
            .collect())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindNeighbours {
    pub word: String,
    pub list: List,
    pub moves: Moves,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Neighbours {
    pub is_listed: bool,
    /// The first of them, in alphabetical order.
    pub words: Vec<String>,
    pub count: usize,
}

impl Job for FindNeighbours {
    type Output = Neighbours;

    fn run(self, context: JobContext) -> Outcome<Neighbours> {
        let query = Query { moves: self.moves, ..Query::new(&self.word, &self.word, self.list) };
        let extent = Extent::Search(Search::BreadthFirst);
        let prepared = context.library.prepare_question(&query.question()?, &query.list, extent)?;
        let neighbours = prepared.graph.neighbours(prepared.start);
        let words = neighbours.iter().take(MOST_WORDS_NAMED).map(|&word| prepared.graph.words().text(word)).collect();
        Ok(Neighbours { is_listed: prepared.start_listed, words, count: neighbours.len() })
    }
}
