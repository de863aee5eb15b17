//! Turns a trace, a position and a viewport into shapes and a sentence. It knows nothing of a browser.
//!
//! A [`Picture`] sorts the words of a search into bands, one for each level. A [`Layout`] gives each word a place for
//! one size of viewport. A [`Scene`] is what a [`Camera`] sees of that at one [`Moment`].
//! A small list can be drawn as a graph instead, through a [`GraphFrame`].

mod camera;
mod curve;
mod entry_groups;
mod frame;
mod geometry;
mod graph;
mod highlighted;
mod highlights;
mod label;
mod layers;
mod layout;
mod moment;
mod narration;
mod paint;
mod picture;
mod route_chart;
mod shapes;
mod slide;
mod stacking;
#[cfg(test)]
mod tests;
mod view;

pub use camera::Camera;
pub use graph::{GraphCamera, GraphFrame};
pub use highlights::{BareGraph, Expansion, Highlights};
pub use layout::Layout;
pub use moment::Moment;
pub use narration::{describe, narrate, narrate_turn};
pub use paint::{LabelStyle, Paint};
pub use picture::Picture;
pub use route_chart::route_chart;
pub use shapes::{Align, Bezier, CORNER_EMS, DotRun, Scene, Shape, Underline};
pub use slide::{SLIDE_SIZE, slide, still};
pub use view::{View, Viewing};

pub use crate::plane::{Point, Rect};
