//! Mazes made from a seed. Every open cell of one can be reached.
//!
//! Links name them by their seed, so the order in which random numbers are drawn is fixed.

use std::ops::Range;

use super::{Cell, Maze};
use crate::{node_id::NodeId, random::Random};

/// Open ground tries to place a block for each so many cells.
const CELLS_PER_BLOCK: usize = 9;
/// One in this many corners of a corridor is joined to another, so that there is more than one way.
const CORNERS_PER_OPENING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeStyle {
    OpenGround,
    Rooms,
    Corridors,
    Empty,
}

impl MazeStyle {
    pub const ALL: [Self; 4] = [Self::OpenGround, Self::Rooms, Self::Corridors, Self::Empty];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::OpenGround => "open",
            Self::Rooms => "rooms",
            Self::Corridors => "corridors",
            Self::Empty => "empty",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::OpenGround => "Open ground",
            Self::Rooms => "Rooms",
            Self::Corridors => "Corridors",
            Self::Empty => "No walls",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeRecipe {
    pub style: MazeStyle,
    /// Each is at least [`Self::LEAST_SIDE`].
    pub rows: usize,
    pub columns: usize,
    pub seed: u32,
}

/// The maze that the page opens with. Its numbers can be read on a phone.
impl Default for MazeRecipe {
    fn default() -> Self {
        Self { style: MazeStyle::Rooms, rows: 11, columns: 17, seed: 2 }
    }
}

impl MazeRecipe {
    pub const LEAST_SIDE: usize = 3;

    pub fn make(self) -> Maze {
        let Self { style, rows, columns, seed } = self;
        let mut site = Site { maze: Maze::open(rows, columns), random: Random(seed.into()) };
        match style {
            MazeStyle::OpenGround => site.scatter_blocks(),
            MazeStyle::Rooms => site.divide(0..rows, 0..columns),
            MazeStyle::Corridors => site.dig_corridors(),
            MazeStyle::Empty => {}
        }
        // Away from the corners, the wave can be seen to spread every way.
        let mut maze = site.maze;
        maze.start = open_cell_near(&maze, Cell { row: rows / 3, column: columns / 5 }, None);
        let far = Cell { row: rows - 1 - rows / 5, column: columns - 1 - columns / 8 };
        maze.end = open_cell_near(&maze, far, Some(maze.start));
        maze
    }
}

fn open_cell_near(maze: &Maze, wanted: Cell, taken: Option<NodeId>) -> NodeId {
    let wanted = maze.id_of(wanted).expect("it is inside the maze");
    let free = (0..maze.walls.len()).map(NodeId::new).filter(|&id| !maze.is_wall(id) && Some(id) != taken);
    free.min_by_key(|&id| maze.steps_without_walls(id, wanted)).expect("every style leaves two cells open")
}

struct Site {
    maze: Maze,
    random: Random,
}

impl Site {
    fn fill(&mut self, rows: Range<usize>, columns: Range<usize>, is_wall: bool) {
        for row in rows {
            self.maze.walls[row * self.maze.columns..][columns.clone()].fill(is_wall);
        }
    }

    fn is_clear(&self, mut rows: Range<usize>, columns: Range<usize>) -> bool {
        rows.all(|row| !self.maze.walls[row * self.maze.columns..][columns.clone()].contains(&true))
    }

    /// No block touches another or the rim, so there is always a way round.
    fn scatter_blocks(&mut self) {
        let (rows, columns) = (self.maze.rows(), self.maze.columns);
        let longest = 2 + rows.min(columns) / 5;
        for _ in 0..rows * columns / CELLS_PER_BLOCK / (longest / 4).max(1) {
            let long = 1 + self.random.below(longest);
            let short = 1 + self.random.below(longest / 2);
            let (height, width) = if self.random.below(3) > 0 { (long, short) } else { (short, long) };
            let (top, left) = (1 + self.random.below(rows - 2), 1 + self.random.below(columns - 2));
            let (bottom, right) = ((top + height).min(rows - 1), (left + width).min(columns - 1));
            if self.is_clear(top - 1..bottom + 1, left - 1..right + 1) {
                self.fill(top..bottom, left..right, true);
            }
        }
    }

    /// Walls run along odd rows and columns and doors are on even ones, so no wall can block a door.
    fn divide(&mut self, rows: Range<usize>, columns: Range<usize>) {
        let least = 3 + self.maze.rows().min(self.maze.columns) / 30 * 2;
        let is_tall = rows.len() > columns.len();
        let (long, short) = if is_tall { (rows, columns) } else { (columns, rows) };
        if long.len() <= 2 * least {
            return;
        }
        let wall = long.start + least + 2 * self.random.below((long.len() - 2 * least).div_ceil(2));
        let oriented =
            |along: Range<usize>, across: Range<usize>| if is_tall { (along, across) } else { (across, along) };
        let (wall_rows, wall_columns) = oriented(wall..wall + 1, short.clone());
        self.fill(wall_rows, wall_columns, true);
        for _ in 0..1 + short.len() / (3 * least) {
            let door = short.start + 2 * self.random.below(short.len().div_ceil(2));
            let (door_rows, door_columns) = oriented(wall..wall + 1, door..door + 1);
            self.fill(door_rows, door_columns, false);
        }
        for half in [long.start..wall, wall + 1..long.end] {
            let (rows, columns) = oriented(half, short.clone());
            self.divide(rows, columns);
        }
    }

    /// A depth-first walk in random directions, two cells at a time.
    fn dig_corridors(&mut self) {
        self.maze.walls.fill(true);
        self.maze.walls[0] = false;
        let mut stack = vec![NodeId::new(0)];
        while let Some(&here) = stack.last() {
            let (undug, dug): (Vec<NodeId>, Vec<NodeId>) =
                self.maze.cells_away(here, 2).partition(|&id| self.maze.is_wall(id));
            if let Some(&next) = self.random.pick(&undug) {
                self.open_between(here, next);
                stack.push(next);
                continue;
            }
            stack.pop();
            if let Some(&other) = self.random.pick(&dug).filter(|_| self.random.below(CORNERS_PER_OPENING) == 0) {
                self.open_between(here, other);
            }
        }
    }

    fn open_between(&mut self, from: NodeId, to: NodeId) {
        self.maze.walls[from.index().midpoint(to.index())] = false;
        self.maze.walls[to.index()] = false;
    }
}
