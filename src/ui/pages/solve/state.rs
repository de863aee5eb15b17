//! The Solve page's rules. There is no I/O here.

use crate::{
    engine::{Ladder, List, Query},
    scene::View,
    search::{Method, Pace, Replay, Rule, Search},
    ui::{
        form::{FormReport, FormStatus},
        hooks::{Machine, Shared},
        problem::Problem,
        route::SolveRoute,
        viewer::{Command, END, Playback, PlayerEvent},
        word_card::WordUse,
    },
    words::Builtin,
};

#[derive(Clone, PartialEq)]
pub struct SolveState {
    pub query: Query,
    pub compare: Option<Search>,
    /// It is the user's choice for one list. With none, the size of the list decides.
    pub view: Option<View>,
    pub is_embedded: bool,
    pub playback: Playback,
    pub ladder: LadderOnShow,
    pub form: FormReport,
    /// The stage has been brought into view, and the form above it may still grow as its list is read.
    is_revealing: bool,
    /// Of the search, once it is done.
    replay: Option<Shared<Replay>>,
    /// A setting chosen while the form was edited. It waits for the form to submit itself.
    waiting_setting: Option<Setting>,
    /// While there is one, nothing is searched.
    pub problem: Option<Problem>,
}

#[derive(Clone, PartialEq)]
pub enum LadderOnShow {
    First,
    /// The link names another, which has not arrived yet.
    Linked {
        rank: u64,
    },
    /// The `earlier` one, or else the first, stays until this arrives, so that stepping through them does not flicker.
    Turning {
        rank: u64,
        earlier: Option<Ladder>,
    },
    Picked(Ladder),
}

/// A part of the search that is chosen in the panel rather than in the form.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Search(Search),
    Compare(Option<Search>),
    Method(Method),
}

/// One thing to change about the search, offered beside its answer.
#[derive(Clone)]
pub enum Amendment {
    Use(WordUse, String),
    Restore(String),
    RestoreAll,
    List(Builtin),
    ClassicRule,
}

pub enum SolveEvent {
    LinkFollowed(SolveRoute, Option<Problem>),
    /// It plays from the start.
    Asked(Query),
    /// It stays at the answer, if that is on show.
    Amended(Amendment),
    /// Its list was cut from the last one, so that it can be drawn as a graph.
    ExampleMade(Query),
    /// With no replay, it was refused.
    Searched(Option<Shared<Replay>>),
    SettingChosen(Setting),
    ViewChosen(View),
    FormChanged(FormReport),
    Player(PlayerEvent),
    PreviousLadder,
    NextLadder {
        count: u64,
    },
    LadderChosen(u64),
    LadderArrived(Ladder),
    ReadingCancelled,
}

#[derive(Debug, PartialEq)]
pub enum SolveEffect {
    Search,
    CancelSearch,
    FetchLadder,
    CancelLadder,
    ShowInForm,
    SubmitForm,
    CancelReading,
    RevealProblem,
    /// Back should return to the search before this one.
    PushAddress,
    ReplaceAddress,
    /// On a phone the stage is out of sight of both the form and the examples, and the search would play unseen.
    RevealStage,
}

type Effects = Vec<SolveEffect>;

impl SolveState {
    pub fn open(route: SolveRoute, problem: Option<Problem>) -> Self {
        // Only breadth-first search has other ladders to show.
        let rank = if route.query.search == Search::BreadthFirst { route.rank } else { 0 };
        let mut state = Self {
            query: route.query,
            compare: route.compare,
            view: route.view,
            is_embedded: route.is_embedded,
            playback: Playback::playing(route.pace, 0),
            ladder: if rank == 0 { LadderOnShow::First } else { LadderOnShow::Linked { rank } },
            form: FormReport::default(),
            is_revealing: false,
            replay: None,
            waiting_setting: None,
            problem,
        };
        if !state.has_levels() {
            state.playback.pace = Pace::Node;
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
            rank: self.rank(),
            is_embedded: self.is_embedded,
        }
    }

