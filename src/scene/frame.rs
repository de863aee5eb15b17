//! The questions that every layer of a frame asks: what is visible, where, and in how much detail.

use std::ops::Range;

use super::{
    Camera, Highlights, Layout, Moment, Picture,
    curve::Curve,
    geometry::{Flow, Interval, flow},
    layout::{LABEL_GAP, Metrics, SMALLEST_FONT},
};
use crate::search::{Edge, EntryId, EntryRange, Replay};

/// Below this pitch a dot's radius would be under a pixel.
const FINEST_DOTS: f64 = 2.6;
/// Zooming in is for making room, so type grows by no more than this.
const MOST_FONT_ZOOM: f64 = 1.3;
/// A cell that was sized for the smallest font must not lose its label to rounding.
const FONT_ROUNDING: f64 = 0.01;

/// How the words of a band are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Labels { font: f64 },
    Dots,
    Block,
}

/// The part of a band's grid that is on the screen.
pub struct VisibleCells {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// All that one frame is drawn from. The places that it gives are on the screen.
pub struct Frame<'a> {
    pub picture: &'a Picture,
    pub replay: &'a Replay,
    pub layout: &'a Layout,
    pub metrics: &'a Metrics,
    pub highlights: &'a Highlights,
    pub camera: Camera,
    pub moment: Moment,
    /// The entries that have arrived by now.
    pub shown: EntryRange,
    /// Those of them that are no longer in flight.
    pub landed: EntryRange,
    pub is_last_position: bool,
    /// The bands on the screen that are not folded away.
    pub visible_bands: Vec<usize>,
    /// The size of labels that stand over dots.
    pub font: f64,
}

impl<'a> Frame<'a> {
    pub fn new(
        picture: &'a Picture,
        layout: &'a Layout,
        camera: Camera,
        moment: Moment,
        highlights: &'a Highlights,
    ) -> Self {
        let replay = &*picture.replay;
        let first = camera.band_at(layout, 0.0);
        let end = camera.band_at(layout, layout.metrics.room.main) + 1;
        let before_fold = first..end.min(layout.folded.start);
        let after_fold = first.max(layout.folded.end)..end;
        Self {
            picture,
            replay,
            layout,
            metrics: &layout.metrics,
            highlights,
            camera,
            moment,
            shown: replay.trace.shown(moment.position),
            landed: replay.trace.shown(moment.landed_position()),
            is_last_position: moment.position == replay.last_position() && !highlights.hides_ending,
            visible_bands: before_fold.chain(after_fold).collect(),
            font: layout.font * camera.zoom.sqrt().clamp(1.0, MOST_FONT_ZOOM),
        }
    }

    pub fn to_screen(&self, in_layout: Flow) -> Flow {
        self.camera.to_screen(self.layout, in_layout)
    }

    /// Where some bands lie along the main axis.
    pub fn span(&self, bands: Range<usize>) -> Interval {
        let start_of = |band| self.to_screen(flow(self.layout.start_of(band), 0.0)).main;
        Interval { start: start_of(bands.start), end: start_of(bands.end) }
    }

    pub fn band_span(&self, band: usize) -> Interval {
        self.span(band..band + 1)
    }

    /// The part of the main axis that no level has taken yet. It gives way as a new level grows.
    pub fn unreached_span(&self) -> Option<Interval> {
        let before = self.span(self.picture.empty_bands(self.landed));
        let after = self.span(self.picture.empty_bands(self.shown));
        let span = before.towards(after, self.moment.growth).cut_to(self.metrics.room.main);
        (after.length() > 0.0 && span.length() > 0.0).then_some(span)
    }

    pub fn unreached_count(&self) -> usize {
        self.replay.list_size - self.replay.reached(self.moment.position)
    }

