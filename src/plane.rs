//! Points and rectangles.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place, a size, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive where `other` points to the right of this, with y running down.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    pub fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let (along, to_self) = (to - from, self - from);
        let share = (to_self.x * along.x + to_self.y * along.y) / along.length().powi(2).max(f64::EPSILON);
        (self - from.towards(to, share.clamp(0.0, 1.0))).length()
    }

    /// Each axis is multiplied by its own factor.
    pub fn stretched(self, factors: Self) -> Self {
        point(self.x * factors.x, self.y * factors.y)
    }

    pub fn transposed(self) -> Self {
        point(self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub corner: Point,
    pub size: Point,
}

impl Rect {
    pub fn around(centre: Point, size: Point) -> Self {
        Self { corner: centre - size * 0.5, size }
    }

    /// The smallest that holds all of `points`.
    pub fn bounding(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let least = points.iter().fold(first, |least, at| point(least.x.min(at.x), least.y.min(at.y)));
        let most = points.iter().fold(first, |most, at| point(most.x.max(at.x), most.y.max(at.y)));
        Self { corner: least, size: most - least }
    }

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

/// `from` when `fraction` is 0, and `to` when it is 1.
pub fn mix(from: f64, to: f64, fraction: f64) -> f64 {
    from + (to - from) * fraction
}

/// Like `f64::clamp`, but `low` wins where there is no room, as on a tiny viewport.
pub fn within(value: f64, low: f64, high: f64) -> f64 {
    value.min(high).max(low)
}
