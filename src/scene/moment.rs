//! A position in a search, and how far the animation that leads to it has come.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub position: usize,
    /// Entries added since this position are still growing out of their parents.
    pub grown_from: usize,
    /// From 0 to 1.
    pub growth: f64,
    /// How much of the ladder has been traced back from the end word, from 0 to 1.
    pub traced: f64,
}

impl Moment {
    pub fn still(position: usize) -> Self {
        Self { position, grown_from: position, growth: 1.0, traced: 1.0 }
    }

    /// The last position whose words have all landed.
    pub(super) fn landed_position(self) -> usize {
        if self.growth < 1.0 { self.grown_from } else { self.position }
    }
}
