//! Nudges words off one another and off edges, and bends the few edges that still run under a label.

use super::{
    Drawing, Outline,
    clearance::{crosses, intrusion, overlap, pieces},
};
use crate::{
    plane::{Point, Rect, point, within},
    random::Random,
};

/// Between two labels there is room for a distance mark, and for enough of an edge to see.
const LABEL_GAP: Point = point(1.3, 1.2);
const EDGE_GAP: Point = point(0.3, 0.3);
const MARGIN: f64 = 0.8;
/// Filling the sheet may stretch one axis this many times as much as the other.
const MOST_STRETCH: f64 = 1.9;
/// A large graph has a crowded core and long tails, so its words are moved some way towards an even spread.
const MOST_NODES_UNEVENED: usize = 14;
const EVENNESS_PER_NODE: f64 = 0.025;
const MOST_EVENNESS: f64 = 0.7;

/// How far a word may jump in each round, in ems.
const JUMPS: [f64; 14] = [1.5, 1.5, 2.5, 1.5, 4.0, 2.5, 6.0, 2.5, 4.0, 1.5, 6.0, 2.5, 1.0, 0.5];
const TRIES_PER_JUMP: usize = 20;
/// Any clash costs this much, and a deep one up to twice as much.
const CLASH_COST: f64 = 10.0;
const CROSSING_COST: f64 = 2.5;
/// For each square em between a word and its home.
const STRAYING_COST: f64 = 0.12;
/// Among more edges than this, crossings are too many to be worth the time that counting them takes.
const MOST_EDGES_UNCROSSED: usize = 60;

/// How far an edge's control point may be set to its side, in ems.
const BENDS: [f64; 11] = [1.5, 2.2, 3.0, 4.0, 5.0, 6.0, 7.5, 9.0, 11.0, 13.0, 16.0];
/// A clean drawing bends at most this share of its edges, and more of a large graph's, to keep its type legible.
const BENT_SHARE: f64 = 0.08;
const BENT_SHARE_PER_EDGE: f64 = 0.001;

pub struct Sketch<'a> {
    outline: &'a Outline,
    sheet: Point,
    homes: Vec<Point>,
    places: Vec<Point>,
    /// Otherwise only the labels are kept apart.
    minds_edges: bool,
}

impl<'a> Sketch<'a> {
    pub fn tidied(outline: &'a Outline, shape: &[Point], sheet: Point, minds_edges: bool) -> Self {
        let homes = spread_over(shape, sheet, inset(outline));
        let mut sketch = Self { outline, sheet, places: homes.clone(), homes, minds_edges };
        let mut random = Random(0);
        for jump in JUMPS {
            for node in 0..outline.node_count {
                sketch.nudge(node, jump, &mut random);
            }
        }
        sketch
    }

    /// `None` unless nothing clashes and most edges are straight.
    pub fn clean_drawing(&self) -> Option<Drawing> {
        let edges = &self.outline.edges;
        let blocked = edges.iter().filter(|&&edge| !self.is_clear(edge, self.middle(edge))).count();
        let most_bent = edges.len() as f64 * (BENT_SHARE + BENT_SHARE_PER_EDGE * edges.len() as f64);
        if !self.has_labels_apart() || blocked as f64 > most_bent {
            return None;
        }
        let controls = edges.iter().map(|&edge| self.clear_control(edge)).collect::<Option<_>>()?;
        Some(Drawing { size: self.sheet, places: self.places.clone(), controls })
    }

    /// An edge that no bend would clear stays straight.
    pub fn best_drawing(&self) -> Drawing {
        let controls = self.outline.edges.iter().map(|&edge| self.clear_control(edge).unwrap_or(self.middle(edge)));
        Drawing { size: self.sheet, places: self.places.clone(), controls: controls.collect() }
    }

    pub fn has_labels_apart(&self) -> bool {
        self.places.iter().enumerate().all(|(node, &at)| self.label_clashes(node, at) == 0.0)
    }

    /// Moves a word to the best of some places nearby. One that is at home with no clash stays there.
    fn nudge(&mut self, node: usize, jump: f64, random: &mut Random) {
        let now = self.places[node];
        if now == self.homes[node] && self.clashes(node, now) == 0.0 {
            return;
        }
        let inset = inset(self.outline);
        let mut least_cost = self.cost(node, now);
        for _ in 0..TRIES_PER_JUMP {
            let wanted = now + point(random.fraction() - 0.5, random.fraction() - 0.5) * (2.0 * jump);
            let farthest = self.sheet - inset;
            let at = point(within(wanted.x, inset.x, farthest.x), within(wanted.y, inset.y, farthest.y));
            let cost = self.cost(node, at);
            if cost < least_cost {
                least_cost = cost;
                self.places[node] = at;
            }
        }
    }

    fn cost(&self, node: usize, at: Point) -> f64 {
        let straying = (at - self.homes[node]).length().powi(2);
        CLASH_COST * self.clashes(node, at) + CROSSING_COST * self.crossings(node, at) + STRAYING_COST * straying
    }

    fn clashes(&self, node: usize, at: Point) -> f64 {
        self.label_clashes(node, at) + if self.minds_edges { self.edge_clashes(node, at) } else { 0.0 }
    }

