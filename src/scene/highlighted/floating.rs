//! Where a label may float over a band of dots.

use crate::{
    scene::{
        frame::{Detail, Frame},
        geometry::{Flow, Interval, flow, within},
    },
    search::EntryId,
};

/// The least room between two floating labels.
const CLEARANCE: f64 = 2.5;
/// Stacked labels stand a little farther apart than they must, so that rounding cannot make them collide.
const SLACK: f64 = 0.5;
/// The least room between a label and the rim of the stage.
const RIM: f64 = 2.0;
/// The room that a label leaves for edges inside its band.
const EDGE_ROOM_EMS: f64 = 0.7;
/// How far from its home a label may stand along the cross axis, in labels, nearest first.
const NUDGES: [f64; 9] = [0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0];

/// Over the entry's dot, but inside its band if the band has room, and inside the stage.
pub fn home(frame: &Frame, id: EntryId) -> Flow {
    let dot = frame.place(id);
    let half = frame.label_size().times(0.5);
    let band = frame.band_span(frame.picture.band_of(id));
    let inset = (half.main + frame.font * EDGE_ROOM_EMS).min(band.length() / 2.0);
    let in_band = within(dot.main, band.start + inset, band.end - inset);

    let all_bands = frame.span(0..frame.picture.band_count());
    let across = stage_across(frame);
    flow(
        within(in_band, all_bands.start + half.main + RIM, all_bands.end - half.main - RIM),
        within(dot.cross, across.start + half.cross + RIM, across.end - half.cross - RIM),
    )
}

/// The places where an entry's label has room, best first. With `after`, all lie past that label on the cross axis.
pub fn places(frame: &Frame, id: EntryId, after: Option<Flow>) -> Vec<Flow> {
    let home = home(frame, id);
    let pitch = frame.label_size().cross + CLEARANCE + SLACK;
    let least_cross = after.map_or(f64::MIN, |other| other.cross + pitch);
    // Zoomed out, bands are so narrow that nudged labels would scramble the order of a ladder.
    let nudges = if frame.camera.zoom < 1.0 { &NUDGES[..1] } else { &NUDGES[..] };
    let nudged = nudges.iter().map(|nudge| flow(home.main, (home.cross + nudge * pitch).max(least_cross)));
    nudged.filter(|&at| has_room(frame, at)).collect()
}

/// Whether labels with these centres would be too close.
pub fn collide(frame: &Frame, first: Flow, second: Flow) -> bool {
    let size = frame.label_size();
    (first.main - second.main).abs() < size.main + CLEARANCE
        && (first.cross - second.cross).abs() < size.cross + CLEARANCE
}

/// Whether a label at `at` is on the stage and clear of the bands that show labels of their own.
fn has_room(frame: &Frame, at: Flow) -> bool {
    let half = frame.label_size().times(0.5);
    let across = stage_across(frame);
    let is_on_stage = at.cross - half.cross >= across.start && at.cross + half.cross <= across.end;
    let first_band = frame.camera.band_at(frame.layout, at.main - half.main);
    let last_band = frame.camera.band_at(frame.layout, at.main + half.main);
    is_on_stage && !(first_band..=last_band).any(|band| has_labels(frame, band))
}

fn has_labels(frame: &Frame, band: usize) -> bool {
    matches!(frame.detail(band), Detail::Labels { .. }) && !frame.picture.members(band).is_empty()
}

/// Where the room for words lies along the cross axis. Zooming in takes its ends off the screen.
fn stage_across(frame: &Frame) -> Interval {
    Interval { start: frame.to_screen(Flow::default()).cross, end: frame.to_screen(frame.metrics.room).cross }
}
