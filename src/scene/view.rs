//! The questions that every layer of a frame asks: what is visible, where, and in how much detail.

use std::ops::Range;

use super::{
    Camera, Highlights, LabelStyle, Layout, Picture, Point, Scene, Shape,
    geometry::{Curve, Flow, flow, mix},
    layout::{LABEL_GAP, SMALLEST_FONT},
};
use crate::search::{EntryId, Replay};

/// Below this pitch a dot's radius would be under a pixel.
const FINEST_DOTS: f64 = 2.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub position: usize,
    /// Entries added since this position are still growing out of their parents.
    pub grown_from: usize,
    /// From 0 to 1.
    pub growth: f64,
    /// How much of the ladder has been traced back from the end word, from 0 to 1.
    pub traced: f64,
}

impl Moment {
    pub fn still(position: usize) -> Self {
        Self { position, grown_from: position, growth: 1.0, traced: 1.0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Labels { font: f64 },
    Dots,
    Block,
}

pub struct View<'a> {
    pub picture: &'a Picture,
    pub replay: &'a Replay,
    pub layout: &'a Layout,
    pub highlights: &'a Highlights,
    pub camera: Camera,
    pub moment: Moment,
    pub shown: u32,
    /// Entries before this one have landed.
    pub landed: u32,
    pub finished: bool,
    /// The bands on the screen that are not folded away.
    pub bands: Vec<usize>,
    /// The size of labels that stand over dots.
    pub font: f64,
}

impl<'a> View<'a> {
    pub fn new(
        picture: &'a Picture,
        layout: &'a Layout,
        camera: Camera,
        moment: Moment,
        highlights: &'a Highlights,
    ) -> Self {
        let replay = &*picture.replay;
        let (first, end) = (camera.band_at(layout, 0.0), camera.band_at(layout, layout.room.main) + 1);
        let before_fold = first..end.min(layout.folded.start);
        Self {
            picture,
            replay,
            layout,
            highlights,
            camera,
            moment,
            shown: replay.trace.shown(moment.position),
            landed: replay.trace.shown(if moment.growth < 1.0 { moment.grown_from } else { moment.position }),
            finished: moment.position == replay.last_position(),
            bands: before_fold.chain(first.max(layout.folded.end)..end).collect(),
            font: layout.font * camera.zoom.sqrt().clamp(1.0, 1.3),
        }
    }

    pub fn screen(&self, world: Flow) -> Flow {
        self.camera.to_screen(self.layout, world)
    }

    /// Where the bands lie along the main axis of the screen.
    pub fn span(&self, bands: Range<usize>) -> Range<f64> {
        let edge =
            |band| self.layout.bands.get(band).map_or(self.layout.length(), |band: &super::layout::Band| band.start);
        self.screen(flow(edge(bands.start), 0.0)).main..self.screen(flow(edge(bands.end), 0.0)).main
    }

    pub fn cell(&self, band: usize) -> Flow {
        let (cell, stretch) = (self.layout.bands[band].cell, self.camera.stretch());
        flow(cell.main * stretch.main, cell.cross * stretch.cross)
    }

    pub fn detail(&self, band: usize) -> Detail {
        let (cell, label) = (self.cell(band), self.layout.label(self.font));
        let fit = ((cell.main - LABEL_GAP) / label.main).min((cell.cross - LABEL_GAP) / label.cross).min(1.0);
        if self.layout.folded.contains(&band) {
            Detail::Block
        } else if self.font * fit > SMALLEST_FONT - 0.01 {
            Detail::Labels { font: self.font * fit }
        } else if cell.cross >= FINEST_DOTS && (cell.main >= FINEST_DOTS || self.layout.bands[band].columns == 1) {
            Detail::Dots
        } else {
            Detail::Block
        }
    }

    /// The rows and the columns of a band's grid that are on the screen.
    pub fn visible_grid(&self, index: usize) -> (Range<usize>, Range<usize>) {
        let (layout, band) = (self.layout, &self.layout.bands[index]);
        let first = self.camera.to_world(layout, flow(0.0, layout.header));
        let last = self.camera.to_world(layout, flow(layout.room.main, layout.header + layout.room.cross));
        let range = |from: f64, to: f64, cell: f64, count: usize| {
            ((from / cell) as usize).min(count)..((to / cell).ceil() as usize).min(count)
        };
        let rows = self.picture.shown_members(index, self.shown).len().div_ceil(band.columns);
        (
            range(first.cross - band.origin.cross, last.cross - band.origin.cross, band.cell.cross, rows),
            range(first.main - band.origin.main, last.main - band.origin.main, band.cell.main, band.columns),
        )
    }

    /// Where an entry lands on the screen.
    pub fn place(&self, id: EntryId) -> Flow {
        self.screen(self.layout.place(self.picture, id))
    }

    pub fn growth(&self, id: EntryId) -> f64 {
        if id < self.landed { 1.0 } else { self.moment.growth }
    }

    /// Where an entry is on its way from its parent to `destination`.
    pub fn in_flight(&self, id: EntryId, destination: Flow) -> Flow {
        if id < self.landed {
            return destination;
        }
        Curve::between(self.place(self.replay.trace.entry(id).parent), destination).at(self.moment.growth)
    }

    pub fn is_frontier(&self, id: EntryId) -> bool {
        !self.finished && self.replay.is_waiting(id, self.moment.position)
    }

    /// Dots fade a little as the ladder lights up, so that it stands out from them.
    pub fn backgrounding(&self) -> f64 {
        if self.finished && !self.highlights.ladder.is_empty() { mix(1.0, 0.68, self.moment.traced) } else { 1.0 }
    }

    pub fn points(&self, curve: Curve) -> [Point; 4] {
        curve.0.map(|at| self.layout.to_point(at))
    }

    /// Draws the word at `place` in the replay's words.
    pub fn label_shape(
        &self,
        place: u32,
        centre: Flow,
        font: f64,
        style: LabelStyle,
        changed: Option<usize>,
        growth: f64,
    ) -> Shape {
        let grown = mix(0.45, 1.0, growth);
        let (size, font) = (self.layout.label(font).times(grown), font * grown);
        let rect = self.layout.rect_around(centre, size);
        let (text, length) = (self.replay.text(place), self.replay.words.length());
        let letter = (font * self.picture.letter_width).min((rect.size.x - font * 0.5) / length as f64);
        let right_to_left = text.starts_with(|c| ('\u{590}'..'\u{900}').contains(&c));
        let underline = changed.map(|position| {
            let column = if right_to_left { length - 1 - position } else { position };
            let left = (column as f64 - length as f64 / 2.0) * letter;
            (left, left + letter)
        });
        Shape::Label { rect, text, font, style, underline, alpha: (growth * 2.0).min(1.0) }
    }

    pub fn draw_label(&self, scene: &mut Scene, id: EntryId, centre: Flow, font: f64, style: LabelStyle) {
        let changed = self.replay.changed_letter(id).filter(|_| !self.highlights.bare_graph);
        let changed =
            self.highlights.changed_on_ladder(self.replay, id).filter(|_| style == LabelStyle::Ladder).or(changed);
        let shape = self.label_shape(id, self.in_flight(id, centre), font, style, changed, self.growth(id));
        if let Shape::Label { rect, .. } = shape {
            scene.labels.push((rect, id));
        }
        scene.shapes.push(shape);
    }
}
