//! The distinct words of a list, shelved by length.

use super::{
    Lengths, Lexicon, MAX_LETTERS,
    word::{WordError, spell},
};
use crate::checksum::checksum;

/// A shelf is not sorted before it holds this much, so an ordinary list is sorted once.
const FIRST_TIDY_BYTES: usize = 8 << 20;

#[derive(Clone, Debug)]
pub struct Dictionary {
    /// Indexed by number of letters.
    shelves: Vec<Shelf>,
}

#[derive(Clone, Debug, Default)]
struct Shelf {
    /// One word a line. Millions of words cost no more than their letters this way.
    lines: String,
    count: usize,
    /// The lines are in order, with no repeats, up to here. `count` counts those.
    tidy_bytes: usize,
    last_line_start: usize,
}

impl Shelf {
    fn words(&self) -> impl Iterator<Item = &str> {
        self.lines.split_terminator('\n')
    }

    fn is_tidy(&self) -> bool {
        self.tidy_bytes == self.lines.len()
    }

    /// Most lists come in order, and then a shelf never has to be sorted.
    fn add(&mut self, word: &str) {
        let last_word = self.lines[self.last_line_start..].trim_end_matches('\n');
        let stays_tidy = self.is_tidy() && last_word < word;
        self.last_line_start = self.lines.len();
        self.lines.push_str(word);
        self.lines.push('\n');
        if stays_tidy {
            self.count += 1;
            self.tidy_bytes = self.lines.len();
        }
        // Dropping repeats along the way bounds the memory that a very repetitive text needs.
        if self.lines.len() > FIRST_TIDY_BYTES.max(2 * self.tidy_bytes) {
            self.tidy();
        }
    }

    fn tidy(&mut self) {
        if self.is_tidy() {
            return;
        }
        let mut words: Vec<&str> = self.lines.split_terminator('\n').collect();
        words.sort_unstable();
        words.dedup();
        self.count = words.len();
        let last_line_bytes = words.last().map_or(0, |word| word.len() + 1);
        words.push("");
        self.lines = words.join("\n");
        self.tidy_bytes = self.lines.len();
        self.last_line_start = self.lines.len() - last_line_bytes;
    }
}

impl Dictionary {
    pub fn count(&self) -> usize {
        self.shelves.iter().map(|shelf| shelf.count).sum()
    }

    /// The number of words of each length, from 0 letters up.
    pub fn counts_by_length(&self) -> Vec<usize> {
        self.shelves.iter().map(|shelf| shelf.count).collect()
    }

    /// Shortest first, and alphabetical within a length.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.shelves.iter().flat_map(Shelf::words)
    }

    pub fn lexicon(&self, length: usize) -> Lexicon {
        Lexicon::from_lines(length, self.shelves.get(length).map_or("", |shelf| &shelf.lines))
    }

    pub fn lexicon_of(&self, lengths: Lengths) -> Lexicon {
        Lexicon::merged(lengths.map(|length| self.lexicon(length)).collect())
    }

    /// Names this set of words in links and in storage, so it must never change: the checksum of [`Self::words`],
    /// each followed by a line feed.
    pub fn digest(&self) -> String {
        checksum(self.shelves.iter().flat_map(|shelf| shelf.lines.bytes()))
    }
}

pub struct DictionaryBuilder {
    shelves: Vec<Shelf>,
}

impl Default for DictionaryBuilder {
    fn default() -> Self {
        Self { shelves: vec![Shelf::default(); MAX_LETTERS + 1] }
    }
}

impl DictionaryBuilder {
    pub fn add(&mut self, entry: &str) -> Result<(), WordError> {
        let spelling = spell(entry)?;
        self.shelves[spelling.letters].add(&spelling.text);
        Ok(())
    }

    /// Sorts the words, reporting the fraction done.
    pub fn finish(mut self, progress: &mut dyn FnMut(f32)) -> Dictionary {
        let total: usize = self.shelves.iter().map(|shelf| shelf.lines.len()).sum();
        let mut done = 0;
        for shelf in self.shelves.iter_mut().filter(|shelf| !shelf.lines.is_empty()) {
            done += shelf.lines.len();
            shelf.tidy();
            progress(done as f32 / total as f32);
        }
        Dictionary { shelves: self.shelves }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::{collection::vec, prelude::*};

    use super::Shelf;
    use crate::{testing::seeded, words::reader::read_separated};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_shelf_holds_each_word_once_and_in_order(batches in vec(vec("[ab]x\u{301}?", 0..4), 1..4)) {
            let mut shelf = Shelf::default();
            let mut expected = BTreeSet::new();
            for batch in &batches {
                for word in batch {
                    shelf.add(word);
                    expected.insert(word.as_str());
                }
                shelf.tidy();
                prop_assert!(shelf.words().eq(expected.iter().copied()));
                prop_assert_eq!(shelf.count, expected.len());
            }
        }
    }

    #[test]
    fn the_digest_depends_on_the_words_alone_and_never_changes() {
        assert_eq!(read_separated("DOT hot a dot").digest(), read_separated("a,dot,hot").digest());
        assert_eq!(read_separated("a,dot,hot").digest(), "bb6b38cf5208829e");
    }
}
