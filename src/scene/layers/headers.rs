//! The strip of headers: a name and a count for each level, for the fold, and for the words not reached.

use super::stripes;
use crate::{
    scene::{
        Align, LabelStyle, Paint, Scene, Shape,
        frame::Frame,
        geometry::{Flow, Interval, flow, within},
        label::WordLabel,
    },
    search::{Entry, Side},
    wording::{counted, grouped},
};

// A scene cannot measure text, so these are estimates, in pixels on a laptop.
const NAME_CHARACTER_WIDTH: f64 = 6.4;
const COUNT_CHARACTER_WIDTH: f64 = 9.0;
const TWO_LINES_HEIGHT: f64 = 27.0;
const NAME_PADDING: f64 = 8.0;
const HEADER_PADDING: f64 = 8.0;
/// A name longer than this was chosen because it fits its band, so the rest of it cannot meet a neighbour.
const LONGEST_SHORT_NAME: usize = 6;
/// A band that runs off the screen keeps its header while this much of it shows.
const LEAST_VISIBLE: f64 = 70.0;
const FRONTIER_BAR: f64 = 3.0;
const INDENT_ON_PHONE: f64 = 6.0;
/// A longer count is set smaller on a phone.
const LONGEST_COUNT_ON_PHONE: usize = "99,999".len();

struct Header {
    span: Interval,
    name: String,
    count: String,
    is_frontier: bool,
}

/// Where a line of a header stands, and its size.
struct HeaderLine {
    at: Flow,
    font: f64,
}

pub fn draw(frame: &Frame, scene: &mut Scene) {
    cover_words_under_headers(frame, scene);
    draw_fold_mark(frame, scene);
    // A header that would run into the one before it is left out.
    let mut taken_until = f64::MIN;
    for header in all_headers(frame) {
        let Some(text_span) = text_span(frame, &header) else { continue };
        if text_span.start >= taken_until {
            taken_until = text_span.end;
            draw_header(frame, header, text_span.middle(), scene);
        }
    }
}

/// Zooming in slides words under the strip.
fn cover_words_under_headers(frame: &Frame, scene: &mut Scene) {
    let strip = Interval::from_zero(frame.metrics.header);
    let rect = frame.metrics.rect_over(Interval::from_zero(frame.metrics.room.main), strip);
    scene.shapes.push(Shape::Fill { rect, paint: Paint::Surface, alpha: 1.0 });
    stripes::draw_across(frame, strip, scene);
}

fn draw_fold_mark(frame: &Frame, scene: &mut Scene) {
    if frame.layout.is_folded() && frame.is_last_position {
        let centre = flow(frame.span(frame.layout.folded.clone()).middle(), frame.metrics.middle_cross());
        let mark = WordLabel::plain("···".into(), centre, frame.font, LabelStyle::Waiting);
        scene.shapes.push(mark.into_shape(frame));
    }
}

/// In order along the main axis.
fn all_headers(frame: &Frame) -> Vec<Header> {
    let mut headers = Vec::new();
    if let Some(span) = frame.unreached_span() {
        let name = if fits(frame, "Not reached", span) { "Not reached" } else { "Unseen" };
        headers.push(Header { span, name: name.into(), count: grouped(frame.unreached_count()), is_frontier: false });
    }
    let folded = &frame.layout.folded;
    let folded_words = frame.picture.words_in(folded.clone(), frame.moment.position);
    if folded_words > 0 {
        let span = frame.span(folded.clone());
        let levels = counted(folded.len(), "level");
        let name = if frame.is_last_position && fits(frame, &levels, span) { levels } else { "Folded".into() };
        headers.push(Header { span, name, count: grouped(folded_words), is_frontier: false });
    }
    headers.extend(level_headers(frame));
    headers.sort_by(|first, second| first.span.start.total_cmp(&second.span.start));
    headers
}

fn level_headers(frame: &Frame) -> Vec<Header> {
    let level_of = |band| frame.picture.level(band, frame.moment.position);
    let name_fits = |&band: &usize| level_of(band).is_none_or(|level| fits(frame, &level.name, frame.band_span(band)));
    // Names are all long or all short, so the row reads evenly.
    let has_long_names = frame.visible_bands.iter().all(name_fits);
    let frontier = stripes::frontier_bands(frame);

    let mut headers = Vec::new();
    for &band in &frame.visible_bands {
        let Some(level) = level_of(band) else { continue };
        let is_frontier = frontier.contains(&band);
        let name = if !has_long_names {
            short_name(frame.replay.trace.entry(frame.picture.members(band)[0]))
        } else if is_frontier {
            frontier_name(frame, band, level.name)
        } else {
            level.name
        };
        headers.push(Header { span: frame.band_span(band), name, count: grouped(level.count), is_frontier });
    }
    headers
}

