//! Chooses the largest type in which the whole search fits.

use super::metrics::Metrics;
use crate::scene::Picture;

// Font sizes, before they are scaled up for a large screen.
pub const SMALLEST_FONT: f64 = 10.0;
const USUAL_FONT: f64 = 13.5;
const LARGEST_FONT: f64 = 24.0;
const FONT_STEP: f64 = 0.5;
/// For a search that does not fit in any size. The view follows it instead.
const FOLLOWING_FONT: f64 = 12.0;

/// A large screen gives up this much of its scale before it gives up showing the whole search.
const REDUCED_SCALES: [f64; 3] = [0.9, 0.8, 0.7];
/// Type above the usual size must fit this many times over, to leave the edges room.
const ROOM_FOR_LARGE_TYPE: f64 = 1.5;
const ROOM_FOR_LARGE_TYPE_IN_SMALL_SEARCH: f64 = 1.15;

/// `fullest` is the number of slots in the fullest band.
pub fn choose_font(metrics: &Metrics, picture: &Picture, fullest: usize) -> f64 {
    let suits = |font: f64| {
        let needed = picture.band_count() as f64 * metrics.least_band(font);
        if font <= USUAL_FONT * metrics.scale {
            return needed <= metrics.room.main;
        }
        let times = if picture.is_small() { ROOM_FOR_LARGE_TYPE_IN_SMALL_SEARCH } else { ROOM_FOR_LARGE_TYPE };
        needed * times <= metrics.room.main && metrics.label_columns(fullest, font) == 1
    };
    let largest = fonts_from_largest(metrics.scale).into_iter().find(|&font| suits(font));
    largest.unwrap_or(FOLLOWING_FONT * metrics.scale)
}

fn fonts_from_largest(scale: f64) -> Vec<f64> {
    let mut fonts = Vec::new();
    let mut font = LARGEST_FONT;
    while font >= SMALLEST_FONT {
        fonts.push(font * scale);
        font -= FONT_STEP;
    }
    for share in REDUCED_SCALES {
        fonts.push((share * scale).max(1.0) * SMALLEST_FONT);
    }
    fonts
}
