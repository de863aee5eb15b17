//! Turns a trace, a position and a viewport into shapes and a sentence. It knows nothing of a browser.
//!
//! A [`Picture`] sorts the words of a search into bands, one for each level. A [`Layout`] gives each word a place for
//! one size of viewport. A [`Scene`] is what a [`Camera`] sees of that at one [`Moment`].
//! A small graph or a maze can be drawn as itself instead, through an [`OwnFrame`].

mod bar_chart;
mod camera;
mod curve;
mod entry_groups;
mod frame;
mod geometry;
mod graph;
mod grid;
mod highlighted;
mod highlights;
mod label;
mod layers;
mod layout;
mod lens;
mod mark;
mod moment;
mod narration;
mod own_frame;
mod paint;
mod picture;
mod route_chart;
mod shapes;
mod slide;
mod sorting;
mod stacking;
#[cfg(test)]
mod tests;
mod view;

pub use bar_chart::{bar_chart, values_per_bar};
pub use camera::Camera;
pub use graph::place_at;
pub use highlights::{BareGraph, Expansion, Highlights};
pub use layout::Layout;
pub use lens::Lens;
pub use moment::Moment;
pub use narration::{describe, narrate, narrate_turn};
pub use own_frame::OwnFrame;
pub use paint::{LabelStyle, Paint};
pub use picture::Picture;
pub use route_chart::route_chart;
pub use shapes::{Align, Bezier, CORNER_EMS, Chart, DotRun, Raster, Scene, Shape, Underline};
pub use slide::{MOST_SIDE_ON_HANDOUT, SLIDE_SIZE, fits_on_handout, slide, still};
pub use view::{View, Viewing};

pub use crate::plane::{Point, Rect};
