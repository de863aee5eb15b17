//! What a drag does to a maze. The cell where it begins decides.

use crate::{
    network::{Cell, Maze},
    node_id::NodeId,
    ui::viewer::Spot,
};

#[derive(Clone, Copy)]
pub enum MazeStroke {
    /// It makes walls or clears them, and has got as far as `last`.
    Walls {
        builds: bool,
        last: Option<Cell>,
    },
    Start,
    End,
}

fn cell_at(spot: &Spot, maze: &Maze) -> Option<NodeId> {
    maze.id_of(Cell::parse(spot.name.as_ref()?)?)
}

impl MazeStroke {
    /// `None` outside the maze.
    pub fn begin(spot: &Spot, maze: &Maze) -> Option<Self> {
        Some(match cell_at(spot, maze)? {
            cell if cell == maze.start() => Self::Start,
            cell if cell == maze.end() => Self::End,
            cell => Self::Walls { builds: !maze.is_wall(cell), last: None },
        })
    }

    pub fn carries(self) -> bool {
        !matches!(self, Self::Walls { .. })
    }

    pub fn follow(&mut self, spot: &Spot, maze: &mut Maze) {
        match (self, cell_at(spot, maze)) {
            (Self::Start, Some(cell)) => maze.move_start(cell),
            (Self::End, Some(cell)) => maze.move_end(cell),
            (Self::Walls { builds, last }, Some(cell)) => {
                let to = maze.cell(cell);
                let line: Vec<NodeId> =
                    cells_between(last.replace(to).unwrap_or(to), to).filter_map(|cell| maze.id_of(cell)).collect();
                line.into_iter().for_each(|cell| maze.set_wall(cell, *builds));
            }
            (Self::Walls { last, .. }, None) => *last = None,
            (Self::Start | Self::End, None) => {}
        }
    }
}

/// A quick drag skips cells. Each of these shares a side with the next, so a way that is cleared can be walked.
fn cells_between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    let towards = |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
    (0..=rows + columns).map(move |step| {
        let down = (2 * step * rows + rows + columns) / (2 * (rows + columns)).max(1);
        Cell { row: towards(from.row, to.row, down), column: towards(from.column, to.column, step - down) }
    })
}
