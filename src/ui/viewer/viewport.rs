//! Which part of a search is in view. The camera follows the frontier until the user takes it over.

use crate::scene::{Camera, Layout, Picture, Point};

#[derive(Clone, Copy, Default, PartialEq)]
enum CameraMode {
    /// Follow the frontier, and show everything at the end.
    #[default]
    Automatic,
    Whole,
    Manual(Camera),
}

/// How the camera gets to where the user sends it.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    /// For a gesture, which the picture must stick to.
    AtOnce,
    Gliding,
}

/// A layout with its camera, and what it was made for.
pub struct Arrangement {
    size: Point,
    is_whole: bool,
    pub layout: Layout,
    pub camera: Camera,
    pub has_arrived: bool,
}

#[derive(Default)]
pub struct Viewport {
    mode: CameraMode,
    arrangement: Option<Arrangement>,
}

impl Viewport {
    pub fn arrangement(&self) -> Option<&Arrangement> {
        self.arrangement.as_ref()
    }

    pub fn is_zoomed_in(&self) -> bool {
        matches!(self.mode, CameraMode::Manual(camera) if camera.is_zoomed_in())
    }

    pub fn fit(&mut self) {
        self.mode = CameraMode::Whole;
    }

    pub fn steer(
        &mut self,
        picture: &Picture,
        position: usize,
        motion: Motion,
        change: impl Fn(Camera, &Layout) -> Camera,
    ) {
        let Some(arrangement) = &mut self.arrangement else { return };
        let heading_for = if let CameraMode::Manual(target) = self.mode { target } else { arrangement.camera };
        let mut target = change(heading_for, &arrangement.layout);
        // Zooming into a folded search unfolds it.
        if arrangement.layout.is_folded() && target.is_zoomed_in() {
            arrangement.is_whole = false;
            arrangement.layout = Layout::new(picture, arrangement.size, false);
            arrangement.camera = Camera::following(picture, &arrangement.layout, position);
            target = arrangement.camera;
        }
        if target != arrangement.camera {
            self.mode = CameraMode::Manual(target);
        }
        if motion == Motion::AtOnce {
            arrangement.camera = target;
        }
    }

    /// Moves the camera `glide` of the way to where it should be, or all of it with `None`.
    pub fn advance(&mut self, picture: &Picture, position: usize, size: Point, is_over: bool, glide: Option<f64>) {
        // After a change of size, the old layout and the user's zoom mean nothing.
        let old = self.arrangement.take().filter(|old| old.size == size);
        if old.is_none() && self.mode != CameraMode::Whole {
            self.mode = CameraMode::Automatic;
        }
        let is_whole = match self.mode {
            CameraMode::Automatic => picture.is_shown_whole(is_over),
            CameraMode::Whole => true,
            CameraMode::Manual(_) => old.as_ref().is_some_and(|old| old.is_whole),
        };
        let mut arrangement = Arrangement::following_on_from(old, picture, position, size, is_whole);

        let target = match self.mode {
            CameraMode::Manual(camera) => camera,
            _ => automatic_camera(picture, &arrangement.layout, position, is_whole),
        };
        arrangement.camera = match glide {
            Some(fraction) => arrangement.camera.towards(target, fraction),
            None => target,
        };
        arrangement.has_arrived = arrangement.camera == target;
        self.arrangement = Some(arrangement);
    }
}

impl Arrangement {
    /// It keeps the old layout and the old camera where they still fit.
    fn following_on_from(old: Option<Self>, picture: &Picture, position: usize, size: Point, is_whole: bool) -> Self {
        let old = match old {
            Some(old) if old.is_whole == is_whole => return old,
            old => old,
        };
        let layout = Layout::new(picture, size, is_whole);
        let camera = match old {
            // Folding moves every word, so there would be nothing to glide from.
            Some(old) if !old.layout.is_folded() && !layout.is_folded() => old.camera,
            _ => automatic_camera(picture, &layout, position, is_whole),
        };
        Self { size, is_whole, layout, camera, has_arrived: false }
    }
}

fn automatic_camera(picture: &Picture, layout: &Layout, position: usize, is_whole: bool) -> Camera {
    if is_whole { Camera::whole(layout) } else { Camera::following(picture, layout, position) }
}
