//! The labels of the graph view. A word that is reached carries its distance, and how often it was queued.

use super::GraphMoment;
use crate::{
    plane::point,
    scene::{LabelStyle, Paint, Scene, Shape, label::underline, mark::draw_mark, shapes::EntryLabel},
    search::{EntryId, Side},
};

/// A word takes on its new look over this last part of its edge's growth.
const ARRIVAL_SHARE: f64 = 0.4;

pub fn draw(now: &GraphMoment, scene: &mut Scene) {
    let position = now.moment.position;
    let mut entries_by_word = vec![Vec::new(); now.frame.nodes.len()];
    if now.highlights.bare_graph.is_none() {
        for id in now.replay.trace.shown(position).filter(|&id| now.replay.is_drawn(id, position)) {
            entries_by_word[now.frame.node_of(id)].push(id);
        }
    }
    for (word, entries) in entries_by_word.iter().enumerate() {
        draw_word(now, word, entries, scene);
    }
}

fn draw_word(now: &GraphMoment, word: usize, entries: &[EntryId], scene: &mut Scene) {
    let frame = now.frame;
    let node = frame.nodes[word];
    let rect = frame.rect_of(word);
    let text = &frame.graph.names[word];
    let label = |style, changed_letter: Option<usize>, alpha: f64| Shape::Label {
        rect,
        text: text.clone(),
        font: node.font,
        style,
        underline: changed_letter.map(|place| underline(frame.picture, text, place, node.font, rect)),
        alpha: alpha * node.alpha,
    };

    let arrival = entries.first().map_or(0.0, |&first| arrival_of(now, first));
    if arrival < 1.0 {
        scene.shapes.push(label(unreached_style(now, word), None, 1.0));
    }
    let Some(&first) = entries.first().filter(|_| arrival > 0.0) else { return };
    let style = reached_style(now, entries);
    let on_ladder = now.highlights.changed_on_ladder(now.replay, first).filter(|_| style == LabelStyle::Ladder);
    scene.shapes.push(label(style, on_ladder.or(now.replay.changed_letter(first)), arrival));
    scene.labels.push(EntryLabel { rect, id: first });

    let mark_font = node.font * arrival * frame.clarity * node.alpha;
    let entry = now.replay.trace.entry(first);
    let paint = if entry.side == Side::Start { Paint::Muted } else { Paint::Route };
    if now.highlights.edge_notes.is_empty() {
        draw_mark(entry.depth.to_string(), rect.corner, mark_font, paint, scene);
    }
    if entries.len() > 1 {
        let corner = rect.corner + point(rect.size.x, 0.0);
        draw_mark(format!("×{}", entries.len()), corner, mark_font, Paint::Frontier, scene);
    }
}

/// From 0 to 1. A word that A* reaches by a better route was there already.
fn arrival_of(now: &GraphMoment, id: EntryId) -> f64 {
    let growth = if now.replay.is_repeat(id) { 1.0 } else { now.growth(id) };
    (1.0 - (1.0 - growth) / ARRIVAL_SHARE).max(0.0)
}

fn unreached_style(now: &GraphMoment, word: usize) -> LabelStyle {
    let is_bare = now.highlights.bare_graph.is_some();
    if now.highlights.picked.contains(&now.frame.graph.names[word]) {
        LabelStyle::Route
    } else if is_bare && word == now.frame.node_of(EntryId::START) {
        LabelStyle::Current
    } else if now.replay.end_node().is_some_and(|end| end.index() == word) {
        LabelStyle::Waiting
    } else if is_bare {
        LabelStyle::Plain
    } else {
        LabelStyle::Unreached
    }
}

/// `entries` are all of one word, and the first look that applies to any of them wins.
fn reached_style(now: &GraphMoment, entries: &[EntryId]) -> LabelStyle {
    let highlights = now.highlights;
    let replay = now.replay;
    let is_this_word = |&id: &EntryId| now.frame.node_of(id) == now.frame.node_of(entries[0]);
    let is_traced = |rung: usize| now.traced_share(rung) > 0.0;
    let is_on_shortest = highlights.shortest.iter().any(|edge| is_this_word(&edge.to));
    let path = now.pointed_path();

    if path.last().is_some_and(is_this_word) || now.taken().as_ref().is_some_and(is_this_word) {
        LabelStyle::Current
    } else if path.iter().any(is_this_word) {
        LabelStyle::Pointed
    } else if highlights.ladder.iter().position(is_this_word).is_some_and(is_traced) {
        LabelStyle::Ladder
    } else if now.route().iter().any(is_this_word) || highlights.picked.contains(&replay.text(entries[0])) {
        LabelStyle::Route
    } else if is_on_shortest && is_traced(replay.trace.entry(entries[0]).depth as usize) {
        LabelStyle::Shortest
    } else if entries.iter().any(|&id| replay.is_waiting(id, now.moment.position)) {
        LabelStyle::Frontier
    } else {
        LabelStyle::Seen
    }
}
