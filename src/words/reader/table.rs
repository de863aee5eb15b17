//! The top rows of a text, cut into cells, and what their shapes say about the rest.

use super::{
    before_comment, is_comment, lines,
    rows::Delimiter,
    separated::{is_wordlike, mostly_as_long_as, tokens},
    trim,
};

const SAMPLE_ROWS: usize = 500;
pub const COLUMNS_TRIED: usize = 8;
const MOST_HEADING_ROWS: usize = 5;
/// What programs write where a number is missing.
const NO_NUMBER: [&str; 5] = ["NaN", "n/a", "N/A", "#N/A", "NULL"];
const COLUMN_NAMES: [&str; 6] = ["word", "words", "term", "lemma", "entry", "wordlist"];

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Empty,
    Word,
    Number,
    Other,
}

impl Shape {
    fn of(cell: &str) -> Self {
        if cell.is_empty() {
            Self::Empty
        } else if NO_NUMBER.contains(&cell) {
            Self::Number
        } else if is_wordlike(cell) {
            Self::Word
        } else if cell.contains(char::is_alphabetic) {
            Self::Other
        } else {
            Self::Number
        }
    }
}

pub struct Table<'a> {
    delimiter: Delimiter,
    pub rows: Vec<Vec<&'a str>>,
    /// Rows that have a slash.
    flagged: usize,
    /// The first cell of the last row, as a sample of the length of the words.
    usual_word: &'a str,
}

