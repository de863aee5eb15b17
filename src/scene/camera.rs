//! Zoom and pan. Zooming out squeezes the main axis only, so a long search keeps its height.

use super::{
    Layout, Picture, Point,
    geometry::{Flow, flow, mix, within},
};
use crate::search::EntryId;

/// How far along the viewport the frontier sits when the view follows it.
const FOLLOW_AT: f64 = 0.68;
/// How far from a dot, in pixels, still points at it. Zooming in stretches this, up to a limit.
const REACH: f64 = 10.0;
const MOST_REACH_STRETCH: f64 = 2.0;
/// Zooming stops when the finest cell would hold this many labels, but goes at least as far as `LEAST_ZOOM_LIMIT`.
const LABELS_PER_CELL_AT_LIMIT: f64 = 1.5;
const LEAST_ZOOM_LIMIT: f64 = 3.0;
/// Zooming in and out again can leave this much above 1 by rounding.
const ZOOM_ROUNDING: f64 = 0.001;
/// Differences too small to see: in pixels, and as a share of the zoom.
const UNSEEN_OFFSET: f64 = 0.3;
const UNSEEN_ZOOM: f64 = 0.0005;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub(super) zoom: f64,
    offset: Flow,
}

impl Camera {
    pub fn whole(layout: &Layout) -> Self {
        let fitting_zoom = layout.metrics.room.main / layout.length();
        Self { zoom: fitting_zoom.min(1.0), offset: Flow::default() }
    }

    /// At natural size, with the newest word in view.
    pub fn following(picture: &Picture, layout: &Layout, position: usize) -> Self {
        let trace = &picture.replay.trace;
        let newest = trace.added(position).next_back();
        let taken = trace.step_before(position).map(|step| step.expanded);
        let focus = layout.place(picture, newest.or(taken).unwrap_or(EntryId::START));
        let offset = flow(layout.metrics.room.main * FOLLOW_AT - focus.main, 0.0);
        Self { zoom: 1.0, offset }.kept_in_bounds(layout)
    }

    pub fn is_zoomed_in(&self) -> bool {
        self.zoom > 1.0 + ZOOM_ROUNDING
    }

    /// Keeps what is under `anchor` there.
    pub fn zoomed(self, layout: &Layout, factor: f64, anchor: Point) -> Self {
        let on_screen = layout.metrics.to_flow(anchor);
        let in_layout = self.to_layout(layout, on_screen);
        let zoom = within(self.zoom * factor, Self::whole(layout).zoom, zoom_limit(layout));
        Self { zoom, ..self }.showing_at(layout, in_layout, on_screen)
    }

    pub fn panned(self, layout: &Layout, by: Point) -> Self {
        self.shifted(layout, layout.metrics.to_flow(by))
    }

    pub fn centred_on(self, picture: &Picture, layout: &Layout, id: EntryId) -> Self {
        let centre = flow(layout.metrics.room.main / 2.0, layout.metrics.middle_cross());
        self.showing_at(layout, layout.place(picture, id), centre)
    }

    /// Part of the way to `target`, or all of it once the rest would not show.
    pub fn towards(self, target: Self, fraction: f64) -> Self {
        let zoom = mix(self.zoom, target.zoom, fraction);
        let offset = self.offset.towards(target.offset, fraction);
        let offset_left = (offset.main - target.offset.main).abs() + (offset.cross - target.offset.cross).abs();
        let zoom_left = (zoom / target.zoom - 1.0).abs();
        if offset_left < UNSEEN_OFFSET && zoom_left < UNSEEN_ZOOM { target } else { Self { zoom, offset } }
    }

    /// The drawn entry whose cell is at or near `point`.
    pub fn entry_at(self, picture: &Picture, layout: &Layout, position: usize, point: Point) -> Option<EntryId> {
        let on_screen = layout.metrics.to_flow(point);
        let in_layout = self.to_layout(layout, on_screen);
        let band = layout.band_at(in_layout.main);
        if layout.folded.contains(&band) || on_screen.cross <= layout.metrics.header {
            return None;
        }
        let members = picture.shown_members(band, picture.replay.trace.shown(position));
        let slot = layout.bands[band].slot_at(in_layout);
        let id = *members.get(slot).or(members.last())?;
        let centre = self.to_screen(layout, layout.place(picture, id));
        let distance = (centre.main - on_screen.main).abs().max((centre.cross - on_screen.cross).abs());
        let reach = REACH * self.zoom.clamp(1.0, MOST_REACH_STRETCH);
        (distance <= reach && picture.is_drawn(id, position)).then_some(id)
    }

    /// The zoom along each axis.
    pub(super) fn stretch(self) -> Flow {
        flow(self.zoom, self.zoom.max(1.0))
    }

    pub(super) fn to_screen(self, layout: &Layout, in_layout: Flow) -> Flow {
        let stretch = self.stretch();
        flow(
            in_layout.main * stretch.main + self.offset.main,
            in_layout.cross * stretch.cross + self.offset.cross + layout.metrics.header,
        )
    }

    pub(super) fn to_layout(self, layout: &Layout, on_screen: Flow) -> Flow {
        let stretch = self.stretch();
        flow(
            (on_screen.main - self.offset.main) / stretch.main,
            (on_screen.cross - self.offset.cross - layout.metrics.header) / stretch.cross,
        )
    }

    /// The band that lies at `main` on the screen, or the nearest.
    pub(super) fn band_at(self, layout: &Layout, main: f64) -> usize {
        layout.band_at(self.to_layout(layout, flow(main, 0.0)).main)
    }

    /// Pans to bring a place in the layout as near as it can to a place on the screen.
    fn showing_at(self, layout: &Layout, in_layout: Flow, on_screen: Flow) -> Self {
        let now = self.to_screen(layout, in_layout);
        self.shifted(layout, flow(on_screen.main - now.main, on_screen.cross - now.cross))
    }

    fn shifted(self, layout: &Layout, by: Flow) -> Self {
        let offset = flow(self.offset.main + by.main, self.offset.cross + by.cross);
        Self { offset, ..self }.kept_in_bounds(layout)
    }

    fn kept_in_bounds(self, layout: &Layout) -> Self {
        let room = layout.metrics.room;
        let stretch = self.stretch();
        let farthest = flow(room.main - layout.length() * stretch.main, room.cross * (1.0 - stretch.cross));
        let main = self.offset.main.max(farthest.main).min(0.0);
        let cross = self.offset.cross.max(farthest.cross).min(0.0);
        Self { offset: flow(main, cross), ..self }
    }
}

fn zoom_limit(layout: &Layout) -> f64 {
    let label = layout.metrics.label_size(layout.font);
    let finest_cell = layout.bands.iter().map(|band| band.cell.cross).fold(f64::MAX, f64::min);
    (LABELS_PER_CELL_AT_LIMIT * label.main.max(label.cross) / finest_cell).max(LEAST_ZOOM_LIMIT)
}
