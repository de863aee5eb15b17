//! Stacks the layers of a frame, back to front.

use super::{
    Camera, Highlights, Layout, Moment, Picture, Scene,
    frame::Frame,
    highlighted::{self, ActiveHighlights, HighlightedWords},
    layers::{edges, haze, headers, stripes, unreached, words},
};

impl Scene {
    pub fn new(picture: &Picture, layout: &Layout, camera: Camera, moment: Moment, highlights: &Highlights) -> Self {
        let frame = Frame::new(picture, layout, camera, moment, highlights);
        let active = ActiveHighlights::new(&frame);
        let highlighted_words = HighlightedWords::place(&frame, &active);

        let mut scene = Self::default();
        stripes::draw(&frame, &mut scene);
        haze::draw(&frame, &mut scene);
        edges::draw_tree(&frame, &mut scene);
        edges::draw_outside_tree(&frame, &mut scene);
        words::draw_dots_and_blocks(&frame, &mut scene);
        highlighted::draw_edges(&frame, &active, &highlighted_words, &mut scene);
        words::draw_labels(&frame, &highlighted_words, &mut scene);
        highlighted_words.draw(&frame, &mut scene);
        unreached::draw(&frame, &mut scene);
        headers::draw(&frame, &mut scene);
        scene
    }
}
