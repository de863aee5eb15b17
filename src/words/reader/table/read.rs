//! Reads one column of a table.

use csv::StringRecord;

use super::{
    heading::Heading,
    rows::{RowKind, RowReader, tidied},
    sample::{LetterCase, TableSample, widest, word_place},
    spaced::{AfterWord, is_run_of_words},
};
use crate::words::reader::{
    collector::Collector,
    layout::{Delimiter, TableLayout},
    report::{SkipReason, TablePreview},
    text::{clipped, tokens},
};

const PREVIEW_ROWS: usize = 5;
const TOTAL_NAMES: [&str; 7] = ["total", "totals", "subtotal", "grand total", "sum", "average", "mean"];

pub fn split(text: &str, layout: TableLayout, collector: &mut Collector) -> Option<TablePreview> {
    let sample = TableSample::new(text, layout.delimiter);
    let heading = Heading::find(&sample);
    let has_header = layout.first_row.is_header(heading.has_header);
    let mut column_reader = ColumnReader::new(&sample, layout);
    let mut reader = RowReader::new(text, layout.delimiter);
    let mut row = StringRecord::new();
    let mut header = None;
    let mut index = 0;
    while let Some(kind) = reader.read(&mut row) {
        collector.advance(row.as_slice().len() + row.len());
        if kind == RowKind::Comment {
            collector.skip(SkipReason::Comment, &line_of(&row, layout));
            continue;
        }
        if has_header && index == heading.titles {
            header = Some(row.clone());
        }
        // Sheets that were joined together repeat their header.
        let is_header = header.as_ref() == Some(&row) && (index == heading.titles || row.len() > 1);
        if index < heading.titles || is_header {
            collector.skip(SkipReason::Heading, &line_of(&row, layout));
        } else {
            column_reader.read(&row, collector);
        }
        index += 1;
        let is_below_heading = index > heading.titles;
        while is_below_heading && let Some(word) = reader.read_plain_word() {
            collector.advance(word.len() + 1);
            collector.add(word);
        }
    }
    preview(&sample, heading.titles, layout.column, has_header)
}

struct ColumnReader<'a> {
    layout: TableLayout,
    usual_word: &'a str,
    /// `None` unless the lines are split at spaces.
    after_word: Option<AfterWord>,
    /// The column was guessed to follow numbers or articles, which some lines may lack.
    follows_prefix: bool,
    /// For each cell of the first row, whether it has letters.
    written_columns: Option<Vec<bool>>,
    /// The sum so far of the last number in each row.
    sum: u64,
}

impl<'a> ColumnReader<'a> {
    fn new(sample: &'a TableSample, layout: TableLayout) -> Self {
        let after_word = (layout.delimiter == Delimiter::Space).then(|| AfterWord::of(sample, layout.column));
        let follows_prefix = after_word.is_some() && layout.column > 0 && layout.column == sample.word_column;
        Self { layout, usual_word: sample.usual_word(), after_word, follows_prefix, written_columns: None, sum: 0 }
    }

    fn read(&mut self, row: &StringRecord, collector: &mut Collector) {
        let column = self.column_in(row);
        let cell = tidied(row.get(column).unwrap_or(""));
        if row.len() > 1 && self.is_total(row, cell) {
            collector.skip(SkipReason::Total, &line_of(row, self.layout));
        } else if cell.is_empty() {
            collector.skip(SkipReason::EmptyCell, &line_of(row, self.layout));
        } else if self.has_several_words(row, column) {
            self.read_several_words(&joined(row, column, ' '), collector);
        } else {
            collector.add(cell);
            self.count_rest(row, column, collector);
        }
    }

    /// A row that lacks its number, its article or its other columns may still have words.
    fn column_in(&self, row: &StringRecord) -> usize {
        let usual = self.layout.column;
        // A title such as "Week 2" has none.
        let has_number = || row.get(usual).is_some_and(|cell| cell.starts_with(char::is_numeric));
        if row.len() == 1 {
            0
        } else if self.follows_prefix && !has_number() {
            word_place(row.iter()).min(usual)
        } else {
            usual
        }
    }

