//! Rows that each have one word in the same place, with a count, a definition or nothing beside it.

use serde::{Deserialize, Serialize};

use super::{
    Piece, before_comment, is_comment, is_word, lines, offset_in,
    quoted::{leading_string, unquote},
    sample,
    separated::{is_wordlike, mostly_as_long_as, tokens},
    trim,
};

const SAMPLE_ROWS: usize = 500;
const COLUMNS_TRIED: usize = 8;
const MOST_HEADING_ROWS: usize = 5;
const COLUMN_NAMES: [&str; 6] = ["word", "words", "term", "lemma", "entry", "wordlist"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delimiter {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Colon,
    /// Hunspell's flags follow a slash.
    Slash,
    Space,
}

impl Delimiter {
    pub const ALL: [Self; 7] =
        [Self::Tab, Self::Semicolon, Self::Comma, Self::Bar, Self::Colon, Self::Slash, Self::Space];

    pub fn name(self) -> &'static str {
        ["tabs", "semicolons", "commas", "bars", "colons", "slashes", "spaces"][self as usize]
    }

    fn matches(self, c: char) -> bool {
        match self {
            Self::Tab => c == '\t',
            Self::Semicolon => c == ';',
            Self::Comma => c == ',',
            Self::Bar => c == '|',
            Self::Colon => c == ':',
            Self::Slash => c == '/' || c == '\t',
            Self::Space => c.is_whitespace(),
        }
    }

    /// The cells of a row, without their quotes.
    fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(row);
        let cells = std::iter::from_fn(move || {
            let text = rest?;
            let after_quotes =
                leading_string(text.trim_start_matches(' ')).map_or(0, |(_, after)| text.len() - after.len());
            let end = text[after_quotes..].char_indices().find(|&(_, c)| self.matches(c));
            rest = end.map(|(at, c)| &text[after_quotes + at + c.len_utf8()..]);
            Some(unquote(trim(&text[..end.map_or(text.len(), |(at, _)| after_quotes + at)])))
        });
        cells.filter(move |cell| self != Self::Space || !cell.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    pub delimiter: Delimiter,
    pub index: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Empty,
    Word,
    Number,
    Other,
}

impl Shape {
    fn of(cell: &str) -> Self {
        if cell.is_empty() {
            Self::Empty
        } else if is_wordlike(cell) {
            Self::Word
        } else if cell.contains(char::is_alphabetic) {
            Self::Other
        } else {
            Self::Number
        }
    }
}

/// The top rows of a text, cut into cells.
struct Table<'a> {
    delimiter: Delimiter,
    rows: Vec<Vec<&'a str>>,
    /// Rows that have a slash.
    flagged: usize,
    /// The first cell of the last row, as a sample of the length of the words.
    usual_word: &'a str,
}

