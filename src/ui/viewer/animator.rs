//! Paints a stage's frames, outside Yew's rendering, for as long as anything on it moves.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    render::{AnimationFrame, request_animation_frame},
    utils::window,
};
use web_sys::HtmlCanvasElement;
use yew::NodeRef;

use super::{
    graph_drawings::StageView,
    sheet::{PenMarks, Sheet},
    tween::Tween,
    viewport::{Motion, Viewport},
};
use crate::{
    browser::{canvas::Painter, page},
    scene::{Highlights, Lens, Moment, OwnFrame, Picture, Point, Scene, View},
    search::EntryId,
};

/// The camera covers about two thirds of its way in this time.
const CAMERA_MS: f64 = 130.0;
const FIRST_FRAME_MS: f64 = 16.0;
/// Slow enough for the eye to follow one word from the graph into its level.
const SORTING_MS: f64 = 1600.0;

/// What a stage is to show.
#[derive(Clone, PartialEq)]
pub struct Showing {
    pub picture: Rc<Picture>,
    pub view: StageView,
    pub position: usize,
    pub highlights: Highlights,
}

/// How a new picture stands to the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum Succession {
    Unrelated,
    /// A learner has made one more move in it.
    Grown,
    /// It has been drawn on, so the view must hold still.
    Edited,
}

pub struct Animator {
    canvas: NodeRef,
    painter: Option<Painter>,
    showing: Showing,
    tween: Option<Tween>,
    /// How far the words are on their way from the graph, at 0, into their levels, at 1.
    sorted: f64,
    viewport: Viewport,
    lens: Lens,
    /// What was painted last, for finding the word under a pointer.
    scene: Scene,
    pub pen_marks: PenMarks,
    last_frame_at: Option<f64>,
    next_frame: Option<AnimationFrame>,
}

/// Shares an animator between a stage and its listeners, and repaints after every change.
#[derive(Clone)]
pub struct AnimatorHandle(Rc<RefCell<Animator>>);

impl AnimatorHandle {
    pub fn new(canvas: NodeRef, showing: Showing) -> Self {
        Self(Rc::new(RefCell::new(Animator {
            canvas,
            painter: None,
            sorted: sorted_in(showing.view.view),
            showing,
            tween: None,
            viewport: Viewport::default(),
            lens: Lens::default(),
            scene: Scene::default(),
            pen_marks: PenMarks::default(),
            last_frame_at: None,
            next_frame: None,
        })))
    }

    pub fn change(&self, change: impl FnOnce(&mut Animator)) {
        change(&mut self.0.borrow_mut());
        self.request_frame();
    }

    pub fn is_zoomed_in(&self) -> bool {
        let animator = self.0.borrow();
        animator.viewport.is_zoomed_in() || animator.lens.is_zoomed_in()
    }

    pub fn entry_at(&self, point: Point) -> Option<EntryId> {
        let Animator { scene, viewport, showing, .. } = &*self.0.borrow();
        scene.label_at(point).or_else(|| match showing.view.view {
            View::Graph => None,
            View::Grid => showing.picture.replay.find(&self.name_at(point)?, showing.position),
            View::Levels => {
                let arrangement = viewport.arrangement()?;
                arrangement.camera.entry_at(&showing.picture, &arrangement.layout, showing.position, point)
            }
        })
    }

    /// Of the node or the wall there, whether or not the search has reached it.
    pub fn name_at(&self, point: Point) -> Option<String> {
        let animator = self.0.borrow();
        match animator.showing.view.view {
            View::Graph | View::Grid => animator.own_frame(animator.size())?.name_at(point),
            View::Levels => animator.scene.word_at(point).map(str::to_owned),
        }
    }

