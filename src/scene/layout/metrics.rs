//! The sizes that follow from the viewport and the length of the words, before any word has a place.

use crate::scene::{
    Bezier, Picture, Point, Rect,
    curve::Curve,
    geometry::{Flow, Interval, flow, within},
};

/// The room between two labels in one band.
pub const LABEL_GAP: f64 = 4.0;

/// Below this width, bands run down the screen, unless the viewport is much wider than it is tall.
const PHONE_WIDTH: f64 = 520.0;
const WIDEST_PHONE_ASPECT: f64 = 1.5;
/// A viewport larger than this is taken to be read from afar, and everything on it is scaled up.
const LAPTOP: Point = Point { x: 1050.0, y: 500.0 };
/// The scale grows faster than the viewport, since a projector is much farther away but not much larger in pixels.
const SCALE_RATE: f64 = 1.8;
const LARGEST_SCALE: f64 = 2.2;
const HEADER_WIDTH_ON_PHONE: f64 = 52.0;
const HEADER_HEIGHT: f64 = 50.0;
/// Keeps every size above zero on a collapsed viewport.
const LEAST_ROOM: f64 = 40.0;

const LABEL_PADDING_EMS: f64 = 0.95;
const LABEL_HEIGHT_EMS: f64 = 1.6;
/// A label takes at most this share of the room, and a longer word is squeezed.
const WIDEST_LABEL: f64 = 0.9;
const GUTTER_EMS: f64 = 1.9;
/// Edges need as much room beside smaller type as beside this.
const LEAST_GUTTER_FONT: f64 = 12.0;
/// Above this font size, each further pixel of it asks for more gutter, up to a limit.
const ROOMY_FONT: f64 = 11.5;
const GUTTER_PER_ROOMY_PIXEL: f64 = 5.0;
const MOST_ROOMY_PIXELS: f64 = 2.0;
/// Both margins of a band's grid together.
const MARGINS: f64 = 28.0;
const MARGINS_ON_PHONE: f64 = 12.0;

/// In ems.
pub fn natural_label_size(picture: &Picture) -> Point {
    let letters = picture.replay.label_length() as f64 * picture.letter_width;
    Point { x: letters + LABEL_PADDING_EMS, y: LABEL_HEIGHT_EMS }
}

#[derive(Debug)]
pub struct Metrics {
    pub vertical: bool,
    /// The room for words: the viewport less the strip of headers.
    pub room: Flow,
    /// The size of the strip of headers, along the cross axis.
    pub header: f64,
    /// 1 on a laptop, and more on a screen that is read from afar.
    pub scale: f64,
    label_ems: Point,
}

impl Metrics {
    pub fn new(picture: &Picture, viewport: Point) -> Self {
        let vertical = viewport.x < PHONE_WIDTH && viewport.x < WIDEST_PHONE_ASPECT * viewport.y;
        let laptops = (viewport.x / LAPTOP.x).min(viewport.y / LAPTOP.y);
        let scale = within(1.0 + (laptops - 1.0) * SCALE_RATE, 1.0, LARGEST_SCALE);
        let header = if vertical { HEADER_WIDTH_ON_PHONE } else { HEADER_HEIGHT * scale };
        let whole = if vertical { flow(viewport.y, viewport.x) } else { flow(viewport.x, viewport.y) };
        Self {
            vertical,
            room: flow(whole.main.max(LEAST_ROOM), (whole.cross - header).max(LEAST_ROOM)),
            header,
            scale,
            label_ems: natural_label_size(picture),
        }
    }

    pub fn label_size(&self, font: f64) -> Flow {
        let natural = self.label_ems * font;
        let widest = WIDEST_LABEL * self.to_point(self.room).x;
        self.to_flow(Point { x: natural.x.min(widest), ..natural })
    }

    /// The least room that leaves edges visible between two labels.
    pub fn gutter(&self, font: f64) -> f64 {
        if self.vertical { font } else { font.max(LEAST_GUTTER_FONT) * GUTTER_EMS }
    }

    /// The size of a band that holds one label, along the main axis.
    pub fn least_band(&self, font: f64) -> f64 {
        let size = self.label_size(font).main + self.gutter(font);
        if self.vertical {
            return size;
        }
        // Larger type must leave wider gutters, or a long search would be all labels.
        let roomy_pixels = (font - ROOMY_FONT * self.scale).clamp(0.0, MOST_ROOMY_PIXELS);
        size + roomy_pixels * GUTTER_PER_ROOMY_PIXEL
    }

    /// The room for a band's grid along the cross axis.
    pub fn usable_cross(&self) -> f64 {
        let margins = if self.vertical { MARGINS_ON_PHONE } else { MARGINS };
        self.room.cross - margins
    }

    /// The columns that `count` labels need.
    pub fn label_columns(&self, count: usize, font: f64) -> usize {
        let rows = (self.usable_cross() / (self.label_size(font).cross + LABEL_GAP)) as usize;
        count.div_ceil(rows.max(1))
    }

    /// The middle of the room for words, along the cross axis of the screen.
    pub fn middle_cross(&self) -> f64 {
        self.header + self.room.cross / 2.0
    }

    pub fn to_flow(&self, point: Point) -> Flow {
        if self.vertical { flow(point.y, point.x) } else { flow(point.x, point.y) }
    }

    pub fn to_point(&self, at: Flow) -> Point {
        if self.vertical { Point { x: at.cross, y: at.main } } else { Point { x: at.main, y: at.cross } }
    }

    pub fn to_bezier(&self, curve: Curve) -> Bezier {
        Bezier {
            from: self.to_point(curve.from),
            first_control: self.to_point(curve.first_control),
            second_control: self.to_point(curve.second_control),
            to: self.to_point(curve.to),
        }
    }

    pub fn rect(&self, corner: Flow, size: Flow) -> Rect {
        Rect { corner: self.to_point(corner), size: self.to_point(size) }
    }

    pub fn rect_around(&self, centre: Flow, size: Flow) -> Rect {
        self.rect(flow(centre.main - size.main / 2.0, centre.cross - size.cross / 2.0), size)
    }

    pub fn rect_over(&self, main: Interval, cross: Interval) -> Rect {
        self.rect(flow(main.start, cross.start), flow(main.length(), cross.length()))
    }
}
