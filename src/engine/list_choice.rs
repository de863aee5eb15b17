//! Which list a query is about.

use serde::{Deserialize, Serialize};

use crate::words::{Builtin, reader::ListLayout};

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
