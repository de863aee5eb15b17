//! The edges that nothing has lit: those of the search tree and, on a small graph, all the others.

use std::ops::Range;

use super::{
    Paint, Scene, Shape,
    geometry::{Curve, Flow, flow},
    view::{Detail, View},
};
use crate::search::EntryId;

/// A crowded band gets one sample edge for this many pixels across.
const EDGE_SPACING: f64 = 3.5;
/// Up to this many words, a band's edges reach each label rather than the side of its grid.
const FEW: usize = 40;

/// Where an edge to `other` leaves an entry.
fn anchor(view: &View, id: EntryId, other: EntryId) -> Flow {
    let index = view.picture.band_of(id);
    let (place, band) = (view.place(id), &view.layout.bands[index]);
    let direction = if view.picture.band_of(other) > index { 1.0 } else { -1.0 };
    match view.detail(index) {
        Detail::Labels { font } if band.columns == 1 || view.picture.members(index).len() <= FEW => {
            flow(place.main + direction * view.layout.label(font).main / 2.0, place.cross)
        }
        _ if band.columns == 1 || view.layout.folded.contains(&index) => place,
        _ => {
            // Spreading a row's edges over its height keeps them in order, so they do not cross.
            let along = (view.picture.slot_of(id) as f64 + 0.5) / band.columns as f64;
            let side = if direction > 0.0 { band.columns as f64 } else { 0.0 };
            view.screen(flow(band.origin.main + side * band.cell.main, band.origin.cross + along * band.cell.cross))
        }
    }
}

fn edge(view: &View, from: EntryId, to: EntryId) -> Curve {
    Curve::between(anchor(view, from, to), anchor(view, to, from))
}

/// Fixed strides keep the same edges in the sample as the band fills or the view pans.
fn sample(slots: Range<usize>, stride: usize) -> impl Iterator<Item = usize> {
    (slots.start.next_multiple_of(stride)..slots.end).step_by(stride)
}

pub fn tree(view: &View, scene: &mut Scene) {
    let (layout, picture) = (view.layout, view.picture);
    let beside = [view.bands.first().and_then(|first| first.checked_sub(1)), view.bands.last().map(|last| last + 1)];
    let after_view =
        beside.into_iter().flatten().filter(|band| *band < layout.bands.len() && !layout.folded.contains(band));
    for index in view.bands.iter().copied().chain(after_view) {
        let (members, band) = (picture.shown_members(index, view.shown), &layout.bands[index]);
        let spacing = EDGE_SPACING * layout.scale / view.camera.zoom.min(1.0).sqrt();
        let per_pixel = band.columns as f64 / view.cell(index).cross;
        let total = picture.members(index).len();
        let stride = if total <= 2 * FEW { 1 } else { (per_pixel * spacing).ceil() as usize };
        let (rows, _) = view.visible_grid(index);
        let on_screen = (rows.start * band.columns).min(members.len())..(rows.end * band.columns).min(members.len());
        // A word off the screen may have its parent on it.
        let coarse = stride * view.camera.zoom.ceil() as usize;
        let slots = sample(0..on_screen.start, coarse).chain(sample(on_screen.end..members.len(), coarse));
        let curves: Vec<_> = slots
            .chain(sample(on_screen, stride))
            .map(|slot| (view.replay.trace.entry(members[slot]).parent, members[slot]))
            .filter(|(parent, id)| parent != id)
            .map(|(parent, id)| view.points(edge(view, parent, id).first_part(view.growth(id))))
            .collect();
        let (width, alpha) = match total {
            _ if picture.is_small() => (layout.font / 11.0, 1.0),
            0..=FEW => (1.0, 0.6),
            _ => (0.8, if layout.vertical { 0.2 } else { 0.3 }),
        };
        scene.shapes.push(Shape::Curves { curves, paint: Paint::Edge, width, alpha, dashed: false });
    }
}

pub fn outside_tree(view: &View, scene: &mut Scene) {
    let picture = view.picture;
    let landed = picture.edges_outside_tree.iter().filter(|&&(_, later)| later < view.landed);
    let curves = landed.map(|&(first, second)| {
        if picture.band_of(first) != picture.band_of(second) {
            return view.points(edge(view, first, second));
        }
        let apart = picture.slot_of(second) - picture.slot_of(first);
        // An edge that passes other words bows around them.
        let bow = if apart > 1 { view.layout.label(view.font).main * (0.72 + 0.09 * apart as f64) } else { 0.0 };
        view.points(Curve::beside(view.place(first), view.place(second), bow))
    });
    let (dashed, width) =
        (!view.highlights.bare_graph, view.layout.font / if view.highlights.bare_graph { 11.0 } else { 15.0 });
    scene.shapes.push(Shape::Curves {
        curves: curves.collect(),
        paint: Paint::Edge,
        width,
        alpha: if dashed { 0.75 } else { 1.0 },
        dashed,
    });
}
