//! The ways in which words can be laid out in a text, and which of them a text may be in.

use serde::{Deserialize, Serialize};

use super::{
    Piece, is_word,
    quoted::{self, Role},
    rows::{self, Column, Delimiter},
    separated,
};

const MOST_CANDIDATES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListLayout {
    Quoted(Role),
    Rows(Column),
    Separated,
    /// Only commas and line ends separate entries, so a phrase stays whole.
    Commas,
}

impl ListLayout {
    pub(super) fn split<'a>(&self, text: &'a str, take: &mut dyn FnMut(Piece<'a>)) {
        match self {
            Self::Quoted(role) => quoted::split(text, role, take),
            Self::Rows(column) => rows::split(text, *column, take),
            Self::Separated => separated::split(text, true, take),
            Self::Commas => separated::split(text, false, take),
        }
    }

    pub fn with_column(&self, index: usize) -> Self {
        match self {
            Self::Rows(column) => Self::Rows(Column { index, ..*column }),
            other => other.clone(),
        }
    }

    pub fn with_header(&self, _has_header: bool) -> Self {
        self.clone()
    }

    pub fn description(&self) -> String {
        match self {
            Self::Quoted(Role::Item) => "the quoted words".into(),
            Self::Quoted(Role::Key) => "the quoted keys".into(),
            Self::Quoted(Role::ValueOf(key)) => format!("the values of “{key}”"),
            Self::Rows(Column { delimiter: Delimiter::Slash, .. }) => "Hunspell stems only (no affixes added)".into(),
            Self::Rows(Column { delimiter: Delimiter::Space, index: 0 }) => "one word from each line".into(),
            Self::Rows(Column { delimiter, index }) => format!("column {}, split at {}", index + 1, delimiter.name()),
            Self::Separated => "every word in the text".into(),
            Self::Commas => "the entries between commas".into(),
        }
    }

    /// Its name in a stored list, which must keep its meaning.
    pub fn id(&self) -> String {
        match self {
            Self::Quoted(Role::Item) => "items".into(),
            Self::Quoted(Role::Key) => "keys".into(),
            Self::Quoted(Role::ValueOf(key)) => format!("values:{key}"),
            Self::Rows(column) => format!("{}:{}", column.delimiter.name(), column.index),
            Self::Separated => "separated".into(),
            Self::Commas => "entries".into(),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Some(match id.split_once(':').unwrap_or((id, "")) {
            ("items", _) => Self::Quoted(Role::Item),
            ("keys", _) => Self::Quoted(Role::Key),
            ("values", key) => Self::Quoted(Role::ValueOf(key.to_owned())),
            ("separated", _) => Self::Separated,
            ("entries", _) => Self::Commas,
            (name, index) => Self::Rows(Column {
                delimiter: Delimiter::ALL.into_iter().find(|delimiter| delimiter.name() == name)?,
                index: index.parse().ok()?,
            }),
        })
    }
}

/// The likeliest layout, then the others that find different words in `sample`.
pub fn candidates(sample: &str) -> Vec<ListLayout> {
    let mut ranked: Vec<ListLayout> = quoted::roles(sample).into_iter().map(ListLayout::Quoted).collect();
    if ranked.is_empty() {
        let (likely, possible) = rows::columns(sample);
        ranked.extend(likely.map(ListLayout::Rows));
        ranked.push(ListLayout::Separated);
        ranked.extend(possible.into_iter().map(ListLayout::Rows));
        ranked.extend(sample.contains(',').then_some(ListLayout::Commas));
    } else {
        ranked.truncate(MOST_CANDIDATES - 1);
        ranked.push(ListLayout::Separated);
    }
    let mut found: Vec<Vec<&str>> = Vec::new();
    ranked.retain(|layout| {
        let mut words = Vec::new();
        layout.split(sample, &mut |piece| match piece {
            Piece::Entry(entry) if is_word(entry) => words.push(entry.trim()),
            _ => {}
        });
        let is_new = found.is_empty() || !(words.is_empty() || found.contains(&words));
        found.push(words);
        is_new
    });
    ranked.truncate(MOST_CANDIDATES);
    ranked
}
