//! The view that shows a search on the thing itself: a graph, or the grid of a maze.

use super::{
    Camera, Highlights, Layout, Lens, Moment, Picture, Point, Scene, graph::GraphFrame, grid::GridFrame,
    sorting::Sorting,
};
use crate::{graph_layout::Drawing, search::EntryId};

/// How far one press of an arrow key moves on a graph, in pixels.
const STRIDE_ON_GRAPH: f64 = 24.0;

pub struct OwnFrame<'a> {
    picture: &'a Picture,
    form: Form<'a>,
}

enum Form<'a> {
    Graph(GraphFrame<'a>),
    Grid(GridFrame<'a>),
}

impl<'a> OwnFrame<'a> {
    /// `drawings` are of the picture's outline, if it has one. `None` where it cannot be drawn whole.
    pub fn new(picture: &'a Picture, drawings: &[Drawing], viewport: Point, lens: Lens) -> Option<Self> {
        let form = match GridFrame::new(picture, viewport, lens) {
            Some(grid) => Form::Grid(grid),
            None => Form::Graph(GraphFrame::new(picture, drawings, viewport, lens)?),
        };
        Some(Self { picture, form })
    }

    pub fn scene(&self, moment: Moment, highlights: &Highlights) -> Scene {
        match &self.form {
            Form::Graph(graph) => graph.scene(moment, highlights),
            Form::Grid(grid) => grid.scene(moment, highlights),
        }
    }

    /// Part of the way to the level view. `progress` runs from 0 to 1.
    pub fn sorting_into(
        self,
        layout: &Layout,
        camera: Camera,
        progress: f64,
        moment: Moment,
        highlights: &Highlights,
    ) -> Scene {
        let levels = Scene::new(self.picture, layout, camera, moment, highlights);
        match self.form {
            Form::Graph(graph) => graph.sorting_into(levels, Sorting(progress), moment, highlights),
            Form::Grid(grid) => grid.sorting_into(levels, (layout, camera), Sorting(progress), moment, highlights),
        }
    }

    pub fn centre_of(&self, id: EntryId) -> Point {
        match &self.form {
            Form::Graph(graph) => graph.centre_of(id),
            Form::Grid(grid) => grid.centre_of(self.picture.replay.node_of(id)),
        }
    }

    /// The name of what is there, whether or not the search has reached it. A wall has one too.
    pub fn name_at(&self, at: Point) -> Option<String> {
        match &self.form {
            Form::Graph(graph) => graph.name_at(at),
            Form::Grid(grid) => grid.node_at(at).zip(self.picture.replay.network()).map(|(node, maze)| maze.name(node)),
        }
    }

    /// The names at the ends of a graph's line, if one passes there.
    pub fn line_at(&self, at: Point) -> Option<[String; 2]> {
        if let Form::Graph(graph) = &self.form { graph.line_at(at) } else { None }
    }

    /// Whether something can be drawn there. Outside a maze, nothing can.
    pub fn holds(&self, at: Point) -> bool {
        matches!(self.form, Form::Graph(_)) || self.name_at(at).is_some()
    }

    /// How far one press of an arrow key moves, in pixels.
    pub fn stride(&self) -> f64 {
        match &self.form {
            Form::Graph(_) => STRIDE_ON_GRAPH,
            Form::Grid(grid) => grid.side(),
        }
    }

    /// Each node of a graph, with its centre. A maze has none that could be moved.
    pub fn centres(&self) -> Vec<(String, Point)> {
        let Form::Graph(graph) = &self.form else { return Vec::new() };
        graph.centres().map(|(name, centre)| (name.clone(), centre)).collect()
    }
}
