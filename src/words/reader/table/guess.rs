//! Whether a text is a table, and which of its columns has the words.

use super::{
    heading::Heading,
    rows::declared_delimiter,
    sample::{
        CellKind, LetterCase, SampleCell, SampleRow, TableSample, best_column, count_cells, has_usual_length, most_are,
        texts_in, widest,
    },
};
use crate::words::reader::{
    file_kind::FileKind,
    layout::{Delimiter, FirstRow, TableLayout},
    ranking::are_labels,
    text::{SAMPLE_BYTES, content_lines, count_distinct, is_as_long_as, is_wordlike, top},
};

/// A sheet of nothing but words is a grid of them if it is wider than this.
const MOST_WORD_COLUMNS: usize = 3;

pub struct TableGuess {
    pub layout: TableLayout,
    /// False if the other cells look like more words, so that the table is only worth offering.
    pub is_likely: bool,
}

pub fn guess_delimited(text: &str, kind: FileKind) -> Option<TableGuess> {
    let sample = best_sample(text, kind)?;
    let heading = Heading::find(&sample);
    let header = heading.has_header.then(|| &sample.rows[heading.titles]);
    let body = &sample.rows[heading.titles + usize::from(heading.has_header)..];
    let column = best_column(body, header);
    let layout = layout_of(&sample, &heading, column);

    let has_words = most_are(body, column, CellKind::Word);
    let others = other_cells(body, column);
    // A spreadsheet's cells are apart on purpose. Typed commas may only separate words.
    let is_sheet = kind == FileKind::Sheet || matches!(sample.delimiter, Delimiter::Tab | Delimiter::Colon);
    let is_likely = if heading.is_sure {
        true
    } else if others.is_empty() {
        kind == FileKind::Sheet && has_words
    } else if has_more_words(body, column) {
        header.is_some_and(|header| !header.cells.iter().all(|cell| has_usual_length(body, column, &cell.text)))
    } else if header.is_some() || describe_words(&others) {
        kind == FileKind::Sheet || (has_words && (is_sheet || header.is_some() || !opens_with_word(body, column)))
    } else {
        let is_narrow = (2..=MOST_WORD_COLUMNS).contains(&sample.width);
        is_sheet && is_narrow && has_words
    };
    Some(TableGuess { layout, is_likely })
}

pub fn guess_spaced(text: &str) -> Option<TableGuess> {
    let sample = TableSample::new(top(text, SAMPLE_BYTES), Delimiter::Space);
    let column = sample.word_column;
    let heading = Heading::find(&sample);
    let body = &sample.rows[heading.titles + usize::from(heading.has_header)..];
    if sample.rows.len() < 2 || !most_are(body, column, CellKind::Word) {
        return None;
    }
    let lone_words = body.iter().filter(|row| has_one_word(row, column)).count();
    let is_likely = heading.is_sure || 2 * lone_words > body.len() || has_plain_definitions(body, column);
    Some(TableGuess { layout: layout_of(&sample, &heading, column), is_likely })
}

fn layout_of(sample: &TableSample, heading: &Heading, column: usize) -> TableLayout {
    let first_row = if heading.has_header { FirstRow::Header } else { FirstRow::Data };
    TableLayout { delimiter: sample.delimiter, column, first_row }
}

/// The text cut at the delimiter that gives the most words and the most even rows.
fn best_sample(text: &str, kind: FileKind) -> Option<TableSample> {
    let opening = top(text, SAMPLE_BYTES);
    if content_lines(opening).take(2).count() < 2 {
        return None;
    }
    if let Some(delimiter) = declared_delimiter(text) {
        return Some(TableSample::new(text, delimiter));
    }
    let mut best = None;
    let mut best_score = 0;
    for delimiter in Delimiter::ALL {
        let is_tried = match delimiter {
            Delimiter::Space => false,
            Delimiter::Colon if kind == FileKind::Sheet => false,
            Delimiter::Comma if kind == FileKind::Sheet => true,
            _ => opening.as_bytes().contains(&delimiter.byte()),
        };
        if !is_tried {
            continue;
        }
        let sample = TableSample::new(text, delimiter);
        let split_rows = sample.rows.iter().filter(|row| row.cells.len() > 1).count();
        // A stray comma does not make a table. Tabs are seldom stray.
        let is_used = kind == FileKind::Sheet || delimiter == Delimiter::Tab || 2 * split_rows > sample.rows.len();
        let words = count_cells(&sample.rows, sample.word_column, |cell| cell.kind == CellKind::Word);
        let score = 2 * (words + split_rows) + usize::from(sample.word_column == 0);
        if is_used && score > best_score {
            best_score = score;
            best = Some(sample);
        }
    }
    best
}