    /// It names a step only while the search is paused. A broken link has none: it stays as it is, to be corrected.
    pub fn address(&self) -> Option<SolveRoute> {
        let step = (!self.playback.playing).then_some(self.playback.step);
        self.problem.is_none().then(|| SolveRoute { step, ..self.route() })
    }

    /// The place of the ladder that is asked for among the shortest.
    pub fn rank(&self) -> u64 {
        match &self.ladder {
            LadderOnShow::First => 0,
            LadderOnShow::Linked { rank } | LadderOnShow::Turning { rank, .. } => *rank,
            LadderOnShow::Picked(ladder) => ladder.rank,
        }
    }

    /// The search as the form has it, unless its list is not ready.
    pub fn query_in_form(&self) -> Option<&Query> {
        self.form.status.query(&self.query)
    }

    /// The words in the form, unless they are only the example.
    pub fn puzzle_in_form(&self) -> Query {
        let puzzle = self.query_in_form().unwrap_or(&self.query).folded().as_puzzle();
        let is_example = puzzle.list.builtin().is_some_and(|list| list.example() == [&puzzle.from, &puzzle.to]);
        if is_example { Query { moves: puzzle.moves, ..Query::new("", "", puzzle.list) } } else { puzzle }
    }

    fn has_levels(&self) -> bool {
        self.query.search.has_levels() && self.compare.is_none_or(Search::has_levels)
    }

    fn follow_link(&mut self, route: SolveRoute, problem: Option<Problem>) -> Effects {
        let form = FormReport { status: FormStatus::Unchanged, ..self.form.clone() };
        *self = Self { form, ..Self::open(route, problem) };
        let mut effects = self.first_effects();
        effects.push(SolveEffect::ShowInForm);
        self.is_revealing = self.playback.playing;
        effects.extend(self.is_revealing.then_some(SolveEffect::RevealStage));
        effects
    }

    fn find(&mut self, mut query: Query) -> Effects {
        let mut compare = self.compare;
        match self.waiting_setting.take() {
            Some(Setting::Search(search)) => query.search = search,
            Some(Setting::Compare(other)) => compare = other,
            Some(Setting::Method(method)) => query.method = method,
            None => {}
        }
        let can_stand_beside = |other: &Search| *other != query.search && !(other.needs_end() && query.to.is_empty());
        let compare = compare.filter(can_stand_beside);
        self.play_from_start(query, compare)
    }

    fn amend(&mut self, amendment: Amendment) -> Effects {
        let mut query = self.query.clone();
        match amendment {
            Amendment::Use(word_use, word) => query = word_use.applied_to(&query, word),
            Amendment::Restore(word) => query.avoid.retain(|other| *other != word),
            Amendment::RestoreAll => query.avoid.clear(),
            Amendment::List(list) => query.list = List::Builtin(list),
            Amendment::ClassicRule => query.rule = Rule::Classic,
        }
        self.search(query, self.compare)
    }

    fn choose(&mut self, setting: Setting) -> Effects {
        if self.form.is_edited() {
            let is_refused =
                matches!(&self.form.status, FormStatus::Incomplete(problem) if *problem != Problem::ListNotRead);
            self.waiting_setting = if is_refused { None } else { Some(setting) };
            return vec![SolveEffect::SubmitForm];
        }
        match setting {
            Setting::Search(search) => self.find(self.query.by(search)),
            Setting::Method(method) => self.search(Query { method, ..self.query.clone() }, self.compare),
            Setting::Compare(other) => self.play_from_start(self.query.clone(), other),
        }
    }

    fn play_from_start(&mut self, query: Query, compare: Option<Search>) -> Effects {
        let mut effects = self.search(query, compare);
        self.playback.step = 0;
        self.playback.playing = true;
        self.is_revealing = true;
        effects.push(SolveEffect::RevealStage);
        effects
    }

