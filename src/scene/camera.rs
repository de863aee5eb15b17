//! Zoom and pan. Zooming out squeezes the main axis only, so a long search keeps its height.

use super::{
    Layout, Picture, Point,
    geometry::{Flow, flow, mix, within},
};
use crate::search::EntryId;

/// How far along the viewport the frontier sits when the view follows it.
const FOLLOW_AT: f64 = 0.68;
/// How far from a dot, in pixels, still points at it.
const REACH: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub(super) zoom: f64,
    offset: Flow,
}

impl Camera {
    pub fn whole(layout: &Layout) -> Self {
        Self { zoom: (layout.room.main / layout.length()).min(1.0), offset: Flow::default() }
    }

    /// At natural size, with the newest word in view.
    pub fn following(picture: &Picture, layout: &Layout, position: usize) -> Self {
        let trace = &picture.replay.trace;
        let newest = trace.added(position).last().or(trace.step_before(position).map(|step| step.expanded));
        let focus = layout.place(picture, newest.unwrap_or(0)).main;
        Self { zoom: 1.0, offset: flow(layout.room.main * FOLLOW_AT - focus, 0.0) }.kept_in_bounds(layout)
    }

    pub fn is_zoomed_in(&self) -> bool {
        self.zoom > 1.001
    }

    pub(super) fn stretch(&self) -> Flow {
        flow(self.zoom, self.zoom.max(1.0))
    }

    pub(super) fn to_screen(self, layout: &Layout, at: Flow) -> Flow {
        let stretch = self.stretch();
        flow(at.main * stretch.main + self.offset.main, at.cross * stretch.cross + self.offset.cross + layout.header)
    }

    pub(super) fn to_world(self, layout: &Layout, at: Flow) -> Flow {
        let stretch = self.stretch();
        flow(
            (at.main - self.offset.main) / stretch.main,
            (at.cross - self.offset.cross - layout.header) / stretch.cross,
        )
    }

    /// The band that lies at `main` on the screen, or the nearest.
    pub(super) fn band_at(self, layout: &Layout, main: f64) -> usize {
        layout.band_at(self.to_world(layout, flow(main, 0.0)).main)
    }

    /// Keeps what is under `anchor` there.
    pub fn zoomed(self, layout: &Layout, factor: f64, anchor: Point) -> Self {
        let label = layout.label(layout.font);
        let finest = layout.bands.iter().fold(f64::MAX, |finest, band| finest.min(band.cell.cross));
        let most = (1.5 * label.main.max(label.cross) / finest).max(3.0);
        let anchor = layout.to_flow(anchor);
        let zoom = within(self.zoom * factor, Self::whole(layout).zoom, most);
        Self { zoom, ..self }.with_at(layout, self.to_world(layout, anchor), anchor)
    }

    pub fn panned(self, layout: &Layout, by: Point) -> Self {
        let by = layout.to_flow(by);
        Self { offset: flow(self.offset.main + by.main, self.offset.cross + by.cross), ..self }.kept_in_bounds(layout)
    }

    pub fn centred_on(self, picture: &Picture, layout: &Layout, id: EntryId) -> Self {
        self.with_at(
            layout,
            layout.place(picture, id),
            flow(layout.room.main / 2.0, layout.header + layout.room.cross / 2.0),
        )
    }

    fn with_at(self, layout: &Layout, world: Flow, screen: Flow) -> Self {
        let now = self.to_screen(layout, world);
        self.panned(layout, layout.to_point(flow(screen.main - now.main, screen.cross - now.cross)))
    }

    fn kept_in_bounds(self, layout: &Layout) -> Self {
        let (room, stretch) = (layout.room, self.stretch());
        let main = self.offset.main.max(room.main - layout.length() * stretch.main).min(0.0);
        Self { offset: flow(main, self.offset.cross.max(room.cross * (1.0 - stretch.cross)).min(0.0)), ..self }
    }

    /// Part of the way to `target`, or all of it once the rest would not show.
    pub fn towards(self, target: Self, fraction: f64) -> Self {
        let next =
            Self { zoom: mix(self.zoom, target.zoom, fraction), offset: self.offset.towards(target.offset, fraction) };
        let gap = (next.offset.main - target.offset.main).abs() + (next.offset.cross - target.offset.cross).abs();
        if gap < 0.3 && (next.zoom / target.zoom - 1.0).abs() < 0.0005 { target } else { next }
    }

    /// The entry whose cell is at or near `point`.
    pub fn entry_at(self, picture: &Picture, layout: &Layout, position: usize, point: Point) -> Option<EntryId> {
        let screen = layout.to_flow(point);
        let world = self.to_world(layout, screen);
        let index = layout.band_at(world.main);
        let (band, members) = (layout.bands[index], picture.shown_members(index, picture.replay.trace.shown(position)));
        let column = (((world.main - band.origin.main) / band.cell.main) as usize).min(band.columns - 1);
        let row = ((world.cross - band.origin.cross) / band.cell.cross) as usize;
        let id = *members.get(row.saturating_mul(band.columns).saturating_add(column)).or(members.last())?;
        let centre = self.to_screen(layout, layout.place(picture, id));
        let near = (centre.main - screen.main).abs().max((centre.cross - screen.cross).abs())
            <= REACH * self.zoom.clamp(1.0, 2.0);
        (near && !layout.folded.contains(&index) && screen.cross > layout.header).then_some(id)
    }
}
