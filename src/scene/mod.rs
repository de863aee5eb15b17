//! Turns a trace, a position and a viewport into shapes and a sentence. It knows nothing of a browser.

mod backdrop;
mod camera;
mod edges;
mod geometry;
mod layout;
mod lights;
mod narration;
mod picture;
mod shapes;
mod slide;
#[cfg(test)]
mod tests;
mod unreached;
mod view;
mod words;

pub use camera::Camera;
pub use geometry::{Point, Rect};
pub use layout::Layout;
pub use lights::Highlights;
pub use narration::{describe, narrate};
pub use picture::Picture;
pub use shapes::{Align, LabelStyle, Paint, Shape};
pub use slide::{SLIDE_SIZE, slide};
pub use view::Moment;

use crate::search::EntryId;
use view::View;

/// One frame. Its size depends on the pixels of the viewport, not on the words of the search.
#[derive(Default)]
pub struct Scene {
    /// Back to front.
    pub shapes: Vec<Shape>,
    labels: Vec<(Rect, EntryId)>,
}

impl Scene {
    pub fn new(picture: &Picture, layout: &Layout, camera: Camera, moment: Moment, highlights: &Highlights) -> Self {
        let view = View::new(picture, layout, camera, moment, highlights);
        let lights = lights::Lights::place(&view);
        let mut scene = Self::default();
        backdrop::bands(&view, &mut scene);
        unreached::haze(&view, &mut scene);
        edges::tree(&view, &mut scene);
        edges::outside_tree(&view, &mut scene);
        words::dots(&view, &mut scene);
        lights.draw_edges(&view, &mut scene);
        words::labels(&view, &lights, &mut scene);
        lights.draw_words(&view, &mut scene);
        unreached::draw(&view, &mut scene);
        backdrop::headers(&view, &mut scene);
        scene
    }

    pub fn label_at(&self, point: Point) -> Option<EntryId> {
        self.labels.iter().rev().find(|(rect, _)| rect.contains(point)).map(|&(_, id)| id)
    }
}
