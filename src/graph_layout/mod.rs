//! Gives each word of a small graph a place, so that no two labels overlap and no edge runs under a label.
//!
//! Stress majorization gives each component its shape, and the components are set side by side. That is stretched over
//! a sheet, and the words are nudged until the drawing is clean. If it will not come clean, a larger sheet is tried,
//! which on a screen means smaller type. Lengths are in ems, and the same graph always gives the same drawing.

mod clearance;
mod packing;
mod stress;
#[cfg(test)]
mod tests;
mod tidying;

use serde::{Deserialize, Serialize};

use crate::plane::{Point, point};
use tidying::Sketch;

/// Width over height: for a laptop's stage, and for a phone's or half of a laptop's.
const SHEET_ASPECTS: [f64; 2] = [2.0, 0.9];
/// The first sheet has this many times the area of the labels, to leave the edges room.
const FIRST_SHEET_AREA: f64 = 7.0;
const SHEET_GROWTH: f64 = 1.1;
/// On a sheet that has grown more often than this, the type would be too small to be worth a clean drawing.
const MOST_GROWTHS: i32 = 9;
/// With more edges than this for each word, some must cross labels on any sheet, so only the labels are kept apart.
const MOST_EDGES_PER_WORD: usize = 5;

/// A graph with nothing of its words but their size. Nodes are numbered from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub node_count: usize,
    pub edges: Vec<[usize; 2]>,
    /// It is put towards the left, or the top.
    pub first: usize,
    pub label_size: Point,
}

/// It stays clean if its places are stretched along either axis, since that is the same as making its labels smaller.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub size: Point,
    /// The centre of each node.
    pub places: Vec<Point>,
    /// The control point of each edge, as a quadratic curve. A straight edge has its middle.
    pub controls: Vec<Point>,
}

/// One drawing for each shape of sheet.
pub fn lay_out(outline: &Outline) -> Vec<Drawing> {
    let components = stress::shape_components(outline);
    SHEET_ASPECTS.map(|aspect| draw(outline, &packing::pack(&components, outline, aspect), aspect)).into()
}

fn draw(outline: &Outline, homes: &[Point], aspect: f64) -> Drawing {
    let label = outline.label_size;
    let area = FIRST_SHEET_AREA * outline.node_count as f64 * label.x * label.y;
    let width = (area * aspect).sqrt().max(label.x + 2.0 * label.y);
    let sheet = |growths: i32| point(width, width / aspect) * SHEET_GROWTH.powi(growths);

    if outline.edges.len() <= MOST_EDGES_PER_WORD * outline.node_count {
        let mut sketches = (0..=MOST_GROWTHS).map(|growths| Sketch::tidied(outline, homes, sheet(growths), true));
        if let Some(drawing) = sketches.find_map(|sketch| sketch.clean_drawing()) {
            return drawing;
        }
    }
    let mut sketches = (0..).map(|growths| Sketch::tidied(outline, homes, sheet(growths), false));
    sketches.find(Sketch::has_labels_apart).expect("labels fit on a large enough sheet").best_drawing()
}
