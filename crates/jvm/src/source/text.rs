//! Finds places in a text by `javac`'s offsets, which count UTF-16 units.

use std::ops::Range;

use super::token::{is_in_name, tokens};

pub struct SourceText {
    text: String,
    /// For each unit, and for the end, the offset in bytes and the line.
    places: Vec<(usize, u32)>,
    /// In bytes.
    loop_keywords: Vec<usize>,
}

impl SourceText {
    pub fn new(text: &str) -> Self {
        let mut places = Vec::new();
        let mut line = 1;
        for (offset, character) in text.char_indices() {
            places.extend(std::iter::repeat_n((offset, line), character.len_utf16()));
            line += u32::from(character == '\n');
        }
        places.push((text.len(), line));
        let keywords = tokens(text).into_iter().filter(|token| matches!(token.text, "for" | "while" | "do"));
        Self { text: text.to_owned(), places, loop_keywords: keywords.map(|token| token.start).collect() }
    }

    fn place(&self, unit: usize) -> (usize, u32) {
        self.places[unit.min(self.places.len() - 1)]
    }

    pub fn byte_offset(&self, unit: usize) -> usize {
        self.place(unit).0
    }

    pub fn slice(&self, units: Range<usize>) -> &str {
        &self.text[self.byte_offset(units.start)..self.byte_offset(units.end.max(units.start))]
    }

    /// The first and the last.
    pub fn lines(&self, units: Range<usize>) -> (u32, u32) {
        (self.place(units.start).1, self.place(units.end).1)
    }

    /// The last `for`, `while` or `do` that begins here or earlier.
    pub fn loop_keyword_before(&self, unit: usize) -> usize {
        let offset = self.byte_offset(unit);
        let keyword = self.loop_keywords.iter().rfind(|&&start| start <= offset);
        keyword.map_or(unit, |&start| self.places.partition_point(|place| place.0 < start))
    }

    pub fn first_word(&self, unit: usize) -> &str {
        self.text[self.byte_offset(unit)..].split(|each| !is_in_name(each)).next().unwrap_or_default()
    }
}