    /// `None` while the graph or the grid is not on show.
    pub fn sheet<T>(&self, read: impl FnOnce(Sheet) -> T) -> Option<T> {
        let animator = self.0.borrow();
        let size = animator.size();
        let frame = animator.own_frame(size).filter(|_| animator.sorted == 0.0)?;
        Some(read(Sheet { frame, lens: animator.lens, size }))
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

fn sorted_in(view: View) -> f64 {
    if view == View::Levels { 1.0 } else { 0.0 }
}

impl Animator {
    /// A step forward grows for `tween_ms`. A new picture appears at once, unless it has grown from the old one.
    pub fn show(&mut self, next: Showing, tween_ms: f64, succession: Succession) {
        let was = &self.showing;
        let is_new = next.picture != was.picture;
        let is_other_search = is_new && succession == Succession::Unrelated;
        if is_new || next.view.view != was.view.view {
            self.viewport = Viewport::default();
        }
        if is_other_search || next.view.view != was.view.view {
            self.lens = Lens::default();
        }
        if is_other_search {
            self.scene = Scene::default();
            self.sorted = sorted_in(next.view.view);
        }
        if is_new || next.position != was.position {
            let carries_on = !is_new || succession == Succession::Grown;
            let grows = next.position > was.position && carries_on && !page::prefers_reduced_motion();
            let is_over = next.position == next.picture.replay.last_position();
            let rungs = if is_over { next.highlights.ladder.len() } else { 0 };
            self.tween = grows.then(|| Tween::new(was.position, next.position, tween_ms, rungs));
        }
        self.showing = next;
    }

    pub fn forget_colours(&mut self) {
        self.painter = None;
    }

    pub fn fit(&mut self) {
        self.viewport.fit();
        self.lens = Lens::default();
    }

    /// Zooms around `anchor`, and then pans by `shift`.
    pub fn steer(&mut self, motion: Motion, factor: f64, anchor: Point, shift: Point) {
        let Showing { picture, position, .. } = &self.showing;
        let size = self.size();
        match self.showing.view.view {
            View::Graph | View::Grid => self.lens = self.lens.zoomed(size, factor, anchor).panned(size, shift),
            View::Levels => self.viewport.steer(picture, *position, motion, |camera, layout| {
                camera.zoomed(layout, factor, anchor).panned(layout, shift)
            }),
        }
    }

    pub fn zoom_on_centre(&mut self, factor: f64) {
        self.steer(Motion::Gliding, factor, self.size() * 0.5, Point::default());
    }

    pub fn reveal(&mut self, id: EntryId) {
        let Showing { picture, position, .. } = &self.showing;
        let size = self.size();
        if self.showing.view.view == View::Levels {
            self.viewport
                .steer(picture, *position, Motion::Gliding, |camera, layout| camera.centred_on(picture, layout, id));
        } else if let Some(place) = self.own_frame(size).map(|frame| frame.centre_of(id)) {
            self.lens = self.lens.panned(size, size * 0.5 - place);
        }
    }

    pub fn keep_in_view(&mut self, unzoomed: Point) {
        self.lens = self.lens.showing(self.size(), unzoomed);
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
            None => Moment::still(self.showing.position),
        };
        self.tween.take_if(|tween| tween.is_over());
        let size = self.size();
        if size.x < 1.0 || size.y < 1.0 {
            return false;
        }

        let is_sorting = self.go_on_sorting(passed_ms);
        if self.sorted > 0.0 {
            self.arrange_levels(size, moment, passed_ms);
        }
        self.scene = self.scene_at(size, moment);
        if self.painter.is_none() {
            self.painter = self.canvas.cast().and_then(Painter::new);
        }
        if let Some(painter) = &self.painter {
            painter.paint(&self.scene.shapes, size, window().device_pixel_ratio());
        }

        let is_gliding = self.sorted > 0.0 && self.viewport.arrangement().is_some_and(|view| !view.has_arrived);
        let is_moving = self.tween.is_some() || is_sorting || is_gliding;
        self.last_frame_at = is_moving.then_some(now);
        is_moving
    }

    /// Says whether the words have farther to go. They wait for a graph that is still being laid out.
    fn go_on_sorting(&mut self, passed_ms: f64) -> bool {
        if self.showing.view.viewing().is_none() {
            return false;
        }
        let target = sorted_in(self.showing.view.view);
        let reach = if page::prefers_reduced_motion() { 1.0 } else { passed_ms.max(0.0) / SORTING_MS };
        self.sorted = target.min(self.sorted + reach).max(self.sorted - reach);
        self.sorted != target
    }

    fn own_frame(&self, size: Point) -> Option<OwnFrame<'_>> {
        // A change of size can leave the camera out of bounds.
        let camera = self.lens.panned(size, Point::default());
        OwnFrame::new(&self.showing.picture, self.showing.view.drawings.as_ref()?, size, camera)
    }

    fn arrange_levels(&mut self, size: Point, moment: Moment, passed_ms: f64) {
        let Showing { picture, position, .. } = &self.showing;
        let is_over = *position == picture.replay.last_position() && moment.growth >= 1.0;
        let glide = (!page::prefers_reduced_motion()).then_some(passed_ms / (passed_ms + CAMERA_MS));
        self.viewport.advance(picture, *position, size, is_over, glide);
    }

    fn scene_at(&self, size: Point, moment: Moment) -> Scene {
        let Showing { picture, highlights, .. } = &self.showing;
        let own = (self.sorted < 1.0).then(|| self.own_frame(size)).flatten();
        match (own, self.viewport.arrangement().filter(|_| self.sorted > 0.0)) {
            (Some(own), Some(levels)) => {
                own.sorting_into(&levels.layout, levels.camera, self.sorted, moment, highlights)
            }
            (Some(own), None) => {
                let mut scene = own.scene(moment, highlights);
                scene.shapes.extend(self.pen_marks.shapes(self.lens, own.stride()));
                scene
            }
            (None, Some(levels)) => Scene::new(picture, &levels.layout, levels.camera, moment, highlights),
            (None, None) => Scene::default(),
        }
    }
}
