//! The words of each band: labels where they fit, dots where they do not, and a block where dots would be too small.

use std::collections::BTreeMap;

use crate::{
    scene::{
        DotRun, LabelStyle, Paint, Scene, Shape,
        frame::{Detail, Frame},
        geometry::{flow, mix},
        highlighted::HighlightedWords,
        label::draw_entry_label,
        shapes::fade_in,
    },
    search::EntryId,
};

/// A dot's radius as a share of its cell. Frontier dots are larger as well as warmer.
const SEEN_RADIUS: f64 = 0.31;
const FRONTIER_RADIUS: f64 = 0.39;
const LEAST_RADIUS: f64 = 1.15;
/// Dots stop growing when their cells are this large.
const LARGEST_DOT_CELL: f64 = 16.0;
/// A single column may spill into its gutters, so zooming out never makes its cells narrower than this.
const NARROWEST_SINGLE_COLUMN: f64 = 6.0;
/// A row of dots as it leaves its parent: shares of its full length and radius.
const NEWBORN_PITCH: f64 = 0.2;
const NEWBORN_RADIUS: f64 = 0.5;
/// Dots fade to this as the ladder lights up, so that it stands out from them.
const ALPHA_BEHIND_LADDER: f64 = 0.68;
/// A block is shaded in strips this many pixels across, and no strip is shorter.
const STRIP_SIZE: f64 = 2.0;
const BLOCK_ALPHA: f64 = 0.7;

/// Words of one kind look alike, so they can share a shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WordKind {
    is_growing: bool,
    is_frontier: bool,
}

impl WordKind {
    fn of(frame: &Frame, id: EntryId) -> Self {
        Self { is_growing: !frame.landed.contains(id), is_frontier: frame.is_frontier(id) }
    }

    fn growth(self, frame: &Frame) -> f64 {
        if self.is_growing { frame.moment.growth } else { 1.0 }
    }

    fn paint(self) -> Paint {
        if self.is_frontier { Paint::Frontier } else { Paint::Seen }
    }
}

/// Neighbouring rows of a block that look alike.
struct Strip {
    first: EntryId,
    kind: WordKind,
    columns: usize,
    rows: usize,
}

/// Highlighted words are left out, since they draw their own labels.
pub fn draw_labels(frame: &Frame, highlighted: &HighlightedWords, scene: &mut Scene) {
    for &band in &frame.visible_bands {
        let Detail::Labels { font } = frame.detail(band) else { continue };
        for &id in visible_rows(frame, band, 1).into_iter().flatten() {
            if frame.is_drawn(id) && !highlighted.contains(id) {
                let style = if frame.is_frontier(id) { LabelStyle::Frontier } else { LabelStyle::Seen };
                draw_entry_label(frame, scene, id, frame.place(id), font, style);
            }
        }
    }
}

pub fn draw_dots_and_blocks(frame: &Frame, scene: &mut Scene) {
    for &band in &frame.visible_bands {
        match frame.detail(band) {
            Detail::Labels { .. } => {}
            Detail::Dots => draw_dots(frame, band, scene),
            Detail::Block => draw_block(frame, band, scene),
        }
    }
}

/// The visible part of every `stride`th visible row of a band.
fn visible_rows<'a>(frame: &Frame<'a>, band: usize, stride: usize) -> Vec<&'a [EntryId]> {
    let members = frame.shown_members(band);
    let cells = frame.visible_cells(band);
    let mut rows = Vec::new();
    for row in cells.rows.step_by(stride) {
        let row_start = row * frame.layout.bands[band].columns;
        let first = row_start + cells.columns.start;
        let end = (row_start + cells.columns.end).min(members.len());
        if first < end {
            rows.push(&members[first..end]);
        }
    }
    rows
}

fn draw_dots(frame: &Frame, band: usize, scene: &mut Scene) {
    for (kind, runs) in dot_runs(frame, band) {
        let growth = kind.growth(frame);
        let pitch = frame.cell_size(band).main * mix(NEWBORN_PITCH, 1.0, growth);
        scene.shapes.push(Shape::Dots {
            runs,
            pitch: frame.metrics.to_point(flow(pitch, 0.0)),
            radius: dot_radius(frame, band, kind) * mix(NEWBORN_RADIUS, 1.0, growth),
            paint: kind.paint(),
            alpha: fade_in(growth) * alpha_behind_ladder(frame),
        });
    }
}

/// A run ends with its row, at an empty slot, or where the kind of word changes.
fn dot_runs(frame: &Frame, band: usize) -> BTreeMap<WordKind, Vec<DotRun>> {
    let mut runs: BTreeMap<WordKind, Vec<DotRun>> = BTreeMap::new();
    for row in visible_rows(frame, band, 1) {
        for unbroken in row.split(|&id| !frame.is_drawn(id)) {
            for run in unbroken.chunk_by(|&left, &right| WordKind::of(frame, left) == WordKind::of(frame, right)) {
                let first = frame.metrics.to_point(frame.in_flight(run[0], frame.place(run[0])));
                let runs_of_kind = runs.entry(WordKind::of(frame, run[0])).or_default();
                runs_of_kind.push(DotRun { first, count: run.len() as u32 });
            }
        }
    }
    runs
}

fn dot_radius(frame: &Frame, band: usize, kind: WordKind) -> f64 {
    let mut cell = frame.cell_size(band);
    if frame.layout.bands[band].columns == 1 {
        cell.main = cell.main.max(NARROWEST_SINGLE_COLUMN);
    }
    let side = cell.main.min(cell.cross).min(LARGEST_DOT_CELL * frame.metrics.scale);
    let share = if kind.is_frontier { FRONTIER_RADIUS } else { SEEN_RADIUS };
    (side * share).max(LEAST_RADIUS)
}

fn alpha_behind_ladder(frame: &Frame) -> f64 {
    let has_ladder = frame.is_last_position && !frame.highlights.ladder.is_empty();
    if has_ladder { mix(1.0, ALPHA_BEHIND_LADDER, frame.moment.traced) } else { 1.0 }
}

fn draw_block(frame: &Frame, band: usize, scene: &mut Scene) {
    let cell = frame.cell_size(band);
    for strip in strips(frame, band) {
        let growth = strip.kind.growth(frame);
        let centre = frame.place(strip.first);
        let corner = flow(centre.main - cell.main / 2.0, centre.cross - cell.cross / 2.0);
        let length = (strip.columns as f64 * cell.main).max(STRIP_SIZE);
        let rect = frame.metrics.rect(corner, flow(length * growth, strip.rows as f64 * cell.cross));
        scene.shapes.push(Shape::Fill { rect, paint: strip.kind.paint(), alpha: BLOCK_ALPHA * growth });
    }
}

/// The first word of a sampled row speaks for all of it. An empty slot is too small to show here.
fn strips(frame: &Frame, band: usize) -> Vec<Strip> {
    let stride = (STRIP_SIZE / frame.cell_size(band).cross).ceil() as usize;
    let mut strips: Vec<Strip> = Vec::new();
    for row in visible_rows(frame, band, stride) {
        let kind = WordKind::of(frame, row[0]);
        match strips.last_mut() {
            Some(last) if last.kind == kind && last.columns == row.len() => last.rows += stride,
            _ => strips.push(Strip { first: row[0], kind, columns: row.len(), rows: stride }),
        }
    }
    strips
}
