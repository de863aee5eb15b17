//! Builds pictures, and reads back what a scene holds.

use std::rc::Rc;

use crate::{
    scene::*,
    search::{Method, PreparedQuestion, Replay, Search},
    testing::prepared,
};

pub const LAPTOP: Point = Point { x: 996.0, y: 540.0 };
pub const PHONE: Point = Point { x: 342.0, y: 420.0 };
/// With hit and cog as the ends.
pub const FIVE_WORDS: &str = "hot dot dog lot log";

pub fn picture(search: Search, start: &str, end: &str, list: &str) -> Picture {
    picture_of(search, &prepared(start, end, list))
}

pub fn picture_of(search: Search, prepared: &PreparedQuestion) -> Picture {
    let trace = prepared.run(search, Method::Buckets).unwrap();
    Picture::new(Rc::new(Replay::new(search, prepared, trace)))
}

/// What the page highlights when it plays a search word by word.
pub fn usual_highlights(picture: &Picture, position: usize) -> Highlights {
    let replay = &picture.replay;
    let step = replay.trace.step_before(position);
    Highlights {
        ladder: replay.trace.ladder.clone(),
        current: step.map(|step| Expansion { entry: step.expanded, seen: replay.seen_neighbours(position) }),
        ..Highlights::default()
    }
}

pub fn whole_scene(picture: &Picture, size: Point, position: usize) -> Scene {
    let layout = Layout::new(picture, size, true);
    let highlights = usual_highlights(picture, position);
    Scene::new(picture, &layout, Camera::whole(&layout), Moment::still(position), &highlights)
}

#[derive(Clone, Debug)]
pub struct DrawnLabel {
    pub rect: Rect,
    pub text: String,
    pub font: f64,
    pub style: LabelStyle,
    pub underline: Option<Underline>,
}

impl DrawnLabel {
    pub fn is_reached(&self) -> bool {
        !matches!(self.style, LabelStyle::Waiting | LabelStyle::Unreached)
    }
}

pub fn labels(shapes: &[Shape]) -> Vec<DrawnLabel> {
    let mut labels = Vec::new();
    for shape in shapes {
        if let Shape::Label { rect, text, font, style, underline, .. } = shape.clone() {
            labels.push(DrawnLabel { rect, text, font, style, underline });
        }
    }
    labels
}

/// Fails unless exactly one label has this text.
pub fn only_label(scene: &Scene, text: &str) -> DrawnLabel {
    let mut found = labels(&scene.shapes);
    found.retain(|label| label.text == text);
    assert_eq!(found.len(), 1, "labels for {text}");
    found.remove(0)
}

/// The texts that are not labels, in the order in which they are drawn.
pub fn texts(shapes: &[Shape]) -> Vec<&str> {
    let mut texts = Vec::new();
    for shape in shapes {
        if let Shape::Text { text, .. } = shape {
            texts.push(text.as_str());
        }
    }
    texts
}

pub fn curves(scene: &Scene, wanted: Paint) -> Vec<Bezier> {
    let mut found = Vec::new();
    for shape in &scene.shapes {
        if let Shape::Curves { curves, paint, .. } = shape
            && *paint == wanted
        {
            found.extend(curves);
        }
    }
    found
}
