//! Jobs for ladders with fixed rungs.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Job, JobError, Outcome, Query,
    job::JobContext,
    library::{Library, ListPart},
};
use crate::{
    puzzle::fill::{FillIn, Obstacle, Pattern, Tally, make_unique},
    search::{Graph, Rule},
    words::{Moves, Word, WordId},
};

/// Brings the obscurity of the commonest words down to 1.
const OBSCURITY_UNIT: u64 = 10_000;

/// The query's two words are not used: the first and last rungs stand for them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FillRungs {
    pub query: Query,
    pub rungs: Vec<Pattern>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Filled {
    /// Those that some solution uses.
    pub words: Vec<Word>,
    /// Places in `words`. The commonest solution comes first.
    pub solutions: Vec<Vec<usize>>,
    pub tally: Tally,
    pub obstacle: Option<Obstacle>,
}

/// The graph of a puzzle, and what each of its words costs.
struct PricedGraph {
    graph: Arc<Graph>,
    costs: Vec<u32>,
}

impl FillRungs {
    fn ends(&self) -> [Option<Word>; 2] {
        [self.rungs.first(), self.rungs.last()].map(|rung| rung?.word())
    }

    /// A ladder cannot avoid its own ends.
    fn avoided(&self) -> Outcome<Vec<Word>> {
        let ends = self.ends();
        let mut avoided = self.query.avoided_words()?;
        avoided.retain(|word| !ends.iter().flatten().any(|end| end == word));
        Ok(avoided)
    }

    fn priced_graph(&self, library: &mut Library) -> Outcome<PricedGraph> {
        let lengths = self.rungs.iter().map(Pattern::length);
        let [shortest, longest] = [lengths.clone().min(), lengths.max()].map(|length| length.unwrap_or(1));
        if shortest != longest && !self.query.moves.allows(Moves::ADD_DROP) {
            return Err(JobError::RungLengths { shortest, longest }.into());
        }
        let part = ListPart { list: self.query.list.clone(), lengths: shortest..=longest, moves: self.query.moves };
        let mut graph = library.graph(&part)?;
        let graded = library.grades(&part.list);
        // As on any ladder, the ends need not be in the dictionary.
        let unlisted: Vec<Word> =
            self.ends().into_iter().flatten().filter(|end| graph.words().find(end).is_none()).collect();
        let avoided: Vec<WordId> = self.avoided()?.iter().filter_map(|word| graph.words().find(word)).collect();
        if !unlisted.is_empty() || !avoided.is_empty() {
            graph = Arc::new(graph.amended(&unlisted, &avoided));
        }
        let words = graph.words();
        let cost =
            |word| graded.as_ref().map_or(0, |graded| (graded.obscurity(&words.word(word)) / OBSCURITY_UNIT) as u32);
        Ok(PricedGraph { costs: words.ids().map(cost).collect(), graph })
    }

    /// Where a given word is avoided, or the two ends are too far apart, that is the plainest thing to say.
    fn plainest(&self, obstacle: Obstacle, library: &mut Library) -> Outcome<Obstacle> {
        if let Obstacle::NothingFits { rung } = obstacle
            && let Some(word) = self.rungs[rung].word()
            && self.avoided()?.contains(&word)
        {
            return Ok(Obstacle::Avoided { rung });
        }
        let ([Some(start), Some(end)], Obstacle::NothingFollows { .. }) = (self.ends(), &obstacle) else {
            return Ok(obstacle);
        };
        let query = Query { from: start.to_string(), to: end.to_string(), rule: Rule::Classic, ..self.query.clone() };
        let length = library.prepare(&query)?.breadth_first().ladder.len();
        Ok(if length == 0 || length > self.rungs.len() { Obstacle::EndsTooFar { length } } else { obstacle })
    }
}

impl Job for FillRungs {
    type Output = Filled;

    fn run(self, context: JobContext) -> Outcome<Filled> {
        let PricedGraph { graph, costs } = self.priced_graph(context.library)?;
        let mut filled = Filled { words: Vec::new(), solutions: Vec::new(), tally: Tally::All, obstacle: None };
        match (FillIn { graph: &graph, rungs: &self.rungs, costs: &costs }).solve(context.progress) {
            Err(obstacle) => filled.obstacle = Some(self.plainest(obstacle, context.library)?),
            Ok(solutions) => {
                let mut places = BTreeMap::new();
                let mut place_of = |&word: &WordId| {
                    *places.entry(word).or_insert_with(|| {
                        filled.words.push(graph.words().word(word));
                        filled.words.len() - 1
                    })
                };
                filled.solutions =
                    solutions.ladders.iter().map(|ladder| ladder.iter().map(&mut place_of).collect()).collect();
                filled.tally = solutions.tally;
            }
        }
        Ok(filled)
    }
}

/// Gives the rungs with letters of the answer added, so that it is their only solution.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeUnique {
    pub puzzle: FillRungs,
    pub answer: Vec<Word>,
}

impl Job for MakeUnique {
    type Output = Vec<Pattern>;

    fn run(self, context: JobContext) -> Outcome<Vec<Pattern>> {
        self.rungs(context.library, context.progress)
    }
}

impl MakeUnique {
    pub(super) fn rungs(&self, library: &mut Library, progress: &mut dyn FnMut(f32)) -> Outcome<Vec<Pattern>> {
        let PricedGraph { graph, costs } = self.puzzle.priced_graph(library)?;
        let words = graph.words();
        let answer: Option<Vec<WordId>> = self.answer.iter().map(|word| words.find(word)).collect();
        let is_ladder = |ids: &Vec<WordId>| ids.windows(2).all(|pair| words.alteration(pair[0], pair[1]).is_some());
        let answer = answer.filter(is_ladder).ok_or(JobError::AnswerDoesNotFit)?;
        let puzzle = FillIn { graph: &graph, rungs: &self.puzzle.rungs, costs: &costs };
        Ok(make_unique(&puzzle, &answer, progress).ok_or(JobError::TooManyWays)?)
    }
}