    /// Each counts double, since a bend can mend an edge but nothing can mend this.
    fn label_clashes(&self, node: usize, at: Point) -> f64 {
        let room = self.outline.label_size + LABEL_GAP;
        self.places_but([node, node]).map(|other| 2.0 * as_clash(overlap(at, other, room))).sum()
    }

    /// Of other edges with this word's label, and of its own edges with other labels.
    fn edge_clashes(&self, node: usize, at: Point) -> f64 {
        let half = self.edge_free_half();
        let clashes_of = |&edge: &[usize; 2]| match self.line_from(node, at, edge) {
            Some(line) => self.places_but(edge).map(|other| as_clash(intrusion(line, other, half))).sum(),
            None => as_clash(intrusion(self.line(edge), at, half)),
        };
        self.outline.edges.iter().map(clashes_of).sum()
    }

    fn crossings(&self, node: usize, at: Point) -> f64 {
        let edges = &self.outline.edges;
        if edges.len() > MOST_EDGES_UNCROSSED {
            return 0.0;
        }
        let others = edges.iter().filter(|edge| !edge.contains(&node));
        let crossings_of = |line| others.clone().filter(|&&other| crosses(line, self.line(other))).count();
        edges.iter().filter_map(|&edge| self.line_from(node, at, edge)).map(crossings_of).sum::<usize>() as f64
    }

    /// The control point of the straightest curve that misses every label and stays on the sheet.
    fn clear_control(&self, edge: [usize; 2]) -> Option<Point> {
        let [from, to] = self.line(edge);
        let side = point(from.y - to.y, to.x - from.x) * (1.0 / (to - from).length());
        let bends = std::iter::once(0.0).chain(BENDS.into_iter().flat_map(|bend| [bend, -bend]));
        bends.map(|bend| self.middle(edge) + side * bend).find(|&control| self.is_clear(edge, control))
    }

    fn is_clear(&self, edge: [usize; 2], control: Point) -> bool {
        let [from, to] = self.line(edge);
        let half = self.edge_free_half();
        let sheet = Rect { corner: Point::default(), size: self.sheet };
        let misses_labels = |piece| self.places_but(edge).all(|other| intrusion(piece, other, half) == 0.0);
        pieces(from, control, to).all(|piece| sheet.contains(piece[1]) && misses_labels(piece))
    }

    fn edge_free_half(&self) -> Point {
        self.outline.label_size * 0.5 + EDGE_GAP
    }

    fn places_but(&self, left_out: [usize; 2]) -> impl Iterator<Item = Point> {
        self.places.iter().enumerate().filter(move |(node, _)| !left_out.contains(node)).map(|(_, &at)| at)
    }

    fn line(&self, edge: [usize; 2]) -> [Point; 2] {
        edge.map(|node| self.places[node])
    }

    /// The edge as it would be with `node` moved to `at`. `None` if it is not one of that node's.
    fn line_from(&self, node: usize, at: Point, edge: [usize; 2]) -> Option<[Point; 2]> {
        edge.contains(&node).then(|| edge.map(|end| if end == node { at } else { self.places[end] }))
    }

    fn middle(&self, edge: [usize; 2]) -> Point {
        let [from, to] = self.line(edge);
        from.towards(to, 0.5)
    }
}

/// A clash that is deeper costs more, so that a word can find its way out in small moves.
fn as_clash(depth: f64) -> f64 {
    if depth > 0.0 { 1.0 + depth } else { 0.0 }
}

/// How near to the side of the sheet the centre of a label may be.
fn inset(outline: &Outline) -> Point {
    outline.label_size * 0.5 + point(MARGIN, MARGIN)
}

fn spread_over(shape: &[Point], sheet: Point, inset: Point) -> Vec<Point> {
    let bounds = Rect::bounding(shape);
    let room = sheet - inset * 2.0;
    // A shape with no height, or with one node, must not be stretched without end.
    let filling = point(room.x / bounds.size.x.max(1.0), room.y / bounds.size.y.max(1.0));
    let scale = point(filling.x.min(filling.y * MOST_STRETCH), filling.y.min(filling.x * MOST_STRETCH));
    let stretched = shape.iter().map(|&at| sheet * 0.5 + (at - bounds.centre()).stretched(scale));
    let evenness = (shape.len().saturating_sub(MOST_NODES_UNEVENED) as f64 * EVENNESS_PER_NODE).min(MOST_EVENNESS);
    stretched
        .zip(shape)
        .map(|(place, &at)| place.towards(inset + rank_among(shape, at).stretched(room), evenness))
        .collect()
}

/// The share of the places that are to the left of `at`, and the share that are above it.
fn rank_among(places: &[Point], at: Point) -> Point {
    let share = |axis: fn(&Point) -> f64| {
        let before = places.iter().filter(|other| axis(other) < axis(&at)).count();
        let level = places.iter().filter(|other| axis(other) == axis(&at)).count();
        (before as f64 + level as f64 / 2.0) / places.len() as f64
    };
    point(share(|at| at.x), share(|at| at.y))
}
