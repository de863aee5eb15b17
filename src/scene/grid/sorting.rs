//! Each reached cell travels from its place in the maze to its place in the bands.

use super::{GridFrame, Wave};
use crate::{
    plane::{Point, Rect, mix},
    scene::{Camera, DotRun, Highlights, Layout, Moment, Paint, Scene, Shape, sorting::Sorting},
    search::EntryId,
};

/// Of more cells than this, an even sample travels.
const MOST_TRAVELLERS: usize = 3000;
/// The maze fades this many times as fast as its cells leave.
const FADING_RATE: f64 = 4.0;
const RADIUS_IN_CELLS: f64 = 0.42;
const LEAST_RADIUS: f64 = 1.5;
const RADIUS_ON_ARRIVAL: f64 = 6.0;

impl GridFrame<'_> {
    /// `levels` is the same moment in the level view, as this camera sees this layout.
    pub fn sorting_into(
        &self,
        levels: Scene,
        (layout, camera): (&Layout, Camera),
        sorting: Sorting,
        moment: Moment,
        highlights: &Highlights,
    ) -> Scene {
        let travelled = sorting.travelled();
        let faded = travelled * FADING_RATE;
        let (mut scene, cover) =
            if faded < 1.0 { (self.scene(moment, highlights), faded) } else { (levels, sorting.clarity()) };
        let whole = Rect { corner: Point::default(), size: self.viewport };
        scene.shapes.push(Shape::Fill { rect: whole, paint: Paint::Surface, alpha: cover });

        let wave = Wave::new(self, moment, highlights);
        let on_its_way = |id: EntryId| {
            let in_level = layout.metrics.to_point(camera.to_screen(layout, layout.place(self.picture, id)));
            DotRun { first: wave.centre_of(id).towards(in_level, travelled), count: 1 }
        };
        let sample = wave.reached().step_by(wave.replay.reached(wave.position).div_ceil(MOST_TRAVELLERS));
        let (waiting, visited): (Vec<EntryId>, Vec<EntryId>) =
            sample.partition(|&id| wave.replay.is_waiting(id, wave.position));
        let at_home = (self.side * RADIUS_IN_CELLS).max(LEAST_RADIUS);
        let radius = mix(at_home, at_home.min(RADIUS_ON_ARRIVAL), travelled);
        for (entries, paint) in [(&visited[..], Paint::Seen), (&waiting, Paint::Frontier), (wave.path, Paint::Ladder)] {
            let runs = entries.iter().copied().map(on_its_way).collect();
            let alpha = faded.min(sorting.clarity());
            scene.shapes.push(Shape::Dots { runs, pitch: Point::default(), radius, paint, alpha });
        }
        scene
    }
}
