//! The job that runs a search, and works out what the page says of its answer.

use std::{rc::Rc, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Job, JobError, Ladder, List, Outcome, Query,
    job::JobContext,
    ladders::{EntryIndex, rare_entries},
    library::Extent,
};
use crate::{
    search::{Edge, EntryId, Ladders, NoPath, Replay, Search, Space},
    wording::large_count,
};

/// More edges of shortest ladders than this are not lit on the stage.
const MOST_LIT_EDGES: usize = 1500;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Query);

#[derive(Debug, Serialize, Deserialize)]
pub struct Solved {
    pub replay: Rc<Replay>,
    pub answer: Answer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub ladder: Ladder,
    /// Words in a shortest ladder under the classic rule, whichever search and rule were used.
    pub classic_length: usize,
    pub start_listed: bool,
    pub end_listed: bool,
    /// Words of this length in the list.
    pub list_size: usize,
    /// The exact number of shortest ladders.
    pub count: String,
    /// In a maze or a graph. For words, it takes a job of its own.
    pub no_path: Option<NoPath>,
    /// This and the fields below are for breadth-first search only.
    pub shortest_edges: Vec<Edge>,
    pub unavoidable: Vec<EntryId>,
    /// On a built-in list: the rank of the ladder with the commonest words.
    pub commonest: Option<u64>,
    /// On a larger built-in list: the length in its common words, where that is not the same.
    pub common_length: Option<usize>,
}

impl Answer {
    /// For a ladder that is shown alone.
    pub fn how_it_compares(&self, replay: &Replay) -> String {
        let path = replay.terms().path();
        match replay.search {
            Search::DepthFirst if replay.ladder_length() > self.classic_length => format!(
                "Depth-first {path}s may not be shortest, and this one is not: the shortest has *{}*.",
                replay.terms().length(self.classic_length)
            ),
            Search::DepthFirst => format!("Depth-first {path}s may not be shortest. This one is, by luck."),
            _ if self.count == "1" => format!("The only shortest {path}"),
            _ => format!("One of {} shortest. Breadth-first search shows them all.", large_count(&self.count)),
        }
    }
}

impl Job for Solve {
    type Output = Solved;

    fn run(self, context: JobContext) -> Outcome<Solved> {
        let Self(query) = self;
        let library = context.library;
        if query.search.needs_end() && query.question()?.end.is_none() {
            return Err(JobError::NeedsEnd(query.search).into());
        }
        let prepared = &library.prepare(&query)?;
        let words = prepared.graph.words();
        let graded = library.grades(&query.list);
        let trace = prepared
            .run(query.search, query.method)
            .map_err(|cost| JobError::TooManyChecks { method: query.method, checks: cost.checks })?;

        // Only plain breadth-first search finds every shortest ladder, so it runs behind the others.
        let is_breadth_first = query.search == Search::BreadthFirst;
        let classic_trace = if is_breadth_first && !prepared.is_refused {
            &trace
        } else {
            &Search::BreadthFirst.run(&prepared.graph, prepared.start, prepared.end)
        };
        let counted_trace = if prepared.is_refused { &trace } else { classic_trace };
        let ladders = Ladders::new(Arc::clone(&prepared.graph), counted_trace);
        let rare = rare_entries(&trace.ladder, &trace, words, graded.as_ref());
        let mut answer = Answer {
            ladder: Ladder { rank: 0, entries: trace.ladder.clone(), rare },
            classic_length: classic_trace.ladder.len(),
            start_listed: prepared.start_listed,
            end_listed: prepared.end_listed,
            list_size: prepared.list_size(),
            count: ladders.count(),
            ..Answer::default()
        };

        if is_breadth_first && !trace.ladder.is_empty() {
            let index = EntryIndex::new(words.count(), &trace);
            answer.shortest_edges = shortest_edges(&ladders, &index);
            answer.unavoidable = index.entries_of(ladders.unavoidable());
            if let Some((graded, list)) = graded.as_ref().zip(query.list.builtin()) {
                answer.commonest = ladders.cheapest(|word| graded.obscurity(&words.word(word)));
                let extent = Extent::Search(Search::BreadthFirst);
                let common = library.prepare_question(&query.question()?, &List::Builtin(list.common()), extent)?;
                let common_length = common.breadth_first().ladder.len();
                answer.common_length = (common_length != trace.ladder.len()).then_some(common_length);
            }
        }
        Ok(Solved { replay: Rc::new(Replay::new(query.search, prepared, trace)), answer })
    }
}

pub(super) fn shortest_edges(ladders: &Ladders<impl Space>, index: &EntryIndex) -> Vec<Edge> {
    let mut edges = Vec::new();
    for &word in ladders.levels().iter().flatten() {
        let Some(from) = index.entry_of(word) else { continue };
        for to in index.entries_of(ladders.successors(word)) {
            if edges.len() == MOST_LIT_EDGES {
                return edges;
            }
            edges.push(Edge { from, to });
        }
    }
    edges
}
