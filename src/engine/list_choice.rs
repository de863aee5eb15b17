//! Which list a query is about.

use serde::{Deserialize, Serialize};

use crate::words::{
    ALL_LENGTHS, Builtin, Language, fold_case,
    reader::{ListLayout, read_separated},
};

const MOST_WORDS_IN_BANK: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum List {
    Builtin(Builtin),
    /// A short list, with commas between its words.
    Words(String),
    Own(OwnList),
}

impl List {
    pub fn builtin(&self) -> Option<Builtin> {
        if let Self::Builtin(list) = self { Some(*list) } else { None }
    }

    /// `None` for English, and for a list of one's own, whose language is not known.
    pub fn language(&self) -> Option<Language> {
        self.builtin()?.language()
    }

    pub fn is_english(&self) -> bool {
        self.builtin().is_some_and(|list| list.language().is_none())
    }

    /// The words of a list that is short enough to be read through, in alphabetical order.
    pub fn word_bank(&self) -> Option<String> {
        let Self::Words(text) = self else { return None };
        let words = read_separated(text).lexicon_of(ALL_LENGTHS);
        let mut texts: Vec<String> = words.ids().map(|id| words.text(id)).collect();
        texts.sort();
        (1..=MOST_WORDS_IN_BANK).contains(&texts.len()).then(|| texts.join(", "))
    }

    /// As it stands in a sentence.
    pub fn name(&self) -> String {
        self.builtin().map_or_else(|| "this list".into(), Builtin::name)
    }

    /// In a language other than English, the text in small letters and without the accents that it drops. For any
    /// other list, the text as it is.
    pub fn unaccented(&self, text: &str) -> String {
        self.language().map_or_else(|| text.to_owned(), |language| language.spell(text))
    }

    /// Typed text as the list would have it. A list of one's own keeps its accents.
    pub fn spell(&self, text: &str) -> String {
        self.language().map_or_else(|| fold_case(text), |language| language.spell(text))
    }
}

/// A list that is too long for a link, named by the digest of its words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnList {
    pub digest: String,
    pub file: Option<FileFacts>,
}

/// What a browser that lacks a list needs in order to ask for its file, and to read it the same way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileFacts {
    pub name: String,
    pub bytes: u64,
    pub layout: Option<ListLayout>,
    /// A `TextDecoder` label, where the file is not UTF-8.
    pub encoding: Option<String>,
}

/// The same words are the same list, whatever their file is called.
impl PartialEq for OwnList {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Default for List {
    fn default() -> Self {
        Self::Builtin(Builtin::Standard)
    }
}
