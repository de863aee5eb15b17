//! A grid of walls and open cells, with a start and an end.

mod reading;
mod seeded;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use reading::read;
pub use seeded::{MazeRecipe, MazeStyle};

use crate::node_id::NodeId;

/// Both count from 0, as they do in a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// From "(2,3)" or "2 3".
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split(['(', ')', ',', ' ']).filter(|part| !part.is_empty()).map(str::parse);
        let cell = Self { row: numbers.next()?.ok()?, column: numbers.next()?.ok()? };
        numbers.next().is_none().then_some(cell)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.column)
    }
}

/// Cells are numbered row by row, so in the order of their ids, neighbours come up, left, right and down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    columns: usize,
    walls: Vec<bool>,
    /// The two ends are open, and are different cells.
    start: NodeId,
    end: NodeId,
}

impl Maze {
    /// With no walls, from one corner to the other. It needs two cells.
    pub fn open(rows: usize, columns: usize) -> Self {
        Self {
            columns,
            walls: vec![false; rows * columns],
            start: NodeId::new(0),
            end: NodeId::new(rows * columns - 1),
        }
    }

    pub fn rows(&self) -> usize {
        self.walls.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn start(&self) -> NodeId {
        self.start
    }

    pub fn end(&self) -> NodeId {
        self.end
    }

    pub fn walls(&self) -> &[bool] {
        &self.walls
    }

    pub fn is_wall(&self, id: NodeId) -> bool {
        self.walls[id.index()]
    }

    pub fn cell(&self, id: NodeId) -> Cell {
        Cell { row: id.index() / self.columns, column: id.index() % self.columns }
    }

    /// `None` outside the grid.
    pub fn id_of(&self, Cell { row, column }: Cell) -> Option<NodeId> {
        (row < self.rows() && column < self.columns).then(|| NodeId::new(row * self.columns + column))
    }

    /// The open cells beside this one: up, left, right and down.
    pub fn neighbours(&self, id: NodeId) -> Vec<NodeId> {
        self.cells_away(id, 1).filter(|&next| !self.is_wall(next)).collect()
    }

    fn cells_away(&self, id: NodeId, by: isize) -> impl Iterator<Item = NodeId> {
        let Cell { row, column } = self.cell(id);
        [(-by, 0), (0, -by), (0, by), (by, 0)].into_iter().filter_map(move |(down, across)| {
            self.id_of(Cell { row: row.checked_add_signed(down)?, column: column.checked_add_signed(across)? })
        })
    }

    /// No path between the two has fewer steps, which is what A* needs of an estimate.
    pub fn steps_without_walls(&self, from: NodeId, to: NodeId) -> u32 {
        let (from, to) = (self.cell(from), self.cell(to));
        (from.row.abs_diff(to.row) + from.column.abs_diff(to.column)) as u32
    }

    /// An end stays open.
    pub fn set_wall(&mut self, id: NodeId, is_wall: bool) {
        self.walls[id.index()] = is_wall && id != self.start && id != self.end;
    }

    /// It stays where it is, unless the cell is free.
    pub fn move_start(&mut self, to: NodeId) {
        if !self.is_wall(to) && to != self.end {
            self.start = to;
        }
    }

    pub fn move_end(&mut self, to: NodeId) {
        if !self.is_wall(to) && to != self.start {
            self.end = to;
        }
    }

    /// A line for each row.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (index, &is_wall) in self.walls.iter().enumerate() {
            if index > 0 && index % self.columns == 0 {
                text.push('\n');
            }
            text.push(match NodeId::new(index) {
                id if id == self.start => 'S',
                id if id == self.end => 'E',
                _ if is_wall => '#',
                _ => '.',
            });
        }
        text
    }
}