    fn search(&mut self, query: Query, compare: Option<Search>) -> Effects {
        let is_new = query.folded() != self.query.folded() || compare != self.compare;
        // Stepping by word is kept only where it was a choice.
        let chose_words = self.has_levels() && self.playback.pace == Pace::Node;
        if query.list != self.query.list {
            self.view = None;
        }
        // The new search may have more steps, and the answer must not give way to one of them.
        let Playback { pace, step, .. } = self.playback;
        if self.replay.take().is_some_and(|replay| step >= replay.last_step(pace)) {
            self.playback.step = END;
        }
        self.query = query;
        self.compare = compare;
        self.playback.pace = if chose_words || !self.has_levels() { Pace::Node } else { Pace::Level };
        self.ladder = LadderOnShow::First;
        self.form.status = FormStatus::Unchanged;
        self.problem = None;
        let mut effects = Effects::from_iter(is_new.then_some(SolveEffect::PushAddress));
        effects.extend([SolveEffect::Search, SolveEffect::ShowInForm]);
        effects
    }

    fn turn_to(&mut self, rank: u64) -> Effects {
        let earlier = match std::mem::replace(&mut self.ladder, LadderOnShow::First) {
            LadderOnShow::Picked(ladder) => Some(ladder),
            LadderOnShow::Turning { earlier, .. } => earlier,
            LadderOnShow::First | LadderOnShow::Linked { .. } => None,
        };
        if rank == 0 {
            return vec![SolveEffect::CancelLadder];
        }
        self.ladder = LadderOnShow::Turning { rank, earlier };
        vec![SolveEffect::FetchLadder]
    }
}

impl Machine for SolveState {
    type Event = SolveEvent;
    type Effect = SolveEffect;

    fn first_effects(&self) -> Effects {
        match self.problem {
            Some(_) => vec![SolveEffect::CancelSearch],
            None if self.rank() > 0 => vec![SolveEffect::ReplaceAddress, SolveEffect::Search, SolveEffect::FetchLadder],
            None => vec![SolveEffect::ReplaceAddress, SolveEffect::Search],
        }
    }

    fn apply(&mut self, event: SolveEvent) -> Effects {
        let address = self.address();
        let mut effects = Effects::new();
        match event {
            SolveEvent::LinkFollowed(route, problem) => return self.follow_link(route, problem),
            SolveEvent::Asked(query) => effects = self.find(query),
            SolveEvent::Amended(amendment) => effects = self.amend(amendment),
            SolveEvent::ExampleMade(query) => {
                effects = self.find(query);
                self.view = Some(View::Graph);
            }
            SolveEvent::Searched(Some(replay)) => self.replay = Some(replay),
            SolveEvent::Searched(None) => {
                self.is_revealing = false;
                effects.push(SolveEffect::RevealProblem);
            }
            SolveEvent::SettingChosen(setting) => effects = self.choose(setting),
            SolveEvent::ViewChosen(view) => self.view = Some(view),
            SolveEvent::FormChanged(report) => {
                self.playback.playing &= !report.is_edited();
                self.is_revealing &= !report.is_edited();
                effects.extend(self.is_revealing.then_some(SolveEffect::RevealStage));
                if report.is_cancelled && !self.form.is_cancelled && self.replay.is_none() {
                    self.problem = Some(Problem::SearchCancelled);
                    effects.push(SolveEffect::CancelSearch);
                }
                self.form = report;
            }
            SolveEvent::Player(event) => {
                self.playback.apply(&event);
                self.is_revealing = false;
                effects.extend((event.command == Command::StepByNode).then_some(SolveEffect::RevealStage));
            }
            SolveEvent::PreviousLadder => effects = self.turn_to(self.rank().saturating_sub(1)),
            SolveEvent::NextLadder { count } => effects = self.turn_to(self.rank().saturating_add(1).min(count - 1)),
            SolveEvent::LadderChosen(rank) => effects = self.turn_to(rank),
            SolveEvent::LadderArrived(ladder) => self.ladder = LadderOnShow::Picked(ladder),
            SolveEvent::ReadingCancelled => {
                self.problem = Some(Problem::SearchCancelled);
                effects.extend([SolveEffect::CancelSearch, SolveEffect::CancelReading]);
            }
        }
        if self.address() != address && !effects.contains(&SolveEffect::PushAddress) {
            effects.push(SolveEffect::ReplaceAddress);
        }
        effects
    }
}
