//! A word in a box, with its changed letter underlined.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    LabelStyle, Picture, Rect, Scene, Shape, Underline,
    frame::Frame,
    geometry::{Flow, mix},
    shapes::{EntryLabel, fade_in},
};
use crate::search::EntryId;

/// The size of a label as it leaves its parent, as a share of its full size.
const NEWBORN_SIZE: f64 = 0.45;
/// The text of a squeezed label keeps this much padding.
const LEAST_PADDING_EMS: f64 = 0.5;

pub struct WordLabel {
    pub text: String,
    pub centre: Flow,
    pub font: f64,
    pub style: LabelStyle,
    pub changed_letter: Option<usize>,
    /// From 0 to 1.
    pub growth: f64,
}

impl WordLabel {
    /// At full size, with nothing underlined.
    pub fn plain(text: String, centre: Flow, font: f64, style: LabelStyle) -> Self {
        Self { text, centre, font, style, changed_letter: None, growth: 1.0 }
    }

    pub fn rect(&self, frame: &Frame) -> Rect {
        let size = frame.metrics.label_size(self.font).times(self.grown_size());
        frame.metrics.rect_around(self.centre, size)
    }

    pub fn into_shape(self, frame: &Frame) -> Shape {
        let rect = self.rect(frame);
        let font = self.font * self.grown_size();
        Shape::Label {
            rect,
            font,
            style: self.style,
            underline: self.changed_letter.map(|place| underline(frame.picture, &self.text, place, font, rect)),
            alpha: fade_in(self.growth),
            text: self.text,
        }
    }

    fn grown_size(&self) -> f64 {
        mix(NEWBORN_SIZE, 1.0, self.growth)
    }
}

/// For the letter at `place` in a label that fills `rect`.
pub fn underline(picture: &Picture, text: &str, place: usize, font: f64, rect: Rect) -> Underline {
    let length = text.graphemes(true).count();
    let squeezed_letter = (rect.size.x - font * LEAST_PADDING_EMS) / length as f64;
    let letter = (font * picture.letter_width).min(squeezed_letter);
    let column = if text.starts_with(is_right_to_left) { length - 1 - place } else { place };
    let left = (column as f64 - length as f64 / 2.0) * letter;
    Underline { left, right: left + letter }
}

/// Hebrew, Arabic and the scripts that lie beside them in Unicode.
fn is_right_to_left(character: char) -> bool {
    ('\u{590}'..'\u{900}').contains(&character)
}

/// Draws an entry's label at `centre`, or on its way there, and lets it be pointed at.
pub fn draw_entry_label(frame: &Frame, scene: &mut Scene, id: EntryId, centre: Flow, font: f64, style: LabelStyle) {
    let label = WordLabel {
        text: frame.replay.text(id),
        centre: frame.in_flight(id, centre),
        font,
        style,
        changed_letter: letter_to_underline(frame, id, style),
        // A word that moves was there already, so it does not grow again.
        growth: if frame.moving_from(id).is_some() { 1.0 } else { frame.growth(id) },
    };
    scene.labels.push(EntryLabel { rect: label.rect(frame), id });
    scene.shapes.push(label.into_shape(frame));
}

fn letter_to_underline(frame: &Frame, id: EntryId, style: LabelStyle) -> Option<usize> {
    let from_parent = frame.replay.changed_letter(id);
    if style == LabelStyle::Ladder {
        return frame.highlights.changed_on_ladder(frame.replay, id).or(from_parent);
    }
    from_parent
}
