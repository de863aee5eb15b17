//! Jobs for the graph view.

use serde::{Deserialize, Serialize};

use super::{Job, JobError, List, Outcome, Query, job::JobContext};
use crate::{
    graph_layout::{Drawing, Outline, lay_out},
    lesson::small_example,
    search::MOST_DRAWN_NODES,
    words::WordId,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LayOutGraph(pub Outline);

impl Job for LayOutGraph {
    type Output = Vec<Drawing>;

    fn run(self, _: JobContext) -> Outcome<Vec<Drawing>> {
        Ok(lay_out(&self.0))
    }
}

/// Gives the same question on a few words that are cut from its list.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeExample(pub Query);

impl Job for MakeExample {
    type Output = Query;

    fn run(self, context: JobContext) -> Outcome<Query> {
        let Self(query) = self;
        let prepared = &context.library.prepare_to_stray(&query)?;
        let graded = context.library.grades(&query.list);
        let words = prepared.graph.words();
        let obscurity = |word: WordId| graded.as_ref().map_or(0, |graded| graded.obscurity(&words.word(word)));
        let mut chosen = small_example::cut(prepared, MOST_DRAWN_NODES, &obscurity)
            .map_err(|too_long| JobError::TooLongForExample { length: too_long.length })?;

        // An end that was not in the list stays out of it, so that the rule gives the same answer.
        chosen.retain(|word| !prepared.unlisted().contains(word));
        let texts: Vec<String> = chosen.into_iter().map(|word| words.text(word)).collect();
        Ok(Query { list: List::Words(texts.join(",")), avoid: Vec::new(), ..query })
    }
}
