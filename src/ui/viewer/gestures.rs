//! Tells hovering, tapping, dragging and pinching apart.

use crate::scene::Point;

/// A press that moves less than this many pixels is a tap.
const TAP_SLACK: f64 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    /// The pointer has left the stage, or the browser has taken it over to scroll.
    Gone,
}

/// A mouse, a pen or one finger.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub id: i32,
    pub at: Point,
}

#[derive(Debug, PartialEq)]
pub enum Gesture {
    Hover(Option<Point>),
    Tap(Point),
    Drag(Point),
    Pinch { factor: f64, anchor: Point, shift: Point },
}

#[derive(Default)]
pub struct GestureReader {
    pressed: Vec<Pointer>,
    travelled: f64,
}

impl GestureReader {
    pub fn read(&mut self, phase: PointerPhase, pointer: Pointer) -> Option<Gesture> {
        let pressed = self.pressed.iter().position(|other| other.id == pointer.id);
        match (phase, pressed) {
            (PointerPhase::Down, None) => {
                // A second finger is never a tap.
                self.travelled = if self.pressed.is_empty() { 0.0 } else { TAP_SLACK };
                self.pressed.push(pointer);
                None
            }
            (PointerPhase::Move, None) => Some(Gesture::Hover(Some(pointer.at))),
            (PointerPhase::Move, Some(index)) => Some(self.move_pressed(index, pointer)),
            (_, Some(index)) => {
                self.pressed.remove(index);
                let is_tap = phase == PointerPhase::Up && self.travelled < TAP_SLACK;
                is_tap.then_some(Gesture::Tap(pointer.at))
            }
            (_, None) => Some(Gesture::Hover(None)),
        }
    }

    fn move_pressed(&mut self, index: usize, pointer: Pointer) -> Gesture {
        let from = self.pressed[index].at;
        let to = pointer.at;
        self.pressed[index] = pointer;
        self.travelled += distance(from, to);
        let by = Point { x: to.x - from.x, y: to.y - from.y };
        match self.pressed.iter().find(|other| other.id != pointer.id) {
            None => Gesture::Drag(by),
            Some(other) => Gesture::Pinch {
                factor: distance(other.at, to).max(1.0) / distance(other.at, from).max(1.0),
                anchor: Point { x: to.x.midpoint(other.at.x), y: to.y.midpoint(other.at.y) },
                shift: Point { x: by.x / 2.0, y: by.y / 2.0 },
            },
        }
    }
}

fn distance(from: Point, to: Point) -> f64 {
    (to.x - from.x).hypot(to.y - from.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_press_taps_and_two_fingers_pinch() {
        let at = |x| Point { x, y: 0.0 };
        let mut reader = GestureReader::default();
        let mut read = |phase, id, x| reader.read(phase, Pointer { id, at: at(x) });
        read(PointerPhase::Down, 1, 0.0);
        assert_eq!(read(PointerPhase::Up, 1, 0.0), Some(Gesture::Tap(at(0.0))));
        read(PointerPhase::Down, 1, 0.0);
        read(PointerPhase::Down, 2, 10.0);
        let pinch = Gesture::Pinch { factor: 2.0, anchor: at(10.0), shift: at(5.0) };
        assert_eq!(read(PointerPhase::Move, 2, 20.0), Some(pinch));
        assert_eq!(read(PointerPhase::Up, 2, 20.0), None);
    }
}
