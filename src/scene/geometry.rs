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

pub fn mix(from: f64, to: f64, fraction: f64) -> f64 {
    from + (to - from) * fraction
}

/// Like `f64::clamp`, but `low` wins where there is no room, as on a tiny viewport.
pub fn within(value: f64, low: f64, high: f64) -> f64 {
    value.min(high).max(low)
}

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug)]
pub struct Curve(pub [Flow; 4]);

impl Curve {
    /// Leaves and arrives along the main axis, so curves between ordered ends never cross.
    pub fn between(from: Flow, to: Flow) -> Self {
        let middle = from.main.midpoint(to.main);
        Self([from, flow(middle, from.cross), flow(middle, to.cross), to])
    }

    /// Joins two places in one band, bowing out by `bow`.
    pub fn beside(from: Flow, to: Flow, bow: f64) -> Self {
        let control = |fraction| {
            let on_line = from.towards(to, fraction);
            flow(on_line.main + bow, on_line.cross)
        };
        Self([from, control(0.2), control(0.8), to])
    }

    pub fn first_part(self, fraction: f64) -> Self {
        let [a, b, c, d] = self.0;
        let (ab, bc, cd) = (a.towards(b, fraction), b.towards(c, fraction), c.towards(d, fraction));
        let abc = ab.towards(bc, fraction);
        Self([a, ab, abc, abc.towards(bc.towards(cd, fraction), fraction)])
    }

    pub fn at(self, fraction: f64) -> Flow {
        self.first_part(fraction).0[3]
    }
}
