//! The word of each entry, and the end word. The rest of the dictionary stays in the worker.

use serde::{Deserialize, Serialize};

use crate::{
    search::{EntryId, EntryRange, Trace},
    words::{Alteration, Lexicon, Moves, Word, WordId},
};

#[derive(Debug, Serialize, Deserialize)]
pub struct Spellings {
    /// A word for each entry, in the order of the entries, and then the end word.
    words: Lexicon,
    /// The end word's place in `words`.
    end: Option<WordId>,
}

/// An entry's place in `Spellings::words`.
fn place_of(id: EntryId) -> WordId {
    WordId::new(id.index())
}

impl Spellings {
    pub fn new(list: &Lexicon, trace: &Trace, end: Option<WordId>) -> Self {
        let entry_words = trace.entries.iter().map(|entry| entry.node);
        let after_entries = WordId::new(trace.entries.len());
        Self { words: list.select(entry_words.chain(end)), end: end.map(|_| after_entries) }
    }

    pub fn text(&self, id: EntryId) -> String {
        self.words.text(place_of(id))
    }

    pub fn word(&self, id: EntryId) -> Word {
        self.words.word(place_of(id))
    }

    pub fn end(&self) -> Option<Word> {
        self.end.map(|end| self.words.word(end))
    }

    pub fn word_length(&self) -> usize {
        self.words.length()
    }

    pub fn alphabet(&self) -> &[String] {
        self.words.alphabet()
    }

    pub fn moves(&self) -> Moves {
        self.words.moves()
    }

    pub fn alteration(&self, from: EntryId, to: EntryId) -> Option<Alteration> {
        self.words.alteration(place_of(from), place_of(to))
    }

    pub fn distance_to_end(&self, id: EntryId) -> Option<u32> {
        self.end.map(|end| self.words.fewest_steps(place_of(id), end))
    }

    /// Those of `entries` that spell `word`.
    pub fn entries_for(&self, word: &Word, entries: EntryRange) -> impl Iterator<Item = EntryId> {
        let wanted = self.words.letters_of(word);
        entries.filter(move |&id| wanted.as_deref() == Some(self.words.letters(place_of(id))))
    }
}
