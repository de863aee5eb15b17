//! The graph view: every node and edge of a small list or graph, with the search spreading across them.

mod edges;
mod line;
mod placed;
mod sorting;
mod words;

pub use placed::place_at;

use super::{Highlights, Lens, Moment, Picture, Scene, layout::natural_label_size};
use crate::{
    graph_layout::{Drawing, Outline},
    plane::{Point, Rect, point, within},
    search::{EntryId, Replay, SmallGraph},
};
use line::Line;

/// The type grows until the viewport holds this many ems, within the limits below.
const FEWEST_EMS: Point = point(30.0, 15.0);
const LARGEST_FONT_ON_PHONE: f64 = 20.0;
const LARGEST_FONT: f64 = 56.0;
/// Where the type could be larger, the words spread out instead, by at most this much.
const MOST_SPREAD: f64 = 1.6;
/// A wide stage favours the wide drawing, or the graph would be rearranged whenever the player came and went.
const WIDE_STAGE: f64 = 600.0;
const FAVOUR: f64 = 1.4;
const FINGER_ROOM: Point = point(16.0, 16.0);

/// Where the words of a graph are on the screen.
pub struct GraphFrame<'a> {
    picture: &'a Picture,
    graph: &'a SmallGraph,
    viewport: Point,
    nodes: Vec<GraphNode>,
    /// For each edge, the way from its middle to its control point.
    bends: Vec<Point>,
    /// How much the edges and distances show, from 0 to 1.
    clarity: f64,
}

#[derive(Clone, Copy)]
struct GraphNode {
    centre: Point,
    font: f64,
    alpha: f64,
}

impl Picture {
    /// What the worker needs in order to lay out the graph. `None` if it is too large, or was placed by hand.
    pub fn outline(&self) -> Option<Outline> {
        let graph = self.replay.small_graph.as_ref().filter(|graph| graph.places.is_none())?;
        Some(Outline {
            node_count: graph.names.len(),
            edges: graph.edges.clone(),
            first: self.replay.trace.entry(EntryId::START).node.index(),
            label_size: natural_label_size(self),
        })
    }
}

impl<'a> GraphFrame<'a> {
    /// `drawings` are of the picture's outline. It takes the one that allows the largest type.
    pub fn new(picture: &'a Picture, drawings: &[Drawing], viewport: Point, camera: Lens) -> Option<Self> {
        let graph = picture.replay.small_graph.as_ref()?;
        if let Some(places) = &graph.places {
            return Some(Self::placed(picture, graph, places, viewport, camera));
        }
        let fitting_font = |drawing: &Drawing| (viewport.x / drawing.size.x).min(viewport.y / drawing.size.y);
        let merit = |drawing: &Drawing| {
            let is_favoured = viewport.x >= WIDE_STAGE && drawing.size.x > drawing.size.y;
            fitting_font(drawing) * if is_favoured { FAVOUR } else { 1.0 }
        };
        let drawing = drawings.iter().max_by(|first, second| merit(first).total_cmp(&merit(second)))?;
        let font = fitting_font(drawing).min(roomy_font(viewport));

        let widest = font * MOST_SPREAD;
        let scale = point((viewport.x / drawing.size.x).min(widest), (viewport.y / drawing.size.y).min(widest));
        let on_screen = |at: Point| camera.to_screen(viewport * 0.5 + (at - drawing.size * 0.5).stretched(scale));
        let node = |&at: &Point| GraphNode { centre: on_screen(at), font: font * camera.zoom(), alpha: 1.0 };
        let nodes: Vec<GraphNode> = drawing.places.iter().map(node).collect();
        let bend = |(&[from, to], &control): (&[usize; 2], &Point)| {
            on_screen(control) - nodes[from].centre.towards(nodes[to].centre, 0.5)
        };
        let bends = graph.edges.iter().zip(&drawing.controls).map(bend).collect();
        Some(Self { picture, graph, viewport, nodes, bends, clarity: 1.0 })
    }

    pub fn centre_of(&self, id: EntryId) -> Point {
        self.nodes[self.node_of(id)].centre
    }

