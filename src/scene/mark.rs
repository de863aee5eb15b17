//! A number or a letter on a disc.

use super::{Align, DotRun, Paint, Scene, Shape};
use crate::plane::{Point, point};

// In ems.
const RADIUS: f64 = 0.47;
const RING: f64 = 0.07;
const FONT: f64 = 0.66;
/// The radius of all of it.
pub const MARK_EMS: f64 = RADIUS + RING;

pub fn draw_mark(text: String, at: Point, font: f64, paint: Paint, scene: &mut Scene) {
    if font < 1.0 {
        return;
    }
    for (radius, paint) in [(MARK_EMS, Paint::Surface), (RADIUS, paint)] {
        let runs = vec![DotRun { first: at, count: 1 }];
        scene.shapes.push(Shape::Dots { runs, pitch: Point::default(), radius: radius * font, paint, alpha: 1.0 });
    }
    scene.shapes.push(Shape::Text {
        at: at + point(0.0, RING * font / 2.0),
        text,
        font: FONT * font,
        bold: true,
        paint: Paint::Surface,
        align: Align::Centre,
        width: 2.0 * (RADIUS - RING) * font,
    });
}
