//! The grid view: a maze, with the search spreading over it as a wave.

mod details;
mod shades;
mod sorting;

use std::ops::Range;

use super::{Highlights, Lens, Moment, Picture, Scene};
use crate::{
    network::{Cell, Maze},
    node_id::NodeId,
    plane::{Point, Rect, mix, point, within},
    search::{EntryId, Replay},
};

/// A cell of this many pixels has room for its distance.
const NUMBERED_FROM: f64 = 16.0;
const LARGEST_CELL: f64 = 120.0;
/// From this size on, cells are whole pixels, so that all are alike.
const WHOLE_FROM: f64 = 5.0;
const MARGIN: f64 = 6.0;
/// The room for the numbers of the rows and columns, as a share of the stage's shorter side.
const AXIS_SHARE: f64 = 0.055;
const LEAST_AXIS: f64 = 16.0;

/// Where the cells of a maze are on the screen.
pub struct GridFrame<'a> {
    picture: &'a Picture,
    maze: &'a Maze,
    viewport: Point,
    corner: Point,
    side: f64,
    /// The room for the numbers of the rows and columns, which is 0 where they would not fit.
    axis: f64,
}

impl<'a> GridFrame<'a> {
    pub fn new(picture: &'a Picture, viewport: Point, lens: Lens) -> Option<Self> {
        let maze = picture.replay.maze()?;
        let cells = point(maze.columns() as f64, maze.rows() as f64);
        let fitting = |axis: f64| {
            let side = ((viewport.x - 2.0 * MARGIN - axis) / cells.x).min((viewport.y - 2.0 * MARGIN - axis) / cells.y);
            within(if side >= WHOLE_FROM { side.floor() } else { side }, 0.1, LARGEST_CELL)
        };
        let axis = (viewport.x.min(viewport.y) * AXIS_SHARE).max(LEAST_AXIS);
        let axis = if fitting(axis) >= NUMBERED_FROM { axis } else { 0.0 };
        let side = fitting(axis);
        let corner = (viewport + point(axis, axis) - cells * side) * 0.5;
        let corner = lens.to_screen(point(corner.x.round(), corner.y.round()));
        Some(Self { picture, maze, viewport, corner, side: side * lens.zoom(), axis: axis * lens.zoom() })
    }

    /// Of one cell, in pixels.
    pub fn side(&self) -> f64 {
        self.side
    }

    pub fn centre_of(&self, node: NodeId) -> Point {
        let Cell { row, column } = self.maze.cell(node);
        self.corner + point(column as f64 + 0.5, row as f64 + 0.5) * self.side
    }

    /// A wall counts too.
    pub fn node_at(&self, at: Point) -> Option<NodeId> {
        let inside = (at - self.corner) * (1.0 / self.side);
        let cell = Cell { row: inside.y as usize, column: inside.x as usize };
        self.maze.id_of(cell).filter(|_| inside.x >= 0.0 && inside.y >= 0.0)
    }

    pub fn scene(&self, moment: Moment, highlights: &Highlights) -> Scene {
        let wave = Wave::new(self, moment, highlights);
        let mut scene = Scene::default();
        scene.shapes.push(shades::raster(&wave));
        details::draw(&wave, &mut scene);
        scene
    }

    fn rect(&self) -> Rect {
        Rect { corner: self.corner, size: point(self.maze.columns() as f64, self.maze.rows() as f64) * self.side }
    }

    /// The rows and the columns that are on the screen.
    fn visible(&self) -> [Range<usize>; 2] {
        let along = |corner: f64, room: f64, count: usize| {
            ((-corner / self.side) as usize).min(count)..(((room - corner) / self.side).ceil() as usize).min(count)
        };
        [
            along(self.corner.y, self.viewport.y, self.maze.rows()),
            along(self.corner.x, self.viewport.x, self.maze.columns()),
        ]
    }
}

/// How far the search has spread in one frame.
struct Wave<'a> {
    frame: &'a GridFrame<'a>,
    replay: &'a Replay,
    highlights: &'a Highlights,
    /// While a level grows, its cells arrive one by one, as they do in the search.
    position: usize,
    /// As much of the path as has been traced back from the end.
    path: &'a [EntryId],
    is_over: bool,
}

impl<'a> Wave<'a> {
    fn new(frame: &'a GridFrame<'a>, moment: Moment, highlights: &'a Highlights) -> Self {
        let replay = &*frame.picture.replay;
        let position = mix(moment.grown_from as f64, moment.position as f64, moment.growth).ceil() as usize;
        let position = position.min(moment.position);
        let is_over = position == replay.last_position() && !highlights.hides_ending && highlights.bare_graph.is_none();
        let traced = if is_over { (highlights.ladder.len() as f64 * moment.traced).ceil() as usize } else { 0 };
        Self {
            frame,
            replay,
            highlights,
            position,
            path: &highlights.ladder[highlights.ladder.len() - traced..],
            is_over,
        }
    }

    /// The entry of each cell that is reached.
    fn reached(&self) -> impl Iterator<Item = EntryId> {
        let shown = self.replay.trace.shown(self.position);
        shown.filter(|&id| self.highlights.bare_graph.is_none() && self.replay.is_drawn(id, self.position))
    }

    fn taken(&self) -> Option<EntryId> {
        Some(self.highlights.current.as_ref().filter(|_| !self.is_over)?.entry)
    }

    fn centre_of(&self, id: EntryId) -> Point {
        self.frame.centre_of(self.replay.node_of(id))
    }
}
