//! The colour of each cell. The farther a cell is, the deeper its shade, in ripples that show the wave's shape.

use super::{NUMBERED_FROM, Wave};
use crate::{
    plane::mix,
    scene::{Paint, Raster, Shape},
    search::{Entry, Side},
};

// Places in the palette. The shades of the two sides follow them.
const OPEN: u8 = 0;
const WALL: u8 = 1;
const WAITING: u8 = 2;
const ON_PATH: u8 = 3;
const TAKEN: u8 = 4;
const PICKED: u8 = 5;
const FIRST_SHADE: u8 = 6;

const SHADES: u8 = 24;
const NEAREST_ALPHA: f64 = 0.16;
const FARTHEST_ALPHA: f64 = 0.5;
/// Every other shade is deeper by this much.
const RIPPLE: f64 = 0.1;
/// A number must be read on it.
const WAITING_ALPHA_UNDER_NUMBER: f64 = 0.55;

pub fn raster(wave: &Wave) -> Shape {
    let (replay, maze) = (wave.replay, wave.frame.maze);
    let mut cells: Vec<u8> = maze.walls().iter().map(|&is_wall| if is_wall { WALL } else { OPEN }).collect();
    let depths = replay.trace.entries.iter().map(|entry| entry.depth + 1).max().unwrap_or(1);
    let depths_per_shade = depths.div_ceil(SHADES.into());
    for id in wave.reached() {
        let Entry { node, depth, side, .. } = replay.trace.entry(id);
        let shade = FIRST_SHADE + if side == Side::End { SHADES } else { 0 } + (depth / depths_per_shade) as u8;
        cells[node.index()] = if replay.is_waiting(id, wave.position) { WAITING } else { shade };
    }
    let picked = wave.highlights.picked.iter().filter_map(|name| replay.network()?.find(name));
    picked.for_each(|node| cells[node.index()] = PICKED);
    wave.path.iter().for_each(|&id| cells[replay.node_of(id).index()] = ON_PATH);
    if let Some(taken) = wave.taken() {
        cells[replay.node_of(taken).index()] = TAKEN;
    }

    let waiting_alpha = if wave.frame.side >= NUMBERED_FROM { WAITING_ALPHA_UNDER_NUMBER } else { 1.0 };
    let mut palette = vec![
        (Paint::Surface, 1.0),
        (Paint::Wall, 1.0),
        (Paint::Frontier, waiting_alpha),
        (Paint::Ladder, 1.0),
        (Paint::Focus, 1.0),
        (Paint::Route, WAITING_ALPHA_UNDER_NUMBER),
    ];
    let last_shade = f64::from(depths.div_ceil(depths_per_shade));
    for (paint, strength) in [(Paint::Seen, 1.0), (Paint::Route, 0.7)] {
        let alpha = |shade: u8| {
            mix(NEAREST_ALPHA, FARTHEST_ALPHA, f64::from(shade) / last_shade) + RIPPLE * f64::from(shade % 2)
        };
        palette.extend((0..SHADES).map(|shade| (paint, (alpha(shade) * strength).min(1.0))));
    }
    Shape::Raster(Raster { rect: wave.frame.rect(), columns: maze.columns(), cells, palette })
}
