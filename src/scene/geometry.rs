//! Points on the screen, and points in the direction of the search.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub corner: Point,
    pub size: Point,
}

impl Rect {
    pub fn centre(&self) -> Point {
        Point { x: self.corner.x + self.size.x / 2.0, y: self.corner.y + self.size.y / 2.0 }
    }

    pub fn contains(&self, point: Point) -> bool {
        (0.0..=self.size.x).contains(&(point.x - self.corner.x))
            && (0.0..=self.size.y).contains(&(point.y - self.corner.y))
    }

    /// Rectangles that only touch do not overlap.
    pub fn overlaps(&self, other: &Self) -> bool {
        let apart_x = (self.centre().x - other.centre().x).abs();
        let apart_y = (self.centre().y - other.centre().y).abs();
        2.0 * apart_x < self.size.x + other.size.x && 2.0 * apart_y < self.size.y + other.size.y
    }
}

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

/// `from` when `fraction` is 0, and `to` when it is 1.
pub fn mix(from: f64, to: f64, fraction: f64) -> f64 {
    from + (to - from) * fraction
}

/// Like `f64::clamp`, but `low` wins where there is no room, as on a tiny viewport.
pub fn within(value: f64, low: f64, high: f64) -> f64 {
    value.min(high).max(low)
}
