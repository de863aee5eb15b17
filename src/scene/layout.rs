//! Gives every word of the whole search its place at once, so that no word moves after it has landed.

use std::ops::Range;

use super::{
    Picture, Point, Rect,
    geometry::{Flow, flow, within},
};
use crate::search::EntryId;

/// Below this width, bands run down the screen.
const PHONE_WIDTH: f64 = 520.0;
/// Font sizes, before they are scaled up for a large screen.
const LARGEST_FONT: f64 = 24.0;
const USUAL_FONT: f64 = 13.5;
pub const SMALLEST_FONT: f64 = 10.0;
const DOT_PITCH: f64 = 9.0;
/// Small bands keep dots of this pitch even when a huge band must pack tighter.
const CLEAR_PITCH: f64 = 4.5;
pub const LABEL_GAP: f64 = 4.0;
/// A search that would have to shrink more than this to fit is folded instead.
const FOLD_BELOW: f64 = 0.12;

/// A band's words fill a grid row by row, so queue order runs along the cross axis.
#[derive(Clone, Copy, Debug, Default)]
pub struct Band {
    pub start: f64,
    pub size: f64,
    /// Words side by side along the main axis.
    pub columns: usize,
    pub cell: Flow,
    /// The corner of the grid.
    pub origin: Flow,
}

#[derive(Debug)]
pub struct Layout {
    pub vertical: bool,
    /// The room for words: the viewport less the strip of headers.
    pub(super) room: Flow,
    pub(super) header: f64,
    /// 1 on a laptop, and more on a screen that is read from afar.
    pub(super) scale: f64,
    pub(super) font: f64,
    word_ems: f64,
    pub(super) bands: Vec<Band>,
    /// Bands that are left out. The first of them stands for all.
    pub(super) folded: Range<usize>,
}

impl Layout {
    /// With `whole`, a search too long to be squeezed into view is folded in the middle.
    pub fn new(picture: &Picture, size: Point, whole: bool) -> Self {
        let vertical = size.x < PHONE_WIDTH && size.x < 1.5 * size.y;
        let scale = within((size.x / 1050.0).min(size.y / 500.0) * 1.8 - 0.8, 1.0, 2.2);
        let header = if vertical { 52.0 } else { 50.0 * scale };
        let mut layout = Self {
            vertical,
            room: if vertical { flow(size.y, size.x - header) } else { flow(size.x, size.y - header) },
            header,
            scale,
            font: USUAL_FONT,
            word_ems: picture.replay.words.length() as f64 * picture.letter_width,
            bands: Vec::new(),
            folded: 0..0,
        };
        layout.room = flow(layout.room.main.max(40.0), layout.room.cross.max(40.0));
        let counts: Vec<usize> = (0..picture.band_count()).map(|band| picture.members(band).len()).collect();
        layout.font = layout.choose_font(&counts, picture.is_small());
        let fitting = layout.room.main / layout.least_band(layout.font);
        if whole && fitting < FOLD_BELOW * counts.len() as f64 && counts.len() > 4 {
            let each_end = ((fitting - 2.0) / 2.0).max(1.0) as usize;
            layout.folded = each_end..counts.len() - each_end;
        }
        layout.place_bands(&counts, picture.is_small());
        layout
    }

    pub(super) fn label(&self, font: f64) -> Flow {
        let widest = 0.9 * if self.vertical { self.room.cross } else { self.room.main };
        self.to_flow(Point { x: (font * (self.word_ems + 0.95)).min(widest), y: font * 1.6 })
    }

    /// The least room that leaves edges visible between two labels.
    fn gutter(&self, font: f64) -> f64 {
        if self.vertical { font } else { font.max(12.0) * 1.9 }
    }

    fn least_band(&self, font: f64) -> f64 {
        // Larger type must leave wider gutters, or a long search would be all labels.
        self.label(font).main
            + self.gutter(font)
            + (font - 11.5 * self.scale).clamp(0.0, 2.0) * if self.vertical { 0.0 } else { 5.0 }
    }

    fn usable_cross(&self) -> f64 {
        self.room.cross - if self.vertical { 12.0 } else { 28.0 }
    }

    fn label_columns(&self, count: usize, font: f64) -> usize {
        count.div_ceil(((self.usable_cross() / (self.label(font).cross + LABEL_GAP)) as usize).max(1))
    }

    fn choose_font(&self, counts: &[usize], small: bool) -> f64 {
        let fullest = counts.iter().copied().max().unwrap_or(1);
        let suits = |font: f64| {
            let needed = counts.len() as f64 * self.least_band(font);
            if font <= USUAL_FONT * self.scale {
                return needed <= self.room.main;
            }
            // Large type must leave the edges room to breathe.
            needed * if small { 1.15 } else { 1.5 } <= self.room.main && self.label_columns(fullest, font) == 1
        };
        let sizes = (2 * SMALLEST_FONT as u32..=2 * LARGEST_FONT as u32).rev().map(|halves| f64::from(halves) / 2.0);
        // A large screen gives up some of its large type before it gives up showing the whole search.
        let last_resorts = [0.9, 0.8, 0.7].map(|share| (share * self.scale).max(1.0) * SMALLEST_FONT);
        sizes.map(|font| font * self.scale).chain(last_resorts).find(|&font| suits(font)).unwrap_or(12.0 * self.scale)
    }

