//! The rules of the page for mazes and graphs. There is no I/O here.

use std::rc::Rc;

use super::{
    editor::{Edit, Editor},
    graph_stroke::Tool,
    work::Work,
};
use crate::{
    browser::worker::WorkerError,
    engine::{SolveNetwork, Solved},
    network::{Draft, NetworkError, NetworkKind},
    scene::View,
    search::{Pace, Search},
    ui::{
        hooks::{Machine, Shared, TaskResult},
        problem::Problem,
        route::{NetworkLink, NetworkRoute},
        viewer::{Command, END, Playback, PlayerEvent},
    },
};

#[derive(Clone)]
pub struct NetworkState {
    pub editor: Editor,
    pub search: Search,
    pub compare: Option<Search>,
    pub view: Option<View>,
    pub playback: Playback,
    /// The place of the path that is asked for among the shortest.
    pub rank: u64,
    pub is_embedded: bool,
    /// It stays on the stage until the next arrives.
    pub shown: Option<Shared<Results>>,
    /// Its answer stays too while the picture is drawn on or the paths are turned, so that the panel does not flicker.
    keeps_answer: bool,
    /// One search runs at a time, and then the newest that is wanted. A drag asks for many.
    running: Option<Request>,
    /// What is wrong with the link, with a file, or with the worker.
    problem: Option<Problem>,
    /// Otherwise the text may be only half typed, and what is wrong with it is no cause for an alert.
    insists: bool,
    pub is_stored: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub main: SolveNetwork,
    pub compare: Option<Search>,
}

pub struct Results {
    pub request: Request,
    pub main: Solved,
    pub compared: Option<Solved>,
}

/// A link, with what storage holds for it.
pub struct Opening {
    pub route: NetworkRoute,
    pub problem: Option<Problem>,
    /// What is to be shown in place of the link's own maze or graph.
    pub resumed: Option<Draft>,
    /// What was last drawn or typed in this browser. Undo leads back to it.
    pub earlier: Option<Draft>,
    pub tool: Tool,
}

pub enum NetworkEvent {
    LinkFollowed(Box<Opening>),
    Edited(Edit),
    /// A file or a paste could not be taken.
    Refused(Problem),
    Submitted,
    Searched(TaskResult<Results>),
    SearchChosen(Search),
    ComparisonChosen(Option<Search>),
    ViewChosen(View),
    Player(PlayerEvent),
    PreviousPath,
    NextPath {
        count: u64,
    },
    Stored {
        has_room: bool,
    },
}

#[derive(Debug, PartialEq)]
pub enum NetworkEffect {
    Search(Request),
    /// Only the user's own work `is_lasting`.
    Store {
        is_lasting: bool,
    },
    /// Unless it is `at_once`, it may wait for the next.
    ShowAddress {
        at_once: bool,
    },
    RevealStage,
    RevealProblem,
}

type Effects = Vec<NetworkEffect>;

impl Opening {
    fn work(&self) -> Work {
        let link = &self.route.link;
        let first = NetworkLink::first(link.kind());
        let linked = Work::linked(if matches!(link, NetworkLink::Unnamed(_)) { first } else { link.clone() });
        match self.resumed.clone().filter(|draft| *draft != linked.draft) {
            Some(draft) => {
                let mut work = Work::of(draft, link.clone());
                work.is_own = self.earlier.as_ref() == Some(&work.draft);
                work
            }
            None => linked,
        }
    }
}

impl NetworkState {
    pub fn open(opening: Opening) -> Self {
        let work = opening.work();
        let Opening { route, problem, earlier, tool, .. } = opening;
        let mut editor = Editor::new(
            earlier.map_or_else(|| work.clone(), |draft| Work::of(draft, NetworkLink::Unnamed(route.link.kind()))),
        );
        editor.replace(work);
        editor.tool = tool;
        let playback = route.step.map_or(Playback::playing(route.pace, 0), |step| Playback::paused(route.pace, step));
        let mut state = Self {
            editor,
            search: route.search,
            compare: route.compare,
            view: route.view,
            playback: Playback { is_brisk: true, ..playback },
            rank: route.rank,
            is_embedded: route.is_embedded,
            shown: None,
            keeps_answer: false,
            running: None,
            problem,
            insists: true,
            is_stored: true,
        };
        if !state.has_levels() {
            state.playback.pace = Pace::Node;
        }
        state.running = state.wanted();
        state
    }