    /// What follows a word may be more words: between spaces, or in a column that began with none.
    fn count_rest(&mut self, row: &StringRecord, column: usize, collector: &mut Collector) {
        let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
        let written = self.written_columns.get_or_insert_with(|| row.iter().map(has_letters).collect());
        let is_expected = |index: usize| self.after_word.is_none() && written.get(index) == Some(&true);
        if row.iter().enumerate().skip(column + 1).any(|(index, cell)| !is_expected(index) && has_letters(cell)) {
            collector.skip(SkipReason::RestOfLine, &joined(row, column + 1, char::from(self.layout.delimiter.byte())));
        }
    }

    /// "total" is a word too, so it takes a capital that the list lacks, or the right sum.
    fn is_total(&mut self, row: &StringRecord, cell: &str) -> bool {
        let number = row.iter().rev().find_map(digits_of);
        let label = if cell.is_empty() { tidied(&row[0]) } else { cell };
        let label = label.trim_end_matches(':');
        if TOTAL_NAMES.iter().any(|name| name.eq_ignore_ascii_case(label)) {
            let has_odd_case = LetterCase::of(label) != LetterCase::of(self.usual_word);
            let is_sum = self.sum > 0 && number == Some(self.sum);
            if has_odd_case || is_sum || cell.is_empty() {
                return true;
            }
        }
        self.sum = self.sum.wrapping_add(number.unwrap_or(0));
        false
    }

    fn has_several_words(&self, row: &StringRecord, column: usize) -> bool {
        let Some(after_word) = self.after_word else { return false };
        match row.get(column + 1) {
            Some(next_cell) => after_word.makes_phrase(next_cell, row.len() - column - 1),
            None => after_word == AfterWord::Nothing && row[column].contains([',', ';']),
        }
    }

    fn read_several_words(&self, line: &str, collector: &mut Collector) {
        if self.after_word == Some(AfterWord::Nothing) && is_run_of_words(line, self.usual_word) {
            for word in tokens(line) {
                collector.add(word);
            }
        } else {
            collector.add(tidied(line));
        }
    }
}

/// The digits of a number as one integer, whatever marks its thousands and its decimals.
fn digits_of(cell: &str) -> Option<u64> {
    let mut number: Option<u64> = None;
    for byte in cell.bytes() {
        match byte {
            b'0'..=b'9' => number = Some(number.unwrap_or(0).checked_mul(10)?.checked_add(u64::from(byte - b'0'))?),
            b',' | b'.' | b' ' => {}
            _ => return None,
        }
    }
    number
}

fn line_of(row: &StringRecord, layout: TableLayout) -> String {
    joined(row, 0, char::from(layout.delimiter.byte()))
}

fn joined(row: &StringRecord, first_column: usize, delimiter: char) -> String {
    let mut line = String::new();
    for cell in row.iter().skip(first_column) {
        line.push_str(cell);
        line.push(delimiter);
    }
    line.pop();
    line
}

fn preview(sample: &TableSample, titles: usize, column: usize, has_header: bool) -> Option<TablePreview> {
    let shown = &sample.rows[titles..sample.rows.len().min(titles + PREVIEW_ROWS)];
    let is_spaced = sample.delimiter == Delimiter::Space;
    // Spaces cut a definition into many cells. It is shown as one, in the last column.
    let columns = if is_spaced { sample.width.min(column + 2) } else { widest(shown) };
    let columns = columns.max(column + 1);
    let mut rows = Vec::new();
    for row in shown {
        let mut texts: Vec<String> = (0..columns).map(|index| row.cell(index).text.clone()).collect();
        for cell in row.cells.iter().skip(columns) {
            texts[columns - 1].push(' ');
            texts[columns - 1].push_str(&cell.text);
        }
        rows.push(texts.iter().map(|text| clipped(text)).collect());
    }
    (!rows.is_empty()).then_some(TablePreview { rows, column, has_header })
}
