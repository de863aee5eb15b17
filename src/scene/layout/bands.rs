//! Shares out the main axis among the bands, and then lays a grid of labels or of dots in each.

use std::ops::Range;

use super::metrics::{LABEL_GAP, Metrics};
use crate::scene::{
    Picture,
    geometry::{Flow, flow},
};

/// The distance between dots where there is room.
const DOT_PITCH: f64 = 9.0;
/// Small bands keep dots of this pitch even when a huge band must pack tighter.
const CLEAR_PITCH: f64 = 4.5;
/// Rows and columns come in whole numbers, so a grid needs a little more than the area of its cells.
const PACKING: f64 = 0.95;
/// A band that needs more columns of labels than this asks for dots instead.
const MOST_LABEL_COLUMNS: usize = 2;
const MOST_LABEL_COLUMNS_ON_PHONE: usize = 3;
/// A grid of dots asks for room in proportion to its words up to this size, and more slowly beyond.
const WIDE_GRID: f64 = 100.0;
/// The share of their wishes that bands get in a search that is too long for the viewport anyway.
const GRANTED_WHEN_TOO_LONG: f64 = 0.5;
/// The most room between two labels in a column, in ems.
const LABEL_SPACING_EMS: f64 = 1.1;
const LABEL_SPACING_EMS_IN_SMALL_SEARCH: f64 = 3.8;
/// The shortest grid of dots, as a share of the tallest.
const SHORTEST_GRID: f64 = 0.3;
/// A band that was sized for its labels must not lose them to rounding.
const ROUNDING: f64 = 0.01;

/// A band's words fill a grid row by row, so queue order runs along the cross axis.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub start: f64,
    pub size: f64,
    /// Words side by side along the main axis.
    pub columns: usize,
    pub cell: Flow,
    /// The corner of the grid.
    pub origin: Flow,
}

impl Band {
    pub fn centre_of_slot(&self, slot: usize) -> Flow {
        let column = (slot % self.columns) as f64;
        let row = (slot / self.columns) as f64;
        flow(self.origin.main + (column + 0.5) * self.cell.main, self.origin.cross + (row + 0.5) * self.cell.cross)
    }

    /// The slot of the cell at `at`. It can lie past the last word.
    pub fn slot_at(&self, at: Flow) -> usize {
        let column = ((at.main - self.origin.main) / self.cell.main) as usize;
        let row = ((at.cross - self.origin.cross) / self.cell.cross) as usize;
        row.saturating_mul(self.columns).saturating_add(column.min(self.columns - 1))
    }
}

/// A band's share of the main axis.
#[derive(Clone, Copy)]
struct BandRoom {
    size: f64,
    /// The part that a grid of dots may fill.
    for_dots: f64,
}

struct Grid {
    columns: usize,
    cell: Flow,
}

pub struct BandPlanner<'a> {
    pub metrics: &'a Metrics,
    pub picture: &'a Picture,
    pub font: f64,
    /// The number of slots in the fullest band.
    pub fullest: usize,
    pub folded: Range<usize>,
}

