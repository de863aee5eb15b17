//! Labels for words that the search has not reached: all of them on a tiny list, and otherwise just the end word.

use crate::scene::{
    LabelStyle, Scene,
    frame::{Detail, Frame},
    geometry::{Flow, flow},
    label::WordLabel,
};

/// Several words not reached are set smaller than the words of the search.
const FONT_SHARE: f64 = 0.8;
const SMALLEST_FONT: f64 = 11.0;
const MOST_ROWS: usize = 6;
/// Both margins of the grid together, along the cross axis.
const MARGINS: f64 = 12.0;
/// The smallest cell, in labels.
const TIGHT_CELL: f64 = 1.12;
/// The largest cell, in tight cells.
const LOOSE_CELL: Flow = flow(1.5, 1.6);

pub fn draw(frame: &Frame, scene: &mut Scene) {
    if let Some(labels) = labels_for_all(frame) {
        for label in labels {
            scene.shapes.push(label.into_shape(frame));
        }
    } else if let Some(label) = label_for_end_word(frame) {
        let rect = label.rect(frame);
        if !scene.labels.iter().any(|other| other.rect.overlaps(&rect)) {
            scene.shapes.push(label.into_shape(frame));
        }
    }
}

/// A grid of every word not reached. `None` unless the list is tiny and there is room.
fn labels_for_all(frame: &Frame) -> Option<Vec<WordLabel>> {
    let words = frame.replay.unreached(frame.moment.position);
    if words.is_empty() {
        return None;
    }
    let font = if words.len() > 1 { (frame.font * FONT_SHARE).max(SMALLEST_FONT) } else { frame.font };
    let places = grid_places(frame, words.len(), font)?;
    let end = frame.replay.end();
    let label = |(word, centre): (&String, Flow)| {
        let style = if Some(word) == end.as_ref() { LabelStyle::Waiting } else { LabelStyle::Unreached };
        WordLabel::plain(word.to_string(), centre, font, style)
    };
    Some(words.into_iter().zip(places).map(label).collect())
}

/// The centres of `count` labels, column by column. `None` if they do not fit.
fn grid_places(frame: &Frame, count: usize, font: f64) -> Option<Vec<Flow>> {
    let metrics = frame.metrics;
    let middle = flow(frame.unreached_span()?.middle(), metrics.middle_cross());
    // The grid is sized for the room that is left once the new level has grown, so it keeps its shape meanwhile.
    let settled_span = frame.span(frame.picture.empty_bands(frame.shown)).cut_to(metrics.room.main);
    let room = flow(settled_span.length(), metrics.room.cross - MARGINS);
    let tight = metrics.label_size(font).times(TIGHT_CELL);
    let fitting_rows = (room.cross / tight.cross) as usize;
    let columns = count.div_ceil(fitting_rows.clamp(1, MOST_ROWS));
    let rows = count.div_ceil(columns);
    if columns as f64 * tight.main > room.main {
        return None;
    }
    let cell = flow(
        (room.main / columns as f64).min(tight.main * LOOSE_CELL.main),
        (room.cross / rows as f64).min(tight.cross * LOOSE_CELL.cross),
    );
    let place = |index: usize| {
        flow(
            middle.main + cells_from_middle(index / rows, columns) * cell.main,
            middle.cross + cells_from_middle(index % rows, rows) * cell.cross,
        )
    };
    Some((0..count).map(place).collect())
}

fn cells_from_middle(index: usize, count: usize) -> f64 {
    index as f64 - (count - 1) as f64 / 2.0
}

/// `None` once it is reached, or where it has no room.
fn label_for_end_word(frame: &Frame) -> Option<WordLabel> {
    let text = frame.replay.end()?;
    let arrival = frame.replay.end_arrival();
    if arrival.is_some_and(|id| frame.shown.contains(id)) {
        return None;
    }
    if let Some(span) = frame.unreached_span() {
        let centre = flow(span.middle(), frame.metrics.middle_cross());
        let has_room = span.length() >= frame.label_size().main;
        return has_room.then(|| WordLabel::plain(text, centre, frame.font, LabelStyle::Waiting));
    }
    // Its own level is filling up, so it waits in the place that it will take.
    let id = arrival?;
    let font = match frame.detail(frame.picture.band_of(id)) {
        Detail::Labels { font } => font,
        Detail::Dots | Detail::Block => frame.font,
    };
    Some(WordLabel::plain(text, frame.place(id), font, LabelStyle::Waiting))
}
