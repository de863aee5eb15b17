//! Gives every word of the whole search its place at once, so that no word moves after it has landed.

mod bands;
mod font;
mod metrics;

use std::ops::Range;

pub(super) use font::SMALLEST_FONT;
pub(super) use metrics::{LABEL_GAP, Metrics, natural_label_size};

use super::{
    Picture, Point,
    geometry::{Flow, flow},
};
use crate::search::EntryId;
use bands::{Band, BandPlanner};

/// A search that would have to shrink to less than this share of its length is folded instead.
const FOLD_BELOW: f64 = 0.12;
/// The fold is about as wide as this many bands.
const FOLD_SIZE: f64 = 2.0;
/// A fold and one band at each end would take as much room as this many.
const MOST_BANDS_NEVER_FOLDED: usize = 4;

#[derive(Debug)]
pub struct Layout {
    pub(super) metrics: Metrics,
    pub(super) font: f64,
    pub(super) bands: Vec<Band>,
    /// Bands that are left out. The first of them stands for all.
    pub(super) folded: Range<usize>,
}

impl Layout {
    /// With `whole`, a search too long to be squeezed into view is folded in the middle.
    pub fn new(picture: &Picture, size: Point, whole: bool) -> Self {
        let metrics = Metrics::new(picture, size);
        let slot_counts = (0..picture.band_count()).map(|band| picture.members(band).len());
        let fullest = slot_counts.max().unwrap_or(1);
        let font = font::choose_font(&metrics, picture, fullest);
        let folded = if whole { bands_to_fold(&metrics, font, picture.band_count()) } else { 0..0 };
        let planner = BandPlanner { metrics: &metrics, picture, font, fullest, folded: folded.clone() };
        let bands = planner.place_bands();
        Self { metrics, font, bands, folded }
    }

    pub fn is_folded(&self) -> bool {
        !self.folded.is_empty()
    }

    /// Along the main axis.
    pub(super) fn length(&self) -> f64 {
        self.bands.last().map_or(0.0, |band| band.start + band.size)
    }

    /// Where a band begins along the main axis. One past the last begins where that ends.
    pub(super) fn start_of(&self, band: usize) -> f64 {
        self.bands.get(band).map_or(self.length(), |band| band.start)
    }

    /// The band that lies at `main`, or the nearest.
    pub(super) fn band_at(&self, main: f64) -> usize {
        self.bands.partition_point(|band| band.start <= main).saturating_sub(1)
    }

    /// The centre of an entry, before the camera.
    pub(super) fn place(&self, picture: &Picture, id: EntryId) -> Flow {
        let band = picture.band_of(id);
        if self.folded.contains(&band) {
            let fold = self.bands[self.folded.start];
            return flow(fold.start + fold.size / 2.0, self.metrics.room.cross / 2.0);
        }
        self.bands[band].centre_of_slot(picture.slot_of(id))
    }
}

fn bands_to_fold(metrics: &Metrics, font: f64, band_count: usize) -> Range<usize> {
    let fitting = metrics.room.main / metrics.least_band(font);
    if fitting >= FOLD_BELOW * band_count as f64 || band_count <= MOST_BANDS_NEVER_FOLDED {
        return 0..0;
    }
    let kept_at_each_end = ((fitting - FOLD_SIZE) / 2.0).max(1.0) as usize;
    kept_at_each_end..band_count - kept_at_each_end
}