    pub fn kind(&self) -> NetworkKind {
        self.editor.work.draft.kind
    }

    /// Its link opens paused where the player is.
    pub fn route(&self) -> NetworkRoute {
        NetworkRoute {
            link: self.editor.work.link.clone(),
            search: self.search,
            compare: self.compare,
            view: self.view,
            pace: self.playback.pace,
            step: Some(self.playback.step),
            rank: self.rank,
            is_embedded: self.is_embedded,
        }
    }

    /// It names a step only while the search is paused. A broken link has none: it stays as it is, to be corrected.
    pub fn address(&self) -> Option<NetworkRoute> {
        let step = (!self.playback.playing).then_some(self.playback.step);
        (!matches!(self.problem, Some(Problem::Link(_)))).then(|| NetworkRoute { step, ..self.route() })
    }

    /// What is wrong with the work as it stands.
    pub fn fault(&self) -> Option<Problem> {
        let needs_end = [Some(self.search), self.compare].into_iter().flatten().find(|search| search.needs_end());
        match &self.editor.work.question {
            Err(error) => Some(NetworkError::clone(error).into()),
            Ok(question) => needs_end.filter(|_| question.end.is_none()).map(Problem::NeedsEndNode),
        }
    }

    pub fn alert(&self) -> Option<Problem> {
        self.problem.clone().or(self.fault().filter(|_| self.insists))
    }

    /// Whether what the panel says of the search is true of the work, or will be in a moment.
    pub fn has_answer(&self) -> bool {
        let wanted = self.wanted();
        self.shown
            .as_ref()
            .is_some_and(|shown| wanted.is_some() && (self.keeps_answer || wanted.as_ref() == Some(&shown.request)))
    }

    fn wanted(&self) -> Option<Request> {
        let is_stopped = self.fault().is_some()
            || matches!(self.problem, Some(Problem::Link(_) | Problem::Worker(WorkerError::Stopped)));
        let question = self.editor.work.question.clone().ok().filter(|_| !is_stopped)?;
        Some(Request { main: SolveNetwork { question, search: self.search, rank: self.rank }, compare: self.compare })
    }

    fn has_levels(&self) -> bool {
        self.search.has_levels() && self.compare.is_none_or(Search::has_levels)
    }

    fn edit(&mut self, edit: Edit) -> Effects {
        let before = Rc::clone(&self.editor.work);
        let was_in_stroke = self.editor.is_in_stroke();
        let is_chosen = matches!(edit, Edit::Chosen(_));
        let is_typed = matches!(edit, Edit::Text(_) | Edit::Start(_) | Edit::End(_));
        let is_whole_text = matches!(edit, Edit::WholeText(_));
        let is_drawn = matches!(edit, Edit::Stroke(_));
        self.editor.apply(edit);

        let is_changed = !Rc::ptr_eq(&before, &self.editor.work);
        if is_changed {
            (self.problem, self.rank) = (None, 0);
            (self.insists, self.keeps_answer) = (is_whole_text, is_drawn);
            // The answer follows an edit at once, unless the user has stopped at some step to watch that.
            if self.playback.playing || self.is_at_last_step() {
                (self.playback.step, self.playback.playing) = (END, false);
            }
        }
        let mut effects = if is_chosen || is_whole_text { self.play_afresh() } else { Vec::new() };
        if (is_changed || was_in_stroke) && !self.editor.is_in_stroke() {
            effects.extend([
                NetworkEffect::Store { is_lasting: self.editor.work.is_own },
                NetworkEffect::ShowAddress { at_once: !is_typed },
            ]);
        }
        effects
    }

