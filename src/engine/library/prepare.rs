//! From a query to its question on a graph that holds all the lengths that the job needs.

use super::{Library, ListPart};
use crate::{
    engine::{List, Outcome, Query},
    search::{PreparedQuestion, Question, Search, Trace, lengths},
    words::{ALL_LENGTHS, Moves},
};

/// How much of the graph must be as it is in the whole list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    /// All that this search looks at, and breadth-first search too.
    Search(Search),
    /// All that either end can reach.
    Components,
}

/// Follow-up requests about a search need not prepare it again.
pub(super) struct LastPrepared {
    list: List,
    question: Question,
    extent: Extent,
    prepared: PreparedQuestion,
}

impl Library {
    /// For a job that runs the query's search.
    pub fn prepare(&mut self, query: &Query) -> Outcome<PreparedQuestion> {
        self.prepare_and_keep(query, Extent::Search(query.search))
    }

    /// For a job that looks at every word that either end can reach.
    pub fn prepare_components(&mut self, query: &Query) -> Outcome<PreparedQuestion> {
        self.prepare_and_keep(query, Extent::Components)
    }

    /// For a job that may look at words that the search does not. It gets all that the ends can reach, unless that
    /// would mean fetching more of a built-in list.
    pub fn prepare_to_stray(&mut self, query: &Query) -> Outcome<PreparedQuestion> {
        if query.list.builtin().is_some() { self.prepare(query) } else { self.prepare_components(query) }
    }

    fn prepare_and_keep(&mut self, query: &Query, extent: Extent) -> Outcome<PreparedQuestion> {
        let question = query.question()?;
        if let Some(last) = &self.last_prepared
            && last.list == query.list
            && last.question == question
            && (last.extent == extent || lengths::is_complete(&last.prepared.graph))
        {
            return Ok(last.prepared.clone());
        }
        self.last_prepared = None;
        let prepared = self.prepare_question(&question, &query.list, extent)?;
        self.last_prepared =
            Some(LastPrepared { list: query.list.clone(), question, extent, prepared: prepared.clone() });
        Ok(prepared)
    }

    /// For a question that a job asks on the side. It is not kept.
    pub fn prepare_question(&mut self, question: &Question, list: &List, extent: Extent) -> Outcome<PreparedQuestion> {
        // A list that needs no download gives its graph every word, since the page counts and draws them all.
        let holds_all = question.moves.allows(Moves::ADD_DROP) && list.builtin().is_none();
        let mut needed = lengths::first_lengths(question);
        loop {
            let lengths = if holds_all { ALL_LENGTHS } else { needed.clone() };
            let part = ListPart { list: list.clone(), lengths, moves: question.moves };
            let prepared = question.prepare(&self.graph_indexing(&part, needed)?);
            if lengths::is_complete(&prepared.graph) {
                return Ok(prepared);
            }
            let traces = extent.traces(&prepared);
            match lengths::wider_lengths(&prepared.graph, traces.iter().flat_map(Trace::taken_nodes)) {
                Some(wider) => needed = wider,
                None => return Ok(prepared),
            }
        }
    }
}

impl Extent {
    /// Searches that take every word within the extent.
    pub(super) fn traces(self, prepared: &PreparedQuestion) -> Vec<Trace> {
        let (graph, start, end) = (&prepared.graph, prepared.start, prepared.end);
        match self {
            Self::Search(Search::BreadthFirst) => vec![Search::BreadthFirst.run(graph, start, end)],
            Self::Search(other) => [Search::BreadthFirst, other].map(|search| search.run(graph, start, end)).into(),
            Self::Components => {
                [start].into_iter().chain(end).map(|root| Search::BreadthFirst.run(graph, root, None)).collect()
            }
        }
    }
}
