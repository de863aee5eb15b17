//! The edges between highlighted words. They end at the words' labels, wherever those have been placed.

use super::{
    active::{ActiveExpansion, ActiveHighlights, traced_share},
    words::HighlightedWords,
};
use crate::{
    scene::{
        Paint, Scene, Shape,
        curve::Curve,
        frame::Frame,
        geometry::{Flow, flow},
    },
    search::{Edge, EntryId},
};

/// Edges thicken with the type, up to this font size.
const LARGEST_EDGE_FONT: f64 = 18.0;
/// An edge runs this far under its label, so that no gap shows.
const TUCK: f64 = 1.0;
/// Each end gives up at most this share of an edge to its label, so that some of the edge is always left.
const MOST_INSET: f64 = 0.38;
/// How far an edge within a band bows around the words that it passes, in labels.
const BOW: f64 = 0.9;

#[derive(Clone, Copy)]
struct EdgeStyle {
    paint: Paint,
    width_ems: f64,
    alpha: f64,
    dashed: bool,
    /// It is traced back from the end word, rather than growing with the word that it leads to.
    is_traced: bool,
}

const fn solid(paint: Paint, width_ems: f64) -> EdgeStyle {
    EdgeStyle { paint, width_ems, alpha: 1.0, dashed: false, is_traced: false }
}

const SHORTEST: EdgeStyle = EdgeStyle { alpha: 0.65, is_traced: true, ..solid(Paint::Ladder, 0.11) };
const LADDER: EdgeStyle = EdgeStyle { is_traced: true, ..solid(Paint::Ladder, 0.28) };
const ROUTE: EdgeStyle = EdgeStyle { dashed: true, ..solid(Paint::Route, 0.22) };
const TO_SEEN_WORD: EdgeStyle = EdgeStyle { dashed: true, alpha: 0.7, ..solid(Paint::Text, 0.09) };
const TO_NEW_WORD: EdgeStyle = solid(Paint::Frontier, 0.14);
const POINTED: EdgeStyle = solid(Paint::Text, 0.16);

struct EdgeEnd {
    centre: Flow,
    /// From the centre to the side of the label. 0 for a dot or an empty slot.
    inset: f64,
}

pub fn draw_edges(frame: &Frame, active: &ActiveHighlights, words: &HighlightedWords, scene: &mut Scene) {
    let mut draw = |edges: &[Edge], style| {
        if !edges.is_empty() {
            scene.shapes.push(edges_shape(frame, words, edges, style));
        }
    };
    draw(active.shortest, SHORTEST);
    draw(&edges_along(&active.ladder), LADDER);
    draw(&edges_along(&active.route), ROUTE);
    if let Some(taken) = &active.taken {
        draw(&taken.edges_to_seen, TO_SEEN_WORD);
        draw(&edges_to_new_words(frame, taken), TO_NEW_WORD);
    }
    draw(&edges_along(&active.pointed_path), POINTED);
}

fn edges_along(path: &[EntryId]) -> Vec<Edge> {
    path.windows(2).map(|pair| Edge { from: pair[0], to: pair[1] }).collect()
}

fn edges_to_new_words(frame: &Frame, taken: &ActiveExpansion) -> Vec<Edge> {
    let mut edges = Vec::new();
    for &child in &taken.children {
        edges.push(Edge { from: taken.entry, to: child });
        edges.extend(frame.onward_edge(child));
    }
    edges
}

fn edges_shape(frame: &Frame, words: &HighlightedWords, edges: &[Edge], style: EdgeStyle) -> Shape {
    let mut curves = Vec::new();
    for &edge in edges {
        let whole = whole_curve(frame, words, edge);
        if !style.is_traced {
            curves.push(whole.first_part(frame.edge_growth(edge)));
            continue;
        }
        let share = traced_share(frame, edge.to);
        if share > 0.0 {
            curves.push(whole.reversed().first_part(share));
        }
    }
    let font = frame.font.min(LARGEST_EDGE_FONT * frame.metrics.scale);
    Shape::Curves {
        curves: curves.into_iter().map(|curve| frame.metrics.to_bezier(curve)).collect(),
        paint: style.paint,
        width: (style.width_ems * font).max(1.0),
        alpha: style.alpha,
        dashed: style.dashed,
    }
}

fn whole_curve(frame: &Frame, words: &HighlightedWords, edge: Edge) -> Curve {
    let picture = frame.picture;
    let from = edge_end(frame, words, edge.from);
    let to = edge_end(frame, words, edge.to);
    if picture.band_of(edge.from) == picture.band_of(edge.to) {
        let passes_words = picture.slot_of(edge.from).abs_diff(picture.slot_of(edge.to)) != 1;
        let bow = if passes_words { frame.label_size().main * BOW } else { 0.0 };
        return Curve::beside(from.centre, to.centre, bow);
    }
    let gap = to.centre.main - from.centre.main;
    let towards_far_end = |inset: f64| inset.min(gap.abs() * MOST_INSET).copysign(gap);
    Curve::between(
        flow(from.centre.main + towards_far_end(from.inset), from.centre.cross),
        flow(to.centre.main - towards_far_end(to.inset), to.centre.cross),
    )
}

fn edge_end(frame: &Frame, words: &HighlightedWords, id: EntryId) -> EdgeEnd {
    let Some(word) = words.get(id) else { return EdgeEnd { centre: frame.place(id), inset: 0.0 } };
    let inset = word.font(frame).map_or(0.0, |font| frame.metrics.label_size(font).main / 2.0 - TUCK);
    EdgeEnd { centre: word.at, inset }
}
