//! The fill-in page's reducer. There is no I/O here.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    engine::Query,
    puzzle::fill::Pattern,
    ui::route::{FillRoute, FillShows, LinkError},
};

#[derive(Clone, PartialEq)]
pub struct FillState {
    pub route: FillRoute,
    pub error: Option<LinkError>,
    /// Counts the times that the form was submitted.
    pub run: u32,
    pub submit_requests: u32,
    /// The grid before the last change that was not typed.
    pub earlier_rungs: Option<Vec<Pattern>>,
    /// The grid is that of the last answer, with more letters.
    pub is_narrowed: bool,
    /// What the form's next submission shows, where a control outside it has asked for one.
    wanted: Option<FillShows>,
    /// Enter does not give the answer away to someone who has been taking hints.
    last_shown: FillShows,
}

pub enum FillAction {
    Open(Box<FillState>),
    Edit(Vec<Pattern>),
    SetRungCount(usize),
    SetLength(usize),
    Clear,
    Undo,
    /// Has the form submit itself. With none, it shows what it showed last.
    Ask(Option<FillShows>),
    Submitted(Query),
    /// A hint, or a word chosen from the solutions.
    Narrow {
        rung: usize,
        pattern: Pattern,
    },
    Rank(usize),
    Cancel,
}

impl FillState {
    pub fn open(route: FillRoute, error: Option<LinkError>) -> Self {
        let last_shown = if route.shows == FillShows::Hints { FillShows::Hints } else { FillShows::Solutions };
        Self {
            route,
            error,
            run: 0,
            submit_requests: 0,
            earlier_rungs: None,
            is_narrowed: false,
            wanted: None,
            last_shown,
        }
    }

    fn change_grid(&mut self, change: impl FnOnce(&mut Vec<Pattern>)) {
        self.earlier_rungs = Some(self.route.rungs.clone());
        change(&mut self.route.rungs);
        self.route.rank = 0;
        self.error = None;
    }

    fn reshape(&mut self, change: impl FnOnce(&mut Vec<Pattern>)) {
        self.change_grid(change);
        self.route.shows = FillShows::Nothing;
    }
}

/// The last rung stays the last. Rungs come and go above it, blank ones first.
fn resize(rungs: &mut Vec<Pattern>, count: usize) {
    while rungs.len() < count {
        rungs.insert(rungs.len() - 1, Pattern::blank(rungs[rungs.len() - 2].length()));
    }
    while rungs.len() > count {
        let blank = (1..rungs.len() - 1).rev().find(|&rung| rungs[rung].0.iter().all(Option::is_none));
        rungs.remove(blank.unwrap_or(rungs.len() - 2));
    }
}

impl Reducible for FillState {
    type Action = FillAction;

    fn reduce(self: Rc<Self>, action: FillAction) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.is_narrowed = matches!(action, FillAction::Narrow { .. });
        match action {
            FillAction::Open(opened) => {
                state = Self { run: state.run + 1, submit_requests: state.submit_requests, ..*opened }
            }
            FillAction::Edit(typed) => {
                state.reshape(|rungs| *rungs = typed);
                state.earlier_rungs = None;
            }
            FillAction::SetRungCount(count) => state.reshape(|rungs| resize(rungs, count)),
            FillAction::SetLength(length) => {
                state.reshape(|rungs| rungs.iter_mut().for_each(|rung| rung.0.resize(length, None)))
            }
            // A second click must not leave only the blank grid to go back to.
            FillAction::Clear if state.route.rungs.iter().all(|rung| rung.0.iter().all(Option::is_none)) => {}
            FillAction::Clear => state.reshape(|rungs| rungs.iter_mut().for_each(|rung| rung.0.fill(None))),
            FillAction::Undo => {
                if let Some(earlier) = state.earlier_rungs.take() {
                    state.route.rungs = earlier;
                    state.route.rank = 0;
                }
            }
            FillAction::Ask(shows) => {
                state.wanted = Some(shows.unwrap_or(state.last_shown));
                state.submit_requests += 1;
            }
            FillAction::Submitted(query) => {
                state.last_shown = state.wanted.take().unwrap_or(FillShows::Solutions);
                state.route = FillRoute { query, shows: state.last_shown, rank: 0, ..state.route };
                state.error = None;
                state.run += 1;
            }
            FillAction::Narrow { rung, pattern } => state.change_grid(|rungs| rungs[rung] = pattern),
            FillAction::Rank(rank) => state.route.rank = rank,
            FillAction::Cancel => state.route.shows = FillShows::Nothing,
        }
        Rc::new(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::route::Route;

    fn after(link: &str, actions: impl IntoIterator<Item = FillAction>) -> String {
        let Route::Fill(route) = Route::parse(link).route else { panic!("{link} is another page") };
        let state = actions.into_iter().fold(Rc::new(FillState::open(route, None)), Reducible::reduce);
        Route::Fill(state.route.clone()).href().replace("&list=standard", "")
    }

    #[test]
    fn resizing_keeps_what_was_typed_where_it_can() {
        let link = "#fill?rungs=cat,___,c__,dog";
        assert_eq!(after(link, [FillAction::SetRungCount(5)]), "#fill?rungs=cat,___,c__,___,dog&show=nothing");
        assert_eq!(after(link, [FillAction::SetRungCount(3)]), "#fill?rungs=cat,c__,dog&show=nothing");
        assert_eq!(
            after(link, [FillAction::Clear, FillAction::Clear, FillAction::Undo]),
            format!("{link}&show=nothing")
        );
    }

    #[test]
    fn enter_keeps_to_hints_and_the_main_button_shows_all() {
        let submitted = || FillAction::Submitted(Query::default());
        let link = "#fill?rungs=cat,___,dog&show=hints";
        assert_eq!(after(link, [FillAction::Cancel, FillAction::Ask(None), submitted()]), link);
        assert_eq!(after(link, [submitted()]), "#fill?rungs=cat,___,dog");
    }
}
