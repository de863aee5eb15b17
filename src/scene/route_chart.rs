//! A player's words, move by move, on the levels of a breadth-first search from the goal.
//!
//! A shortest ladder crosses one level with every move, so it is a straight line. Where the player's line leaves that
//! one, they left every shortest way.

use super::{Align, Bezier, Chart, LabelStyle, Paint, Shape};
use crate::{
    plane::{Point, Rect, point},
    puzzle::game::Standing,
    words::Word,
};

const WIDTH: f64 = 340.0;
const HEADER: f64 = 26.0;
const ROW: f64 = 30.0;
const FONT: f64 = 13.0;
const HEADER_FONT: f64 = 12.0;
/// A longer game, or a higher level, would not be legible.
const MOST_ROWS: usize = 60;
const MOST_LEVELS: usize = 24;

struct ChartGrid {
    highest: usize,
    label: Point,
}

impl ChartGrid {
    fn column(&self) -> f64 {
        // The labels of the outer levels must fit, however narrow the levels are.
        (WIDTH / (self.highest + 1) as f64).min((WIDTH - self.label.x - 4.0) / self.highest as f64)
    }

    fn place(&self, row: usize, level: usize) -> Point {
        let from_middle = self.highest as f64 / 2.0 - level as f64;
        point(WIDTH / 2.0 + from_middle * self.column(), HEADER + (row as f64 + 0.5) * ROW)
    }

    fn label(&self, word: &Word, centre: Point, style: LabelStyle) -> Shape {
        let rect = Rect::around(centre, self.label);
        Shape::Label { rect, text: word.to_string(), font: FONT, style, underline: None, alpha: 1.0 }
    }
}

/// `None` for a game that is too long to draw.
pub fn route_chart(standing: &Standing) -> Option<Chart> {
    let levels: Vec<usize> = standing.rungs.iter().map(|rung| rung.remaining).collect::<Option<_>>()?;
    let rows = levels.len().max(standing.best.len());
    let highest = levels.iter().copied().max().filter(|&highest| highest < MOST_LEVELS && rows <= MOST_ROWS)?;
    let words = standing.rungs.iter().map(|rung| &rung.word);
    let letters = words.clone().chain(&standing.best).map(Word::length).max()?;
    let grid = ChartGrid { highest, label: point((FONT * (0.6 * letters as f64 + 0.9)).min(WIDTH / 2.0), FONT * 1.6) };
    let size = point(WIDTH, HEADER + rows as f64 * ROW);

    let mut shapes = Vec::new();
    for level in 0..=highest {
        let middle = grid.place(0, level).x;
        if level % 2 == 0 {
            let rect = Rect::around(point(middle, size.y / 2.0), point(grid.column(), size.y));
            shapes.push(Shape::Fill { rect, paint: Paint::SeenFill, alpha: 0.5 });
        }
        let at = point(middle, HEADER / 2.0);
        let text = level.to_string();
        shapes.push(Shape::Text {
            at,
            text,
            font: HEADER_FONT,
            bold: true,
            paint: Paint::Muted,
            align: Align::Centre,
            width: WIDTH,
        });
    }
    let at_par: Vec<Point> = (0..standing.best.len()).map(|row| grid.place(row, standing.par() - row)).collect();
    let played: Vec<Point> = levels.iter().enumerate().map(|(row, &level)| grid.place(row, level)).collect();
    shapes.push(line(&at_par, Paint::Edge, true));
    shapes.push(line(&played, Paint::Route, false));
    for (row, (word, &centre)) in standing.best.iter().zip(&at_par).enumerate() {
        if played.get(row).is_none_or(|own| (own.x - centre.x).abs() > grid.label.x) {
            shapes.push(grid.label(word, centre, LabelStyle::Unreached));
        }
    }
    for (row, (word, &centre)) in words.zip(&played).enumerate() {
        let style = if Some(row) == standing.par_lost_at() { LabelStyle::Frontier } else { LabelStyle::Route };
        shapes.push(grid.label(word, centre, style));
    }
    Some(Chart { shapes, size })
}

fn line(places: &[Point], paint: Paint, dashed: bool) -> Shape {
    let curves = places.windows(2).map(|pair| Bezier::straight(pair[0], pair[1])).collect();
    Shape::Curves { curves, paint, width: if dashed { 1.5 } else { 2.5 }, alpha: 1.0, dashed }
}