impl<'a> Table<'a> {
    pub fn new(sample: &'a str, delimiter: Delimiter) -> Self {
        let rows = lines(sample).filter(|line| !is_comment(line)).take(SAMPLE_ROWS);
        let flagged = rows.clone().filter(|row| before_comment(row).contains('/')).count();
        let rows = rows.map(|row| delimiter.cells(before_comment(row)).collect::<Vec<_>>());
        let rows: Vec<_> = rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).collect();
        Self { delimiter, flagged, usual_word: rows.last().map_or("", |row| row[0]), rows }
    }

    fn count(&self, test: &dyn Fn(&[&str]) -> bool) -> usize {
        self.rows.iter().filter(|row| test(row)).count()
    }

    pub fn most(&self, test: &dyn Fn(&[&str]) -> bool) -> bool {
        2 * self.count(test) > self.rows.len()
    }

    /// A stray comma or slash does not make a table. Hunspell files open with their number of stems.
    pub fn uses_its_delimiter(&self) -> bool {
        let split = self.count(&|row| row.len() > 1);
        match self.delimiter {
            Delimiter::Space => true,
            Delimiter::Slash => {
                let counted = self.rows.first().is_some_and(|row| row.len() == 1 && Shape::of(row[0]) == Shape::Number);
                4 * self.flagged > self.rows.len() || (counted && self.flagged > 0)
            }
            _ => 2 * split > self.rows.len(),
        }
    }

    /// Whether the other cells of the row say something about its word, rather than being more words.
    pub fn stands_alone(&self, row: &[&str], index: usize) -> bool {
        let mut others = row.iter().enumerate().filter(|&(at, cell)| at != index && !cell.is_empty()).peekable();
        let has_lower_case = |cell: &str| cell.contains(char::is_lowercase);
        let describes = |cell: &str| match self.delimiter {
            Delimiter::Slash | Delimiter::Colon => true,
            Delimiter::Space | Delimiter::Comma => !tokens(cell).all(is_wordlike) || cell.split(' ').count() > 2,
            _ => !is_wordlike(cell),
        };
        let is_headword = case_of(row[index]) == Case::Upper;
        let more_words = match self.delimiter {
            Delimiter::Slash => false,
            delimiter => {
                let texts = others.clone().map(|(_, cell)| *cell);
                mostly_as_long_as(row[index], texts, if delimiter == Delimiter::Space { 1 } else { 2 })
            }
        };
        others.peek().is_none()
            || others.any(|(_, cell)| (describes(cell) && !more_words) || (is_headword && has_lower_case(cell)))
    }

    /// In a list of one word a line, whether this line is several such words rather than a phrase or a title.
    pub fn is_run_of_words(&self, line: &str) -> bool {
        let mut words = tokens(line);
        let (Some(first), Some(_)) = (words.next(), words.next()) else { return false };
        let is_as_long = |word: &str| word.chars().count() == first.chars().count();
        tokens(line).all(is_wordlike)
            && (line.split(',').all(|entry| !trim(entry).contains(' '))
                || (tokens(line).all(is_as_long) && is_as_long(self.usual_word)))
    }

    /// A first row that names this column makes the text a table, whatever the other columns hold.
    pub fn names_column(&self, index: usize) -> bool {
        self.rows.first().is_some_and(|first| {
            self.delimiter != Delimiter::Space
                && first.len() > 1
                && first.get(index).is_some_and(|cell| is_column_name(cell))
                && first.iter().all(|cell| Shape::of(cell) != Shape::Number)
                && self.most(&|row| row.len() == first.len())
                && 4 * self.count(&|row| row.iter().all(|cell| cell.len() == first[index].len())) < 3 * self.rows.len()
        })
    }

    pub fn usual_shape(&self, index: usize) -> Option<Shape> {
        let shapes = [Shape::Empty, Shape::Word, Shape::Number, Shape::Other];
        shapes.into_iter().find(|&shape| self.most(&|row| shape_at(row, index) == shape))
    }

    /// How many rows at the top differ in shape from those below.
    pub fn heading_rows(&self, index: usize) -> usize {
        let usual: Vec<Option<Shape>> = (0..COLUMNS_TRIED).map(|at| self.usual_shape(at)).collect();
        let is_heading = |row: &[&str]| {
            shape_at(row, index) != Shape::Word
                || usual.iter().enumerate().any(|(at, &usual)| self.stands_out(row, at, usual))
                || (is_column_name(row[index]) && self.is_marked_apart(row, index))
        };
        let named = usize::from(self.names_column(index));
        let top = self.rows.iter().take(MOST_HEADING_ROWS.min(self.rows.len() / 2));
        named + top.skip(named).take_while(|row| is_heading(row)).count()
    }

    /// Whether a cell is not of the shape that is usual in its column.
    fn stands_out(&self, row: &[&str], at: usize, usual: Option<Shape>) -> bool {
        // Spaces and slashes cut free text, in which only numbers and line ends keep a pattern.
        let has_fields = !matches!(self.delimiter, Delimiter::Space | Delimiter::Slash);
        let is_rare = |shape| self.count(&|row| shape_at(row, at) == shape) <= 2;
        match (usual, shape_at(row, at)) {
            (Some(Shape::Number), Shape::Word | Shape::Other) => true,
            (Some(Shape::Other), Shape::Word) => has_fields && is_rare(Shape::Word),
            (Some(Shape::Number | Shape::Other), Shape::Empty) => {
                has_fields && is_rare(Shape::Empty) && case_of(row[0]) == Case::Capitalised
            }
            (Some(Shape::Empty), Shape::Word | Shape::Other) => {
                self.delimiter == Delimiter::Space && row[at].starts_with(char::is_alphabetic)
            }
            _ => false,
        }
    }

    /// "word" may head a column or be its first word. Its case tells, or a length that no other word has.
    fn is_marked_apart(&self, row: &[&str], index: usize) -> bool {
        let most_words =
            |test: &dyn Fn(&str) -> bool| self.most(&|other| other.get(index).is_some_and(|cell| test(cell)));
        !most_words(&|cell| case_of(cell) == case_of(row[index]))
            || (row[index] == "words" && !most_words(&|cell| cell.len() == 5))
    }
}

#[derive(PartialEq)]
enum Case {
    Lower,
    Capitalised,
    Upper,
}

fn case_of(cell: &str) -> Case {
    match (cell.starts_with(char::is_uppercase), cell.contains(char::is_lowercase)) {
        (false, _) => Case::Lower,
        (true, true) => Case::Capitalised,
        (true, false) => Case::Upper,
    }
}

pub fn shape_at(row: &[&str], index: usize) -> Shape {
    Shape::of(row.get(index).unwrap_or(&""))
}

fn is_column_name(cell: &str) -> bool {
    COLUMN_NAMES.iter().any(|name| name.eq_ignore_ascii_case(cell))
}
