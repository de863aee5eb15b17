//! The Solve page's reducer. There is no I/O here.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    engine::{Ladder, Query},
    scene::View,
    search::{Method, Pace, Search},
    ui::{
        form::{Draft, FormReport},
        problem::Problem,
        route::{LinkError, SolveRoute},
        viewer::Playback,
    },
};

#[derive(Clone, PartialEq)]
pub struct SolveState {
    pub query: Query,
    pub compare: Option<Search>,
    /// It is the user's choice for one list. With none, the size of the list decides.
    pub view: Option<View>,
    pub is_embedded: bool,
    pub playback: Playback,
    /// The place of the ladder that is asked for among the shortest.
    pub rank: u64,
    pub ladder: LadderOnShow,
    /// Counts searches, so that asking the same again runs it again.
    pub run: u32,
    /// Counts the searches asked for here that differ from the one before. Back should return to that one.
    pub history_entries: u32,
    pub form: FormReport,
    /// A setting chosen while the form was edited. It waits for the form to submit itself.
    waiting_setting: Option<Setting>,
    pub submit_requests: u32,
    /// While there is one, nothing is searched.
    pub problem: Option<Problem>,
}

#[derive(Clone, PartialEq)]
pub enum LadderOnShow {
    First,
    /// The link names another, which has not arrived yet.
    Awaited,
    /// It stays until the next arrives, so that stepping through them does not flicker.
    Picked(Ladder),
}

/// A part of the search that is chosen in the panel rather than in the form.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Search(Search),
    Compare(Option<Search>),
    Method(Method),
}

pub enum SolveAction {
    Open(SolveRoute, Option<LinkError>),
    /// Search, and play from the start.
    Find(Query),
    /// Search again with one thing changed, and stay at the answer if it is on show.
    Amend(Query),
    /// Search a list that was cut from the last one, and show its graph.
    ShowExample(Query),
    Set(Setting),
    View(View),
    Form(FormReport),
    Play(Playback),
    Rank(u64),
    Picked(Ladder),
    Fail(Problem),
}

impl SolveState {
    pub fn open(route: SolveRoute, error: Option<LinkError>) -> Self {
        // Only breadth-first search has other ladders to show.
        let rank = if route.query.search == Search::BreadthFirst { route.rank } else { 0 };
        let mut state = Self {
            query: route.query,
            compare: route.compare,
            view: route.view,
            is_embedded: route.is_embedded,
            playback: Playback::playing(route.pace, 0),
            rank,
            ladder: if rank == 0 { LadderOnShow::First } else { LadderOnShow::Awaited },
            run: 0,
            history_entries: 0,
            form: FormReport::default(),
            waiting_setting: None,
            submit_requests: 0,
            problem: error.map(Problem::from),
        };
        if !state.has_levels() {
            state.playback.pace = Pace::Word;
        }
        if let Some(step) = route.step {
            state.playback = Playback::paused(state.playback.pace, step);
        }
        state
    }

    /// Its link opens paused where the player is.
    pub fn route(&self) -> SolveRoute {
        SolveRoute {
            query: self.query.clone(),
            compare: self.compare,
            view: self.view,
            pace: self.playback.pace,
            step: Some(self.playback.step),
            rank: self.rank,
            is_embedded: self.is_embedded,
        }
    }

    pub fn is_form_edited(&self) -> bool {
        self.form.draft != Draft::Unchanged
    }

    fn has_levels(&self) -> bool {
        self.query.search.has_levels() && self.compare.is_none_or(Search::has_levels)
    }

    fn find(&mut self, mut query: Query) {
        let mut compare = self.compare;
        match self.waiting_setting.take() {
            Some(Setting::Search(search)) => query.search = search,
            Some(Setting::Compare(other)) => compare = other,
            Some(Setting::Method(method)) => query.method = method,
            None => {}
        }
        let can_stand_beside = |other: &Search| *other != query.search && !(other.needs_end() && query.to.is_empty());
        let compare = compare.filter(can_stand_beside);
        self.search(query, compare);
        self.play_from_start();
    }

