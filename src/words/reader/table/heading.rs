//! The titles and the header at the top of a table.

use super::{
    sample::{
        CellKind, LetterCase, SampleCell, SampleRow, TableSample, count_cells, has_usual_case, has_usual_length,
        most_are, texts_in,
    },
    spaced::{AfterWord, is_run_of_words},
};
use crate::words::reader::{
    layout::Delimiter,
    ranking::ColumnName,
    text::{count_distinct, is_as_long_as},
};

const MOST_TITLES: usize = 10;
/// Titles that have as many cells as the data.
const MOST_FULL_TITLES: usize = 3;
/// In fewer rows than this, a label may well occur only once.
const FEWEST_LABELLED_ROWS: usize = 20;
/// With this many signs, a row is the header even below rows that look like data.
const SURE_SIGNS: usize = 2;

pub struct Heading {
    /// The number of rows above the header, or above the data if there is no header.
    pub titles: usize,
    pub has_header: bool,
    pub is_sure: bool,
}

impl Heading {
    pub fn find(sample: &TableSample) -> Self {
        let top = &sample.rows[..MOST_TITLES.min(sample.rows.len().saturating_sub(1))];
        let titles = (0..top.len()).take_while(|&index| is_title(sample, index)).count();
        let mut heading = Self { titles, has_header: false, is_sure: false };
        let mut full_rows = 0;
        let mut follows_phrase = false;
        for (index, row) in top.iter().enumerate() {
            if !is_full(sample, index) {
                continue;
            }
            let word = row.cell(sample.word_column);
            let signs = header_signs(sample, index);
            let is_sure = signs >= SURE_SIGNS;
            let is_name_under_title = follows_phrase && ColumnName::of(&word.text) == ColumnName::Words;
            if is_sure || (signs > 0 && (full_rows == 0 || is_name_under_title)) {
                heading = Self { titles: index, has_header: true, is_sure };
            } else if heading.is_sure || full_rows >= MOST_FULL_TITLES || word.text.starts_with(char::is_lowercase) {
                // A title such as "Exported,2026" may fill its row too, but it opens with a capital.
                break;
            }
            full_rows += 1;
            follows_phrase = word.kind != CellKind::Word;
        }
        heading
    }
}

/// Whether the row has about the cells that the others have.
fn is_full(sample: &TableSample, index: usize) -> bool {
    let row = &sample.rows[index];
    let column = sample.word_column;
    if sample.delimiter != Delimiter::Space {
        return 2 * row.filled() > sample.width;
    }
    let cells_after = row.cells.len().saturating_sub(column + 1);
    let is_phrase = AfterWord::of(sample, column).makes_phrase(&row.cell(column + 1).text, cells_after);
    row.cell(column).kind == CellKind::Word && !is_phrase && row.filled() >= sample.width.min(2)
}

/// Whether a row at the top is a title, rather than a word that lacks its other cells.
fn is_title(sample: &TableSample, index: usize) -> bool {
    let row = &sample.rows[index];
    let below = &sample.rows[index + 1..];
    let column = sample.word_column;
    let word = row.cell(if row.cells.len() == 1 { 0 } else { column });
    let has_odd_case = !has_usual_case(below, column, &word.text);
    let is_spaced = sample.delimiter == Delimiter::Space;

    if is_full(sample, index) {
        // Over lines of definitions, a title is one more line of words. Only its capital tells.
        let has_definitions = is_spaced && AfterWord::of(sample, column) == AfterWord::Definition;
        let is_like_next = LetterCase::of(&word.text) == LetterCase::of(&below[0].cell(column).text);
        return has_definitions && has_odd_case && !is_like_next && !has_usual_length(below, column, &word.text);
    }
    if is_spaced && row.cells.len() > 1 {
        let line = row.cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ");
        return !is_run_of_words(&line, sample.usual_word());
    }
    word.kind != CellKind::Word || has_odd_case
}

/// The signs that a row names the columns, less the signs that it is data.
fn header_signs(sample: &TableSample, index: usize) -> usize {
    let row = &sample.rows[index];
    let below = &sample.rows[index + 1..];
    let column = sample.word_column;
    let word = row.cell(column);
    let name = ColumnName::of(&word.text);
    let has_odd_case = !has_usual_case(below, column, &word.text);
    let fits_length = has_usual_length(below, column, &word.text);

    if sample.delimiter == Delimiter::Space && sample.width == 1 {
        // In plain lines "word" is a word, unless something marks it apart.
        let has_odd_length = !fits_length && is_one_length(below, column);
        let is_plural = word.text == "words" && !fits_length;
        return usize::from(name == ColumnName::Words && (has_odd_case || has_odd_length || is_plural));
    }

    let is_capitalised = row.cells.iter().all(|cell| !cell.text.starts_with(char::is_lowercase));
    let signs_of_header = [
        name == ColumnName::Words,
        word.kind != CellKind::Word,
        is_capitalised && has_odd_case && (sample.width > 1 || !fits_length || name != ColumnName::Unknown),
        sample.width > 1 && !fits_length && is_one_length(below, column),
        names_another_column(row, column),
        has_writing_over_numbers(row, below),
        (0..row.cells.len()).any(|other| other != column && stands_out(row.cell(other), below, other)),
    ];
    let signs_of_data = [
        row.cells.iter().any(|cell| cell.kind == CellKind::Number && cell.text != "#"),
        has_sentence(row, sample.delimiter),
        fits_length && !has_odd_case && name == ColumnName::Unknown,
    ];
    count_true(&signs_of_header).saturating_sub(count_true(&signs_of_data))
}

fn count_true(signs: &[bool]) -> usize {
    signs.iter().filter(|&&sign| sign).count()
}

fn is_one_length(rows: &[SampleRow], column: usize) -> bool {
    let words = texts_in(rows, column);
    words.len() >= 4 && words.iter().all(|word| is_as_long_as(word, words[0]))
}

fn names_another_column(row: &SampleRow, word_column: usize) -> bool {
    let is_named = |column: usize| ColumnName::of(&row.cell(column).text) != ColumnName::Unknown;
    (0..row.cells.len()).any(|column| column != word_column && is_named(column))
}

fn has_writing_over_numbers(row: &SampleRow, below: &[SampleRow]) -> bool {
    let is_writing = |column: usize| matches!(row.cell(column).kind, CellKind::Word | CellKind::Text);
    (0..row.cells.len()).any(|column| is_writing(column) && most_are(below, column, CellKind::Number))
}

/// Whether a cell is one word over phrases, a `snake_case` name, or a label that no row below has.
fn stands_out(cell: &SampleCell, below: &[SampleRow], column: usize) -> bool {
    let phrases = count_cells(below, column, |other| other.kind == CellKind::Text);
    if 10 * phrases >= 9 * below.len() {
        return cell.kind == CellKind::Word;
    }
    let texts = texts_in(below, column);
    let has_few_labels = texts.len() >= FEWEST_LABELLED_ROWS && 5 * count_distinct(texts.clone()) <= texts.len();
    let is_new_label = has_few_labels && !texts.contains(&cell.text.as_str());
    most_are(below, column, CellKind::Word) && (is_new_label || cell.text.contains('_'))
}

fn has_sentence(row: &SampleRow, delimiter: Delimiter) -> bool {
    match delimiter {
        Delimiter::Space => row.cells.len() > 3,
        _ => row.cells.iter().any(|cell| cell.text.split(' ').count() > 3),
    }
}