    pub fn shown_members(&self, band: usize) -> &'a [EntryId] {
        self.picture.shown_members(band, self.shown)
    }

    pub fn is_folded(&self, band: usize) -> bool {
        self.layout.folded.contains(&band)
    }

    pub fn cell_size(&self, band: usize) -> Flow {
        let cell = self.layout.bands[band].cell;
        let stretch = self.camera.stretch();
        flow(cell.main * stretch.main, cell.cross * stretch.cross)
    }

    /// The size of a label that stands over dots.
    pub fn label_size(&self) -> Flow {
        self.metrics.label_size(self.font)
    }

    pub fn detail(&self, band: usize) -> Detail {
        if self.is_folded(band) {
            return Detail::Block;
        }
        let cell = self.cell_size(band);
        let label = self.label_size();
        let fitting_share = ((cell.main - LABEL_GAP) / label.main).min((cell.cross - LABEL_GAP) / label.cross);
        let font = self.font * fitting_share.min(1.0);
        if font > SMALLEST_FONT - FONT_ROUNDING {
            return Detail::Labels { font };
        }
        let is_one_column = self.layout.bands[band].columns == 1;
        let dots_fit = cell.cross >= FINEST_DOTS && (cell.main >= FINEST_DOTS || is_one_column);
        if dots_fit { Detail::Dots } else { Detail::Block }
    }

    pub fn visible_cells(&self, band: usize) -> VisibleCells {
        let Metrics { room, header, .. } = *self.metrics;
        let grid = &self.layout.bands[band];
        let first = self.camera.to_layout(self.layout, flow(0.0, header));
        let last = self.camera.to_layout(self.layout, flow(room.main, header + room.cross));
        let along_cross = Interval { start: first.cross - grid.origin.cross, end: last.cross - grid.origin.cross };
        let along_main = Interval { start: first.main - grid.origin.main, end: last.main - grid.origin.main };
        let row_count = self.shown_members(band).len().div_ceil(grid.columns);
        VisibleCells {
            rows: cells_under(along_cross, grid.cell.cross, row_count),
            columns: cells_under(along_main, grid.cell.main, grid.columns),
        }
    }

    pub fn is_drawn(&self, id: EntryId) -> bool {
        self.picture.is_drawn(id, self.moment.position)
    }

    pub fn is_frontier(&self, id: EntryId) -> bool {
        self.replay.is_waiting(id, self.moment.position)
    }

    /// Where an entry lands.
    pub fn place(&self, id: EntryId) -> Flow {
        self.to_screen(self.layout.place(self.picture, id))
    }

    /// How far an entry is on its way, from 0 to 1.
    pub fn growth(&self, id: EntryId) -> f64 {
        if self.landed.contains(id) { 1.0 } else { self.moment.growth }
    }

    /// The entry that a word in flight has left, if A* is moving it from one band to another.
    pub fn moving_from(&self, id: EntryId) -> Option<EntryId> {
        self.replay.replaced_entry(id).filter(|&old| self.landed.contains(old))
    }

    /// Where an entry is on its way to `destination`, from its parent or from its old place.
    pub fn in_flight(&self, id: EntryId, destination: Flow) -> Flow {
        if self.landed.contains(id) {
            return destination;
        }
        let source = self.moving_from(id).unwrap_or(self.replay.trace.entry(id).parent);
        Curve::between(self.place(source), destination).at(self.moment.growth)
    }

    /// Where two sides meet, the edge from the slot that is left empty to the word on the other side.
    pub fn onward_edge(&self, id: EntryId) -> Option<Edge> {
        self.replay.met_entry(id).map(|met| Edge { from: id, to: met })
    }

    /// How much of an edge has grown, from 0 to 1. The two edges through an empty slot grow one after the other.
    pub fn edge_growth(&self, edge: Edge) -> f64 {
        if self.replay.met_entry(edge.to).is_some() {
            (self.growth(edge.to) * 2.0).min(1.0)
        } else if self.replay.met_entry(edge.from).is_some() {
            (self.growth(edge.from) * 2.0 - 1.0).max(0.0)
        } else {
            self.growth(edge.to)
        }
    }
}

/// Which of `count` cells in a line, the first of them at 0, lie under `stretch`.
fn cells_under(stretch: Interval, cell_size: f64, count: usize) -> Range<usize> {
    let first = (stretch.start / cell_size) as usize;
    let end = (stretch.end / cell_size).ceil() as usize;
    first.min(count)..end.min(count)
}
