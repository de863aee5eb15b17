//! Which part of a search is in view. The camera follows the frontier until the user takes it over.

use crate::scene::{Camera, Layout, Picture, Point};

#[derive(Clone, Copy, Default, PartialEq)]
enum Framing {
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
pub struct Shot {
    size: Point,
    is_whole: bool,
    pub layout: Layout,
    pub camera: Camera,
    pub has_arrived: bool,
}

#[derive(Default)]
pub struct Viewport {
    framing: Framing,
    shot: Option<Shot>,
}

impl Viewport {
    pub fn shot(&self) -> Option<&Shot> {
        self.shot.as_ref()
    }

    pub fn is_zoomed_in(&self) -> bool {
        matches!(self.framing, Framing::Manual(camera) if camera.is_zoomed_in())
    }

    pub fn fit(&mut self) {
        self.framing = Framing::Whole;
    }

    pub fn steer(
        &mut self,
        picture: &Picture,
        position: usize,
        motion: Motion,
        change: impl Fn(Camera, &Layout) -> Camera,
    ) {
        let Some(shot) = &mut self.shot else { return };
        let heading_for = if let Framing::Manual(target) = self.framing { target } else { shot.camera };
        let mut target = change(heading_for, &shot.layout);
        // Zooming into a folded search unfolds it.
        if shot.layout.is_folded() && target.is_zoomed_in() {
            shot.is_whole = false;
            shot.layout = Layout::new(picture, shot.size, false);
            shot.camera = Camera::following(picture, &shot.layout, position);
            target = shot.camera;
        }
        if target != shot.camera {
            self.framing = Framing::Manual(target);
        }
        if motion == Motion::AtOnce {
            shot.camera = target;
        }
    }

    /// Moves the camera `glide` of the way to where it should be, or all of it with `None`.
    pub fn advance(
        &mut self,
        picture: &Picture,
        position: usize,
        size: Point,
        is_over: bool,
        glide: Option<f64>,
    ) -> &Shot {
        let old = self.shot.take().filter(|shot| shot.size == size);
        let is_whole = match (self.framing, &old) {
            (Framing::Whole, _) => true,
            (Framing::Manual(_), Some(old)) => old.is_whole,
            _ => {
                self.framing = Framing::Automatic;
                is_over
            }
        };

        let mut old_camera = old.as_ref().map(|old| old.camera);
        let layout = match old {
            Some(old) if old.is_whole == is_whole => old.layout,
            old => {
                let layout = Layout::new(picture, size, is_whole);
                // Folding moves every word, so there is nothing to glide from.
                if layout.is_folded() || old.is_some_and(|old| old.layout.is_folded()) {
                    old_camera = None;
                }
                layout
            }
        };

        let target = match self.framing {
            Framing::Manual(camera) => camera,
            _ if is_whole => Camera::whole(&layout),
            _ => Camera::following(picture, &layout, position),
        };
        let camera = match (old_camera, glide) {
            (Some(camera), Some(fraction)) => camera.towards(target, fraction),
            _ => target,
        };
        self.shot.insert(Shot { size, is_whole, layout, camera, has_arrived: camera == target })
    }
}
