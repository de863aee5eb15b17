//! A step as a 16:9 picture with its sentence under it, for slides.

use super::{Align, Camera, Highlights, Layout, Moment, Paint, Picture, Point, Rect, Scene, Shape};
use crate::wording::Plain;

pub const SLIDE_SIZE: Point = Point { x: 1280.0, y: 720.0 };
const CAPTION_HEIGHT: f64 = 64.0;

pub fn slide(picture: &Picture, position: usize, highlights: &Highlights, caption: &str) -> Vec<Shape> {
    let stage = Point { y: SLIDE_SIZE.y - CAPTION_HEIGHT, ..SLIDE_SIZE };
    let is_over = position == picture.replay.last_position();
    let layout = Layout::new(picture, stage, is_over);
    let camera = if is_over { Camera::whole(&layout) } else { Camera::following(picture, &layout, position) };
    let mut shapes = Scene::new(picture, &layout, camera, Moment::still(position), highlights).shapes;
    let rule = Rect { corner: Point { x: 0.0, y: stage.y }, size: Point { x: stage.x, y: 1.0 } };
    shapes.extend([
        Shape::Fill { rect: rule, paint: Paint::Edge, alpha: 0.4 },
        Shape::Text {
            at: Point { x: 24.0, y: stage.y + CAPTION_HEIGHT / 2.0 },
            text: caption.plain(),
            font: 22.0,
            bold: false,
            paint: Paint::Text,
            align: Align::Left,
            width: stage.x - 48.0,
        },
    ]);
    shapes
}