    /// Every band has room for one label. Spare room goes first to the bands that can use it, then to all alike.
    fn place_bands(&mut self, counts: &[usize], small: bool) {
        let (least, gutter) = (self.least_band(self.font), self.gutter(self.font));
        let label_pitch = self.label(self.font).main + LABEL_GAP;
        let most_columns = if self.vertical { 3 } else { 2 };
        let fullest = counts.iter().copied().max().unwrap_or(1);
        let pitch = DOT_PITCH * self.scale;
        let wish = |band: usize| match self.label_columns(counts[band], self.font) {
            _ if self.folded.contains(&band) => least,
            columns if columns <= most_columns => columns.saturating_sub(1) as f64 * label_pitch,
            _ => {
                let block = counts[band] as f64 * pitch * pitch / self.usable_cross();
                // The root keeps one huge level from starving the others.
                let block = if block > 100.0 { (100.0 * block).sqrt() } else { block };
                (block + gutter - least).max(0.0)
            }
        };
        let is_placed = |band: &usize| !self.folded.contains(band) || *band == self.folded.start;
        let placed = (0..counts.len()).filter(is_placed).count() as f64;
        let wished: f64 = (0..counts.len()).filter(is_placed).map(wish).sum();
        let spare = self.room.main - placed * least;
        let granted = if spare < 0.0 { 0.5 } else { (spare / wished.max(1.0)).min(1.0) };
        let bonus = ((spare - granted * wished) / placed).max(0.0);

        let mut start = 0.0;
        let bands = (0..counts.len()).map(|band| {
            let size = if is_placed(&band) { least + granted * wish(band) + bonus } else { 0.0 };
            start += size;
            Band { start: start - size, size, ..Band::default() }
        });
        let mut bands: Vec<Band> = bands.collect();
        let usable_main = |band: &Band| (band.size - gutter - bonus * 0.5).max(1.0);
        let widest_pitch =
            |band: &Band, count: usize| (usable_main(band) * self.usable_cross() / count as f64).sqrt() * 0.95;
        let shared_pitch = (0..counts.len())
            .filter(|band| !self.folded.contains(band))
            .fold(pitch, |pitch, band| pitch.min(widest_pitch(&bands[band], counts[band])))
            .max(CLEAR_PITCH);
        for (band, &count) in bands.iter_mut().zip(counts) {
            let count = count.max(1);
            let columns = self.label_columns(count, self.font);
            if columns as f64 * label_pitch - LABEL_GAP <= band.size - gutter + 0.01 {
                let airy = if small { self.font * 3.8 } else { self.font * 1.1 };
                let cross =
                    (self.usable_cross() / count.div_ceil(columns) as f64).min(self.label(self.font).cross + airy);
                (band.columns, band.cell) = (columns, flow(label_pitch, cross));
            } else {
                let pitch = shared_pitch.min(widest_pitch(band, count));
                // Smaller levels are shorter as well as thinner, so the outline shows the search swell and fade.
                let height = self.usable_cross() * (count as f64 / fullest as f64).sqrt().sqrt().max(0.3);
                let columns = (count as f64 * pitch / height).min(usable_main(band) / pitch).ceil().max(1.0) as usize;
                let pitch = pitch.min(self.usable_cross() / count.div_ceil(columns) as f64);
                (band.columns, band.cell) = (columns, flow(pitch, pitch));
            }
            band.origin = flow(
                band.start + (band.size - band.columns as f64 * band.cell.main) / 2.0,
                (self.room.cross - count.div_ceil(band.columns) as f64 * band.cell.cross) / 2.0,
            );
        }
        self.bands = bands;
    }

    pub fn is_folded(&self) -> bool {
        !self.folded.is_empty()
    }

    pub(super) fn length(&self) -> f64 {
        self.bands.last().map_or(0.0, |band| band.start + band.size)
    }

    /// The band that lies at `main`, or the nearest.
    pub(super) fn band_at(&self, main: f64) -> usize {
        self.bands.partition_point(|band| band.start <= main).saturating_sub(1)
    }

    /// The centre of an entry, before the camera.
    pub(super) fn place(&self, picture: &Picture, id: EntryId) -> Flow {
        let index = picture.band_of(id);
        if self.folded.contains(&index) {
            let fold = self.bands[self.folded.start];
            return flow(fold.start + fold.size / 2.0, self.room.cross / 2.0);
        }
        let (band, slot) = (&self.bands[index], picture.slot_of(id));
        flow(
            band.origin.main + ((slot % band.columns) as f64 + 0.5) * band.cell.main,
            band.origin.cross + ((slot / band.columns) as f64 + 0.5) * band.cell.cross,
        )
    }

    pub(super) fn to_flow(&self, point: Point) -> Flow {
        if self.vertical { flow(point.y, point.x) } else { flow(point.x, point.y) }
    }

    pub(super) fn to_point(&self, at: Flow) -> Point {
        if self.vertical { Point { x: at.cross, y: at.main } } else { Point { x: at.main, y: at.cross } }
    }

    pub(super) fn rect_around(&self, centre: Flow, size: Flow) -> Rect {
        self.rect(flow(centre.main - size.main / 2.0, centre.cross - size.cross / 2.0), size)
    }

    pub(super) fn rect(&self, corner: Flow, size: Flow) -> Rect {
        Rect { corner: self.to_point(corner), size: self.to_point(size) }
    }
}
