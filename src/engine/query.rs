//! A search as the user states it, before anything is checked.

use serde::{Deserialize, Serialize};

use crate::{
    search::{Method, Rule, Search},
    words::{Builtin, Moves, fold_case, reader::ListLayout},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub from: String,
    pub to: String,
    pub list: List,
    pub rule: Rule,
    pub moves: Moves,
    pub avoid: Vec<String>,
    pub search: Search,
    pub method: Method,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum List {
    Builtin(Builtin),
    /// A short list, with commas between its words.
    Words(String),
    Own(OwnList),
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

impl Query {
    pub fn new(from: &str, to: &str, list: List) -> Self {
        Self { from: from.into(), to: to.into(), list, ..Self::default() }
    }

    /// The six-word example that textbooks and interviews use.
    pub fn textbook() -> Self {
        Self::new("hit", "cog", List::Words("hot,dot,dog,lot,log,cog".into()))
    }

    pub fn by(&self, search: Search) -> Self {
        Self { search, ..self.clone() }
    }

    /// With its two words spelled as the dictionary spells them.
    pub fn folded(&self) -> Self {
        Self { from: fold_case(&self.from), to: fold_case(&self.to), ..self.clone() }
    }
}
