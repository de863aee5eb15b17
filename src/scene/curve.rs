//! The curve of an edge, which is also the path of a word in flight.

use super::geometry::{Flow, flow};

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    pub from: Flow,
    pub first_control: Flow,
    pub second_control: Flow,
    pub to: Flow,
}

impl Curve {
    /// Leaves and arrives along the main axis, so curves between ordered ends never cross.
    pub fn between(from: Flow, to: Flow) -> Self {
        let middle = from.main.midpoint(to.main);
        Self { from, first_control: flow(middle, from.cross), second_control: flow(middle, to.cross), to }
    }

    /// Joins two places in one band, bowing out by `bow`.
    pub fn beside(from: Flow, to: Flow, bow: f64) -> Self {
        let control = |fraction| {
            let on_line = from.towards(to, fraction);
            flow(on_line.main + bow, on_line.cross)
        };
        // Controls near the ends make the curve swing clear of the first word that it passes.
        Self { from, first_control: control(0.2), second_control: control(0.8), to }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, first_control: self.second_control, second_control: self.first_control, to: self.from }
    }

    /// De Casteljau's construction: go `fraction` of the way between neighbouring points, three times over.
    pub fn first_part(self, fraction: f64) -> Self {
        let first = self.from.towards(self.first_control, fraction);
        let second = self.first_control.towards(self.second_control, fraction);
        let third = self.second_control.towards(self.to, fraction);
        let early = first.towards(second, fraction);
        let late = second.towards(third, fraction);
        Self { from: self.from, first_control: first, second_control: early, to: early.towards(late, fraction) }
    }

    pub fn at(self, fraction: f64) -> Flow {
        self.first_part(fraction).to
    }
}
