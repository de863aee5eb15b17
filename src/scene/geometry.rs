//! Points in the direction of the search.

pub use crate::plane::{mix, within};

/// A place or a size. Levels follow one another along `main`: rightwards on a wide screen, downwards on a phone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flow {
    pub main: f64,
    pub cross: f64,
}

pub const fn flow(main: f64, cross: f64) -> Flow {
    Flow { main, cross }
}

impl Flow {
    pub fn towards(self, other: Self, fraction: f64) -> Self {
        flow(mix(self.main, other.main, fraction), mix(self.cross, other.cross, fraction))
    }

    pub fn times(self, factor: f64) -> Self {
        flow(self.main * factor, self.cross * factor)
    }
}

/// A stretch of one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub start: f64,
    pub end: f64,
}

impl Interval {
    pub fn from_zero(end: f64) -> Self {
        Self { start: 0.0, end }
    }

    /// Negative where a cut has left nothing.
    pub fn length(self) -> f64 {
        self.end - self.start
    }

    pub fn middle(self) -> f64 {
        self.start.midpoint(self.end)
    }

    /// The part that lies between 0 and `end`.
    pub fn cut_to(self, end: f64) -> Self {
        Self { start: self.start.max(0.0), end: self.end.min(end) }
    }

    pub fn towards(self, other: Self, fraction: f64) -> Self {
        Self { start: mix(self.start, other.start, fraction), end: mix(self.end, other.end, fraction) }
    }
}
