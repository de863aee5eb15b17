//! What is drawn over the cells' colours. The larger the cells are, the more of it there is room for.

use rustc_hash::FxHashSet;

use super::{GridFrame, NUMBERED_FROM, Wave};
use crate::{
    network::Cell,
    plane::{Point, point, within},
    scene::{Bezier, Paint, Scene, Shape, mark::draw_mark, shapes::arrowhead},
    search::EntryId,
};

/// From this many pixels, cells have lines between them and point to their parents.
const RULED_FROM: f64 = 10.0;
const THINNEST_PATH: f64 = 3.0;
const SMALLEST_END_FONT: f64 = 17.0;
const AXIS_FONT_SHARE: f64 = 0.6;

// In cells.
const NUMBER_FONT: f64 = 0.44;
const POINTER_LENGTH: f64 = 0.17;
const END_FONT: f64 = 0.74;
const POINTED_WIDTH: f64 = 0.1;
const POINTER_BREADTH: f64 = 1.5;

pub fn draw(wave: &Wave, scene: &mut Scene) {
    let frame = wave.frame;
    draw_rules(frame, scene);
    draw_axes(frame, scene);
    if frame.side < THINNEST_PATH {
        draw_way(wave, wave.path, Paint::Ladder, THINNEST_PATH, scene);
    }
    if let Some(pointed) = wave.highlights.pointed.filter(|&id| wave.replay.is_drawn(id, wave.position)) {
        let width = (frame.side * POINTED_WIDTH).max(THINNEST_PATH);
        draw_way(wave, &wave.replay.trace.path_to(pointed), Paint::Route, width, scene);
    }
    if frame.side >= RULED_FROM {
        draw_reached(wave, scene);
    }
    draw_ends(wave, scene);
}

/// The rim, and the lines between cells where there is room.
fn draw_rules(frame: &GridFrame, scene: &mut Scene) {
    let rect = frame.rect();
    let (rows, columns) = (frame.maze.rows(), frame.maze.columns());
    let line = |from: Point, by: Point| {
        Bezier::straight(rect.corner + from * frame.side, rect.corner + from * frame.side + by)
    };
    let across = |row: usize| line(point(0.0, row as f64), point(rect.size.x, 0.0));
    let down = |column: usize| line(point(column as f64, 0.0), point(0.0, rect.size.y));
    if frame.side >= RULED_FROM {
        let [rows, columns] = frame.visible();
        let curves = rows.map(across).chain(columns.map(down)).collect();
        scene.shapes.push(Shape::Curves { curves, paint: Paint::Edge, width: 1.0, alpha: 0.3, dashed: false });
    }
    let curves = vec![across(0), across(rows), down(0), down(columns)];
    scene.shapes.push(Shape::Curves { curves, paint: Paint::Wall, width: 1.5, alpha: 1.0, dashed: false });
}

fn draw_axes(frame: &GridFrame, scene: &mut Scene) {
    if frame.axis == 0.0 {
        return;
    }
    let middle = |index: usize| (index as f64 + 0.5) * frame.side;
    let rows = (0..frame.maze.rows()).map(|row| (frame.corner + point(-frame.axis / 2.0, middle(row)), row as u32));
    let columns = (0..frame.maze.columns())
        .map(|column| (frame.corner + point(middle(column), -frame.axis / 2.0), column as u32));
    let font = (frame.axis * AXIS_FONT_SHARE).min(frame.side * 0.5);
    scene.shapes.push(Shape::Numbers { numbers: rows.chain(columns).collect(), font, paint: Paint::Muted });
}

fn draw_way(wave: &Wave, way: &[EntryId], paint: Paint, width: f64, scene: &mut Scene) {
    let curves =
        way.windows(2).map(|pair| Bezier::straight(wave.centre_of(pair[0]), wave.centre_of(pair[1]))).collect();
    scene.shapes.push(Shape::Curves { curves, paint, width, alpha: 0.9, dashed: false });
}

/// Each cell points to its parent and, if there is room, gives its distance. On a solid colour, both are light.
fn draw_reached(wave: &Wave, scene: &mut Scene) {
    let (frame, replay) = (wave.frame, wave.replay);
    let [rows, columns] = frame.visible();
    let is_visible = |&id: &EntryId| {
        let Cell { row, column } = frame.maze.cell(replay.node_of(id));
        rows.contains(&row) && columns.contains(&column)
    };
    let solid: FxHashSet<_> = wave.path.iter().copied().chain(wave.taken()).map(|id| replay.node_of(id)).collect();
    let (on_solid, on_tint): (Vec<EntryId>, Vec<EntryId>) =
        wave.reached().filter(is_visible).partition(|&id| solid.contains(&replay.node_of(id)));
    for (entries, paint) in [(on_tint, Paint::Text), (on_solid, Paint::Surface)] {
        let corners = entries.iter().filter_map(|&id| pointer_of(wave, id)).collect();
        scene.shapes.push(Shape::Triangles { corners, paint, alpha: 0.55 });
        if frame.side >= NUMBERED_FROM {
            let numbers: Vec<_> =
                entries.iter().map(|&id| (wave.centre_of(id), replay.trace.entry(id).depth)).collect();
            let digits = numbers.iter().map(|(_, depth)| depth.max(&1).ilog10() + 1).max().unwrap_or(1);
            let font = frame.side * NUMBER_FONT * within(2.6 / f64::from(digits), 0.0, 1.0);
            scene.shapes.push(Shape::Numbers { numbers, font, paint });
        }
    }
}

/// Its point is on the side that the cell shares with its parent. A root has none.
fn pointer_of(wave: &Wave, id: EntryId) -> Option<[Point; 3]> {
    let parent = Some(wave.replay.trace.entry(id).parent).filter(|&parent| parent != id)?;
    let (centre, towards) = (wave.centre_of(id), wave.centre_of(parent));
    let length = if wave.frame.side >= NUMBERED_FROM { POINTER_LENGTH } else { 2.0 * POINTER_LENGTH };
    Some(arrowhead(centre.towards(towards, 0.48), (centre - towards) * length, POINTER_BREADTH))
}

/// The letter covers the cell's distance, so that of the end goes on its corner.
fn draw_ends(wave: &Wave, scene: &mut Scene) {
    let frame = wave.frame;
    let font = (frame.side * END_FONT).max(SMALLEST_END_FONT);
    let end = frame.centre_of(frame.maze.end());
    draw_mark("S".into(), frame.centre_of(frame.maze.start()), font, Paint::Text, scene);
    draw_mark("E".into(), end, font, Paint::Ladder, scene);
    let arrival = wave.reached().find(|&id| wave.replay.is_end(id)).map(|id| wave.replay.trace.entry(id).depth);
    if let Some(depth) = arrival.filter(|&depth| depth > 0 && frame.side >= 1.5 * SMALLEST_END_FONT) {
        let font = (font * 0.7).max(SMALLEST_END_FONT);
        draw_mark(depth.to_string(), end - point(0.42, 0.42) * frame.side, font, Paint::Muted, scene);
    }
}
