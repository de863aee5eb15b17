//! Rows that each have one word in the same place, with a count, a definition or nothing beside it.

use serde::{Deserialize, Serialize};

use super::{
    Piece, before_comment, is_comment, is_word, lines, offset_in,
    quoted::{leading_string, unquote},
    sample,
    separated::tokens,
    table::{COLUMNS_TRIED, Shape, Table, shape_at},
    trim,
};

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
    pub(super) fn cells(self, row: &str) -> impl Iterator<Item = &str> {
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
                // The leftmost column is the likeliest, and a title or two must not decide between delimiters.
                let to_beat = match best {
                    (_, None) => 0,
                    (best, Some(Column { delimiter: same, .. })) if same == delimiter => {
                        usize::saturating_mul(best, 2) - 1
                    }
                    (best, Some(column)) if index < column.index => best,
                    (best, _) => best.saturating_add(best / 10 + 1),
                };
                if score > to_beat {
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
