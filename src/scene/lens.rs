//! Zoom and pan on a graph or a grid, which enlarge the type with everything else.

use crate::plane::{Point, point, within};

/// Enough to draw on the largest maze with a finger.
const MOST_ZOOM: f64 = 20.0;
const RIM_SHARE: f64 = 0.15;
/// Zooming in and out again can leave this much above 1 by rounding.
const ZOOM_ROUNDING: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    zoom: f64,
    offset: Point,
}

/// It shows the whole drawing.
impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, offset: Point::default() }
    }
}

impl Lens {
    pub fn is_zoomed_in(self) -> bool {
        self.zoom > 1.0 + ZOOM_ROUNDING
    }

    /// Keeps what is under `anchor` there.
    pub fn zoomed(self, viewport: Point, factor: f64, anchor: Point) -> Self {
        let zoom = within(self.zoom * factor, 1.0, MOST_ZOOM);
        let offset = anchor - (anchor - self.offset) * (zoom / self.zoom);
        Self { zoom, offset }.panned(viewport, Point::default())
    }

    pub fn panned(self, viewport: Point, by: Point) -> Self {
        let wanted = self.offset + by;
        let farthest = viewport * (1.0 - self.zoom);
        Self { offset: point(within(wanted.x, farthest.x, 0.0), within(wanted.y, farthest.y, 0.0)), ..self }
    }

    pub(super) fn zoom(self) -> f64 {
        self.zoom
    }

    /// Pans no more than it must to have an unzoomed point well on the screen.
    pub fn showing(self, viewport: Point, unzoomed: Point) -> Self {
        let at = self.to_screen(unzoomed);
        let (least, most) = (viewport * RIM_SHARE, viewport * (1.0 - RIM_SHARE));
        self.panned(viewport, point(within(at.x, least.x, most.x), within(at.y, least.y, most.y)) - at)
    }

    /// Where a point of the screen would be with no zoom.
    pub fn unzoomed(self, at: Point) -> Point {
        (at - self.offset) * (1.0 / self.zoom)
    }

    pub fn to_screen(self, at: Point) -> Point {
        at * self.zoom + self.offset
    }
}
