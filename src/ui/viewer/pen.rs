//! Turns a pointer or the keyboard into strokes, on a page that lets its maze or graph be drawn.

use yew::prelude::*;

use super::{
    animator::AnimatorHandle,
    gestures::{Pointer, PointerPhase},
    sheet::{PenMarks, Sheet, Stroke},
};
use crate::{
    plane::{Point, Rect, point},
    search::EntryId,
};

#[derive(Clone, PartialEq)]
pub struct Editing {
    pub on_stroke: Callback<Stroke>,
    /// The name of the node that an edge is being drawn from.
    pub thread_from: Option<String>,
}

/// Its points are where they would be with no zoom, so they stay on what they point at.
#[derive(Default)]
pub struct Pen {
    pub editing: Option<Editing>,
    /// The pointer that is drawing.
    pointer: Option<i32>,
    /// Where the keyboard points, once Enter has made it the pen.
    cursor: Option<Point>,
    /// Where the pen was last, however it is held.
    tip: Point,
}

impl Pen {
    /// Only a lone pointer `may_draw`, with its main button.
    pub fn follow(
        &mut self,
        animator: &AnimatorHandle,
        phase: PointerPhase,
        pointer: Pointer,
        may_draw: bool,
    ) -> Option<Stroke> {
        let is_drawing = self.pointer == Some(pointer.id);
        let spot = || animator.sheet(|sheet| sheet.spot(pointer.at));
        let stroke = match phase {
            PointerPhase::Down if may_draw => Stroke::Begun(spot()?, animator.sheet(|sheet| sheet.places())?),
            PointerPhase::Down if self.pointer.is_some() => Stroke::Cancelled,
            PointerPhase::Move if is_drawing => Stroke::Moved(spot()?),
            PointerPhase::Up if is_drawing => spot().map_or(Stroke::Cancelled, Stroke::Ended),
            PointerPhase::Gone if is_drawing => Stroke::Cancelled,
            _ => return None,
        };
        self.pointer = matches!(stroke, Stroke::Begun(..) | Stroke::Moved(_)).then_some(pointer.id);
        self.cursor = None;
        self.tip = animator.sheet(|sheet| sheet.lens.unzoomed(pointer.at)).unwrap_or(self.tip);
        Some(stroke)
    }

    /// Until Enter is pressed, the arrows and the space bar are the player's.
    pub fn press(&mut self, animator: &AnimatorHandle, event: &KeyboardEvent) -> Option<Stroke> {
        let key = event.key();
        let next = animator.sheet(|sheet| {
            let Some(cursor) = self.cursor else {
                let start = sheet.lens.unzoomed(sheet.frame.centre_of(EntryId::START));
                return (key == "Enter").then_some((Some(start), Stroke::Cancelled));
            };
            let on_screen = sheet.lens.to_screen(cursor);
            let moved = |x: f64, y: f64| {
                let wanted = on_screen + point(x, y) * sheet.frame.stride();
                let is_on_sheet =
                    Rect { corner: Point::default(), size: sheet.size }.contains(sheet.lens.unzoomed(wanted));
                let at = if is_on_sheet && sheet.frame.holds(wanted) { wanted } else { on_screen };
                Some((Some(sheet.lens.unzoomed(at)), Stroke::Moved(sheet.spot(at))))
            };
            match key.as_str() {
                "ArrowLeft" => moved(-1.0, 0.0),
                "ArrowRight" => moved(1.0, 0.0),
                "ArrowUp" => moved(0.0, -1.0),
                "ArrowDown" => moved(0.0, 1.0),
                " " | "Enter" if event.repeat() => moved(0.0, 0.0),
                " " | "Enter" => Some((Some(cursor), Stroke::Pressed(sheet.spot(on_screen), sheet.places()))),
                "Escape" => Some((None, Stroke::Cancelled)),
                _ => None,
            }
        });
        let (cursor, stroke) = next.flatten().filter(|_| !event.shift_key())?;
        self.cursor = cursor;
        if let Some(cursor) = cursor {
            self.tip = cursor;
            animator.change(|animator| animator.keep_in_view(cursor));
        }
        Some(stroke)
    }

    /// The entry that is drawn under the keyboard's cursor.
    pub fn entry_at_cursor(&self, animator: &AnimatorHandle) -> Option<EntryId> {
        let cursor = self.cursor?;
        animator.entry_at(animator.sheet(|sheet| sheet.lens.to_screen(cursor))?)
    }

    /// The keyboard's cursor means nothing once the stage has lost the focus.
    pub fn put_cursor_away(&mut self) -> Option<Stroke> {
        self.cursor.take().map(|_| Stroke::Cancelled)
    }

    pub fn draw_marks(&self, animator: &AnimatorHandle) {
        let from = self.editing.as_ref().and_then(|editing| editing.thread_from.as_ref());
        let centre_of = |sheet: Sheet| {
            let (_, centre) = sheet.frame.centres().into_iter().find(|(name, _)| Some(name) == from)?;
            Some(sheet.lens.unzoomed(centre))
        };
        let anchor = from.and_then(|_| animator.sheet(centre_of)?);
        let marks = PenMarks {
            cursor: self.cursor.filter(|_| self.editing.is_some()),
            thread: anchor.map(|anchor| [anchor, self.tip]),
        };
        animator.change(|animator| animator.pen_marks = marks);
    }
}
