//! The edges that are not highlighted: those of the search tree and, in a small search, the others too.

use std::ops::Range;

use crate::{
    scene::{
        Paint, Scene, Shape,
        curve::Curve,
        frame::{Detail, Frame},
        geometry::{Flow, flow},
    },
    search::{Edge, EntryId},
};

/// Up to this many words, a band's edges are strong, and reach each label rather than the side of its grid.
const FEW_WORDS: usize = 40;
/// Up to this many words, a band has all its edges drawn.
const MOST_UNSAMPLED: usize = 80;
/// A more crowded band gets one sample edge for this many pixels across.
const EDGE_SPACING: f64 = 3.5;
// In a small search, edges thicken with the type.
const SOLID_WIDTH_EMS: f64 = 1.0 / 11.0;
const DASHED_WIDTH_EMS: f64 = 1.0 / 15.0;
/// How far an edge within a band bows out, in labels: enough to clear one, and more for each slot that it spans.
const LEAST_BOW: f64 = 0.72;
const BOW_PER_SLOT: f64 = 0.09;

struct Stroke {
    width: f64,
    alpha: f64,
}

pub fn draw_tree(frame: &Frame, scene: &mut Scene) {
    for band in bands_with_edges_in_view(frame) {
        let members = frame.shown_members(band);
        let mut curves = Vec::new();
        for slot in sampled_slots(frame, band) {
            for edge in tree_edges_of(frame, members[slot]) {
                let grown = curve_across_bands(frame, edge).first_part(frame.edge_growth(edge));
                curves.push(frame.metrics.to_bezier(grown));
            }
        }
        let Stroke { width, alpha } = tree_stroke(frame, band);
        scene.shapes.push(Shape::Curves { curves, paint: Paint::Edge, width, alpha, dashed: false });
    }
}

pub fn draw_outside_tree(frame: &Frame, scene: &mut Scene) {
    let picture = frame.picture;
    let mut curves = Vec::new();
    for &edge in &picture.edges_outside_tree {
        if !(frame.landed.contains(edge.to) && frame.is_drawn(edge.from) && frame.is_drawn(edge.to)) {
            continue;
        }
        let is_within_band = picture.band_of(edge.from) == picture.band_of(edge.to);
        let curve = if is_within_band { curve_within_band(frame, edge) } else { curve_across_bands(frame, edge) };
        curves.push(frame.metrics.to_bezier(curve));
    }
    let width = frame.layout.font * DASHED_WIDTH_EMS;
    scene.shapes.push(Shape::Curves { curves, paint: Paint::Edge, width, alpha: 0.75, dashed: true });
}

/// The visible bands, and the one on either side, whose words may have their parents on the screen.
fn bands_with_edges_in_view(frame: &Frame) -> Vec<usize> {
    let mut bands = frame.visible_bands.clone();
    if let Some(&first) = frame.visible_bands.first()
        && first > 0
    {
        bands.push(first - 1);
    }
    if let Some(&last) = frame.visible_bands.last() {
        bands.push(last + 1);
    }
    bands.retain(|&band| band < frame.picture.band_count() && !frame.is_folded(band));
    bands
}

/// The slots whose edges are drawn. Their number depends on the pixels across the band.
fn sampled_slots(frame: &Frame, band: usize) -> impl Iterator<Item = usize> {
    let shown_slots = frame.shown_members(band).len();
    let columns = frame.layout.bands[band].columns;
    let rows = frame.visible_cells(band).rows;
    let on_screen = (rows.start * columns).min(shown_slots)..(rows.end * columns).min(shown_slots);
    let stride = sample_stride(frame, band);
    // A word off the screen may have its parent on it. These are sampled as if the view were not zoomed in.
    let off_screen_stride = stride * frame.camera.zoom.ceil() as usize;
    let before = multiples_of(off_screen_stride, 0..on_screen.start);
    let after = multiples_of(off_screen_stride, on_screen.end..shown_slots);
    before.chain(after).chain(multiples_of(stride, on_screen))
}

