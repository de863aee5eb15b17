//! Runs the searches that the page's state asks for.

use std::rc::Rc;

use yew::prelude::*;

use super::state::{LadderOnShow, SolveAction, SolveState};
use crate::{
    engine::{Ladder, PickLadder, Solve, Solved},
    scene::Picture,
    search::EntryId,
    ui::{
        hooks::{Shared, use_job, use_success},
        problem::Problem,
        viewer::{ShownSearch, use_shown_search},
    },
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
        entries.dedup_by_key(|id| self.solved.replay.trace.entry(*id).word);
        entries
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

#[hook]
pub fn use_searches(state: &SolveState, dispatch: &Callback<SolveAction>) -> Searches {
    let query = state.problem.is_none().then(|| state.query.clone());
    let compared = query.as_ref().zip(state.compare).map(|(query, search)| Solve(query.by(search)));
    let pick = query.clone().filter(|_| state.rank > 0).map(|query| PickLadder { query, rank: state.rank });

    let main_job = use_job(query.map(Solve), state.run);
    let compared_job = use_job(compared, state.run);
    let pick_job = use_job(pick, state.run);
    use_success(&pick_job, dispatch.reform(|ladder: Shared<Ladder>| SolveAction::Picked((*ladder).clone())));

    let solved = main_job.value();
    let other = compared_job.value();
    let main_search = use_shown_search(solved.as_deref());
    let other_search = use_shown_search(other.as_deref());
    let mut searches = Searches {
        shown: Vec::new(),
        result: None,
        problem: state.problem.clone().or(main_job.problem()).or(compared_job.problem()).or(pick_job.problem()),
        fraction_read: main_job.fraction(),
    };

    let (Some(solved), Some(mut main_search)) = (solved, main_search) else { return searches };
    if state.compare.is_some() && other_search.is_none() {
        return searches;
    }
    let ladder = match &state.ladder {
        LadderOnShow::Awaited => return searches,
        LadderOnShow::First => solved.answer.ladder.clone(),
        LadderOnShow::Picked(ladder) => ladder.clone(),
    };
    main_search.highlights.ladder = ladder.entries.clone();
    searches.result = Some(SearchResult { solved, picture: Rc::clone(&main_search.picture), ladder });
    searches.shown.push(main_search);
    searches.shown.extend(other_search);
    searches
}
