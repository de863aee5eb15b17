//! The stage's listeners: pointers, the wheel, its own keys, and changes of size, colour scheme and font.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlCanvasElement, ResizeObserver};
use yew::prelude::*;

use super::{
    animator::{Animator, AnimatorHandle},
    gestures::{Gesture, GestureReader, Pointer, PointerPhase},
    pen::Pen,
    pointing::PointingAction,
    sheet::Stroke,
    viewport::Motion,
};
use crate::{
    browser::{canvas, page},
    scene::Point,
    search::EntryId,
};

pub const ZOOM_STEP: f64 = 1.8;
const PAN_STEP: f64 = 80.0;
/// How far a pixel of scrolling zooms. A trackpad's pinch comes as small turns of the wheel with Ctrl.
const WHEEL_ZOOM: f64 = 0.002;
const PINCH_ZOOM: f64 = 0.01;
const LARGEST_TURN: f64 = 0.3;

/// What the listeners act on.
#[derive(Clone)]
pub struct StageControls {
    pub animator: AnimatorHandle,
    pub on_point: Callback<PointingAction>,
    /// The stage's classes depend on the zoom.
    pub on_zoom: Callback<()>,
    /// Set while the page asks for a word. A tap then answers, and points at nothing.
    pub on_word: Rc<RefCell<Option<Callback<String>>>>,
    pub pen: Rc<RefCell<Pen>>,
    pub last_tapped: Rc<Cell<Option<EntryId>>>,
}

/// The listeners stop when this is dropped.
pub struct StageListeners {
    _events: Vec<EventListener>,
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

impl Drop for StageListeners {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl StageControls {
    pub fn listen(&self, canvas: &HtmlCanvasElement) -> StageListeners {
        let mut events = self.pointer_listeners(canvas);
        // These decide whether the page scrolls, which must be said before the listener returns.
        let controls = self.clone();
        events.push(EventListener::new_with_options(canvas, "wheel", page::CANCELLABLE, move |event| {
            controls.turn_wheel(event.unchecked_ref());
        }));
        let controls = self.clone();
        events.push(EventListener::new_with_options(canvas, "keydown", page::CANCELLABLE, move |event| {
            controls.press_key(event.unchecked_ref());
        }));

        let controls = self.clone();
        events.push(EventListener::new(canvas, "blur", move |_| {
            controls.use_pen(Pen::put_cursor_away);
        }));

        let animator = self.animator.clone();
        let repaint = move || animator.change(Animator::forget_colours);
        if let Some(scheme) = page::media("(prefers-color-scheme: dark)") {
            let repaint = repaint.clone();
            events.push(EventListener::new(&scheme, "change", move |_| repaint()));
        }
        let on_resize = Closure::<dyn Fn()>::new(repaint.clone());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(canvas);
        spawn_local(async move {
            canvas::word_font_loaded().await;
            repaint();
        });
        StageListeners { _events: events, observer, _on_resize: on_resize }
    }

    pub fn move_camera(&self, change: impl FnOnce(&mut Animator)) {
        let was_zoomed_in = self.animator.is_zoomed_in();
        self.animator.change(change);
        if self.animator.is_zoomed_in() != was_zoomed_in {
            self.on_zoom.emit(());
        }
    }

    /// The page may draw itself again on hearing of a stroke, and give the pen new orders, so it is told afterwards.
    fn use_pen(&self, act: impl FnOnce(&mut Pen) -> Option<Stroke>) -> bool {
        let Some(editing) = self.pen.borrow().editing.clone() else { return false };
        let Some(stroke) = act(&mut self.pen.borrow_mut()) else { return false };
        self.pen.borrow().draw_marks(&self.animator);
        editing.on_stroke.emit(stroke);
        true
    }

