//! Accounts for the checks of one step: what was looked up, read or compared, in rows that add up.
//!
//! A trace keeps only a running total, so the rest is worked out again from the rules in `search::neighbours`.

mod buckets;
mod pairs;
mod row;
mod substitution;

pub use row::StepWork;

use crate::search::{Method, Replay, Search};
use row::TakenWord;

/// The work of the step before `position` or, at position 0, of the step about to be taken. `method` is the one that
/// the search used. `None` where there is no such step.
pub fn work_of_step(replay: &Replay, method: Method, position: usize) -> Option<StepWork> {
    let taken = TakenWord::before(replay, position.max(1))?;
    let mut work = match method {
        // A* alone takes the end word from its queue.
        _ if replay.search == Search::AStar && replay.is_end(taken.entry) => {
            StepWork::none(format!("*{}* is the end word, so the search stops and makes no checks.", taken.word))
        }
        Method::Buckets if replay.search == Search::DepthFirst => buckets::first_unseen_work(replay, &taken),
        Method::Buckets => buckets::work(replay, &taken),
        Method::Substitute => substitution::work(&taken),
        Method::Pairs => pairs::work(replay, &taken),
    };
    if position == 0 {
        work.intro = format!("Nothing is counted yet; this is the step to come. {}", work.intro);
    }
    Some(work)
}