impl<'a> Table<'a> {
    fn new(sample: &'a str, delimiter: Delimiter) -> Self {
        let rows = lines(sample).filter(|line| !is_comment(line)).take(SAMPLE_ROWS);
        let flagged = rows.clone().filter(|row| before_comment(row).contains('/')).count();
        let rows = rows.map(|row| delimiter.cells(before_comment(row)).collect::<Vec<_>>());
        let rows: Vec<_> = rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).collect();
        Self { delimiter, flagged, usual_word: rows.last().map_or("", |row| row[0]), rows }
    }

    fn count(&self, test: &dyn Fn(&[&str]) -> bool) -> usize {
        self.rows.iter().filter(|row| test(row)).count()
    }

    fn most(&self, test: &dyn Fn(&[&str]) -> bool) -> bool {
        2 * self.count(test) > self.rows.len()
    }

    /// A stray comma or slash does not make a table. Hunspell files open with their number of stems.
    fn uses_its_delimiter(&self) -> bool {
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
    fn stands_alone(&self, row: &[&str], index: usize) -> bool {
        let mut others = row.iter().enumerate().filter(|&(at, cell)| at != index && !cell.is_empty()).peekable();
        let has_lower_case = |cell: &str| cell.contains(char::is_lowercase);
        let describes = |cell: &str| match self.delimiter {
            Delimiter::Slash | Delimiter::Colon => true,
            Delimiter::Space | Delimiter::Comma => !tokens(cell).all(is_wordlike) || cell.split(' ').count() > 2,
            _ => !is_wordlike(cell),
        };
        let is_headword = row[index].contains(char::is_uppercase) && !has_lower_case(row[index]);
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
    fn is_run_of_words(&self, line: &str) -> bool {
        let mut words = tokens(line);
        let (Some(first), Some(_)) = (words.next(), words.next()) else { return false };
        let is_as_long = |word: &str| word.chars().count() == first.chars().count();
        tokens(line).all(is_wordlike)
            && (line.split(',').all(|entry| !trim(entry).contains(' '))
                || (tokens(line).all(is_as_long) && is_as_long(self.usual_word)))
    }

    /// A first row that names this column makes the text a table, whatever the other columns hold.
    fn names_column(&self, index: usize) -> bool {
        self.rows.first().is_some_and(|first| {
            self.delimiter != Delimiter::Space
                && first.len() > 1
                && first.get(index).is_some_and(|cell| is_column_name(cell))
                && first.iter().all(|cell| Shape::of(cell) != Shape::Number)
                && self.most(&|row| row.len() == first.len())
                && 4 * self.count(&|row| row.iter().all(|cell| cell.len() == first[index].len())) < 3 * self.rows.len()
        })
    }

    fn usual_shape(&self, index: usize) -> Option<Shape> {
        let shapes = [Shape::Empty, Shape::Word, Shape::Number, Shape::Other];
        shapes.into_iter().find(|&shape| self.most(&|row| shape_at(row, index) == shape))
    }

    /// How many rows at the top differ in shape from those below.
    fn heading_rows(&self, index: usize) -> usize {
        let usual: Vec<Option<Shape>> = (0..COLUMNS_TRIED).map(|at| self.usual_shape(at)).collect();
        // Spaces and slashes cut free text, whose shape means nothing.
        let has_fields = !matches!(self.delimiter, Delimiter::Space | Delimiter::Slash);
        let differs = |row: &[&str]| {
            let names_a_field = |(at, usual): (usize, &Option<Shape>)| match (usual, shape_at(row, at)) {
                (Some(Shape::Number), Shape::Word | Shape::Other) => true,
                (Some(Shape::Other), Shape::Word) => {
                    has_fields && self.count(&|row| shape_at(row, at) == Shape::Word) == 1
                }
                (Some(Shape::Empty), Shape::Word | Shape::Other) => {
                    self.delimiter == Delimiter::Space && row[at].starts_with(char::is_alphabetic)
                }
                _ => false,
            };
            let cell = row.get(index).copied().unwrap_or("");
            let capitalised = |cell: &str| cell.starts_with(char::is_uppercase) && cell.contains(char::is_lowercase);
            let in_capitals = |cell: &str| !cell.contains(char::is_lowercase);
            let case_differs = [&capitalised as &dyn Fn(&str) -> bool, &in_capitals]
                .iter()
                .any(|case| case(cell) != self.most(&|row| row.get(index).is_some_and(|cell| case(cell))));
            !is_wordlike(cell)
                || usual.iter().enumerate().any(names_a_field)
                || (is_column_name(cell)
                    && (case_differs || (cell == "words" && row.len() == 1 && !self.most(&|row| row[0].len() == 5))))
        };
        let named = usize::from(self.names_column(index));
        let top = self.rows.iter().take(MOST_HEADING_ROWS.min(self.rows.len() / 2));
        named + top.skip(named).take_while(|row| differs(row)).count()
    }
}

fn shape_at(row: &[&str], index: usize) -> Shape {
    Shape::of(row.get(index).unwrap_or(&""))
}

fn is_column_name(cell: &str) -> bool {
    COLUMN_NAMES.iter().any(|name| name.eq_ignore_ascii_case(cell))
}

/// The column that most rows have their one word in, if any, and every column that is mostly words.
pub fn columns(sample: &str) -> (Option<Column>, Vec<Column>) {
    let mut best = (0, None);
    let mut possible = Vec::new();
    for delimiter in Delimiter::ALL {
        let table = Table::new(sample, delimiter);
        if table.rows.len() < 2 || !table.uses_its_delimiter() {
            continue;
        }
        let columns = if delimiter == Delimiter::Slash { 1 } else { COLUMNS_TRIED };
        for index in (0..columns).filter(|&index| table.usual_shape(index) == Some(Shape::Word)) {
            let column = Column { delimiter, index };
            let fits = |row: &[&str]| shape_at(row, index) == Shape::Word && table.stands_alone(row, index);
            if table.names_column(index) || table.most(&fits) {
                // A column of labels, such as parts of speech, repeats itself; a column of words does not.
                let mut words: Vec<&str> = table.rows.iter().filter_map(|row| row.get(index).copied()).collect();
                words.retain(|word| is_word(word));
                words.sort_unstable();
                words.dedup();
                let score = if table.names_column(index) { usize::MAX } else { words.len() };
                let beats_earlier_column =
                    best.1.is_none_or(|best: Column| best.delimiter != delimiter) || score / 2 > best.0;
                if score > best.0 && beats_earlier_column {
                    best = (score, Some(column));
                }
            }
            if delimiter != Delimiter::Space || !possible.iter().any(|known: &Column| known.delimiter == delimiter) {
                possible.push(column);
            }
        }
    }
    (best.1, possible)
}

pub fn split<'a>(text: &'a str, Column { delimiter, index }: Column, take: &mut dyn FnMut(Piece<'a>)) {
    let table = Table::new(sample(text), delimiter);
    let mut headings = table.heading_rows(index);
    // Where rows have no definitions, a second word makes the entry a phrase.
    let finds_phrases =
        delimiter == Delimiter::Space && matches!(table.usual_shape(index + 1), Some(Shape::Empty | Shape::Number));
    let has_lone_words = finds_phrases && index == 0 && table.usual_shape(1) == Some(Shape::Empty);
    for line in lines(text) {
        if is_comment(line) {
            take(Piece::Comment(line));
            continue;
        }
        let row = before_comment(line);
        let mut cells = delimiter.cells(row).skip(index);
        match (cells.next(), cells.next()) {
            _ if has_lone_words && table.is_run_of_words(row) => {
                headings = 0;
                tokens(row).for_each(|word| take(Piece::Entry(word)));
            }
            _ if headings > 0 && delimiter.cells(row).any(|cell| !cell.is_empty()) => {
                headings -= 1;
                take(Piece::Heading(line));
            }
            (Some(word), Some(next)) if finds_phrases && next.starts_with(char::is_alphabetic) => {
                take(Piece::Entry(&row[offset_in(row, word)..]));
            }
            (Some(word), _) if finds_phrases => take(Piece::Entry(word.trim_end_matches([',', ';']))),
            (Some(word), _) => take(Piece::Entry(word)),
            // A row that lacks its number or its other columns may still be a word.
            (None, _) => take(Piece::Entry(row)),
        }
    }
}