impl BandPlanner<'_> {
    pub fn place_bands(&self) -> Vec<Band> {
        let rooms = self.share_out_room();
        let shared_pitch = self.shared_dot_pitch(&rooms);
        let mut bands = Vec::with_capacity(rooms.len());
        let mut start = 0.0;
        for (band, &room) in rooms.iter().enumerate() {
            let count = self.slot_count(band).max(1);
            let grid = self.label_grid(count, room).unwrap_or_else(|| self.dot_grid(count, room, shared_pitch));
            let rows = count.div_ceil(grid.columns);
            let centred = flow(
                start + (room.size - grid.columns as f64 * grid.cell.main) / 2.0,
                (self.metrics.room.cross - rows as f64 * grid.cell.cross) / 2.0,
            );
            bands.push(Band { start, size: room.size, columns: grid.columns, cell: grid.cell, origin: centred });
            start += room.size;
        }
        bands
    }

    /// Every band has room for one label. Spare room goes first to the bands that can use it, then to all alike.
    fn share_out_room(&self) -> Vec<BandRoom> {
        let least = self.metrics.least_band(self.font);
        let bands = 0..self.picture.band_count();
        let placed = bands.clone().filter(|&band| self.takes_room(band));
        let placed_count = placed.clone().count() as f64;
        let wished: f64 = placed.map(|band| self.extra_wished(band)).sum();
        let spare = self.metrics.room.main - placed_count * least;
        let granted = if spare < 0.0 { GRANTED_WHEN_TOO_LONG } else { (spare / wished.max(1.0)).min(1.0) };
        let bonus = ((spare - granted * wished) / placed_count).max(0.0);

        let room_of = |band| {
            let size = if self.takes_room(band) { least + granted * self.extra_wished(band) + bonus } else { 0.0 };
            // Half of the bonus widens the gutter, for the edges.
            let for_dots = size - self.metrics.gutter(self.font) - bonus / 2.0;
            BandRoom { size, for_dots: for_dots.max(1.0) }
        };
        bands.map(room_of).collect()
    }

    /// The first folded band stands for them all.
    fn takes_room(&self, band: usize) -> bool {
        !self.folded.contains(&band) || band == self.folded.start
    }

    /// The room that a band could use beyond that of one label.
    fn extra_wished(&self, band: usize) -> f64 {
        let metrics = self.metrics;
        let least = metrics.least_band(self.font);
        if self.folded.contains(&band) {
            return least;
        }
        let columns = metrics.label_columns(self.slot_count(band), self.font);
        let most_columns = if metrics.vertical { MOST_LABEL_COLUMNS_ON_PHONE } else { MOST_LABEL_COLUMNS };
        if columns <= most_columns {
            return columns.saturating_sub(1) as f64 * self.label_pitch();
        }
        let pitch = DOT_PITCH * metrics.scale;
        let mut grid = self.slot_count(band) as f64 * pitch * pitch / metrics.usable_cross();
        if grid > WIDE_GRID {
            // The root keeps one huge level from starving the others.
            grid = (WIDE_GRID * grid).sqrt();
        }
        (grid + metrics.gutter(self.font) - least).max(0.0)
    }

    /// Bands share one pitch where they can, so that their areas compare as their numbers of words do.
    fn shared_dot_pitch(&self, rooms: &[BandRoom]) -> f64 {
        let mut pitch = DOT_PITCH * self.metrics.scale;
        for (band, &room) in rooms.iter().enumerate() {
            if !self.folded.contains(&band) {
                pitch = pitch.min(self.widest_pitch(self.slot_count(band), room));
            }
        }
        pitch.max(CLEAR_PITCH)
    }

    fn widest_pitch(&self, count: usize, room: BandRoom) -> f64 {
        let area = room.for_dots * self.metrics.usable_cross();
        (area / count as f64).sqrt() * PACKING
    }

    /// `None` if the labels do not fit.
    fn label_grid(&self, count: usize, room: BandRoom) -> Option<Grid> {
        let metrics = self.metrics;
        let columns = metrics.label_columns(count, self.font);
        let needed = columns as f64 * self.label_pitch() - LABEL_GAP;
        if needed > room.size - metrics.gutter(self.font) + ROUNDING {
            return None;
        }
        let spacing_ems = if self.picture.is_small() { LABEL_SPACING_EMS_IN_SMALL_SEARCH } else { LABEL_SPACING_EMS };
        let tallest_row = metrics.label_size(self.font).cross + self.font * spacing_ems;
        let row = metrics.usable_cross() / count.div_ceil(columns) as f64;
        Some(Grid { columns, cell: flow(self.label_pitch(), row.min(tallest_row)) })
    }

    fn dot_grid(&self, count: usize, room: BandRoom, shared_pitch: f64) -> Grid {
        let usable_cross = self.metrics.usable_cross();
        let pitch = shared_pitch.min(self.widest_pitch(count, room));
        // Smaller levels are shorter as well as thinner, so the outline shows the search swell and fade.
        let share_of_fullest = count as f64 / self.fullest as f64;
        let height = usable_cross * share_of_fullest.sqrt().sqrt().max(SHORTEST_GRID);
        let wanted_columns = count as f64 * pitch / height;
        let columns = wanted_columns.min(room.for_dots / pitch).ceil().max(1.0) as usize;
        let fitted_pitch = pitch.min(usable_cross / count.div_ceil(columns) as f64);
        Grid { columns, cell: flow(fitted_pitch, fitted_pitch) }
    }

    fn label_pitch(&self) -> f64 {
        self.metrics.label_size(self.font).main + LABEL_GAP
    }

    fn slot_count(&self, band: usize) -> usize {
        self.picture.members(band).len()
    }
}