/// The filled cells outside the column.
fn other_cells(rows: &[SampleRow], column: usize) -> Vec<&SampleCell> {
    let mut others = Vec::new();
    for row in rows {
        for (index, cell) in row.cells.iter().enumerate() {
            if index != column && cell.kind != CellKind::Empty {
                others.push(cell);
            }
        }
    }
    others
}

fn words_among<'a>(cells: &[&'a SampleCell]) -> Vec<&'a str> {
    cells.iter().filter(|cell| cell.kind == CellKind::Word).map(|cell| cell.text.as_str()).collect()
}

/// Whether the cells are counts, definitions or labels.
fn describe_words(cells: &[&SampleCell]) -> bool {
    let words = words_among(cells);
    3 * words.len() <= 2 * cells.len() || are_labels(&words)
}

/// Whether another column goes on with the list: its words are as long as those beside them, and are not labels.
fn has_more_words(rows: &[SampleRow], column: usize) -> bool {
    for other in (0..widest(rows)).filter(|&other| other != column) {
        let mut alike = Vec::new();
        for row in rows {
            let cell = row.cell(other);
            if cell.kind == CellKind::Word && is_as_long_as(&cell.text, &row.cell(column).text) {
                alike.push(cell.text.as_str());
            }
        }
        if 4 * alike.len() > 3 * rows.len() && !are_labels(&alike) {
            return true;
        }
    }
    false
}

/// In `cold - not hot, icy`, the comma is part of a definition whose word opens the line.
fn opens_with_word(rows: &[SampleRow], column: usize) -> bool {
    let mut opening_words = Vec::new();
    for phrase in texts_in(rows, 0) {
        if let Some((word, _)) = phrase.split_once(' ') {
            opening_words.push(word);
        }
    }
    column > 0 && count_distinct(opening_words) >= count_distinct(texts_in(rows, column))
}

/// Whether the rest of a line says something about its word, rather than being more words.
fn has_one_word(row: &SampleRow, column: usize) -> bool {
    let word = &row.cell(column).text;
    let rest = row.cells.get(column + 1..).unwrap_or(&[]);
    let is_headword = LetterCase::of(word) == LetterCase::Upper;
    if rest.is_empty() || (is_headword && rest.iter().any(|cell| cell.text.contains(char::is_lowercase))) {
        return true;
    }
    let mut written = 0;
    let mut alike = 0;
    for cell in rest.iter().filter(|cell| cell.kind != CellKind::Number) {
        let text = cell.text.trim_end_matches('.');
        written += 1;
        alike += usize::from(is_wordlike(text) && is_as_long_as(text, word));
    }
    rest.iter().any(|cell| cell.kind != CellKind::Word) && 2 * alike <= written
}

/// Definitions with no punctuation show only across lines: they repeat their words, or lack the list's one length.
fn has_plain_definitions(rows: &[SampleRow], column: usize) -> bool {
    let first_words = texts_in(rows, column);
    let others = words_among(&other_cells(rows, column));
    let usual_word = first_words[0];
    let alike = others.iter().filter(|word| is_as_long_as(word, usual_word)).count();
    let first_alike = count_cells(rows, column, |cell| is_as_long_as(&cell.text, usual_word));
    let only_first_are_alike = 10 * first_alike >= 9 * rows.len() && 2 * alike < others.len();
    let only_others_repeat = are_labels(&others) && 10 * count_distinct(first_words) > 9 * rows.len();
    rows.len() >= 4 && (only_first_are_alike || only_others_repeat)
}
