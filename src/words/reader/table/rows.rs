//! Cuts a text into rows of cells.

use csv::{ReaderBuilder, StringRecord};

use crate::words::reader::{
    layout::Delimiter,
    text::{before_comment, first_line, is_comment, trim, unquoted},
};

#[derive(PartialEq)]
pub enum RowKind {
    Cells,
    Comment,
}

pub struct RowReader<'a> {
    delimiter: Delimiter,
    input: RowInput<'a>,
}

enum RowInput<'a> {
    Csv { text: &'a str, reader: Box<csv::Reader<&'a [u8]>> },
    Lines { unread: &'a str },
}

impl<'a> RowInput<'a> {
    fn csv(text: &'a str, delimiter: Delimiter, heeds_quotes: bool) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter.byte()).quoting(heeds_quotes).has_headers(false).flexible(true);
        Self::Csv { text, reader: Box::new(builder.from_reader(text.as_bytes())) }
    }
}

impl<'a> RowReader<'a> {
    pub fn new(text: &'a str, delimiter: Delimiter) -> Self {
        let text = if declared_delimiter(text).is_some() { &text["sep=;".len()..] } else { text };
        let input = match delimiter {
            Delimiter::Space => RowInput::Lines { unread: text },
            _ => RowInput::csv(text, delimiter, true),
        };
        Self { delimiter, input }
    }

    /// Fills `row` with the next row that is not blank. `None` at the end of the text.
    pub fn read(&mut self, row: &mut StringRecord) -> Option<RowKind> {
        loop {
            let source = self.read_any(row)?;
            // `#,Word` and `#1,cold` are rows, though they open as a comment does.
            if is_comment(source) && (row.len() == 1 || trim(&row[0]).contains(' ')) {
                return Some(RowKind::Comment);
            }
            if row.iter().any(|cell| !trim(cell).is_empty()) {
                return Some(RowKind::Cells);
            }
        }
    }

    /// Takes the next line if it holds only letters from a to z. Most lines of most lists do, and need no cutting up.
    pub fn read_plain_word(&mut self) -> Option<&'a str> {
        let RowInput::Lines { unread } = &mut self.input else { return None };
        let (word, after_word) = unread.split_at(unread.bytes().take_while(u8::is_ascii_lowercase).count());
        if word.is_empty() {
            return None;
        }
        *unread = after_word.strip_prefix('\n').or_else(|| after_word.strip_prefix("\r\n"))?;
        Some(word)
    }

    /// Fills `row`, and returns the text that it came from.
    fn read_any(&mut self, row: &mut StringRecord) -> Option<&'a str> {
        match &mut self.input {
            RowInput::Lines { unread } => {
                let (line, below) = first_line(unread)?;
                *unread = below;
                fill_from_line(row, line);
                Some(line)
            }
            RowInput::Csv { text, reader } => {
                let start = reader.position().byte() as usize;
                // Reading cannot fail: the text is in memory and is UTF-8, and rows may differ in length.
                if !reader.read_record(row).unwrap_or(false) {
                    return None;
                }
                let end = reader.position().byte() as usize;
                let source = &text[start..end];
                if has_runaway_quote(row, source) {
                    self.input = RowInput::csv(&text[start..], self.delimiter, false);
                    return self.read_any(row);
                }
                Some(source)
            }
        }
    }
}

fn fill_from_line(row: &mut StringRecord, line: &str) {
    row.clear();
    if is_comment(line) {
        row.push_field(line);
        return;
    }
    for token in before_comment(line).split_whitespace() {
        row.push_field(token);
    }
}

/// A stray quote, in a file whose writer did not quote cells, would swallow the rows below it. A cell of several lines
/// that was quoted on purpose is in the source just as CSV would write it.
fn has_runaway_quote(row: &StringRecord, source: &str) -> bool {
    if !source.contains('"') {
        return false;
    }
    let Some(cell) = row.iter().find(|cell| cell.contains(['\n', '\r'])) else { return false };
    let written = format!("\"{}\"", cell.replace('"', "\"\""));
    !source.contains(&written)
}

/// The delimiter that a first line such as `sep=;` gives to Excel.
pub fn declared_delimiter(text: &str) -> Option<Delimiter> {
    let byte = *text.strip_prefix("sep=")?.as_bytes().first()?;
    Delimiter::ALL.into_iter().find(|delimiter| delimiter.byte() == byte)
}

/// The cell without the spaces, quotes, last comma and comment that a hand-written table leaves in it.
pub fn tidied(cell: &str) -> &str {
    let cell = trim(before_comment(cell));
    unquoted(cell.strip_suffix([',', ';']).unwrap_or(cell))
}
