//! The table of daily puzzles: a line for each day, with its start, its end and its par.

use super::calendar::Day;

pub const FILE: &str = "puzzles/daily.txt";
/// After this many days, a little over four years, the table starts again. It is a whole number of weeks, so each
/// weekday keeps its difficulty. Changing it would change days that people have played.
pub const CYCLE: usize = 209 * 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily<'a> {
    pub start: &'a str,
    pub end: &'a str,
    pub par: usize,
}

/// `None` before the first day, or where the table is damaged.
pub fn puzzle_on(table: &str, day: Day) -> Option<Daily<'_>> {
    let days_since_first = usize::try_from(day.0).ok()?;
    let line = table.split('\n').nth(days_since_first % CYCLE)?;
    let mut fields = line.split(' ');
    let start = fields.next()?;
    let end = fields.next()?;
    let par = fields.next()?.parse().ok()?;
    Some(Daily { start, end, par })
}