    fn pointer_listeners(&self, canvas: &HtmlCanvasElement) -> Vec<EventListener> {
        let reader = Rc::new(RefCell::new(GestureReader::default()));
        let listener = |kind: &'static str, phase: PointerPhase| {
            let controls = self.clone();
            let reader = Rc::clone(&reader);
            let target = canvas.clone();
            EventListener::new(canvas, kind, move |event| {
                let event: &PointerEvent = event.unchecked_ref();
                if phase == PointerPhase::Down {
                    controls.last_tapped.set(None);
                    target.set_pointer_capture(event.pointer_id()).ok();
                }
                let pointer = Pointer { id: event.pointer_id(), at: place_of(event) };
                let gesture = reader.borrow_mut().read(phase, pointer);
                let may_draw = event.is_primary() && event.button() == 0 && !event.shift_key();
                if controls.use_pen(|pen| pen.follow(&controls.animator, phase, pointer, may_draw)) {
                    controls.on_point.emit(PointingAction::Hover(None));
                } else if let Some(gesture) = gesture {
                    controls.follow(gesture);
                }
            })
        };
        vec![
            listener("pointerdown", PointerPhase::Down),
            listener("pointermove", PointerPhase::Move),
            listener("pointerup", PointerPhase::Up),
            listener("pointercancel", PointerPhase::Gone),
            listener("pointerleave", PointerPhase::Gone),
        ]
    }

    fn follow(&self, gesture: Gesture) {
        let on_word = self.on_word.borrow().clone();
        match gesture {
            Gesture::Hover(at) if on_word.is_some() => {
                let is_on_word = at.and_then(|at| self.animator.name_at(at)).is_some();
                self.on_point.emit(PointingAction::Aim(is_on_word));
            }
            Gesture::Hover(at) => {
                self.on_point.emit(PointingAction::Hover(at.and_then(|at| self.animator.entry_at(at))))
            }
            Gesture::Tap(at) => match on_word.zip(self.animator.name_at(at)) {
                Some((on_word, word)) => on_word.emit(word),
                None if self.on_word.borrow().is_some() => {}
                None => {
                    self.last_tapped.set(self.animator.entry_at(at));
                    self.on_point.emit(PointingAction::Tap(self.last_tapped.get()));
                }
            },
            Gesture::Drag(by) => self.pan(Motion::AtOnce, by),
            Gesture::Pinch { factor, anchor, shift } => self.zoom_and_pan(factor, anchor, shift),
        }
    }

    fn turn_wheel(&self, wheel: &WheelEvent) {
        // A page that can scroll keeps the plain wheel.
        if page::can_scroll() && !wheel.ctrl_key() && !page::is_full_screen() && !self.animator.is_zoomed_in() {
            return;
        }
        wheel.prevent_default();
        let rate = if wheel.ctrl_key() { PINCH_ZOOM } else { WHEEL_ZOOM };
        let turn = (wheel.delta_y() * rate).clamp(-LARGEST_TURN, LARGEST_TURN);
        self.zoom_and_pan((-turn).exp(), place_of(wheel), Point { x: -wheel.delta_x(), y: 0.0 });
    }

    fn press_key(&self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() {
            return;
        }
        if self.use_pen(|pen| pen.press(&self.animator, event)) {
            // What is said of the node under the cursor is how a screen reader follows it.
            let under_cursor = self.pen.borrow().entry_at_cursor(&self.animator);
            self.on_point.emit(PointingAction::Hover(under_cursor));
            return event.prevent_default();
        }
        let pan = |x, y| self.pan(Motion::Gliding, Point { x, y });
        match event.key().as_str() {
            "+" | "=" => self.move_camera(|animator| animator.zoom_on_centre(ZOOM_STEP)),
            "-" => self.move_camera(|animator| animator.zoom_on_centre(1.0 / ZOOM_STEP)),
            "0" => self.move_camera(Animator::fit),
            "Escape" => self.on_point.emit(PointingAction::Tap(None)),
            "ArrowLeft" if event.shift_key() => pan(PAN_STEP, 0.0),
            "ArrowRight" if event.shift_key() => pan(-PAN_STEP, 0.0),
            "ArrowUp" if event.shift_key() => pan(0.0, PAN_STEP),
            "ArrowDown" if event.shift_key() => pan(0.0, -PAN_STEP),
            _ => return,
        }
        event.prevent_default();
    }

    fn pan(&self, motion: Motion, by: Point) {
        self.move_camera(|animator| animator.steer(motion, 1.0, Point::default(), by));
    }

    fn zoom_and_pan(&self, factor: f64, anchor: Point, shift: Point) {
        self.move_camera(|animator| animator.steer(Motion::AtOnce, factor, anchor, shift));
    }
}

fn place_of(event: &MouseEvent) -> Point {
    Point { x: event.offset_x().into(), y: event.offset_y().into() }
}