    fn set(&mut self, setting: Setting) {
        if self.is_form_edited() {
            let is_refused = matches!(&self.form.draft, Draft::Incomplete(problem) if *problem != Problem::ListNotRead);
            self.waiting_setting = if is_refused { None } else { Some(setting) };
            self.submit_requests += 1;
            return;
        }
        match setting {
            Setting::Search(search) => self.find(self.query.by(search)),
            Setting::Method(method) => self.search(Query { method, ..self.query.clone() }, self.compare),
            Setting::Compare(other) => {
                self.search(self.query.clone(), other);
                self.play_from_start();
            }
        }
    }

    fn search(&mut self, query: Query, compare: Option<Search>) {
        if query.folded() != self.query.folded() || compare != self.compare {
            self.history_entries += 1;
        }
        // Stepping by word is kept only where it was a choice.
        let chose_words = self.has_levels() && self.playback.pace == Pace::Word;
        if query.list != self.query.list {
            self.view = None;
        }
        self.query = query;
        self.compare = compare;
        self.playback.pace = if chose_words || !self.has_levels() { Pace::Word } else { Pace::Level };
        self.rank = 0;
        self.ladder = LadderOnShow::First;
        self.run += 1;
        self.form.draft = Draft::Unchanged;
        self.problem = None;
    }

    fn play_from_start(&mut self) {
        self.playback.step = 0;
        self.playback.playing = true;
    }
}

impl Reducible for SolveState {
    type Action = SolveAction;

    fn reduce(self: Rc<Self>, action: SolveAction) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match action {
            SolveAction::Open(route, error) => {
                state = Self {
                    run: state.run + 1,
                    history_entries: state.history_entries,
                    submit_requests: state.submit_requests,
                    form: FormReport { draft: Draft::Unchanged, ..state.form },
                    ..Self::open(route, error)
                };
            }
            SolveAction::Find(query) => state.find(query),
            SolveAction::Amend(query) => state.search(query, state.compare),
            SolveAction::ShowExample(query) => {
                state.find(query);
                state.view = Some(View::Graph);
            }
            SolveAction::View(view) => state.view = Some(view),
            SolveAction::Set(setting) => state.set(setting),
            SolveAction::Form(report) => {
                state.form = report;
                if state.is_form_edited() {
                    state.playback.playing = false;
                }
            }
            SolveAction::Play(playback) => state.playback = playback,
            SolveAction::Rank(rank) => {
                state.rank = rank;
                if rank == 0 {
                    state.ladder = LadderOnShow::First;
                }
            }
            SolveAction::Picked(ladder) => {
                // A link may ask for a ladder past the last.
                state.rank = ladder.rank;
                state.ladder = LadderOnShow::Picked(ladder);
            }
            SolveAction::Fail(problem) => state.problem = Some(problem),
        }
        Rc::new(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::route::Route;

    fn open(href: &str) -> Rc<SolveState> {
        let parsed = Route::parse(href);
        let Route::Solve(route) = parsed.route else { panic!("{href} is another page") };
        Rc::new(SolveState::open(route, parsed.error))
    }

    #[test]
    fn a_link_keeps_its_view() {
        let href = "#solve?from=a&to=b&list=large&compare=dfs&by=word&step=3&ladder=2&embed=1";
        assert_eq!(Route::Solve(open(href).route()).href(), href);
    }

    #[test]
    fn a_search_with_no_levels_steps_by_word_without_changing_the_choice() {
        let state = open("#solve?from=a&to=b&search=dfs");
        assert_eq!(state.playback.pace, Pace::Word);
        assert_eq!(state.reduce(SolveAction::Find(Query::default())).playback, Playback::playing(Pace::Level, 0));
    }

    #[test]
    fn only_a_different_search_is_new_in_the_history() {
        let state = open("#solve?from=A&to=b");
        let same = state.query.folded();
        let again = state.reduce(SolveAction::Find(same));
        assert_eq!([again.run, again.history_entries], [1, 0]);
        assert_eq!(again.reduce(SolveAction::Find(Query::textbook())).history_entries, 1);
    }

    #[test]
    fn a_setting_applies_to_the_form_as_it_stands() {
        let report = FormReport { draft: Draft::Changed(Query::textbook()), ..FormReport::default() };
        let edited = open("#solve").reduce(SolveAction::Form(report));
        let asked = edited.reduce(SolveAction::Set(Setting::Method(Method::Pairs)));
        assert_eq!([asked.run, asked.submit_requests], [0, 1]);
        let found = asked.reduce(SolveAction::Find(Query::textbook()));
        assert_eq!(found.query, Query { method: Method::Pairs, ..Query::textbook() });
    }
}
