//! Runs a stage's frames, outside Yew's rendering: the growth of a level, the tracing of the ladder and the camera.

use std::rc::Rc;

use web_sys::HtmlCanvasElement;

use crate::{
    browser::{canvas::Painter, page},
    scene::{Camera, Highlights, Layout, Moment, Picture, Point, Scene},
    search::EntryId,
};

const TRACE_MS_PER_RUNG: f64 = 150.0;
const LONGEST_TRACE_MS: f64 = 1400.0;
/// The camera covers about two thirds of its way in this time.
const CAMERA_MS: f64 = 130.0;

#[derive(Clone, Copy, PartialEq)]
enum Framing {
    /// Follow the frontier, and show everything at the end.
    Automatic,
    Whole,
    Manual(Camera),
}

#[derive(Clone, Copy)]
struct Tween {
    from: usize,
    duration: f64,
    elapsed: f64,
}

pub struct Director {
    canvas: HtmlCanvasElement,
    painter: Option<Painter>,
    picture: Rc<Picture>,
    pub highlights: Highlights,
    position: usize,
    tween: Option<Tween>,
    framing: Framing,
    /// With the size and the folding that it was made for.
    layout: Option<((Point, bool), Layout, Camera)>,
    scene: Scene,
    last_frame: Option<f64>,
}

impl Director {
    pub fn new(canvas: HtmlCanvasElement, picture: Rc<Picture>, position: usize) -> Self {
        Self {
            painter: None,
            canvas,
            picture,
            highlights: Highlights::default(),
            position,
            tween: None,
            framing: Framing::Automatic,
            layout: None,
            scene: Scene::default(),
            last_frame: None,
        }
    }

    /// With `evolves`, a new picture carries on from the old one.
    pub fn show(&mut self, picture: &Rc<Picture>, position: usize, tween_ms: f64, evolves: bool) {
        let is_new = *picture != self.picture;
        if is_new {
            (self.picture, self.layout, self.framing, self.tween) =
                (Rc::clone(picture), None, Framing::Automatic, None);
        }
        if position != self.position {
            let grows =
                position > self.position && (!is_new || evolves) && !page::matches("(prefers-reduced-motion: reduce)");
            self.tween = grows.then_some(Tween { from: self.position, duration: tween_ms, elapsed: 0.0 });
            self.position = position;
        }
    }

    pub fn forget_colours(&mut self) {
        self.painter = None;
    }

    pub fn is_zoomed_in(&self) -> bool {
        matches!(self.framing, Framing::Manual(camera) if camera.is_zoomed_in())
    }

    pub fn fit(&mut self) {
        self.framing = Framing::Whole;
    }

    /// Moves the camera for the user: at once for a gesture, and smoothly otherwise.
    pub fn steer(&mut self, at_once: bool, change: &dyn Fn(Camera, &Layout) -> Camera) {
        let Some(((size, whole), layout, camera)) = &mut self.layout else { return };
        let mut target = change(if let Framing::Manual(target) = self.framing { target } else { *camera }, layout);
        if *whole && layout.is_folded() && target.is_zoomed_in() {
            // Zooming into a folded search unfolds it.
            (*whole, *layout) = (false, Layout::new(&self.picture, *size, false));
            target = Camera::following(&self.picture, layout, self.position);
            *camera = target;
        }
        if target != *camera {
            self.framing = Framing::Manual(target);
        }
        if at_once {
            *camera = target;
        }
    }

    pub fn zoom_on_centre(&mut self, factor: f64) {
        let size = self.size();
        self.steer(false, &|camera, layout| camera.zoomed(layout, factor, Point { x: size.x / 2.0, y: size.y / 2.0 }));
    }

    pub fn reveal(&mut self, id: EntryId) {
        let picture = Rc::clone(&self.picture);
        self.steer(false, &|camera, layout| camera.centred_on(&picture, layout, id));
    }

    pub fn entry_at(&self, point: Point) -> Option<EntryId> {
        let (_, layout, camera) = self.layout.as_ref()?;
        self.scene.label_at(point).or_else(|| camera.entry_at(&self.picture, layout, self.position, point))
    }

    fn size(&self) -> Point {
        Point { x: self.canvas.client_width().into(), y: self.canvas.client_height().into() }
    }

    fn moment(&mut self, passed: f64) -> Moment {
        let Some(tween) = &mut self.tween else { return Moment::still(self.position) };
        tween.elapsed += passed;
        let tracing = (self.highlights.ladder.len() as f64 * TRACE_MS_PER_RUNG).min(LONGEST_TRACE_MS);
        let tracing = if self.position == self.picture.replay.last_position() { tracing.max(1.0) } else { 1.0 };
        let (grown, traced) =
            ((tween.elapsed / tween.duration).min(1.0), ((tween.elapsed - tween.duration) / tracing).clamp(0.0, 1.0));
        let moment = Moment {
            position: self.position,
            grown_from: tween.from,
            growth: grown * grown * (3.0 - 2.0 * grown),
            traced,
        };
        self.tween.take_if(|_| traced >= 1.0);
        moment
    }

    /// Paints the frame for the time `now`, and says whether another must follow.
    pub fn frame(&mut self, now: f64) -> bool {
        let passed = self.last_frame.take().map_or(16.0, |last| now - last);
        let (size, moment) = (self.size(), self.moment(passed));
        if size.x < 1.0 || size.y < 1.0 {
            return false;
        }
        let is_over = self.position == self.picture.replay.last_position() && moment.growth >= 1.0;
        let whole = match (self.framing, &self.layout) {
            (Framing::Manual(_), Some(((old_size, whole), ..))) if *old_size == size => *whole,
            (Framing::Whole, _) => true,
            _ => {
                self.framing = Framing::Automatic;
                is_over
            }
        };
        let kept = self.layout.take();
        let old_camera = kept
            .as_ref()
            .filter(|((old_size, _), layout, _)| *old_size == size && !layout.is_folded())
            .map(|(.., camera)| *camera);
        let (layout, camera) = match kept {
            Some((key, layout, camera)) if key == (size, whole) => (layout, Some(camera)),
            _ => {
                let layout = Layout::new(&self.picture, size, whole);
                let camera = old_camera.filter(|_| !layout.is_folded());
                (layout, camera)
            }
        };
        let target = match self.framing {
            Framing::Manual(camera) => camera,
            _ if whole => Camera::whole(&layout),
            _ => Camera::following(&self.picture, &layout, self.position),
        };
        let glides = camera.filter(|&camera| camera != target && !page::matches("(prefers-reduced-motion: reduce)"));
        let camera = glides.map_or(target, |camera| camera.towards(target, passed / (passed + CAMERA_MS)));
        // The style sheet moves the stage's tools to the corner that this leaves free.
        self.canvas.toggle_attribute_with_force("data-downwards", layout.vertical).ok();
        self.scene = Scene::new(&self.picture, &layout, camera, moment, &self.highlights);
        self.layout = Some(((size, whole), layout, camera));
        self.painter = self.painter.take().or_else(|| Painter::new(self.canvas.clone()));
        if let Some(painter) = &self.painter {
            painter.paint(&self.scene.shapes, size, page::window().device_pixel_ratio());
        }
        let goes_on = self.tween.is_some() || camera != target;
        self.last_frame = goes_on.then_some(now);
        goes_on
    }
}
