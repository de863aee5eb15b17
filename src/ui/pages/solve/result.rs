//! Runs the searches that the page's state asks for.

use std::rc::Rc;

use yew::prelude::*;

use super::state::{LadderOnShow, SolveState};
use crate::{
    engine::{Ladder, PickLadder, Solve, Solved},
    scene::Picture,
    search::{EntryId, Replay},
    ui::{
        hooks::{Shared, Task, on_success, use_task},
        problem::Problem,
        viewer::{ShownSearch, use_shown_search},
    },
    words::Word,
};

/// The main search, once it is done, with the ladder that is on show.
#[derive(Clone, PartialEq)]
pub struct SearchResult {
    pub solved: Shared<Solved>,
    pub picture: Rc<Picture>,
    pub ladder: Ladder,
}

impl SearchResult {
    /// The ladder's entries, one for each word. In the trace, the word at which two sides meet has two.
    pub fn rungs(&self) -> Vec<EntryId> {
        let mut entries = self.ladder.entries.clone();
        entries.dedup_by_key(|id| self.solved.replay.trace.entry(*id).node);
        entries
    }

    pub fn words(&self) -> Vec<Word> {
        let spellings = self.solved.replay.spellings();
        self.rungs().into_iter().filter_map(|id| Some(spellings?.word(id))).collect()
    }
}

pub struct Searches {
    /// Empty until everything that was asked for has arrived.
    pub shown: Vec<ShownSearch>,
    pub result: Option<SearchResult>,
    pub problem: Option<Problem>,
    /// While a large stored list is being read.
    pub fraction_read: Option<f32>,
}

/// The search, the one that it is compared with, and a shortest ladder other than the first.
#[derive(Clone)]
pub struct SearchJobs {
    main: Task<Solved>,
    compared: Task<Solved>,
    ladder: Task<Ladder>,
}

impl SearchJobs {
    pub fn search(&self, state: &SolveState, on_done: Callback<Option<Shared<Replay>>>) {
        self.cancel();
        self.main.start_job(Solve(state.query.clone()), move |solved| {
            on_done.emit(solved.ok().map(|solved| Shared(Rc::clone(&solved.replay))));
        });
        if let Some(search) = state.compare {
            self.compared.start_job(Solve(state.query.by(search)), drop);
        }
    }

    pub fn fetch_ladder(&self, state: &SolveState, on_arrival: Callback<Ladder>) {
        self.ladder.start_job(PickLadder { query: state.query.clone(), rank: state.rank() }, on_success(on_arrival));
    }

    pub fn cancel_ladder(&self) {
        self.ladder.clear();
    }

    pub fn cancel(&self) {
        self.main.clear();
        self.compared.clear();
        self.ladder.clear();
    }

    fn problem(&self) -> Option<Problem> {
        self.main.problem().or(self.compared.problem()).or(self.ladder.problem())
    }
}

#[hook]
pub fn use_search_jobs() -> SearchJobs {
    SearchJobs { main: use_task(), compared: use_task(), ladder: use_task() }
}

#[hook]
pub fn use_searches(state: &SolveState, jobs: &SearchJobs) -> Searches {
    let solved = jobs.main.value();
    let other = jobs.compared.value();
    let main_search = use_shown_search(solved.as_deref());
    let other_search = use_shown_search(other.as_deref());
    let mut searches = Searches {
        shown: Vec::new(),
        result: None,
        problem: state.problem.clone().or(jobs.problem()),
        fraction_read: jobs.main.fraction(),
    };

    let (Some(solved), Some(mut main_search)) = (solved, main_search) else { return searches };
    if state.compare.is_some() && other_search.is_none() {
        return searches;
    }
    let ladder = match &state.ladder {
        LadderOnShow::Linked { .. } => return searches,
        LadderOnShow::First | LadderOnShow::Turning { earlier: None, .. } => solved.answer.ladder.clone(),
        LadderOnShow::Picked(ladder) | LadderOnShow::Turning { earlier: Some(ladder), .. } => ladder.clone(),
    };
    main_search.highlights.ladder = ladder.entries.clone();
    searches.result = Some(SearchResult { solved, picture: Rc::clone(&main_search.picture), ladder });
    searches.shown.push(main_search);
    searches.shown.extend(other_search);
    searches
}
