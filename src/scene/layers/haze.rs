//! Faint dots for the words not reached, where they are too many to name.

use crate::scene::{
    DotRun, Paint, Point, Scene, Shape,
    frame::Frame,
    geometry::{Flow, flow},
    layout::Metrics,
};

/// Screen area, in square pixels, that each dot gets at the least.
const AREA_PER_DOT: f64 = 330.0;
const RADIUS: f64 = 1.8;
const MARGIN: Flow = flow(12.0, 14.0);
/// Steps of these shares of a rectangle, wrapping round, cover it evenly. They are the R2 sequence.
const SCATTER_STEP: Flow = flow(0.754_877_666, 0.569_840_291);
/// Each dot strays by up to about this many pixels, or the scatter would look like a lattice.
const JITTER: f64 = 9.0;

pub fn draw(frame: &Frame, scene: &mut Scene) {
    let metrics = frame.metrics;
    let Some(span) = frame.unreached_span() else { return };
    let has_names = !frame.replay.unreached(frame.moment.position).is_empty();
    if has_names {
        return;
    }
    // The scatter covers the whole screen and stays put, so the haze thins and recedes rather than moves.
    let dots_on_screen = metrics.room.main * metrics.room.cross / (AREA_PER_DOT * metrics.scale * metrics.scale);
    let scatter = (1..dots_on_screen as u32).map(|index| scattered_place(metrics, index));
    let inside = scatter.filter(|at| at.main > span.start + MARGIN.main && at.main < span.end - MARGIN.main);
    let runs = inside.take(frame.unreached_count()).map(|at| DotRun { first: metrics.to_point(at), count: 1 });
    scene.shapes.push(Shape::Dots {
        runs: runs.collect(),
        pitch: Point::default(),
        radius: RADIUS * metrics.scale,
        paint: Paint::Edge,
        alpha: 0.3,
    });
}

fn scattered_place(metrics: &Metrics, index: u32) -> Flow {
    let share = |step: f64| (0.5 + f64::from(index) * step).fract();
    let main = share(SCATTER_STEP.main) * metrics.room.main;
    let cross = metrics.header + MARGIN.cross + share(SCATTER_STEP.cross) * (metrics.room.cross - 2.0 * MARGIN.cross);
    let stray = noise(index);
    // The later digits of the same noise serve for the other axis.
    let other_stray = (stray * 37.0).fract();
    flow(main + JITTER * stray, cross + JITTER * other_stray)
}

/// From −0.5 to 0.5, and always the same for one index: the top ten bits of Knuth's multiplicative hash.
fn noise(index: u32) -> f64 {
    let hash = index.wrapping_mul(index).wrapping_mul(2_654_435_761);
    f64::from(hash >> 22) / 1024.0 - 0.5
}
