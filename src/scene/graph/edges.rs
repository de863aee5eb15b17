//! The lines of the graph view: all of them faintly, the search's own strongly, and the highlighted ones on top.

use std::collections::BTreeSet;

use super::{GraphFrame, GraphMoment};
use crate::{
    plane::Point,
    scene::{
        Bezier, Paint, Scene, Shape,
        mark::{MARK_EMS, draw_mark},
        shapes::arrowhead,
    },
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
/// An arrowhead is this long, and grows with the width of its line.
const HEAD_EMS: f64 = 0.42;
const HEAD_BREADTH: f64 = 0.9;

pub fn draw(now: &GraphMoment, scene: &mut Scene) {
    let bare = now.highlights.bare_graph.as_ref();
    let start = now.frame.node_of(EntryId::START);
    for &edge in &now.frame.graph.edges {
        if !(bare.is_some_and(|bare| bare.hides_edges_of_start) && edge.contains(&start)) {
            draw_line(
                now,
                edge,
                1.0,
                if bare.is_some() || !now.frame.graph.arrows.is_empty() { BARE } else { FAINT },
                scene,
            );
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

pub fn draw_notes(now: &GraphMoment, scene: &mut Scene) {
    for (edge, note) in now.highlights.edge_notes.iter().filter(|(_, note)| !note.is_empty()) {
        let font = now.frame.nodes[edge[0]].font * now.frame.clarity;
        draw_mark(note.clone(), now.frame.line(*edge).at(0.5), font, Paint::Route, scene);
    }
}

/// The first `share` of the way from one node to another.
fn draw_line(now: &GraphMoment, [from, to]: [usize; 2], share: f64, pen: Pen, scene: &mut Scene) {
    if from == to || share == 0.0 {
        return;
    }
    let frame = now.frame;
    let font = frame.nodes[from].font;
    let alpha = pen.alpha * frame.clarity * frame.nodes[from].alpha.min(frame.nodes[to].alpha);
    let head_at_start = head_of(frame, [to, from], pen);
    let head_at_end = head_of(frame, [from, to], pen);
    // A line stops at the base of its head, or it would blunt the point.
    let first = head_at_start.map_or(0.0, |head| 1.0 - head.base_share).min(share);
    let last = head_at_end.map_or(1.0, |head| head.base_share).min(share);
    let line = frame.line([from, to]);
    scene.shapes.push(Shape::Curves {
        curves: vec![Bezier::quadratic(line.at(first), line.control_of(first, last), line.at(last))],
        paint: pen.paint,
        width: (pen.width_ems * font).max(THINNEST),
        alpha,
        dashed: pen.dashed,
    });
    let heads = head_at_start.into_iter().chain(head_at_end.filter(|head| share >= head.base_share));
    let corners: Vec<[Point; 3]> = heads.map(|head| head.corners).collect();
    if !corners.is_empty() {
        scene.shapes.push(Shape::Triangles { corners, paint: pen.paint, alpha });
    }
}

#[derive(Clone, Copy)]
struct Head {
    corners: [Point; 3],
    /// How far along its line it begins.
    base_share: f64,
}

/// `None` unless the graph is directed and has this edge.
fn head_of(frame: &GraphFrame, edge: [usize; 2], pen: Pen) -> Option<Head> {
    frame.graph.arrows.binary_search(&edge).ok()?;
    let line = frame.line(edge);
    let label = frame.rect_of(edge[1]);
    // The node's distance will cover its corner.
    let is_clear =
        |at: Point| !label.contains(at) && (at - label.corner).length() > MARK_EMS * frame.nodes[edge[1]].font;
    let tip = line.at(line.last_share_where(is_clear));
    let length = (HEAD_EMS + 1.3 * pen.width_ems) * frame.nodes[edge[1]].font;
    let base_share = line.last_share_where(|at| is_clear(at) && (at - tip).length() >= length);
    Some(Head { corners: arrowhead(tip, line.at(base_share) - tip, HEAD_BREADTH), base_share })
}
