//! Tells hovering, tapping, dragging and pinching apart.

use crate::scene::Point;

/// A press that moves less than this many pixels is a tap.
const TAP_SLACK: f64 = 6.0;

#[derive(Debug, PartialEq)]
pub enum Gesture {
    Hover(Option<Point>),
    Tap(Point),
    Drag(Point),
    Pinch { factor: f64, anchor: Point, shift: Point },
}

#[derive(Default)]
pub struct Gestures {
    pressed: Vec<(i32, Point)>,
    travelled: f64,
}

fn gap(from: Point, to: Point) -> (Point, f64) {
    let by = Point { x: to.x - from.x, y: to.y - from.y };
    (by, (by.x * by.x + by.y * by.y).sqrt())
}

impl Gestures {
    /// `kind` is the name of a pointer event.
    pub fn feed(&mut self, kind: &str, pointer: i32, at: Point) -> Option<Gesture> {
        let held = self.pressed.iter().position(|&(id, _)| id == pointer);
        match (kind, held) {
            ("pointerdown", None) => {
                self.travelled = if self.pressed.is_empty() { 0.0 } else { TAP_SLACK };
                self.pressed.push((pointer, at));
                None
            }
            ("pointermove", None) => Some(Gesture::Hover(Some(at))),
            ("pointermove", Some(index)) => {
                let before = std::mem::replace(&mut self.pressed[index].1, at);
                let (by, distance) = gap(before, at);
                self.travelled += distance;
                Some(match self.pressed.iter().find(|&&(id, _)| id != pointer) {
                    Some(&(_, other)) => Gesture::Pinch {
                        factor: gap(other, at).1.max(1.0) / gap(other, before).1.max(1.0),
                        anchor: Point { x: at.x.midpoint(other.x), y: at.y.midpoint(other.y) },
                        shift: Point { x: by.x / 2.0, y: by.y / 2.0 },
                    },
                    None => Gesture::Drag(by),
                })
            }
            (_, Some(index)) => {
                self.pressed.remove(index);
                (kind == "pointerup" && self.travelled < TAP_SLACK).then_some(Gesture::Tap(at))
            }
            _ => Some(Gesture::Hover(None)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_press_taps_and_two_fingers_pinch() {
        let (mut gestures, at) = (Gestures::default(), |x| Point { x, y: 0.0 });
        gestures.feed("pointerdown", 1, at(0.0));
        assert_eq!(gestures.feed("pointerup", 1, at(0.0)), Some(Gesture::Tap(at(0.0))));
        gestures.feed("pointerdown", 1, at(0.0));
        gestures.feed("pointerdown", 2, at(10.0));
        assert_eq!(
            gestures.feed("pointermove", 2, at(20.0)),
            Some(Gesture::Pinch { factor: 2.0, anchor: at(10.0), shift: at(5.0) })
        );
        assert_eq!(gestures.feed("pointerup", 2, at(20.0)), None);
    }
}
