//! Each label travels from its place in the graph to its place in the bands.

use super::{GraphFrame, GraphNode};
use crate::{
    plane::{Point, Rect, mix},
    scene::{Highlights, Moment, Paint, Scene, Shape, sorting::Sorting},
};

impl GraphFrame<'_> {
    /// `levels` is the same moment in the level view.
    pub fn sorting_into(mut self, levels: Scene, sorting: Sorting, moment: Moment, highlights: &Highlights) -> Scene {
        let travelled = sorting.travelled();
        self.clarity = sorting.clarity();
        let (labels, background): (Vec<Shape>, Vec<Shape>) =
            levels.shapes.into_iter().partition(|shape| matches!(shape, Shape::Label { .. }));
        for (name, node) in self.graph.names.iter().zip(&mut self.nodes) {
            // A word that has no label among the bands fades where it is.
            let target = node_for(name, &labels).unwrap_or(GraphNode { alpha: 0.0, ..*node });
            node.centre = node.centre.towards(target.centre, travelled);
            node.font = mix(node.font, target.font, travelled);
            node.alpha = mix(node.alpha, target.alpha, travelled);
        }
        for bend in &mut self.bends {
            *bend = *bend * (1.0 - travelled);
        }

        let mut scene = Scene { shapes: background, labels: Vec::new() };
        let whole = Rect { corner: Point::default(), size: self.viewport };
        scene.shapes.push(Shape::Fill { rect: whole, paint: Paint::Surface, alpha: self.clarity });
        self.draw(moment, highlights, &mut scene);
        scene
    }
}

fn node_for(word: &str, labels: &[Shape]) -> Option<GraphNode> {
    labels.iter().find_map(|shape| match shape {
        Shape::Label { rect, text, font, .. } if text == word => {
            Some(GraphNode { centre: rect.centre(), font: *font, alpha: 1.0 })
        }
        _ => None,
    })
}
