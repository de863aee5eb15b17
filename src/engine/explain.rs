//! Jobs that say more about a list: why there is no ladder, what finding neighbours costs, and its longest ladder.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Job, JobError, List, Outcome, Query, Reach, job::JobContext, library::CheckedQuery};
use crate::{
    search::{Graph, Method, PreparedSearch, Search, TooCostly, bridges, longest_ladder},
    words::{Builtin, GradedWords, Word, WordId},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExplainNoLadder {
    pub query: Query,
    /// Looking for a word that would join the sides needs Large English, which may have to be downloaded.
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
        let checked = context.library.check_with_end(&self.query)?;
        if !self.with_bridge {
            return Ok(explain(&checked, None));
        }
        let english = context.library.english(Builtin::Large, checked.word_length())?;
        Ok(explain(&checked, Some(&english)))
    }
}

/// With `english`, it also looks there for a bridge.
pub fn explain(checked: &CheckedQuery, english: Option<&GradedWords>) -> NoLadder {
    let prepared = &checked.prepared;
    let start_side = reachable_from(&prepared.graph, prepared.start);
    let end_side = reachable_from(&prepared.graph, prepared.end.unwrap_or(prepared.start));
    NoLadder {
        start: reach(prepared, &start_side),
        end: reach(prepared, &end_side),
        bridge: english.and_then(|english| commonest_bridge(checked, english, &start_side, &end_side)),
    }
}

/// `root` comes first.
fn reachable_from(graph: &Graph, root: WordId) -> Vec<WordId> {
    Search::BreadthFirst.run(graph, root, None).entries.iter().map(|entry| entry.word).collect()
}

fn reach(prepared: &PreparedSearch, side: &[WordId]) -> Reach {
    let word = prepared.graph.words().word(side[0]);
    Reach {
        word: word.to_string(),
        others: side.len() - 1,
        has_avoided_neighbour: prepared.avoided.iter().any(|avoided| word.step_to(avoided).is_some()),
    }
}

fn commonest_bridge(
    checked: &CheckedQuery,
    english: &GradedWords,
    start_side: &[WordId],
    end_side: &[WordId],
) -> Option<Bridge> {
    let words = checked.prepared.graph.words();
    let large = english.lexicon(Builtin::Large);
    let avoided: BTreeSet<&Word> = checked.question.avoid.iter().collect();
    let candidates = large.ids().map(|id| large.word(id)).filter(|word| !avoided.contains(word));
    let joined = Graph::new(words.amended(candidates, &[]));
    let in_joined = |side: &[WordId]| -> Vec<WordId> {
        side.iter().filter_map(|&id| joined.words().find(&words.word(id))).collect()
    };
    let found = bridges(&joined, &in_joined(start_side), &in_joined(end_side));
    let commonest = found.into_iter().map(|id| joined.words().word(id)).min_by_key(|word| english.size(word))?;
    Some(Bridge { word: commonest.to_string(), list: english.smallest_list_with(&commonest)? })
}

/// Runs the search with each way of finding neighbours.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MeasureCosts(pub Query);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    /// In the order of [`Method::ALL`].
    pub checks: [Result<u32, TooCostly>; 3],
    /// Filing each word into a bucket for each of its letters.
    pub filings: usize,
}

impl Job for MeasureCosts {
    type Output = Costs;

    fn run(self, context: JobContext) -> Outcome<Costs> {
        let Self(query) = self;
        let prepared = context.library.check(&query)?.prepared;
        let words = prepared.graph.words();
        let checks_by = |method| prepared.run(query.search, method).map(|trace| trace.checks(trace.steps.len()));
        Ok(Costs { checks: Method::ALL.map(checks_by), filings: words.count() * words.length() })
    }
}

/// Finds the two words of a length that are farthest apart.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindLongest {
    pub list: List,
    pub word_length: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LongestLadder {
    pub from: String,
    pub to: String,
    /// In words.
    pub length: usize,
}

impl Job for FindLongest {
    type Output = LongestLadder;

    fn run(self, context: JobContext) -> Outcome<LongestLadder> {
        let graph = context.library.graph(&self.list, self.word_length)?;
        match longest_ladder(&graph, context.progress) {
            Some(farthest) if farthest.steps > 0 => Ok(LongestLadder {
                from: graph.words().text(farthest.start),
                to: graph.words().text(farthest.end),
                length: farthest.steps as usize + 1,
            }),
            _ => Err(JobError::NoNeighbours { length: self.word_length }.into()),
        }
    }
}
