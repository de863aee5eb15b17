//! The job that searches a maze or a graph.

use std::{rc::Rc, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Answer, Job, Ladder, Outcome, Query, Solve, Solved, job::JobContext, ladders::EntryIndex, solve::shortest_edges,
};
use crate::{
    network::NetworkQuestion,
    search::{Ladders, NoPath, Replay, Search},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveNetwork {
    pub question: NetworkQuestion,
    pub search: Search,
    /// The shortest path to give, from 0, or the last if there are fewer. Only breadth-first search has a choice.
    pub rank: u64,
}

impl SolveNetwork {
    pub fn by(question: NetworkQuestion, search: Search) -> Self {
        Self { question, search, rank: 0 }
    }

    pub fn solved(&self) -> Solved {
        let NetworkQuestion { ref network, start, end } = self.question;
        let trace = self.search.run_on(network, start, end);
        let is_breadth_first = self.search == Search::BreadthFirst;
        let plain = if is_breadth_first { &trace } else { &Search::BreadthFirst.run_on(network, start, end) };
        let paths = Ladders::new(Arc::clone(network), plain);
        let mut answer = Answer {
            ladder: Ladder { entries: trace.ladder.clone(), ..Ladder::default() },
            classic_length: plain.ladder.len(),
            start_listed: true,
            end_listed: true,
            list_size: network.nodes().count(),
            count: paths.count(),
            no_path: end.filter(|_| plain.ladder.is_empty()).map(|end| NoPath::between(network, start, end)),
            ..Answer::default()
        };
        if is_breadth_first && !trace.ladder.is_empty() {
            let index = EntryIndex::new(network.id_count(), &trace);
            answer.ladder.rank = paths.nearest_rank(self.rank);
            answer.ladder.entries = index.entries_of(paths.nth(answer.ladder.rank).unwrap_or_default());
            answer.shortest_edges = shortest_edges(&paths, &index);
        }
        Solved { replay: Rc::new(Replay::on(network, end, self.search, trace)), answer }
    }
}

impl Job for SolveNetwork {
    type Output = Solved;

    fn run(self, _: JobContext) -> Outcome<Solved> {
        Ok(self.solved())
    }
}

/// For a page that shows words, mazes and graphs alike.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum SolveAny {
    Words(Query),
    Network(SolveNetwork),
}

impl Job for SolveAny {
    type Output = Solved;

    fn run(self, context: JobContext) -> Outcome<Solved> {
        match self {
            Self::Words(query) => Solve(query).run(context),
            Self::Network(job) => job.run(context),
        }
    }
}
