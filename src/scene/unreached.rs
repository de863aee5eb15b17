//! The words that the search has not reached: a haze or, on a tiny list, their names, with the end word among them.

use std::ops::Range;

use super::{
    LabelStyle, Paint, Scene, Shape,
    geometry::{flow, mix},
    view::{Detail, View},
};
use crate::search::Search;

/// Screen area, in square pixels, that each dot for a word not reached gets at the least.
const HAZE_AREA: f64 = 330.0;

/// The part of the screen that no level has taken yet. It gives way as a new level grows.
pub fn span(view: &View) -> Option<Range<f64>> {
    let (before, after) =
        (view.span(view.picture.empty_bands(view.landed)), view.span(view.picture.empty_bands(view.shown)));
    let growth = view.moment.growth;
    let span =
        mix(before.start, after.start, growth).max(0.0)..mix(before.end, after.end, growth).min(view.layout.room.main);
    (after.end > after.start && span.end > span.start).then_some(span)
}

pub fn draw(view: &View, scene: &mut Scene) {
    if !named(view, scene) {
        waiting_end_word(view, scene);
    }
}

/// Whether there was room to name them all.
fn named(view: &View, scene: &mut Scene) -> bool {
    let (layout, places) = (view.layout, view.replay.unreached(view.moment.position));
    let Some(span) = span(view).filter(|_| !places.is_empty()) else { return false };
    let settled = view.span(view.picture.empty_bands(view.shown));
    let room = flow(settled.end.min(layout.room.main) - settled.start.max(0.0), layout.room.cross - 12.0);
    let font = if places.len() > 1 { (view.font * 0.8).max(11.0) } else { view.font };
    let cell = layout.label(font).times(1.12);
    let columns = places.len().div_ceil(((room.cross / cell.cross) as usize).clamp(1, 6));
    let rows = places.len().div_ceil(columns);
    if columns as f64 * cell.main > room.main {
        return false;
    }
    let pitch =
        flow((room.main / columns as f64).min(cell.main * 1.5), (room.cross / rows as f64).min(cell.cross * 1.6));
    for (index, &place) in places.iter().enumerate() {
        let from_middle = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
        let centre = flow(
            span.start.midpoint(span.end) + from_middle(index / rows, columns) * pitch.main,
            layout.header + layout.room.cross / 2.0 + from_middle(index % rows, rows) * pitch.cross,
        );
        let style = if view.replay.is_end(place) { LabelStyle::Waiting } else { LabelStyle::Unreached };
        scene.shapes.push(view.label_shape(place, centre, font, style, None, 1.0));
    }
    true
}

pub fn haze(view: &View, scene: &mut Scene) {
    let layout = view.layout;
    let Some(span) = span(view).filter(|_| view.replay.unreached(view.moment.position).is_empty()) else { return };
    // An even scatter that is fixed to the screen, so the haze thins and recedes rather than moves.
    let scatter =
        (1..(layout.room.main * layout.room.cross / (HAZE_AREA * layout.scale * layout.scale)) as u32).map(|index| {
            let spread = |step: f64| (0.5 + f64::from(index) * step).fract();
            let jitter = f64::from(index.wrapping_mul(index).wrapping_mul(2_654_435_761) >> 22) / 1024.0 - 0.5;
            flow(
                spread(0.754_877_666) * layout.room.main + 9.0 * jitter,
                layout.header
                    + 14.0
                    + spread(0.569_840_291) * (layout.room.cross - 28.0)
                    + 9.0 * (jitter * 37.0).fract(),
            )
        });
    let waiting = view.replay.list_size - view.replay.reached(view.moment.position);
    let inside = scatter.filter(|at| at.main > span.start + 12.0 && at.main < span.end - 12.0);
    let runs = inside.take(waiting).map(|at| (layout.to_point(at), 1));
    let pitch = layout.to_point(flow(8.0, 0.0));
    scene.shapes.push(Shape::Dots {
        runs: runs.collect(),
        pitch,
        radius: 1.8 * layout.scale,
        paint: Paint::Edge,
        alpha: 0.3,
    });
}

fn waiting_end_word(view: &View, scene: &mut Scene) {
    let (replay, layout) = (view.replay, view.layout);
    let Some(end) = replay.end_place().filter(|_| replay.search != Search::Bidirectional || replay.refused) else {
        return;
    };
    let arrival = replay.trace.ladder.last().copied();
    if arrival.is_some_and(|id| id < view.shown) || (replay.is_end(0) && !replay.refused) {
        return;
    }
    let (centre, font) = match (span(view), arrival) {
        (Some(span), _) if span.end - span.start >= layout.label(view.font).main => {
            (flow(span.start.midpoint(span.end), layout.header + layout.room.cross / 2.0), view.font)
        }
        // Its own level is filling up, so it waits in the place that it will take.
        (None, Some(id)) => match view.detail(view.picture.band_of(id)) {
            Detail::Labels { font } => (view.place(id), font),
            _ => (view.place(id), view.font),
        },
        _ => return,
    };
    let shape = view.label_shape(end, centre, font, LabelStyle::Waiting, None, 1.0);
    let Shape::Label { rect, .. } = &shape else { return };
    let clear = |(other, _): &(super::Rect, _)| {
        let (ours, theirs) = (rect.centre(), other.centre());
        2.0 * (ours.x - theirs.x).abs() >= rect.size.x + other.size.x
            || 2.0 * (ours.y - theirs.y).abs() >= rect.size.y + other.size.y
    };
    if scene.labels.iter().all(clear) {
        scene.shapes.push(shape);
    }
}
