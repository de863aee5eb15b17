//! The graph or the grid as something to draw on.

use crate::{
    network::{Place, Places},
    plane::point,
    scene::{Bezier, Lens, OwnFrame, Paint, Point, Shape, place_at},
};

const MARK_WIDTH: f64 = 3.0;
const SMALLEST_CURSOR: f64 = 8.0;

/// What is under the pen.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Of a node, or of any cell.
    pub name: Option<String>,
    /// The ends of a graph's line.
    pub line: Option<[String; 2]>,
    pub place: Place,
}

/// What the user does with the pen. Where one begins, `Places` says where the nodes of a graph are on the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Stroke {
    Begun(Spot, Places),
    Moved(Spot),
    Ended(Spot),
    /// By a key: a tap, or else picking something up or putting it down.
    Pressed(Spot, Places),
    /// It has turned out to be a pinch, or the user has thought better of it.
    Cancelled,
}

pub struct Sheet<'a> {
    pub frame: OwnFrame<'a>,
    pub lens: Lens,
    pub size: Point,
}

impl Sheet<'_> {
    pub fn spot(&self, at: Point) -> Spot {
        Spot { name: self.frame.name_at(at), line: self.frame.line_at(at), place: self.place(at) }
    }

    pub fn places(&self) -> Places {
        self.frame.centres().into_iter().map(|(name, centre)| (name, self.place(centre))).collect()
    }

    fn place(&self, at: Point) -> Place {
        place_at(self.lens.unzoomed(at), self.size)
    }
}

/// What is drawn over the picture while the user draws. Its points are where they would be with no zoom.
#[derive(Clone, Copy, Default)]
pub struct PenMarks {
    /// Where the keyboard points.
    pub cursor: Option<Point>,
    /// An edge in the making.
    pub thread: Option<[Point; 2]>,
}

impl PenMarks {
    pub fn shapes(self, lens: Lens, cursor_size: f64) -> impl Iterator<Item = Shape> {
        let lines = |corners: &[Point], dashed: bool| {
            let curves = corners.windows(2).map(|pair| Bezier::straight(pair[0], pair[1])).collect();
            Shape::Curves { curves, paint: Paint::Focus, width: MARK_WIDTH, alpha: 1.0, dashed }
        };
        let half = cursor_size.max(SMALLEST_CURSOR) / 2.0;
        let square = |centre: Point| {
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| centre + point(x, y) * half)
        };
        let cursor = self.cursor.map(|centre| lines(&square(lens.to_screen(centre)), false));
        self.thread.map(|ends| lines(&ends.map(|end| lens.to_screen(end)), true)).into_iter().chain(cursor)
    }
}
