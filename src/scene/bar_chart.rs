//! How many things have each value from 0 up, as bars.

use super::{Align, Chart, Paint, Shape};
use crate::{
    plane::{Point, Rect, point},
    wording::grouped,
};

const SIZE: Point = point(400.0, 190.0);
const MARGIN: f64 = 20.0;
const FONT: f64 = 12.0;
/// Where there are more values than this, each bar stands for several.
const MOST_BARS: usize = 50;
const MOST_LABELS: usize = 12;
const WIDEST_BAR: f64 = 48.0;
/// A bar for one thing among thousands must still be seen.
const LOWEST_BAR: f64 = 1.0;

pub fn values_per_bar(counts: &[usize]) -> usize {
    counts.len().div_ceil(MOST_BARS).max(1)
}

/// The tallest bar carries its count, which gives the scale.
pub fn bar_chart(counts: &[usize]) -> Chart {
    let per_bar = values_per_bar(counts);
    let bars: Vec<usize> = counts.chunks(per_bar).map(|counts| counts.iter().sum()).collect();
    let tallest = bars.iter().copied().max().unwrap_or(0);
    let tallest_place = bars.iter().position(|&count| count == tallest);
    let pitch = ((SIZE.x - 2.0 * MARGIN) / bars.len() as f64).min(WIDEST_BAR);
    let (foot, room) = (SIZE.y - MARGIN, SIZE.y - 2.0 * MARGIN);
    let text = |at, text: String, bold| Shape::Text {
        at,
        text,
        font: FONT,
        bold,
        paint: Paint::Muted,
        align: Align::Centre,
        width: SIZE.x,
    };
    let axis = Rect { corner: point(MARGIN, foot), size: point(pitch * bars.len() as f64, 1.0) };
    let mut shapes = vec![Shape::Fill { rect: axis, paint: Paint::Faint, alpha: 1.0 }];
    for (place, &count) in bars.iter().enumerate() {
        let middle = MARGIN + (place as f64 + 0.5) * pitch;
        if count > 0 {
            let height = (room * count as f64 / tallest as f64).max(LOWEST_BAR);
            let rect = Rect::around(point(middle, foot - height / 2.0), point(0.84 * pitch, height));
            shapes.push(Shape::Fill { rect, paint: Paint::Seen, alpha: 1.0 });
        }
        if place % bars.len().div_ceil(MOST_LABELS) == 0 {
            shapes.push(text(point(middle, foot + MARGIN / 2.0), grouped(place * per_bar), false));
        }
        if tallest_place == Some(place) {
            shapes.push(text(point(middle, MARGIN / 2.0), grouped(count), true));
        }
    }
    Chart { shapes, size: SIZE }
}
