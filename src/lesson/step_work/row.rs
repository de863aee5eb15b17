//! The parts from which each method's account of a step is made.

use crate::{
    search::{EntryId, Replay, Spellings},
    wording::counted,
    words::Word,
};

/// A word can have 64 letters, and a row for each would fill the page.
const MOST_LETTER_ROWS: usize = 8;
// The labels of the rows for other moves than a change.
pub const ADD_OR_DROP: &str = "Add or drop";
pub const REARRANGE: &str = "Rearrange";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepWork {
    /// Words between asterisks are set in bold.
    pub intro: String,
    pub rows: Vec<WorkRow>,
    /// The sum of the rows, which is how much the count of checks rises at this step.
    pub checks: usize,
}

impl StepWork {
    pub(super) fn new(intro: String, rows: Vec<WorkRow>) -> Self {
        let checks = rows.iter().map(|row| row.checks).sum();
        Self { intro, rows, checks }
    }

    /// For a step that makes no checks.
    pub(super) fn none(intro: String) -> Self {
        Self::new(intro, Vec::new())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkRow {
    /// Such as "_ot".
    pub label: String,
    /// Such as "1 look-up + 3 words: dot, hot and lot".
    pub detail: String,
    pub checks: usize,
}

/// From a row for each letter of a word: the first few, and one row for all the rest.
pub fn folded(mut rows: Vec<WorkRow>) -> Vec<WorkRow> {
    if rows.len() > MOST_LETTER_ROWS {
        let rest = rows.split_off(MOST_LETTER_ROWS);
        let has_other_moves = rest.iter().any(|row| [ADD_OR_DROP, REARRANGE].contains(&row.label.as_str()));
        let noun = if has_other_moves { "more bucket" } else { "more letter" };
        let checks = rest.iter().map(|row| row.checks).sum();
        rows.push(WorkRow { label: counted(rest.len(), noun), detail: counted(checks, "check"), checks });
    }
    rows
}

/// The word whose neighbours a step looks for.
pub struct TakenWord<'a> {
    pub spellings: &'a Spellings,
    pub entry: EntryId,
    pub word: Word,
    /// The position that the step leads to.
    pub position: usize,
    /// How much the trace's count of checks rises at the step.
    pub checks: usize,
}

impl<'a> TakenWord<'a> {
    pub fn before(replay: &'a Replay, position: usize) -> Option<Self> {
        let spellings = replay.spellings()?;
        let entry = replay.trace.step_before(position)?.expanded;
        let checks = replay.trace.checks(position) - replay.trace.checks(position - 1);
        Some(Self { spellings, entry, word: spellings.word(entry), position, checks: checks as usize })
    }
}
