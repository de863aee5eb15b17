//! The background of the bands: every other one is tinted, and the frontier more strongly.

use crate::{
    scene::{Paint, Scene, Shape, frame::Frame, geometry::Interval},
    search::Search,
};

pub fn draw(frame: &Frame, scene: &mut Scene) {
    draw_across(frame, Interval::from_zero(frame.metrics.header + frame.metrics.room.cross), scene);
}

/// Tints the bands over one stretch of the cross axis.
pub fn draw_across(frame: &Frame, cross: Interval, scene: &mut Scene) {
    let frontier = frontier_bands(frame);
    for &band in &frame.visible_bands {
        if frame.shown_members(band).is_empty() {
            continue;
        }
        let rect = frame.metrics.rect_over(frame.band_span(band), cross);
        if frontier.contains(&band) {
            scene.shapes.push(Shape::Fill { rect, paint: Paint::FrontierBand, alpha: 1.0 });
        } else if band.is_multiple_of(2) {
            scene.shapes.push(Shape::Fill { rect, paint: Paint::Stripe, alpha: 1.0 });
        }
    }
}

/// The bands that the search is growing into.
pub fn frontier_bands(frame: &Frame) -> Vec<usize> {
    if frame.is_last_position {
        return Vec::new();
    }
    let empty = frame.picture.empty_bands(frame.shown);
    match frame.replay.search {
        Search::BreadthFirst => vec![empty.start - 1],
        Search::Bidirectional => vec![empty.start - 1, empty.end],
        Search::AStar | Search::DepthFirst => Vec::new(),
    }
}
