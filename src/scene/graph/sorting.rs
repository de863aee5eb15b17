//! The change from one view to the other: each word travels from its place in the graph to its place in the bands.
//!
//! That motion is what breadth-first search does. It sorts a graph by distance.

use super::{GraphFrame, GraphNode};
use crate::{
    plane::{Point, Rect, mix},
    scene::{Highlights, Moment, Paint, Scene, Shape},
};

/// The words travel for this share of the change, with their edges. In the rest, the bands take over.
const TRAVEL_SHARE: f64 = 0.8;

impl GraphFrame<'_> {
    /// `levels` is the same moment in the level view, and `progress` runs from 0, the graph, to 1.
    pub fn sorting_into(
        mut self,
        levels: Scene,
        viewport: Point,
        progress: f64,
        moment: Moment,
        highlights: &Highlights,
    ) -> Scene {
        let share = (progress / TRAVEL_SHARE).min(1.0);
        let travelled = share * share * (3.0 - 2.0 * share);
        self.clarity = ((1.0 - progress) / (1.0 - TRAVEL_SHARE)).min(1.0);
        let (labels, background): (Vec<Shape>, Vec<Shape>) =
            levels.shapes.into_iter().partition(|shape| matches!(shape, Shape::Label { .. }));
        for (word, node) in self.graph.words.ids().zip(&mut self.nodes) {
            // A word that has no label among the bands fades where it is.
            let target = node_for(&self.graph.words.text(word), &labels).unwrap_or(GraphNode { alpha: 0.0, ..*node });
            node.centre = node.centre.towards(target.centre, travelled);
            node.font = mix(node.font, target.font, travelled);
            node.alpha = mix(node.alpha, target.alpha, travelled);
        }
        for bend in &mut self.bends {
            *bend = *bend * (1.0 - travelled);
        }

        let mut scene = Scene { shapes: background, labels: Vec::new() };
        let whole = Rect { corner: Point::default(), size: viewport };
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
