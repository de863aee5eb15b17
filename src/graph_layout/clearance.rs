//! How far lines and labels intrude on one another.

use crate::plane::Point;

/// A curve is tested as this many straight pieces.
const CURVE_PIECES: u32 = 12;

/// From 0, where two labels that each need `room` are clear of each other, to 1 where they coincide.
pub fn overlap(first: Point, second: Point, room: Point) -> f64 {
    let apart = ((first.x - second.x).abs() / room.x).max((first.y - second.y).abs() / room.y);
    (1.0 - apart).max(0.0)
}

/// From 0, where a line misses a box that reaches `half` each way from `centre`, to 1 where it meets the centre.
pub fn intrusion([from, to]: [Point; 2], centre: Point, half: Point) -> f64 {
    let along = to - from;
    let to_middle = from.towards(to, 0.5) - centre;
    if to_middle.x.abs() >= half.x + along.x.abs() / 2.0 || to_middle.y.abs() >= half.y + along.y.abs() / 2.0 {
        return 0.0;
    }
    let box_across_line = half.x * along.y.abs() + half.y * along.x.abs();
    (1.0 - along.cross(to_middle).abs() / box_across_line).max(0.0)
}

/// Lines that share an end do not cross.
pub fn crosses(first: [Point; 2], second: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], [left, right]: [Point; 2]| {
        (to - from).cross(left - from) * (to - from).cross(right - from) < 0.0
    };
    parts(first, second) && parts(second, first)
}

/// A quadratic curve, as straight lines.
pub fn pieces(from: Point, control: Point, to: Point) -> impl Iterator<Item = [Point; 2]> {
    let at = move |piece: u32| {
        let fraction = f64::from(piece) / f64::from(CURVE_PIECES);
        from.towards(control, fraction).towards(control.towards(to, fraction), fraction)
    };
    (0..CURVE_PIECES).map(move |piece| [at(piece), at(piece + 1)])
}