    fn is_at_last_step(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| {
            self.playback.step >= shown.main.replay.last_step(self.playback.pace) && self.compare.is_none()
        })
    }

    /// What is on the stage goes, unless it is what is to be played.
    fn play_afresh(&mut self) -> Effects {
        (self.problem, self.insists, self.keeps_answer) = (None, true, false);
        if self.fault().is_some() {
            return vec![NetworkEffect::RevealProblem];
        }
        if !self.has_answer() {
            self.shown = None;
        }
        (self.playback.step, self.playback.playing) = (0, true);
        vec![NetworkEffect::RevealStage]
    }

    fn choose(&mut self, search: Search, compare: Option<Search>) -> Effects {
        // Stepping by node is kept only where it was a choice.
        let chose_nodes = self.has_levels() && self.playback.pace == Pace::Node;
        (self.search, self.compare, self.rank) = (search, compare.filter(|&other| other != search), 0);
        self.playback.pace = if chose_nodes || !self.has_levels() { Pace::Node } else { Pace::Level };
        self.play_afresh()
    }

    fn follow_link(&mut self, opening: Opening) -> Effects {
        let mut editor = self.editor.clone();
        *self = Self::open(opening);
        editor.replace(Work::clone(&self.editor.work));
        self.editor = editor;
        self.first_effects()
    }

    fn search_if_due(&mut self) -> Option<NetworkEffect> {
        let is_shown = |wanted: &Request| self.shown.as_ref().is_some_and(|shown| shown.request == *wanted);
        let request = self.wanted().filter(|wanted| self.running.is_none() && !is_shown(wanted))?;
        self.running = Some(request.clone());
        Some(NetworkEffect::Search(request))
    }

    fn take_results(&mut self, results: TaskResult<Results>) {
        self.running = None;
        match results {
            // With nothing on the stage, a search that is no longer wanted would only flash by.
            Ok(results) if self.shown.is_none() && self.wanted().as_ref() != Some(&results.request) => {}
            Ok(results) => {
                // A link may ask for a path past the last.
                if self.wanted().as_ref() == Some(&results.request) {
                    self.rank = results.main.answer.ladder.rank;
                }
                self.shown = Some(results);
            }
            Err(problem) => self.problem = Some(problem),
        }
    }
}

impl Machine for NetworkState {
    type Event = NetworkEvent;
    type Effect = NetworkEffect;

    fn first_effects(&self) -> Effects {
        let mut effects = Effects::from_iter(self.running.clone().map(NetworkEffect::Search));
        effects.extend(
            (self.address().is_some() && !self.is_embedded).then_some(NetworkEffect::Store { is_lasting: false }),
        );
        effects.push(NetworkEffect::ShowAddress { at_once: false });
        effects
    }

    fn apply(&mut self, event: NetworkEvent) -> Effects {
        let address = self.address();
        let mut effects = Effects::new();
        match event {
            NetworkEvent::LinkFollowed(opening) => return self.follow_link(*opening),
            NetworkEvent::Edited(edit) => effects = self.edit(edit),
            NetworkEvent::Refused(problem) => {
                self.problem = Some(problem);
                effects.push(NetworkEffect::RevealProblem);
            }
            NetworkEvent::Submitted => effects = self.play_afresh(),
            NetworkEvent::Searched(results) => self.take_results(results),
            NetworkEvent::SearchChosen(search) => effects = self.choose(search, self.compare),
            NetworkEvent::ComparisonChosen(compare) => effects = self.choose(self.search, compare),
            NetworkEvent::ViewChosen(view) => self.view = Some(view),
            NetworkEvent::Player(event) => {
                self.playback.apply(&event);
                effects.extend((event.command == Command::StepByNode).then_some(NetworkEffect::RevealStage));
            }
            NetworkEvent::PreviousPath => (self.rank, self.keeps_answer) = (self.rank.saturating_sub(1), true),
            NetworkEvent::NextPath { count } => {
                (self.rank, self.keeps_answer) = (self.rank.saturating_add(1).min(count - 1), true)
            }
            NetworkEvent::Stored { has_room } => self.is_stored = has_room,
        }
        effects.extend(self.search_if_due());
        let is_shown_already = effects.iter().any(|effect| matches!(effect, NetworkEffect::ShowAddress { .. }));
        if self.address() != address && !self.editor.is_in_stroke() && !is_shown_already {
            effects.push(NetworkEffect::ShowAddress { at_once: false });
        }
        effects
    }
}