fn sample_stride(frame: &Frame, band: usize) -> usize {
    if frame.picture.members(band).len() <= MOST_UNSAMPLED {
        return 1;
    }
    // Zooming out makes edges steeper and so closer together.
    let spacing = EDGE_SPACING * frame.metrics.scale / frame.camera.zoom.min(1.0).sqrt();
    let slots_per_pixel = frame.layout.bands[band].columns as f64 / frame.cell_size(band).cross;
    (slots_per_pixel * spacing).ceil() as usize
}

/// Counting from slot 0 keeps the same edges in the sample as the band fills or the view pans.
fn multiples_of(stride: usize, slots: Range<usize>) -> impl Iterator<Item = usize> {
    (slots.start.next_multiple_of(stride)..slots.end).step_by(stride)
}

/// The edge from an entry's parent and, where two sides meet, the edge onward to the word.
fn tree_edges_of(frame: &Frame, id: EntryId) -> Vec<Edge> {
    let parent = frame.replay.trace.entry(id).parent;
    if parent == id || frame.replay.is_replaced(id, frame.moment.position) {
        return Vec::new();
    }
    let mut edges = vec![Edge { from: parent, to: id }];
    edges.extend(frame.onward_edge(id));
    edges
}

/// The more edges a band has, the fainter each is, so that together they read as shading.
fn tree_stroke(frame: &Frame, band: usize) -> Stroke {
    if frame.picture.is_small() {
        Stroke { width: frame.layout.font * SOLID_WIDTH_EMS, alpha: 1.0 }
    } else if frame.picture.members(band).len() <= FEW_WORDS {
        Stroke { width: 1.0, alpha: 0.6 }
    } else if frame.metrics.vertical {
        Stroke { width: 0.8, alpha: 0.2 }
    } else {
        Stroke { width: 0.8, alpha: 0.3 }
    }
}

fn curve_across_bands(frame: &Frame, edge: Edge) -> Curve {
    Curve::between(anchor(frame, edge.from, edge.to), anchor(frame, edge.to, edge.from))
}

/// An edge that passes other words bows around them.
fn curve_within_band(frame: &Frame, edge: Edge) -> Curve {
    let slots_apart = frame.picture.slot_of(edge.to) - frame.picture.slot_of(edge.from);
    let bow_in_labels = if slots_apart > 1 { LEAST_BOW + BOW_PER_SLOT * slots_apart as f64 } else { 0.0 };
    Curve::beside(frame.place(edge.from), frame.place(edge.to), frame.label_size().main * bow_in_labels)
}

/// Where an edge to `other` leaves an entry.
fn anchor(frame: &Frame, id: EntryId, other: EntryId) -> Flow {
    let band = frame.picture.band_of(id);
    let grid = &frame.layout.bands[band];
    let place = frame.place(id);
    // The two edges through an empty slot must join up.
    if frame.is_folded(band) || !frame.is_drawn(id) {
        return place;
    }
    let leads_onward = frame.picture.band_of(other) > band;
    if let Detail::Labels { font } = frame.detail(band)
        && (grid.columns == 1 || frame.picture.members(band).len() <= FEW_WORDS)
    {
        let half_label = frame.metrics.label_size(font).main / 2.0;
        let side_of_label = if leads_onward { place.main + half_label } else { place.main - half_label };
        return flow(side_of_label, place.cross);
    }
    if grid.columns == 1 {
        return place;
    }
    let grid_size = grid.columns as f64 * grid.cell.main;
    let side_of_grid = if leads_onward { grid.origin.main + grid_size } else { grid.origin.main };
    // Spreading a row's edges over its height keeps them in order, so they do not cross.
    let rows_along = (frame.picture.slot_of(id) as f64 + 0.5) / grid.columns as f64;
    frame.to_screen(flow(side_of_grid, grid.origin.cross + rows_along * grid.cell.cross))
}
