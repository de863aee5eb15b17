//! What a frame is made of. Lengths are CSS pixels.

use super::{Point, Rect};

/// A colour by its role; the style sheet gives each a value for light and for dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Surface,
    Stripe,
    Text,
    Muted,
    Edge,
    Seen,
    SeenFill,
    Frontier,
    FrontierFill,
    FrontierBand,
    Ladder,
    LadderFill,
    Route,
    RouteFill,
}

impl Paint {
    /// The CSS variable of each paint, in order.
    pub const VARIABLES: [&str; 14] = [
        "--surface",
        "--stripe",
        "--text",
        "--muted",
        "--edge",
        "--seen",
        "--seen-fill",
        "--frontier",
        "--frontier-fill",
        "--frontier-band",
        "--ladder",
        "--ladder-fill",
        "--route",
        "--route-fill",
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelStyle {
    Seen,
    Frontier,
    Current,
    Shortest,
    Ladder,
    Route,
    Pointed,
    /// The end word, before it is reached.
    Waiting,
    Unreached,
}

impl LabelStyle {
    /// Fill, border, text and border width. Weight and solid fills tell the styles apart without colour.
    pub fn look(self) -> (Paint, Paint, Paint, f64) {
        match self {
            Self::Seen => (Paint::SeenFill, Paint::Seen, Paint::Text, 1.0),
            Self::Frontier => (Paint::FrontierFill, Paint::Frontier, Paint::Text, 2.0),
            Self::Current => (Paint::Text, Paint::Text, Paint::Surface, 1.0),
            Self::Shortest => (Paint::LadderFill, Paint::Ladder, Paint::Ladder, 1.6),
            Self::Ladder => (Paint::Ladder, Paint::Ladder, Paint::Surface, 1.0),
            Self::Route => (Paint::RouteFill, Paint::Route, Paint::Text, 2.6),
            Self::Pointed => (Paint::Surface, Paint::Text, Paint::Text, 2.2),
            Self::Unreached => (Paint::Stripe, Paint::SeenFill, Paint::Muted, 1.0),
            Self::Waiting => (Paint::Surface, Paint::Ladder, Paint::Ladder, 1.6),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Centre,
    Left,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Fill {
        rect: Rect,
        paint: Paint,
        alpha: f64,
    },
    Curves {
        curves: Vec<[Point; 4]>,
        paint: Paint,
        width: f64,
        alpha: f64,
        dashed: bool,
    },
    /// Each run is its first dot and its number of dots; the dots of a run are `pitch` apart.
    Dots {
        runs: Vec<(Point, u32)>,
        pitch: Point,
        radius: f64,
        paint: Paint,
        alpha: f64,
    },
    /// `underline` is where the changed letter starts and ends, measured from the centre.
    Label {
        rect: Rect,
        text: String,
        font: f64,
        style: LabelStyle,
        underline: Option<(f64, f64)>,
        alpha: f64,
    },
    /// Text is squeezed if it would be wider than `width`.
    Text {
        at: Point,
        text: String,
        font: f64,
        bold: bool,
        paint: Paint,
        align: Align,
        width: f64,
    },
}