fn short_name(entry: Entry) -> String {
    match entry.side {
        Side::Start => entry.depth.to_string(),
        Side::End if entry.depth == 0 => "end".into(),
        Side::End => format!("end−{}", entry.depth),
    }
}

/// Says that the level is the frontier, if there is room.
fn frontier_name(frame: &Frame, band: usize, level_name: String) -> String {
    let is_filling = frame.shown_members(band).len() < frame.picture.members(band).len();
    let state = if is_filling { "filling" } else { "frontier" };
    let with_state = format!("{level_name} · {state}");
    if fits(frame, &with_state, frame.band_span(band)) { with_state } else { level_name }
}

fn fits(frame: &Frame, name: &str, span: Interval) -> bool {
    let metrics = frame.metrics;
    let room = if metrics.vertical { metrics.header } else { span.length() / metrics.scale };
    name.chars().count() as f64 * NAME_CHARACTER_WIDTH + NAME_PADDING <= room
}

/// Where the text goes along the main axis: the middle of what shows of its band. `None` if too little shows.
fn text_span(frame: &Frame, header: &Header) -> Option<Interval> {
    let room = frame.metrics.room.main;
    let size = text_size(frame, header);
    let visible = header.span.cut_to(room);
    let is_cut = visible.length() < header.span.length() - 1.0;
    if is_cut && visible.length() < size.max(LEAST_VISIBLE) {
        return None;
    }
    let centre = within(visible.middle(), size / 2.0, room - size / 2.0);
    Some(Interval { start: centre - size / 2.0, end: centre + size / 2.0 })
}

/// Along the main axis.
fn text_size(frame: &Frame, header: &Header) -> f64 {
    if frame.metrics.vertical {
        return TWO_LINES_HEIGHT;
    }
    let count_width = header.count.len() as f64 * COUNT_CHARACTER_WIDTH;
    let name_width = header.name.chars().count().min(LONGEST_SHORT_NAME) as f64 * NAME_CHARACTER_WIDTH;
    count_width.max(name_width) * frame.metrics.scale + HEADER_PADDING
}

fn draw_header(frame: &Frame, header: Header, centre: f64, scene: &mut Scene) {
    let metrics = frame.metrics;
    let text_shape = |text, line: HeaderLine, bold, paint| Shape::Text {
        at: metrics.to_point(line.at),
        text,
        font: line.font,
        bold,
        paint,
        align: if metrics.vertical { Align::Left } else { Align::Centre },
        width: if metrics.vertical { metrics.header - INDENT_ON_PHONE } else { metrics.room.main },
    };
    let name_paint = if header.is_frontier { Paint::Text } else { Paint::Muted };
    let count_line = count_line(frame, centre, &header.count);
    scene.shapes.push(text_shape(header.name, name_line(frame, centre), header.is_frontier, name_paint));
    scene.shapes.push(text_shape(header.count, count_line, true, Paint::Text));
    if header.is_frontier {
        let bar = metrics.rect_over(header.span, Interval::from_zero(FRONTIER_BAR));
        scene.shapes.push(Shape::Fill { rect: bar, paint: Paint::Frontier, alpha: 1.0 });
    }
}

/// The upper line: just above the centre of its band on a phone, and at the top of the strip otherwise.
fn name_line(frame: &Frame, centre: f64) -> HeaderLine {
    if frame.metrics.vertical {
        return HeaderLine { at: flow(centre - 7.0, INDENT_ON_PHONE), font: 10.5 };
    }
    let scale = frame.metrics.scale;
    HeaderLine { at: flow(centre, 16.0 * scale), font: 12.0 * scale }
}

/// The lower line, in larger type.
fn count_line(frame: &Frame, centre: f64, count: &str) -> HeaderLine {
    if frame.metrics.vertical {
        let font = if count.len() > LONGEST_COUNT_ON_PHONE { 10.5 } else { 12.5 };
        return HeaderLine { at: flow(centre + 6.0, INDENT_ON_PHONE), font };
    }
    let scale = frame.metrics.scale;
    HeaderLine { at: flow(centre, 35.0 * scale), font: 15.0 * scale }
}
