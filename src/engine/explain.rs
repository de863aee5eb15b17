//! Jobs that say more about a search: why there is no ladder, and what finding neighbours costs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Job, Outcome, Query, Reach, job::JobContext};
use crate::{
    search::{Graph, Method, PreparedQuestion, Search, TooCostly, bridges, lengths::widened},
    words::{Builtin, GradedWords, Lengths, Moves, Word, WordId},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExplainNoLadder {
    pub query: Query,
    /// Looking for a word that would join the sides needs the largest list of the language, which may have to be
    /// downloaded. For a list of one's own, that is English.
    pub with_bridge: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoLadder {
    pub start: Reach,
    pub end: Reach,
    pub bridge: Option<Bridge>,
}

/// A word that would join the two sides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bridge {
    pub word: String,
    /// The smallest built-in list that has it.
    pub list: Builtin,
}

impl Job for ExplainNoLadder {
    type Output = NoLadder;

    fn run(self, context: JobContext) -> Outcome<NoLadder> {
        let prepared = context.library.prepare_components(self.query.with_end()?)?;
        let mut no_ladder = explain(&prepared);
        if self.with_bridge {
            let sides = sides_of(&prepared);
            let whole = self.query.list.builtin().map_or(Builtin::Large, Builtin::whole);
            let graded = context.library.builtin(whole, bridge_lengths(&prepared, &sides))?;
            no_ladder.bridge = commonest_bridge(&prepared, &self.query.avoided_words()?, &graded, whole, &sides);
        }
        Ok(no_ladder)
    }
}

/// It has no bridge.
pub fn explain(prepared: &PreparedQuestion) -> NoLadder {
    let [start, end] = sides_of(prepared).map(|side| reach(prepared, &side));
    NoLadder { start, end, bridge: None }
}

/// The words that the start can reach, and those that the end can.
fn sides_of(prepared: &PreparedQuestion) -> [Vec<WordId>; 2] {
    [prepared.start, prepared.end.unwrap_or(prepared.start)].map(|root| reachable_from(&prepared.graph, root))
}

/// A bridge is a neighbour of some word of the smaller side.
fn bridge_lengths(prepared: &PreparedQuestion, [start_side, end_side]: &[Vec<WordId>; 2]) -> Lengths {
    let smaller = if start_side.len() < end_side.len() { start_side } else { end_side };
    let lengths = smaller.iter().map(|&word| prepared.graph.words().letters(word).len());
    let by = usize::from(prepared.graph.words().moves().allows(Moves::ADD_DROP));
    widened(lengths.clone().min().unwrap_or(1), lengths.max().unwrap_or(1), by)
}

/// `root` comes first.
fn reachable_from(graph: &Graph, root: WordId) -> Vec<WordId> {
    Search::BreadthFirst.run(graph, root, None).entries.iter().map(|entry| entry.node).collect()
}

fn reach(prepared: &PreparedQuestion, side: &[WordId]) -> Reach {
    let word = prepared.graph.words().word(side[0]);
    let moves = prepared.graph.words().moves();
    Reach {
        word: word.to_string(),
        others: side.len() - 1,
        has_avoided_neighbour: prepared.avoided.iter().any(|avoided| word.alteration_to(avoided, moves).is_some()),
    }
}

fn commonest_bridge(
    prepared: &PreparedQuestion,
    avoided: &[Word],
    graded: &GradedWords,
    whole: Builtin,
    [start_side, end_side]: &[Vec<WordId>; 2],
) -> Option<Bridge> {
    let words = prepared.graph.words();
    let large = graded.lexicon(whole);
    let avoided: BTreeSet<&Word> = avoided.iter().collect();
    let candidates: Vec<Word> = large.ids().map(|id| large.word(id)).filter(|word| !avoided.contains(word)).collect();
    let joined = Graph::new(words.amended(&candidates, &[]).words);
    let in_joined = |side: &[WordId]| -> Vec<WordId> {
        side.iter().filter_map(|&id| joined.words().find(&words.word(id))).collect()
    };
    let found = bridges(&joined, &in_joined(start_side), &in_joined(end_side));
    let commonest = found.into_iter().map(|id| joined.words().word(id)).min_by_key(|word| graded.size(word))?;
    Some(Bridge { word: commonest.to_string(), list: graded.smallest_list_with(&commonest, whole)? })
}

/// Runs the search with each way of finding neighbours.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MeasureCosts(pub Query);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    /// In the order of [`Method::ALL`].
    pub checks: [Result<u32, TooCostly>; 3],
    /// Filing each word into each of its buckets.
    pub filings: usize,
}

impl Job for MeasureCosts {
    type Output = Costs;

    fn run(self, context: JobContext) -> Outcome<Costs> {
        let Self(query) = self;
        let prepared = context.library.prepare(&query)?;
        let checks_by = |method| prepared.run(query.search, method).map(|trace| trace.checks(trace.steps.len()));
        Ok(Costs { checks: Method::ALL.map(checks_by), filings: prepared.graph.filing_count() })
    }
}
