//! A step as a 16:9 picture with its sentence under it, for slides.

use super::{Align, Camera, Highlights, Layout, Moment, Paint, Picture, Point, Rect, Scene, Shape};
use crate::wording::plain;

pub const SLIDE_SIZE: Point = Point { x: 1280.0, y: 720.0 };
const CAPTION_HEIGHT: f64 = 64.0;
const CAPTION_MARGIN: f64 = 24.0;
const CAPTION_FONT: f64 = 22.0;
const STAGE_SIZE: Point = Point { x: SLIDE_SIZE.x, y: SLIDE_SIZE.y - CAPTION_HEIGHT };

pub fn slide(picture: &Picture, position: usize, highlights: &Highlights, caption: &str) -> Vec<Shape> {
    let is_over = position == picture.replay.last_position();
    let layout = Layout::new(picture, STAGE_SIZE, is_over);
    let camera = if is_over { Camera::whole(&layout) } else { Camera::following(picture, &layout, position) };
    let mut shapes = Scene::new(picture, &layout, camera, Moment::still(position), highlights).shapes;

    let line = Rect { corner: Point { x: 0.0, y: STAGE_SIZE.y }, size: Point { x: STAGE_SIZE.x, y: 1.0 } };
    shapes.push(Shape::Fill { rect: line, paint: Paint::Edge, alpha: 0.4 });
    shapes.push(Shape::Text {
        at: Point { x: CAPTION_MARGIN, y: STAGE_SIZE.y + CAPTION_HEIGHT / 2.0 },
        text: plain(caption),
        font: CAPTION_FONT,
        bold: false,
        paint: Paint::Text,
        align: Align::Left,
        width: STAGE_SIZE.x - 2.0 * CAPTION_MARGIN,
    });
    shapes
}
