//! A list as the user gave it, before it is read.

use std::rc::Rc;

use gloo::file::{Blob, File};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::{
    engine::FileFacts,
    words::reader::{AFFIX_FILE_MARK, FileKind, ListLayout},
};

pub const DEFAULT_ENCODING: &str = "utf-8";

#[derive(Clone, Debug, PartialEq)]
pub struct ListSource {
    pub content: ListContent,
    /// The file that it came from. Its ending helps to choose the layout.
    pub file_name: Option<String>,
    /// `None` leaves it to the reader.
    pub layout: Option<ListLayout>,
    /// A `TextDecoder` label, where the bytes are not UTF-8.
    pub encoding: Option<String>,
    /// The digest under which storage holds just this content and reading.
    pub stored_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListContent {
    Text(Rc<str>),
    /// It stays in the browser's memory, since it may be many megabytes.
    Bytes(Blob),
}

impl ListContent {
    pub fn to_blob(&self) -> Blob {
        match self {
            Self::Text(text) => Blob::new(&**text),
            Self::Bytes(blob) => blob.clone(),
        }
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Text(text) => text.len() as u64,
            Self::Bytes(blob) => blob.size(),
        }
    }
}

impl ListSource {
    pub fn new(content: ListContent) -> Self {
        Self { content, file_name: None, layout: None, encoding: None, stored_as: None }
    }

    pub fn typed(text: &str) -> Self {
        Self::new(ListContent::Text(text.into()))
    }

    pub fn opened(file: File) -> Self {
        Self { file_name: Some(file.name()), ..Self::new(ListContent::Bytes(file.into())) }
    }

    pub fn kind(&self) -> FileKind {
        self.file_name.as_deref().map_or(FileKind::Plain, FileKind::of)
    }

    /// Their names differ only in their endings.
    pub fn is_dictionary_of(&self, affixes: &Self) -> bool {
        let stem = |source: &Self| Some(source.file_name.as_ref()?.rsplit_once('.')?.0.to_owned());
        self.kind() == FileKind::Hunspell && stem(self) == stem(affixes)
    }

    /// A Hunspell dictionary with its affix file, as one source.
    pub fn with_affixes(&self, affixes: &Self) -> Self {
        let files = [self.content.to_blob(), Blob::new(AFFIX_FILE_MARK), affixes.content.to_blob()];
        let parts: Array = files.into_iter().map(JsValue::from).collect();
        let joined = web_sys::Blob::new_with_blob_sequence(&parts).unwrap_throw();
        Self { content: ListContent::Bytes(joined.into()), stored_as: None, ..self.clone() }
    }

    pub fn encoding(&self) -> &str {
        self.encoding.as_deref().unwrap_or(DEFAULT_ENCODING)
    }

    /// For a link. A list that came from no file goes by `name`.
    pub fn facts(&self, name: &str) -> FileFacts {
        FileFacts {
            name: self.file_name.clone().unwrap_or_else(|| name.to_owned()),
            bytes: self.content.size(),
            layout: self.layout.clone(),
            encoding: self.encoding.clone(),
        }
    }
}
