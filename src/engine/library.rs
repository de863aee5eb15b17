//! The lists that the worker holds, and the graphs that it has built from them.

mod prepare;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use prepare::Extent;

use super::{JobError, List, ListSummary, Outcome, OwnList, Refusal};
use crate::{
    search::{Graph, lengths},
    words::{Builtin, Dictionary, GradedWords, Lengths, Lexicon, ListFile, Moves, reader::read_separated},
};
use prepare::LastPrepared;

/// Older graphs are dropped once those kept hold this many letters. English of every length fits.
const CACHED_LETTERS: usize = 6_000_000;
const CACHED_GRAPHS: usize = 16;

#[derive(Default)]
pub struct Library {
    files: Vec<HeldFile>,
    /// One at a time, since a list can take hundreds of megabytes.
    pub own: Option<HeldList>,
    /// Oldest first.
    graphs: Vec<CachedGraph>,
    last_prepared: Option<LastPrepared>,
}

struct HeldFile {
    file: ListFile,
    words: GradedWords,
}

pub struct HeldList {
    pub summary: ListSummary,
    pub dictionary: Dictionary,
    /// Its words as they came, with commas between them. A huge list has none.
    pub order: Option<String>,
    pub stored_as: Option<String>,
}

/// The words of a list that one graph holds, and the moves that join them.
#[derive(Clone, PartialEq)]
pub struct ListPart {
    pub list: List,
    pub lengths: Lengths,
    pub moves: Moves,
}

struct CachedGraph {
    part: ListPart,
    graph: Arc<Graph>,
}

impl Library {
    pub fn add_file(&mut self, file: ListFile, text: &str) -> Outcome<()> {
        let words = GradedWords::parse(file.length, text).ok_or(JobError::DamagedList)?;
        self.files.push(HeldFile { file, words });
        Ok(())
    }

    /// The words of `list`, and perhaps those of a larger one.
    pub fn builtin(&self, list: Builtin, lengths: Lengths) -> Outcome<GradedWords> {
        let mut parts = Vec::new();
        let mut missing = Vec::new();
        for length in lengths {
            match (self.files_for(list).find(|held| held.file.length == length), list.file(length)) {
                (Some(held), _) => parts.push(held.words.clone()),
                (None, Some(file)) => missing.push(file),
                (None, None) => parts.push(GradedWords::parse(length, "").expect("an empty file is well formed")),
            }
        }
        if missing.is_empty() { Ok(GradedWords::joined(parts)) } else { Err(Refusal::NeedsFiles(missing)) }
    }

    fn files_for(&self, list: Builtin) -> impl Iterator<Item = &HeldFile> {
        self.files.iter().filter(move |held| held.file.serves(list))
    }

    /// How common the words of a list are, where it is a built-in one. It has the lengths of every graph so far.
    pub fn grades(&self, list: &List) -> Option<GradedWords> {
        let &List::Builtin(builtin) = list else { return None };
        Some(GradedWords::joined(self.files_for(builtin).map(|held| held.words.clone()).collect()))
    }

    pub fn graph(&mut self, part: &ListPart) -> Outcome<Arc<Graph>> {
        self.graph_indexing(part, part.lengths.clone())
    }

    /// Of the part's lengths, at least the `needed` ones are indexed.
    fn graph_indexing(&mut self, part: &ListPart, needed: Lengths) -> Outcome<Arc<Graph>> {
        if let Some(CachedGraph { graph, .. }) = self.graphs.iter_mut().find(|cached| cached.part == *part) {
            if !lengths::covers(graph.indexed_lengths(), &needed) {
                *graph = Arc::new(graph.widened(lengths::spanning(graph.indexed_lengths(), &needed)));
            }
            return Ok(Arc::clone(graph));
        }
        let words = self.lexicon(part)?.under(part.moves);
        // These may be dropped below, but not before the new graph has their indexes.
        let earlier = self.narrower_or_wider(part);
        while self.graphs.len() >= CACHED_GRAPHS || self.cached_letters() > CACHED_LETTERS {
            self.graphs.remove(0);
        }
        let graph = Arc::new(Graph::of_lengths(words, needed, earlier.iter().map(Arc::as_ref)));
        self.graphs.push(CachedGraph { part: part.clone(), graph: Arc::clone(&graph) });
        Ok(graph)
    }

    /// The graphs that differ from the part's only in their lengths, where the moves join lengths.
    fn narrower_or_wider(&self, part: &ListPart) -> Vec<Arc<Graph>> {
        let is_alike = |other: &ListPart| {
            other.list == part.list && other.moves == part.moves && part.moves.allows(Moves::ADD_DROP)
        };
        self.graphs.iter().filter(|cached| is_alike(&cached.part)).map(|cached| Arc::clone(&cached.graph)).collect()
    }

    fn cached_letters(&self) -> usize {
        self.graphs.iter().map(|cached| cached.graph.words().letter_count()).sum()
    }

    pub fn lexicon(&self, part: &ListPart) -> Outcome<Lexicon> {
        let lengths = part.lengths.clone();
        match &part.list {
            List::Builtin(builtin) => Ok(self.builtin(*builtin, lengths)?.lexicon(*builtin)),
            List::Own(own) => Ok(self.held(own)?.dictionary.lexicon_of(lengths)),
            List::Words(text) => {
                let dictionary = read_separated(text);
                // An empty list is a fair test case, but one that holds only other things is a mistake.
                if dictionary.count() == 0 && !text.is_empty() {
                    return Err(JobError::NoWords { skipped: None }.into());
                }
                Ok(dictionary.lexicon_of(lengths))
            }
        }
    }

    /// The words of a list of one's own as they were given, with commas between them.
    pub fn order_of<'a>(&'a self, list: &'a List) -> Outcome<Option<&'a str>> {
        Ok(match list {
            List::Builtin(_) => None,
            List::Words(words) => Some(words),
            List::Own(own) => self.held(own)?.order.as_deref(),
        })
    }

    fn held(&self, wanted: &OwnList) -> Outcome<&HeldList> {
        match &self.own {
            Some(held) if held.summary.digest == wanted.digest => Ok(held),
            Some(held) if held.stored_as.as_ref() == Some(&wanted.digest) => Ok(held),
            _ => Err(Refusal::NeedsList(wanted.clone())),
        }
    }
}
