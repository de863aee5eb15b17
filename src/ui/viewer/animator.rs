//! Paints a stage's frames, outside Yew's rendering, for as long as anything on it moves.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    render::{AnimationFrame, request_animation_frame},
    utils::window,
};
use web_sys::HtmlCanvasElement;
use yew::NodeRef;

use super::{
    tween::Tween,
    viewport::{Motion, Viewport},
};
use crate::{
    browser::{canvas::Painter, page},
    scene::{Camera, Highlights, Layout, Moment, Picture, Point, Scene},
    search::EntryId,
};

/// The camera covers about two thirds of its way in this time.
const CAMERA_MS: f64 = 130.0;
const FIRST_FRAME_MS: f64 = 16.0;

pub struct Animator {
    canvas: NodeRef,
    painter: Option<Painter>,
    picture: Rc<Picture>,
    highlights: Highlights,
    position: usize,
    tween: Option<Tween>,
    viewport: Viewport,
    /// What was painted last, for finding the word under a pointer.
    scene: Scene,
    last_frame_at: Option<f64>,
    next_frame: Option<AnimationFrame>,
}

/// Shares an animator between a stage and its listeners, and repaints after every change.
#[derive(Clone)]
pub struct AnimatorHandle(Rc<RefCell<Animator>>);

impl AnimatorHandle {
    pub fn new(canvas: NodeRef, picture: Rc<Picture>, position: usize) -> Self {
        Self(Rc::new(RefCell::new(Animator {
            canvas,
            painter: None,
            picture,
            highlights: Highlights::default(),
            position,
            tween: None,
            viewport: Viewport::default(),
            scene: Scene::default(),
            last_frame_at: None,
            next_frame: None,
        })))
    }

    pub fn change(&self, change: impl FnOnce(&mut Animator)) {
        change(&mut self.0.borrow_mut());
        self.request_frame();
    }

    pub fn is_zoomed_in(&self) -> bool {
        self.0.borrow().viewport.is_zoomed_in()
    }

    pub fn entry_at(&self, point: Point) -> Option<EntryId> {
        let Animator { scene, viewport, picture, position, .. } = &*self.0.borrow();
        let arrangement = viewport.arrangement()?;
        scene.label_at(point).or_else(|| arrangement.camera.entry_at(picture, &arrangement.layout, *position, point))
    }

    fn request_frame(&self) {
        let weak = Rc::downgrade(&self.0);
        let on_frame = move |now| {
            let Some(handle) = weak.upgrade().map(Self) else { return };
            handle.0.borrow_mut().next_frame = None;
            let is_moving = handle.0.borrow_mut().paint_frame(now);
            if is_moving {
                handle.request_frame();
            }
        };
        self.0.borrow_mut().next_frame.get_or_insert_with(|| request_animation_frame(on_frame));
    }
}

impl Animator {
    /// A step forward grows for `tween_ms`. A new picture appears at once, unless it `continues` the old one.
    pub fn show(
        &mut self,
        picture: Rc<Picture>,
        position: usize,
        highlights: Highlights,
        tween_ms: f64,
        continues: bool,
    ) {
        let is_new = picture != self.picture;
        if is_new {
            self.viewport = Viewport::default();
            self.scene = Scene::default();
        }
        if is_new || position != self.position {
            let grows = position > self.position && (!is_new || continues) && !page::prefers_reduced_motion();
            let rungs = if position == picture.replay.last_position() { highlights.ladder.len() } else { 0 };
            self.tween = grows.then(|| Tween::new(self.position, position, tween_ms, rungs));
        }
        self.picture = picture;
        self.position = position;
        self.highlights = highlights;
    }

    pub fn forget_colours(&mut self) {
        self.painter = None;
    }

    pub fn fit(&mut self) {
        self.viewport.fit();
    }

    pub fn steer(&mut self, motion: Motion, change: impl Fn(Camera, &Layout) -> Camera) {
        self.viewport.steer(&self.picture, self.position, motion, change);
    }

    pub fn zoom_on_centre(&mut self, factor: f64) {
        let size = self.size();
        let centre = Point { x: size.x / 2.0, y: size.y / 2.0 };
        self.steer(Motion::Gliding, |camera, layout| camera.zoomed(layout, factor, centre));
    }

    pub fn reveal(&mut self, id: EntryId) {
        let picture = Rc::clone(&self.picture);
        self.steer(Motion::Gliding, |camera, layout| camera.centred_on(&picture, layout, id));
    }

    fn size(&self) -> Point {
        let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>() else { return Point::default() };
        Point { x: canvas.client_width().into(), y: canvas.client_height().into() }
    }

    /// Says whether another frame must follow.
    fn paint_frame(&mut self, now: f64) -> bool {
        let passed_ms = self.last_frame_at.take().map_or(FIRST_FRAME_MS, |last| now - last);
        let moment = match &mut self.tween {
            Some(tween) => tween.advance(passed_ms),
            None => Moment::still(self.position),
        };
        self.tween.take_if(|tween| tween.is_over());
        let size = self.size();
        if size.x < 1.0 || size.y < 1.0 {
            return false;
        }

        let is_over = self.position == self.picture.replay.last_position() && moment.growth >= 1.0;
        let glide = (!page::prefers_reduced_motion()).then_some(passed_ms / (passed_ms + CAMERA_MS));
        let arrangement = self.viewport.advance(&self.picture, self.position, size, is_over, glide);
        self.scene = Scene::new(&self.picture, &arrangement.layout, arrangement.camera, moment, &self.highlights);
        if self.painter.is_none() {
            self.painter = self.canvas.cast().and_then(Painter::new);
        }
        if let Some(painter) = &self.painter {
            painter.paint(&self.scene.shapes, size, window().device_pixel_ratio());
        }

        let is_moving = self.tween.is_some() || !arrangement.has_arrived;
        self.last_frame_at = is_moving.then_some(now);
        is_moving
    }
}
