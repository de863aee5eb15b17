//! Sets the components of a graph side by side, in columns across a wide sheet or in rows down a tall one.

use std::f64::consts::PI;

use super::{Outline, stress::Cluster};
use crate::plane::{Point, Rect, point};

/// The room between two components, in edges. Labels are wider than they are tall.
const GAP: Point = point(1.1, 0.75);
/// A component that is this many times too long for the sheet is wound to and fro.
const WIND_FROM: f64 = 2.0;
/// The least room between two runs of a wound component, in edges.
const RUN_GAP: f64 = 1.2;
/// The lengths of column that are tried are this far apart, in edges.
const COLUMN_STEP: f64 = 0.25;

/// A place for each node, in edges.
pub fn pack(clusters: &[Cluster], outline: &Outline, aspect: f64) -> Vec<Point> {
    // A tall sheet is packed as if it lay on its side.
    let turn = |at: Point| if aspect < 1.0 { at.transposed() } else { at };
    let sheet = turn(point(aspect, 1.0));
    let clusters: Vec<Cluster> = clusters.iter().map(|cluster| wound(cluster, sheet.x / sheet.y)).collect();
    let gap = turn(GAP);
    let cells: Vec<Point> = clusters.iter().map(|cluster| cluster.size + gap).collect();

    let shortest = cells.iter().map(|cell| cell.y).fold(0.0, f64::max);
    let longest: f64 = cells.iter().map(|cell| cell.y).sum();
    let heights = (0..).map(|step| shortest + f64::from(step) * COLUMN_STEP);
    let packings = heights.take_while(|&height| height < longest + COLUMN_STEP).map(|most| in_columns(&cells, most));
    let sheets_needed = |packing: &Packing| (packing.size.x / sheet.x).max(packing.size.y / sheet.y);
    let best = packings.min_by(|first, second| sheets_needed(first).total_cmp(&sheets_needed(second)));

    let mut homes = vec![Point::default(); outline.node_count];
    for (cluster, centre) in clusters.iter().zip(best.expect("one height is always tried").centres) {
        for (&node, &place) in cluster.nodes.iter().zip(&cluster.places) {
            homes[node] = turn(centre + place - cluster.size * 0.5);
        }
    }
    homes
}

struct Packing {
    centres: Vec<Point>,
    size: Point,
}

/// Each column is centred on y = 0.
fn in_columns(cells: &[Point], most_height: f64) -> Packing {
    let mut packing = Packing { centres: Vec::new(), size: Point::default() };
    let mut rest = cells;
    while !rest.is_empty() {
        let height_of = |count: usize| rest[..count].iter().map(|cell| cell.y).sum::<f64>();
        let count = (1..=rest.len()).take_while(|&count| height_of(count) <= most_height).last().unwrap_or(1);
        let width = rest[..count].iter().map(|cell| cell.x).fold(0.0, f64::max);
        for (index, cell) in rest[..count].iter().enumerate() {
            let down = height_of(index) + (cell.y - height_of(count)) / 2.0;
            packing.centres.push(point(packing.size.x + width / 2.0, down));
        }
        packing.size = point(packing.size.x + width, packing.size.y.max(height_of(count)));
        rest = &rest[count..];
    }
    packing
}

/// A long thin component, such as one ladder, is bent into runs that are joined by half circles.
fn wound(cluster: &Cluster, aspect: f64) -> Cluster {
    let pitch = cluster.size.y + RUN_GAP;
    let excess = cluster.size.x / pitch / aspect;
    let mut places = cluster.places.clone();
    if excess >= WIND_FROM * WIND_FROM {
        let run_count = excess.sqrt().round();
        let bend = PI * pitch / 2.0;
        let run = ((cluster.size.x - (run_count - 1.0) * bend) / run_count).max(0.0);
        for place in &mut places {
            *place = on_winding_path(place.x, place.y - cluster.size.y / 2.0, run, pitch);
        }
    }
    let bounds = Rect::bounding(&places);
    let places = places.into_iter().map(|place| place - bounds.corner).collect();
    Cluster { nodes: cluster.nodes.clone(), places, size: bounds.size }
}

/// The place that is `along` a path of straight runs, `pitch` apart, and `aside` from it.
fn on_winding_path(along: f64, aside: f64, run: f64, pitch: f64) -> Point {
    let radius = pitch / 2.0;
    let lap = run + PI * radius;
    let laps = (along / lap).floor();
    let is_returning = laps % 2.0 == 1.0;
    let inward = if is_returning { -aside } else { aside };
    let in_lap = along - laps * lap;
    let (sine, cosine) = ((in_lap - run).max(0.0) / radius).sin_cos();
    let x = in_lap.min(run) + (radius - inward) * sine;
    point(if is_returning { run - x } else { x }, laps * pitch + radius - (radius - inward) * cosine)
}
