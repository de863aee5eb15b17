//! The curve of an edge in the graph view.

use crate::plane::Point;

const SAMPLES: u32 = 24;
/// A curve is searched in this many pieces for where it leaves a label.
const PIECES: u32 = 200;

/// A quadratic curve from the centre of one node to that of another.
pub struct Line {
    from: Point,
    control: Point,
    to: Point,
}

impl Line {
    /// `bend` is the way from its middle to its control point.
    pub fn new(from: Point, to: Point, bend: Point) -> Self {
        Self { from, control: from.towards(to, 0.5) + bend, to }
    }

    /// Points along it, from one end to the other.
    pub fn samples(&self) -> impl Iterator<Item = Point> {
        (0..=SAMPLES).map(|sample| self.at(f64::from(sample) / f64::from(SAMPLES)))
    }

    pub fn distance_to(&self, at: Point) -> f64 {
        self.samples()
            .zip(self.samples().skip(1))
            .map(|(from, to)| at.distance_to_segment(from, to))
            .fold(f64::MAX, f64::min)
    }

    /// The control point of the part between two shares of the way.
    pub fn control_of(&self, first: f64, last: f64) -> Point {
        self.from.towards(self.control, first).towards(self.control.towards(self.to, first), last)
    }

    pub fn at(&self, share: f64) -> Point {
        self.control_of(share, share)
    }

    /// The last share of the way at which it `is_outside` something around its end.
    pub fn last_share_where(&self, is_outside: impl Fn(Point) -> bool) -> f64 {
        let mut shares = (0..PIECES).rev().map(|piece| f64::from(piece) / f64::from(PIECES));
        shares.find(|&share| is_outside(self.at(share))).unwrap_or(0.0)
    }
}
