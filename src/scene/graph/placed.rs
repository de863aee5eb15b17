//! A graph whose nodes were put in their places by hand. It is stretched over the stage, whatever shape that has.

use super::{GraphFrame, GraphNode, line::Line, roomy_font};
use crate::{
    network::Place,
    plane::{Point, Rect, point, within},
    scene::{Lens, Picture, layout::natural_label_size},
    search::SmallGraph,
};

const SMALLEST_FONT: f64 = 11.0;
/// In ems, the room between two labels, and between a label and the rim or a line that passes it.
const CLEARANCE: Point = point(0.9, 0.9);
/// In labels, the bends that an edge tries in order to pass clear of other nodes.
const BENDS: [f64; 7] = [0.0, 1.6, -1.6, 2.6, -2.6, 4.0, -4.0];
/// With more edges than this, no bending would make a drawing clear, and trying would slow every frame.
const MOST_BENT_EDGES: usize = 150;

/// The inverse of how a place is drawn.
pub fn place_at(at: Point, viewport: Point) -> Place {
    [at.x / viewport.x, at.y / viewport.y].map(|share| (share.clamp(0.0, 1.0) * 1000.0).round() as u16)
}

impl<'a> GraphFrame<'a> {
    pub(super) fn placed(
        picture: &'a Picture,
        graph: &'a SmallGraph,
        places: &[Place],
        viewport: Point,
        lens: Lens,
    ) -> Self {
        let label = natural_label_size(picture);
        let wanted = |&[across, down]: &Place| point(across.into(), down.into()).stretched(viewport * 0.001);
        let wanted: Vec<Point> = places.iter().map(wanted).collect();
        let font = within(fitting_font(&wanted, label + CLEARANCE), SMALLEST_FONT, roomy_font(viewport));
        let rim = (label + CLEARANCE) * (font / 2.0);
        let node = |at: &Point| {
            let inside = point(within(at.x, rim.x, viewport.x - rim.x), within(at.y, rim.y, viewport.y - rim.y));
            GraphNode { centre: lens.to_screen(inside), font: font * lens.zoom(), alpha: 1.0 }
        };
        let nodes = wanted.iter().map(node).collect();
        let mut frame = Self { picture, graph, viewport, nodes, bends: Vec::new(), clarity: 1.0 };
        let is_sparse = graph.edges.len() <= MOST_BENT_EDGES;
        frame.bends =
            graph.edges.iter().map(|&edge| if is_sparse { frame.bend_for(edge) } else { Point::default() }).collect();
        frame
    }

    /// A line under a label would seem to end there.
    fn bend_for(&self, edge: [usize; 2]) -> Point {
        let [from, to] = edge.map(|node| self.nodes[node].centre);
        let sideways =
            point(from.y - to.y, to.x - from.x) * (self.rect_of(edge[0]).size.y / (to - from).length().max(1.0));
        let others: Vec<Rect> =
            (0..self.nodes.len()).filter(|node| !edge.contains(node)).map(|node| self.rect_of(node)).collect();
        let is_clear = |&bend: &Point| {
            Line::new(from, to, bend).samples().all(|at| !others.iter().any(|label| label.contains(at)))
        };
        BENDS.into_iter().map(|bend| sideways * bend).find(is_clear).unwrap_or_default()
    }
}

/// The largest at which no two boxes of `size` ems overlap.
fn fitting_font(centres: &[Point], size: Point) -> f64 {
    let pairs = centres
        .iter()
        .enumerate()
        .flat_map(|(index, &first)| centres[..index].iter().map(move |&second| first - second));
    pairs.map(|apart| (apart.x.abs() / size.x).max(apart.y.abs() / size.y)).fold(f64::MAX, f64::min)
}
