//! A graph as its text gives it: names in the order in which they come, and edges with any repeats.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::network::{
    NetworkError,
    error::LineFault,
    limits::{MOST_EDGES, MOST_NAME_CHARS, MOST_NODES},
    text::excerpt,
};

#[derive(Debug, Default)]
pub struct EdgeList {
    names: Vec<String>,
    indices: FxHashMap<String, usize>,
    /// Places in `names`.
    edges: Vec<[usize; 2]>,
    pub(super) has_arrows: bool,
    /// It gives each node with a list of its neighbours.
    pub(super) has_lists: bool,
    pub(super) has_header: bool,
}

/// In NFC, with single spaces.
pub(super) fn tidied(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii_graphic()) {
        return name.into();
    }
    let spaced = name.split_whitespace().collect::<Vec<_>>().join(" ");
    ComposingNormalizerBorrowed::new_nfc().normalize(&spaced).into_owned().into()
}

impl EdgeList {
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn edges(&self) -> &[[usize; 2]] {
        &self.edges
    }

    pub fn has_arrows(&self) -> bool {
        self.has_arrows
    }

    pub fn has_header(&self) -> bool {
        self.has_header
    }

    /// `None` where the text does not say. Lists of neighbours are one-way unless each edge is given from both ends.
    pub fn looks_directed(&self) -> Option<bool> {
        if !self.has_arrows && !self.has_lists {
            return None;
        }
        let edges: FxHashSet<&[usize; 2]> = self.edges.iter().collect();
        Some(self.edges.iter().any(|&[from, to]| !edges.contains(&[to, from])))
    }

    pub(super) fn has_node(&self, name: &str) -> bool {
        self.indices.contains_key(tidied(name).as_ref())
    }

    pub(super) fn add_node(&mut self, name: &str, line: usize) -> Result<usize, NetworkError> {
        if name.trim().chars().count() > MOST_NAME_CHARS {
            return Err(LineFault::LongName(excerpt(name)).at(line));
        }
        let name = tidied(name);
        if let Some(&index) = self.indices.get(name.as_ref()) {
            return Ok(index);
        } else if name.is_empty() {
            return Err(LineFault::MissingName.at(line));
        } else if self.names.len() == MOST_NODES {
            return Err(NetworkError::TooManyNodes);
        }
        self.indices.insert(name.to_string(), self.names.len());
        self.names.push(name.into_owned());
        Ok(self.names.len() - 1)
    }

    /// Makes the edges from this place on run both ways.
    pub(super) fn add_reverses_from(&mut self, first: usize) {
        let reverses: Vec<[usize; 2]> = self.edges[first..].iter().map(|&[from, to]| [to, from]).collect();
        self.edges.extend(reverses);
    }

    pub(super) fn add_edge(&mut self, from: &str, to: &str, line: usize) -> Result<(), NetworkError> {
        // Lists of neighbours give each edge twice.
        if self.edges.len() >= 2 * MOST_EDGES {
            return Err(NetworkError::TooManyEdges);
        }
        let edge = [self.add_node(from, line)?, self.add_node(to, line)?];
        self.edges.push(edge);
        Ok(())
    }
}
