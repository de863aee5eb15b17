//! What a frame is made of. Lengths are CSS pixels.

use super::{LabelStyle, Paint, Point, Rect};
use crate::search::EntryId;

/// The radius of a label's corners.
pub const CORNER_EMS: f64 = 0.36;

/// One frame. Its size depends on the pixels of the viewport, not on the words of the search.
#[derive(Default)]
pub struct Scene {
    /// Back to front.
    pub shapes: Vec<Shape>,
    /// The labels that can be pointed at.
    pub(super) labels: Vec<EntryLabel>,
}

pub(super) struct EntryLabel {
    pub rect: Rect,
    pub id: EntryId,
}

impl Scene {
    /// The entry whose label is in front at `point`.
    pub fn label_at(&self, point: Point) -> Option<EntryId> {
        let label = self.labels.iter().rev().find(|label| label.rect.contains(point))?;
        Some(label.id)
    }

    /// The word whose label is in front at `point`, whether or not the search has reached it.
    pub fn word_at(&self, point: Point) -> Option<&str> {
        self.shapes.iter().rev().find_map(|shape| match shape {
            Shape::Label { rect, text, .. } if rect.contains(point) => Some(text.as_str()),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        rect: Rect,
        paint: Paint,
        alpha: f64,
    },
    Curves {
        curves: Vec<Bezier>,
        paint: Paint,
        width: f64,
        alpha: f64,
        dashed: bool,
    },
    /// The dots of a run are `pitch` apart.
    Dots {
        runs: Vec<DotRun>,
        pitch: Point,
        radius: f64,
        paint: Paint,
        alpha: f64,
    },
    Triangles {
        corners: Vec<[Point; 3]>,
        paint: Paint,
        alpha: f64,
    },
    Raster(Raster),
    /// Each is centred on its point.
    Numbers {
        numbers: Vec<(Point, u32)>,
        font: f64,
        paint: Paint,
    },
    Label {
        rect: Rect,
        text: String,
        font: f64,
        style: LabelStyle,
        underline: Option<Underline>,
        alpha: f64,
    },
    /// Text is squeezed if it would be wider than `width`.
    Text {
        at: Point,
        text: String,
        font: f64,
        bold: bool,
        paint: Paint,
        align: Align,
        width: f64,
    },
}

/// A grid of flat colours. Tens of thousands of cells are painted as one small image.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    pub rect: Rect,
    pub columns: usize,
    /// Row by row, a place in `palette` for each cell.
    pub cells: Vec<u8>,
    /// Each paint with its alpha.
    pub palette: Vec<(Paint, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bezier {
    pub from: Point,
    pub first_control: Point,
    pub second_control: Point,
    pub to: Point,
}

impl Bezier {
    pub fn straight(from: Point, to: Point) -> Self {
        Self { from, first_control: from, second_control: to, to }
    }

    pub fn quadratic(from: Point, control: Point, to: Point) -> Self {
        let pull = 2.0 / 3.0;
        Self { from, first_control: from.towards(control, pull), second_control: to.towards(control, pull), to }
    }
}

/// A still picture with a size of its own.
pub struct Chart {
    pub shapes: Vec<Shape>,
    pub size: Point,
}

/// Dots in a straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DotRun {
    pub first: Point,
    pub count: u32,
}

/// Where the changed letter starts and ends, measured from the centre of its label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Underline {
    pub left: f64,
    pub right: f64,
}

impl Underline {
    /// The bar itself, in a label of this centre and font size.
    pub fn rect(self, centre: Point, font: f64) -> Rect {
        let corner = centre + Point { x: self.left + 0.3, y: font * 0.53 };
        Rect { corner, size: Point { x: self.right - self.left - 0.6, y: (font / 10.0).max(1.2) } }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Centre,
    Left,
}

/// What is new is opaque by the time that it is half grown.
pub(super) fn fade_in(growth: f64) -> f64 {
    (growth * 2.0).min(1.0)
}

/// An arrowhead whose point is at `tip`. `back` leads from there to the middle of its base.
pub(super) fn arrowhead(tip: Point, back: Point, breadth: f64) -> [Point; 3] {
    let side = Point { x: -back.y, y: back.x } * (breadth / 2.0);
    [tip, tip + back + side, tip + back - side]
}
