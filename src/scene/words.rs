//! The words of each band: labels where they fit, dots where they do not, and a block where dots would be too small.

use super::{
    LabelStyle, Paint, Scene, Shape,
    geometry::{flow, mix},
    lights::Lights,
    view::{Detail, View},
};
use crate::search::EntryId;

/// A block is shaded in strips this many pixels across.
const STRIP: f64 = 2.0;

/// Calls `draw` with the visible part of each visible row of a band, taking every `stride`th row.
fn each_row(view: &View, band: usize, stride: usize, draw: &mut dyn FnMut(&[EntryId])) {
    let (members, width) = (view.picture.shown_members(band, view.shown), view.layout.bands[band].columns);
    let (rows, columns) = view.visible_grid(band);
    for row in rows.step_by(stride) {
        let slots = (row * width + columns.start).min(members.len())..(row * width + columns.end).min(members.len());
        if !slots.is_empty() {
            draw(&members[slots]);
        }
    }
}

pub fn labels(view: &View, lights: &Lights, scene: &mut Scene) {
    for &band in &view.bands {
        let Detail::Labels { font } = view.detail(band) else { continue };
        each_row(view, band, 1, &mut |row| {
            for &id in row.iter().filter(|&&id| !lights.has(id)) {
                let style = if view.is_frontier(id) { LabelStyle::Frontier } else { LabelStyle::Seen };
                view.draw_label(scene, id, view.place(id), font, style);
            }
        });
    }
}

pub fn dots(view: &View, scene: &mut Scene) {
    for &band in &view.bands {
        match view.detail(band) {
            Detail::Labels { .. } => {}
            Detail::Dots => dot_grid(view, band, scene),
            Detail::Block => block(view, band, scene),
        }
    }
}

fn paint(is_frontier: bool) -> Paint {
    if is_frontier { Paint::Frontier } else { Paint::Seen }
}

fn dot_grid(view: &View, band: usize, scene: &mut Scene) {
    let cell = view.cell(band);
    let pitch = if view.layout.bands[band].columns == 1 {
        cell.cross.min(cell.main.max(6.0))
    } else {
        cell.main.min(cell.cross)
    };
    let state = |id: EntryId| 2 * usize::from(id >= view.landed) + usize::from(view.is_frontier(id));
    let mut runs_by_state = [const { Vec::new() }; 4];
    each_row(view, band, 1, &mut |row| {
        for run in row.chunk_by(|&first, &second| state(first) == state(second)) {
            let first = view.in_flight(run[0], view.place(run[0]));
            runs_by_state[state(run[0])].push((view.layout.to_point(first), run.len() as u32));
        }
    });
    for (state, runs) in runs_by_state.into_iter().enumerate().filter(|(_, runs)| !runs.is_empty()) {
        let (growth, is_frontier) = (if state >= 2 { view.moment.growth } else { 1.0 }, state % 2 == 1);
        // Frontier dots are larger as well as warmer.
        let radius = (pitch.min(16.0 * view.layout.scale) * if is_frontier { 0.39 } else { 0.31 }).max(1.15);
        scene.shapes.push(Shape::Dots {
            runs,
            pitch: view.layout.to_point(flow(cell.main * mix(0.2, 1.0, growth), 0.0)),
            radius: radius * mix(0.5, 1.0, growth),
            paint: paint(is_frontier),
            alpha: (growth * 2.0).min(1.0) * view.backgrounding(),
        });
    }
}

fn block(view: &View, band: usize, scene: &mut Scene) {
    let cell = view.cell(band);
    let stride = (STRIP / cell.cross).ceil() as usize;
    let mut strips: Vec<(EntryId, usize, f64)> = Vec::new();
    each_row(view, band, stride, &mut |row| match strips.last_mut() {
        Some((first, width, depth))
            if *width == row.len()
                && view.is_frontier(*first) == view.is_frontier(row[0])
                && view.growth(*first) == view.growth(row[0]) =>
        {
            *depth += stride as f64 * cell.cross;
        }
        _ => strips.push((row[0], row.len(), stride as f64 * cell.cross)),
    });
    for (first, width, depth) in strips {
        let (centre, growth) = (view.place(first), view.growth(first));
        let corner = flow(centre.main - cell.main / 2.0, centre.cross - cell.cross / 2.0);
        let rect = view.layout.rect(corner, flow((width as f64 * cell.main).max(2.0) * growth, depth));
        scene.shapes.push(Shape::Fill { rect, paint: paint(view.is_frontier(first)), alpha: 0.7 * growth });
    }
}
