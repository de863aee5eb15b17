//! The lines of the graph view: all of them faintly, the search's own strongly, and the highlighted ones on top.

use std::collections::BTreeSet;

use super::GraphMoment;
use crate::{
    scene::{Bezier, Paint, Scene, Shape},
    search::{Edge, EntryId},
};

#[derive(Clone, Copy)]
struct Pen {
    paint: Paint,
    width_ems: f64,
    alpha: f64,
    dashed: bool,
}

const fn solid(paint: Paint, width_ems: f64) -> Pen {
    Pen { paint, width_ems, alpha: 1.0, dashed: false }
}

const BARE: Pen = solid(Paint::Edge, 0.08);
const FAINT: Pen = Pen { alpha: 0.55, ..solid(Paint::Edge, 0.055) };
const TREE: Pen = solid(Paint::Seen, 0.17);
const TO_NEW_WORD: Pen = solid(Paint::Frontier, 0.19);
const TO_SEEN_WORD: Pen = Pen { dashed: true, alpha: 0.8, ..solid(Paint::Text, 0.08) };
const SHORTEST: Pen = Pen { alpha: 0.8, ..solid(Paint::Ladder, 0.11) };
const LADDER: Pen = solid(Paint::Ladder, 0.28);
const ROUTE: Pen = Pen { dashed: true, ..solid(Paint::Route, 0.22) };
const POINTED: Pen = solid(Paint::Text, 0.19);
const THINNEST: f64 = 0.8;

pub fn draw(now: &GraphMoment, scene: &mut Scene) {
    let bare = now.highlights.bare_graph.as_ref();
    let start = now.frame.node_of(EntryId::START);
    for &edge in &now.frame.graph.edges {
        if !(bare.is_some_and(|bare| bare.hides_edges_of_start) && edge.contains(&start)) {
            draw_line(now, edge, 1.0, if bare.is_some() { BARE } else { FAINT }, scene);
        }
    }
    if bare.is_none() {
        draw_tree(now, scene);
        draw_highlights(now, scene);
    }
}

fn draw_tree(now: &GraphMoment, scene: &mut Scene) {
    let replay = now.replay;
    let position = now.moment.position;
    // A mistaken run can go along one edge hundreds of times.
    let mut drawn = BTreeSet::new();
    for id in replay.trace.shown(position).filter(|&id| !replay.is_replaced(id, position)) {
        let parent = replay.trace.entry(id).parent;
        let is_new = now.taken() == Some(parent) && replay.trace.added(position).contains(id);
        let nodes = [parent, id].map(|id| now.frame.node_of(id));
        if drawn.insert((nodes, is_new)) {
            draw_line(now, nodes, now.growth(id), if is_new { TO_NEW_WORD } else { TREE }, scene);
        }
    }
}

fn draw_highlights(now: &GraphMoment, scene: &mut Scene) {
    let highlights = now.highlights;
    let mut draw = |from: EntryId, to: EntryId, share: f64, pen: Pen| {
        draw_line(now, [from, to].map(|id| now.frame.node_of(id)), share, pen, scene);
    };
    if let Some(current) = highlights.current.as_ref().filter(|_| !now.is_last_position()) {
        for Edge { from, to } in current.edges_outside_tree(now.replay) {
            draw(from, to, 1.0, TO_SEEN_WORD);
        }
    }
    for &Edge { from, to } in &highlights.shortest {
        draw(to, from, now.traced_share(now.replay.trace.entry(to).depth as usize), SHORTEST);
    }
    for (rung, pair) in highlights.ladder.windows(2).enumerate() {
        draw(pair[1], pair[0], now.traced_share(rung + 1), LADDER);
    }
    for (path, pen) in [(now.route(), ROUTE), (now.pointed_path(), POINTED)] {
        for pair in path.windows(2) {
            draw(pair[0], pair[1], 1.0, pen);
        }
    }
}

/// The first `share` of the way from one node to another. A faulty program may join two that have no edge.
fn draw_line(now: &GraphMoment, [from, to]: [usize; 2], share: f64, pen: Pen, scene: &mut Scene) {
    if from == to || share == 0.0 {
        return;
    }
    let frame = now.frame;
    let edge = frame.graph.edges.binary_search(&[from.min(to), from.max(to)]);
    let [first, last] = [from, to].map(|node| frame.nodes[node]);
    let control = first.centre.towards(last.centre, 0.5) + edge.map(|edge| frame.bends[edge]).unwrap_or_default();

    let early_control = first.centre.towards(control, share);
    let end = early_control.towards(control.towards(last.centre, share), share);
    scene.shapes.push(Shape::Curves {
        curves: vec![Bezier::quadratic(first.centre, early_control, end)],
        paint: pen.paint,
        width: (pen.width_ems * first.font).max(THINNEST),
        alpha: pen.alpha * frame.clarity * first.alpha.min(last.alpha),
        dashed: pen.dashed,
    });
}
