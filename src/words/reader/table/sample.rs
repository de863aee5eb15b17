//! The top rows of a table, and what is usual in its columns.

use csv::StringRecord;

use super::rows::{RowKind, RowReader, tidied};
use crate::words::reader::{
    layout::{Delimiter, MOST_COLUMNS},
    ranking,
    text::{is_as_long_as, is_wordlike},
};

const SAMPLE_ROWS: usize = 200;
/// Enough of a cell to tell what kind it is.
const SAMPLE_CELL_CHARS: usize = 200;
/// What programs and people write where a number is missing.
const NO_NUMBER: [&str; 10] = ["nan", "n/a", "na", "null", "none", "inf", "unknown", "missing", "error", "tbd"];
/// A spelling list often gives each noun with its article.
const ARTICLES: [&str; 18] = [
    "a", "an", "the", "el", "la", "los", "las", "un", "una", "le", "les", "une", "des", "der", "die", "das", "ein",
    "eine",
];

#[derive(Clone, Copy, PartialEq)]
pub enum CellKind {
    Empty,
    Word,
    /// Also a date, a bullet or a dash: whatever is not writing.
    Number,
    Text,
}

impl CellKind {
    fn of(text: &str) -> Self {
        let is_missing_number = NO_NUMBER.iter().any(|name| name.eq_ignore_ascii_case(text));
        let is_spreadsheet_error = text.starts_with('#') && text.len() > 1;
        if text.is_empty() {
            Self::Empty
        } else if is_missing_number || is_spreadsheet_error || text.starts_with(char::is_numeric) {
            Self::Number
        } else if is_wordlike(text) {
            Self::Word
        } else if text.contains(char::is_alphabetic) {
            Self::Text
        } else {
            Self::Number
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum LetterCase {
    Lower,
    Capitalised,
    Upper,
}

impl LetterCase {
    pub fn of(text: &str) -> Self {
        if !text.starts_with(char::is_uppercase) {
            Self::Lower
        } else if text.contains(char::is_lowercase) {
            Self::Capitalised
        } else {
            Self::Upper
        }
    }
}

pub struct SampleCell {
    pub text: String,
    pub kind: CellKind,
}

static EMPTY_CELL: SampleCell = SampleCell { text: String::new(), kind: CellKind::Empty };

pub struct SampleRow {
    pub cells: Vec<SampleCell>,
}

impl SampleRow {
    fn new(record: &StringRecord) -> Self {
        let mut cells = Vec::new();
        for cell in record.iter().take(MOST_COLUMNS) {
            let text: String = tidied(cell).chars().take(SAMPLE_CELL_CHARS).collect();
            cells.push(SampleCell { kind: CellKind::of(&text), text });
        }
        Self { cells }
    }

    pub fn cell(&self, column: usize) -> &SampleCell {
        self.cells.get(column).unwrap_or(&EMPTY_CELL)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| cell.kind != CellKind::Empty).count()
    }
}

pub struct TableSample {
    pub delimiter: Delimiter,
    /// No blank rows and no comments.
    pub rows: Vec<SampleRow>,
    /// The number of filled cells in the median row.
    pub width: usize,
    /// The column that looks most like the words, going by its cells alone.
    pub word_column: usize,
}

impl TableSample {
    pub fn new(text: &str, delimiter: Delimiter) -> Self {
        let mut reader = RowReader::new(text, delimiter);
        let mut record = StringRecord::new();
        let mut rows = Vec::new();
        while rows.len() < SAMPLE_ROWS {
            match reader.read(&mut record) {
                Some(RowKind::Cells) => rows.push(SampleRow::new(&record)),
                Some(RowKind::Comment) => {}
                None => break,
            }
        }
        let has_width = |width: usize| 2 * rows.iter().filter(|row| row.filled() >= width).count() > rows.len();
        let width = (1..=MOST_COLUMNS).take_while(|&width| has_width(width)).count();
        let word_column = match delimiter {
            Delimiter::Space => {
                let places: Vec<usize> =
                    rows.iter().map(|row| word_place(row.cells.iter().map(|cell| &*cell.text))).collect();
                let comes_later =
                    |column: usize| 2 * places.iter().filter(|&&place| place > column).count() > rows.len();
                (0..width).find(|&column| !comes_later(column)).unwrap_or(0)
            }
            _ => best_column(&rows, None),
        };
        Self { delimiter, rows, width, word_column }
    }

    /// A word from well below any titles, as an example of the length and the case of the others.
    pub fn usual_word(&self) -> &str {
        self.rows.get(self.rows.len() / 2).map_or("", |row| &row.cell(self.word_column).text)
    }
}

/// In a line that is split at spaces. They cut up definitions too, so only numbers, bullets and an article come first.
pub fn word_place<'a>(cells: impl Iterator<Item = &'a str>) -> usize {
    let mut cells = cells.map(tidied).peekable();
    let mut numbers = 0;
    while cells.next_if(|cell| CellKind::of(cell) == CellKind::Number).is_some() {
        numbers += 1;
    }
    let has_article =
        cells.next().is_some_and(|cell| ARTICLES.iter().any(|article| article.eq_ignore_ascii_case(cell)));
    numbers + usize::from(has_article && cells.next().is_some_and(is_wordlike))
}

pub fn best_column(rows: &[SampleRow], header: Option<&SampleRow>) -> usize {
    let mut scores = Vec::new();
    for column in 0..widest(rows) {
        let name = header.map_or("", |header| &header.cell(column).text);
        scores.push(ranking::score(name, texts_in(rows, column)));
    }
    ranking::best(&scores)
}

pub fn widest(rows: &[SampleRow]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

pub fn texts_in(rows: &[SampleRow], column: usize) -> Vec<&str> {
    rows.iter().map(|row| row.cell(column).text.as_str()).collect()
}

pub fn count_cells(rows: &[SampleRow], column: usize, test: impl Fn(&SampleCell) -> bool) -> usize {
    rows.iter().filter(|row| test(row.cell(column))).count()
}

pub fn most_are(rows: &[SampleRow], column: usize, kind: CellKind) -> bool {
    2 * count_cells(rows, column, |cell| cell.kind == kind) > rows.len()
}

pub fn has_usual_case(rows: &[SampleRow], column: usize, word: &str) -> bool {
    let case = LetterCase::of(word);
    2 * count_cells(rows, column, |cell| LetterCase::of(&cell.text) == case) >= rows.len()
}

/// Whether three quarters of the column are as long as `word`.
pub fn has_usual_length(rows: &[SampleRow], column: usize, word: &str) -> bool {
    4 * count_cells(rows, column, |cell| is_as_long_as(&cell.text, word)) >= 3 * rows.len()
}
