//! Reads a maze from rows of characters, a sheet of cells, or a list of lists in a program.

use super::Maze;
use crate::{
    network::{
        NetworkError,
        error::LineFault,
        limits::MOST_SIDE,
        text::{cleaned, numbered_lines},
    },
    node_id::NodeId,
};

const WALLS: &str = "#xXW1*%+-|█▓■";
const OPEN: &str = ".0_oO·□";
const STARTS: &str = "SsA@";
const ENDS: &str = "EeGgTBF";
const DELIMITERS: [char; 3] = ['\t', ',', ';'];
const QUOTES: [char; 2] = ['"', '\''];

struct Row {
    line: usize,
    marks: Vec<char>,
}

pub fn read(text: &str) -> Result<Maze, NetworkError> {
    let mut rows = Vec::new();
    for (line, content) in numbered_lines(&cleaned(text)?) {
        // Whether a line of spaces is a row is settled later.
        let spaces =
            (content.len() > 1 && !rows.is_empty() && content.bytes().all(|byte| byte == b' ')).then(|| vec![' ']);
        for marks in rows_on(content).chain(spaces) {
            // This only keeps a huge text from being read to its end. Spaces may set rows and cells apart.
            if rows.len() > 2 * MOST_SIDE || marks.len() > 4 * MOST_SIDE {
                return Err(LineFault::MazeTooLarge.at(line));
            }
            rows.push(Row { line, marks });
        }
    }
    settle_spaces(&mut rows);
    maze_of(&rows)
}

/// One line of a program can hold several rows.
fn rows_on(line: &str) -> impl Iterator<Item = Vec<char>> {
    let line = line.split_once('=').map_or(line, |(_variable, value)| value);
    let lists = line.split([']', '}']).map(|list| list.rsplit(['[', '{']).next().unwrap_or(list));
    lists.filter(|list| !list.trim_matches([' ', ',', ';']).is_empty() || is_row_of_sheet(line)).flat_map(rows_in_list)
}

/// An empty cell of a sheet is open, so a row can be nothing but delimiters.
fn is_row_of_sheet(line: &str) -> bool {
    line.matches(DELIMITERS).count() > 1 && !line.contains(['[', ']', '{', '}'])
}

/// Its items are cells if each is one character, and otherwise they are rows.
fn rows_in_list(list: &str) -> Vec<Vec<char>> {
    let items: Vec<&str> = list.split(DELIMITERS).map(unquoted).collect();
    if items.len() > 1 && items.iter().all(|item| item.trim().chars().count() <= 1) {
        return vec![items.iter().map(|item| item.trim().chars().next().unwrap_or('.')).collect()];
    }
    items.iter().filter(|item| !item.trim().is_empty()).map(|item| item.trim_end().chars().collect()).collect()
}

fn unquoted(item: &str) -> &str {
    if item.contains(QUOTES) { item.trim().trim_matches(QUOTES) } else { item }
}

/// Where open cells have a mark of their own, spaces only set cells apart. Otherwise they are the open cells.
fn settle_spaces(rows: &mut Vec<Row>) {
    let marked = |row: &Row| row.marks.iter().filter(|&&mark| mark != ' ').count();
    rows.truncate(rows.iter().rposition(|row| marked(row) > 0).map_or(0, |last| last + 1));
    let has_open_marks = rows.iter().any(|row| row.marks.iter().any(|&mark| OPEN.contains(mark)));
    if has_open_marks {
        rows.retain(|row| marked(row) > 0);
    }
    let is_even_with_spaces = rows.iter().all(|row| row.marks.len() == rows[0].marks.len());
    let is_even_without = rows.iter().all(|row| marked(row) == marked(&rows[0]));
    if has_open_marks && (is_even_without || !is_even_with_spaces) {
        rows.iter_mut().for_each(|row| row.marks.retain(|&mark| mark != ' '));
        return;
    }
    // Editors drop the spaces at the end of a line, and mail adds some at its start.
    let width = rows.iter().map(|row| row.marks.len()).max().unwrap_or(0);
    let indent = rows.iter().filter_map(|row| row.marks.iter().position(|&mark| mark != ' ')).min().unwrap_or(0);
    for row in rows {
        row.marks.resize(width, ' ');
        row.marks.drain(..indent);
    }
}

fn maze_of(rows: &[Row]) -> Result<Maze, NetworkError> {
    let columns = rows.first().ok_or(NetworkError::EmptyMaze)?.marks.len();
    if let Some(row) = rows.iter().find(|row| row.marks.len() > MOST_SIDE).or(rows.get(MOST_SIDE)) {
        return Err(LineFault::MazeTooLarge.at(row.line));
    }
    let mut walls = Vec::new();
    let (mut start, mut end) = (None, None);
    for &Row { line, ref marks } in rows {
        for &mark in marks {
            let id = NodeId::new(walls.len());
            if STARTS.contains(mark) && start.replace(id).is_some() {
                return Err(LineFault::SecondStart.at(line));
            } else if ENDS.contains(mark) && end.replace(id).is_some() {
                return Err(LineFault::SecondEnd.at(line));
            } else if ![WALLS, OPEN, STARTS, ENDS, " "].iter().any(|marks| marks.contains(mark)) {
                return Err(LineFault::NotACell(mark.into()).at(line));
            }
            walls.push(WALLS.contains(mark));
        }
        if marks.len() != columns {
            return Err(LineFault::UnevenRow { cells: marks.len(), first: columns }.at(line));
        }
    }
    // An interview's grid of 0 and 1 marks no ends, and runs from corner to corner.
    if (start, end) == (None, None) && matches!(walls[..], [false, .., false]) {
        (start, end) = (Some(NodeId::new(0)), Some(NodeId::new(walls.len() - 1)));
    }
    Ok(Maze { columns, walls, start: start.ok_or(NetworkError::NoStart)?, end: end.ok_or(NetworkError::NoEnd)? })
}