    /// The node under `at`, or near enough for a finger.
    pub fn name_at(&self, at: Point) -> Option<String> {
        let reach = |node: usize| Rect::around(self.nodes[node].centre, self.rect_of(node).size + FINGER_ROOM);
        let near = (0..self.nodes.len()).filter(|&node| reach(node).contains(at));
        let distance = |node: &usize| (self.nodes[*node].centre - at).length();
        near.min_by(|first, second| distance(first).total_cmp(&distance(second)))
            .map(|node| self.graph.names[node].clone())
    }

    /// Each node's name and centre.
    pub fn centres(&self) -> impl Iterator<Item = (&String, Point)> {
        self.graph.names.iter().zip(self.nodes.iter().map(|node| node.centre))
    }

    pub fn line_at(&self, at: Point) -> Option<[String; 2]> {
        let distances = self.graph.edges.iter().map(|&edge| (edge, self.line(edge).distance_to(at)));
        let (edge, _) = distances
            .filter(|&(_, distance)| distance < FINGER_ROOM.x)
            .min_by(|first, second| first.1.total_cmp(&second.1))?;
        Some(edge.map(|node| self.graph.names[node].clone()))
    }

    /// A faulty program may join two nodes that have no edge.
    fn line(&self, [from, to]: [usize; 2]) -> Line {
        let edge = self.graph.edges.binary_search(&[from.min(to), from.max(to)]);
        Line::new(self.nodes[from].centre, self.nodes[to].centre, edge.map(|edge| self.bends[edge]).unwrap_or_default())
    }

    fn rect_of(&self, node: usize) -> Rect {
        Rect::around(self.nodes[node].centre, natural_label_size(self.picture) * self.nodes[node].font)
    }

    pub fn scene(&self, moment: Moment, highlights: &Highlights) -> Scene {
        let mut scene = Scene::default();
        self.draw(moment, highlights, &mut scene);
        scene
    }

    fn draw(&self, moment: Moment, highlights: &Highlights, scene: &mut Scene) {
        let now = GraphMoment { frame: self, replay: &self.picture.replay, moment, highlights };
        edges::draw(&now, scene);
        edges::draw_notes(&now, scene);
        words::draw(&now, scene);
    }

    fn node_of(&self, id: EntryId) -> usize {
        self.picture.replay.trace.entry(id).node.index()
    }
}

fn roomy_font(viewport: Point) -> f64 {
    within((viewport.x / FEWEST_EMS.x).min(viewport.y / FEWEST_EMS.y), LARGEST_FONT_ON_PHONE, LARGEST_FONT)
}

/// The questions that the edges and the words both ask.
struct GraphMoment<'a> {
    frame: &'a GraphFrame<'a>,
    replay: &'a Replay,
    moment: Moment,
    highlights: &'a Highlights,
}

impl GraphMoment<'_> {
    fn is_last_position(&self) -> bool {
        self.moment.position == self.replay.last_position() && !self.highlights.hides_ending
    }

    /// How far the search has come along the edge to an entry, from 0 to 1.
    fn growth(&self, id: EntryId) -> f64 {
        if self.replay.trace.shown(self.moment.landed_position()).contains(id) { 1.0 } else { self.moment.growth }
    }

    /// How much of the step up to `rung` has been traced back from the end word, from 0 to 1.
    fn traced_share(&self, rung: usize) -> f64 {
        if !self.is_last_position() || self.moment.growth < 1.0 {
            return 0.0;
        }
        let rungs = self.highlights.ladder.len() as f64;
        (self.moment.traced * rungs - (rungs - 1.0 - rung as f64)).clamp(0.0, 1.0)
    }

    fn taken(&self) -> Option<EntryId> {
        Some(self.highlights.current.as_ref().filter(|_| !self.is_last_position())?.entry)
    }

    fn pointed_path(&self) -> Vec<EntryId> {
        let pointed = self.highlights.pointed.filter(|&id| self.replay.is_drawn(id, self.moment.position));
        pointed.map_or(Vec::new(), |id| self.replay.trace.path_to(id))
    }

    fn route(&self) -> Vec<EntryId> {
        let landed = self.replay.trace.shown(self.moment.landed_position());
        self.highlights.route.iter().copied().filter(|&id| landed.contains(id)).collect()
    }
}
