//! The bands and their headers.

use std::ops::Range;

use super::{
    Align, LabelStyle, Paint, Scene, Shape,
    geometry::{flow, within},
    unreached,
    view::View,
};
use crate::{
    search::{Entry, Search, Side},
    wording::grouped,
};

/// The bands that the search is growing into.
fn frontier_bands(view: &View) -> Vec<usize> {
    if view.finished || view.highlights.bare_graph {
        return Vec::new();
    }
    let empty = view.picture.empty_bands(view.shown);
    match view.replay.search {
        Search::BreadthFirst => vec![empty.start - 1],
        Search::Bidirectional => vec![empty.start - 1, empty.end],
        Search::AStar | Search::DepthFirst => Vec::new(),
    }
}

fn strip(view: &View, span: Range<f64>, cross: Range<f64>, paint: Paint) -> Shape {
    let rect = view.layout.rect(flow(span.start, cross.start), flow(span.end - span.start, cross.end - cross.start));
    Shape::Fill { rect, paint, alpha: 1.0 }
}

fn tint_bands(view: &View, scene: &mut Scene, cross: Range<f64>) {
    let frontier = frontier_bands(view);
    for &band in view.bands.iter().filter(|&&band| !view.picture.shown_members(band, view.shown).is_empty()) {
        let paint = if frontier.contains(&band) { Paint::FrontierBand } else { Paint::Stripe };
        if paint == Paint::FrontierBand || band % 2 == 0 {
            scene.shapes.push(strip(view, view.span(band..band + 1), cross.clone(), paint));
        }
    }
}

pub fn bands(view: &View, scene: &mut Scene) {
    let layout = view.layout;
    if !view.highlights.bare_graph {
        tint_bands(view, scene, 0.0..layout.header + layout.room.cross);
    }
}

fn short_name(entry: Entry) -> String {
    match (entry.side, entry.depth) {
        (Side::Start, depth) => depth.to_string(),
        (Side::End, 0) => "end".into(),
        (Side::End, depth) => format!("end−{depth}"),
    }
}

struct Header {
    span: Range<f64>,
    /// Longest first; the first that fits is used.
    names: Vec<String>,
    count: usize,
    is_frontier: bool,
}

pub fn headers(view: &View, scene: &mut Scene) {
    if view.highlights.bare_graph {
        return;
    }
    let (layout, picture) = (view.layout, view.picture);
    scene.shapes.push(strip(view, 0.0..layout.room.main, 0.0..layout.header, Paint::Surface));
    tint_bands(view, scene, 0.0..layout.header);
    let frontier = frontier_bands(view);
    let mut headers = Vec::new();
    for &band in &view.bands {
        let members = picture.shown_members(band, view.shown);
        let Some(&first) = members.first() else { continue };
        let (name, is_frontier) = (picture.level_name(first), frontier.contains(&band));
        let mut names = vec![name, short_name(view.replay.trace.entry(first))];
        if is_frontier {
            let is_filling = members.len() < picture.members(band).len();
            names.insert(0, format!("{} · {}", names[0], if is_filling { "filling" } else { "frontier" }));
        }
        headers.push(Header { span: view.span(band..band + 1), names, count: members.len(), is_frontier });
    }
    // Level names are all long or all short, so the row reads evenly.
    let fits = |header: &Header, name: &str| {
        let room = if layout.vertical { layout.header } else { (header.span.end - header.span.start) / layout.scale };
        name.chars().count() as f64 * 6.4 + 4.0 <= room
    };
    if !headers.iter().all(|header| fits(header, &header.names[header.names.len() - 2])) {
        headers.iter_mut().for_each(|header| drop(header.names.drain(..header.names.len() - 1)));
    }
    let mut insert = |span: Range<f64>, names: &[&str], count| {
        let header = Header { names: names.iter().map(|&name| name.into()).collect(), span, count, is_frontier: false };
        headers.insert(headers.partition_point(|other| other.span.start < header.span.start), header);
    };
    if !picture.shown_members(layout.folded.start, view.shown).is_empty() && !layout.folded.is_empty() {
        insert(view.span(layout.folded.clone()), &["Levels folded", "Folded"], layout.folded.len());
    }
    if let Some(span) = unreached::span(view) {
        insert(span, &["Not reached", "Unseen"], view.replay.list_size - view.replay.reached(view.moment.position));
    }

    if layout.is_folded() && view.finished {
        let (span, middle) = (view.span(layout.folded.clone()), layout.header + layout.room.cross / 2.0);
        let rect = layout.rect_around(flow(span.start.midpoint(span.end), middle), layout.label(view.font));
        scene.shapes.push(Shape::Label {
            rect,
            text: "···".into(),
            font: view.font,
            style: LabelStyle::Waiting,
            underline: None,
            alpha: 1.0,
        });
    }

    let mut taken_until = f64::MIN;
    for header in headers {
        let name =
            header.names.iter().find(|name| fits(&header, name)).or(header.names.last()).cloned().unwrap_or_default();
        let count = grouped(header.count);
        let extent = if layout.vertical {
            27.0
        } else {
            (count.len() as f64 * 9.0).max(name.len().min(6) as f64 * 6.4) * layout.scale + 8.0
        };
        let visible = header.span.start.max(0.0)..header.span.end.min(layout.room.main);
        let centre = within(visible.start.midpoint(visible.end), extent / 2.0, layout.room.main - extent / 2.0);
        let is_cut_off =
            visible.end - visible.start < (header.span.end - header.span.start - 1.0).min(extent.max(70.0));
        if centre - extent / 2.0 < taken_until || is_cut_off {
            continue;
        }
        taken_until = centre + extent / 2.0;
        let scale = layout.scale;
        let [name_at, count_at] = if layout.vertical {
            [flow(centre - 7.0, 6.0), flow(centre + 6.0, 6.0)]
        } else {
            [flow(centre, 16.0 * scale), flow(centre, 35.0 * scale)]
        };
        let [name_font, count_font] = if layout.vertical {
            [10.5, if count.len() > 6 { 10.5 } else { 12.5 }]
        } else {
            [12.0 * scale, 15.0 * scale]
        };
        let (align, width) =
            if layout.vertical { (Align::Left, layout.header - 6.0) } else { (Align::Centre, layout.room.main) };
        let paint = if header.is_frontier { Paint::Text } else { Paint::Muted };
        scene.shapes.extend([
            Shape::Text {
                at: layout.to_point(name_at),
                text: name,
                font: name_font,
                bold: header.is_frontier,
                paint,
                align,
                width,
            },
            Shape::Text {
                at: layout.to_point(count_at),
                text: count,
                font: count_font,
                bold: true,
                paint: Paint::Text,
                align,
                width,
            },
        ]);
        if header.is_frontier {
            scene.shapes.push(strip(view, header.span, 0.0..3.0, Paint::Frontier));
        }
    }
}
