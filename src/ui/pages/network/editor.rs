//! The rules of changing a maze or a graph, by its text or its picture. There is no I/O here.

use std::rc::Rc;

use super::{
    graph_stroke::{GraphStroke, Hindrance, Tool},
    history::History,
    maze_stroke::MazeStroke,
    work::{Work, replaces},
};
use crate::{
    network::{Draft, Network, Places},
    node_id::NodeId,
    ui::{
        route::NetworkLink,
        viewer::{Spot, Stroke},
    },
};

const JUST_BEGUN_BYTES: usize = 3;

#[derive(Clone)]
pub struct Editor {
    pub work: Rc<Work>,
    pub history: History,
    pub tool: Tool,
    pub hindrance: Option<Hindrance>,
    stroke: Option<OpenStroke>,
    /// Typing that goes on in the same place is one step to undo.
    typing: Option<Typing>,
}

#[derive(Clone)]
enum Typing {
    Text,
    /// It began by replacing the text of this work, so the ends and the direction go on following it.
    NewText(Rc<Work>),
    Ends,
}

#[derive(Clone)]
struct OpenStroke {
    kind: StrokeKind,
    before: Rc<Work>,
}

#[derive(Clone)]
enum StrokeKind {
    Maze(MazeStroke),
    Graph(GraphStroke),
}

pub enum Edit {
    Text(String),
    /// A file, or a paste that is too long for the box.
    WholeText(String),
    Start(String),
    End(String),
    Directed(bool),
    Stroke(Stroke),
    WallCleared(NodeId),
    /// A seeded maze or an example.
    Chosen(NetworkLink),
    Tool(Tool),
    Undo,
    Redo,
}

impl Editor {
    pub fn new(work: Work) -> Self {
        Self {
            work: Rc::new(work),
            history: History::default(),
            tool: Tool::Draw,
            hindrance: None,
            stroke: None,
            typing: None,
        }
    }

    pub fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// The node that an edge is being drawn from.
    pub fn thread_from(&self) -> Option<String> {
        let StrokeKind::Graph(stroke) = &self.stroke.as_ref()?.kind else { return None };
        stroke.node.clone().filter(|_| stroke.tool == Tool::Draw)
    }

    pub fn apply(&mut self, edit: Edit) {
        if !matches!(edit, Edit::Stroke(_)) {
            self.close_stroke();
            self.hindrance = None;
        }
        let work = Rc::clone(&self.work);
        match edit {
            Edit::Text(text) => match self.typing.clone() {
                // One key can replace most of a text that has only just been begun.
                Some(Typing::NewText(before))
                    if work.draft.text.len() <= JUST_BEGUN_BYTES || !replaces(&work.draft.text, &text) =>
                {
                    self.work = Rc::new(before.with_new_text(&text))
                }
                _ if replaces(&work.draft.text, &text) => {
                    self.change(work.with_new_text(&text), Some(Typing::NewText(work)))
                }
                _ => self.change(work.with_text(&text), Some(Typing::Text)),
            },
            Edit::WholeText(text) => self.change(work.with_new_text(&text), None),
            Edit::Start(from) => self.change(work.with_ends(|draft| draft.from = from), Some(Typing::Ends)),
            Edit::End(to) => self.change(work.with_ends(|draft| draft.to = to), Some(Typing::Ends)),
            Edit::Directed(is_directed) => {
                self.change(work.with_draft(Draft { is_directed, ..work.draft.clone() }), None)
            }
            Edit::Stroke(stroke) => self.draw(stroke),
            Edit::WallCleared(wall) => {
                if let Some(mut maze) =
                    work.network().and_then(Network::maze).filter(|maze| wall.index() < maze.walls().len()).cloned()
                {
                    maze.set_wall(wall, false);
                    self.change(work.with_maze(&maze), None);
                }
            }
            Edit::Chosen(link) => self.change(Work::linked(link), None),
            Edit::Tool(tool) => self.tool = tool,
            Edit::Undo => self.travel(History::undo),
            Edit::Redo => self.travel(History::redo),
        }
    }

    fn change(&mut self, work: Work, typing: Option<Typing>) {
        let before = std::mem::replace(&mut self.work, Rc::new(work));
        let goes_on = matches!(
            (&self.typing, &typing),
            (Some(Typing::Text), Some(Typing::Text)) | (Some(Typing::Ends), Some(Typing::Ends))
        );
        if before.draft != self.work.draft && !goes_on {
            self.history.remember(before);
        }
        self.typing = typing;
    }

    /// Undo leads back to what was there.
    pub fn replace(&mut self, work: Work) {
        self.close_stroke();
        self.change(work, None);
    }

    fn travel(&mut self, go: fn(&mut History, &mut Rc<Work>)) {
        go(&mut self.history, &mut self.work);
        self.typing = None;
    }

    fn draw(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Begun(spot, places) => self.begin(&spot, places),
            Stroke::Moved(spot) => self.follow(&spot),
            Stroke::Ended(spot) => self.end(&spot),
            Stroke::Pressed(spot, _) if self.is_in_stroke() => self.end(&spot),
            Stroke::Pressed(spot, places) => {
                self.begin(&spot, places);
                let carries = self.stroke.as_ref().is_some_and(|stroke| match &stroke.kind {
                    StrokeKind::Maze(stroke) => stroke.carries(),
                    StrokeKind::Graph(stroke) => stroke.carries(),
                });
                if !carries {
                    self.end(&spot);
                }
            }
            Stroke::Cancelled => {
                if let Some(stroke) = self.stroke.take() {
                    self.work = stroke.before;
                }
            }
        }
    }

    fn begin(&mut self, spot: &Spot, places: Places) {
        self.close_stroke();
        self.hindrance = None;
        let kind = self.work.network().and_then(|network| match network {
            Network::Maze(maze) => MazeStroke::begin(spot, maze).map(StrokeKind::Maze),
            Network::Graph(graph) => {
                GraphStroke::begin(self.tool, spot, places, &self.work.draft, graph).map(StrokeKind::Graph)
            }
        });
        self.stroke = kind.map(|kind| OpenStroke { kind, before: Rc::clone(&self.work) });
        self.follow(spot);
    }

    fn follow(&mut self, spot: &Spot) {
        let changed = match (self.stroke.as_mut().map(|stroke| &mut stroke.kind), self.work.network()) {
            (Some(StrokeKind::Maze(stroke)), Some(Network::Maze(old))) => {
                let mut maze = old.clone();
                stroke.follow(spot, &mut maze);
                (maze != *old).then(|| self.work.with_maze(&maze))
            }
            (Some(StrokeKind::Graph(stroke)), _) => {
                stroke.moved(spot, &self.work.draft).map(|draft| self.work.with_draft(draft))
            }
            _ => None,
        };
        if let Some(work) = changed {
            self.work = Rc::new(work);
        }
    }

    fn end(&mut self, spot: &Spot) {
        self.follow(spot);
        if let Some(OpenStroke { kind: StrokeKind::Graph(stroke), .. }) = &self.stroke
            && let Some(graph) = self.work.network().and_then(Network::graph)
        {
            match stroke.ended(spot, &self.work.draft, graph) {
                Ok(Some(draft)) => self.work = Rc::new(self.work.with_draft(draft)),
                Ok(None) => {}
                Err(hindrance) => self.hindrance = Some(hindrance),
            }
        }
        self.close_stroke();
    }

    /// A whole stroke is one step to undo.
    fn close_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(|stroke| stroke.before.draft != self.work.draft) {
            self.history.remember(stroke.before);
            self.typing = None;
        }
    }
}
