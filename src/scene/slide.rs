//! A step as a still picture: alone, or at 16:9 with its sentence under it.

use super::{
    Align, Camera, Highlights, Layout, Lens, Moment, OwnFrame, Paint, Picture, Point, Rect, Scene, Shape, Viewing,
};
use crate::wording::plain;

pub const SLIDE_SIZE: Point = Point { x: 1280.0, y: 720.0 };
pub const MOST_SIDE_ON_HANDOUT: usize = 25;
const CAPTION_HEIGHT: f64 = 64.0;
const CAPTION_MARGIN: f64 = 24.0;
const CAPTION_FONT: f64 = 22.0;
const STAGE_SIZE: Point = Point { x: SLIDE_SIZE.x, y: SLIDE_SIZE.y - CAPTION_HEIGHT };

/// A handout shows every node with room to write beside it.
pub fn fits_on_handout(picture: &Picture) -> bool {
    let replay = &picture.replay;
    replay.maze().map_or(replay.small_graph.is_some(), |maze| maze.rows().max(maze.columns()) <= MOST_SIDE_ON_HANDOUT)
}

pub fn still(picture: &Picture, viewing: Viewing, position: usize, highlights: &Highlights, size: Point) -> Vec<Shape> {
    let moment = Moment::still(position);
    if let Viewing::Own(drawings) = viewing
        && let Some(frame) = OwnFrame::new(picture, drawings, size, Lens::default())
    {
        return frame.scene(moment, highlights).shapes;
    }
    let is_whole = picture.is_shown_whole(position == picture.replay.last_position() && !highlights.hides_ending);
    let layout = Layout::new(picture, size, is_whole);
    let camera = if is_whole { Camera::whole(&layout) } else { Camera::following(picture, &layout, position) };
    Scene::new(picture, &layout, camera, moment, highlights).shapes
}

pub fn slide(
    picture: &Picture,
    viewing: Viewing,
    position: usize,
    highlights: &Highlights,
    caption: &str,
) -> Vec<Shape> {
    let mut shapes = still(picture, viewing, position, highlights, STAGE_SIZE);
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
