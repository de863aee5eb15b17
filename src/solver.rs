//! The public face of the library.

use std::sync::{Arc, OnceLock};

use crate::{
    search::{Graph, Ladders, Question, Rule, Trace},
    words::{Dictionary, MAX_LETTERS, WordId, reader},
};

/// Why a list or a word was refused. Its message names the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// A dictionary, ready to be searched. Each word length is indexed when it is first asked for.
#[derive(Debug)]
pub struct Solver {
    dictionary: Dictionary,
    graphs: Vec<OnceLock<Arc<Graph>>>,
}

impl Solver {
    /// Reads a word list in any layout that the app reads. Entries that are not words are skipped.
    ///
    /// # Errors
    ///
    /// When the text is over 128 MB, or holds the NUL or replacement characters of a failed decoding.
    pub fn new(list: &str) -> Result<Self, Error> {
        let dictionary = reader::read(list, None, &mut |_| {}).map_err(Error::new)?.dictionary;
        Ok(Self { dictionary, graphs: vec![OnceLock::new(); MAX_LETTERS + 1] })
    }

    /// Distinct words, of all lengths.
    pub fn word_count(&self) -> usize {
        self.dictionary.count()
    }

    /// Searches breadth-first, and stops after the level in which `end` appears.
    ///
    /// # Errors
    ///
    /// When either word is not 1 to 64 letters, or their lengths differ. "No ladder" is not an error.
    pub fn solve(&self, start: &str, end: &str, rule: Rule) -> Result<Solution, Error> {
        let question = Question::parse(start, end, rule).map_err(Error::new)?;
        let length = question.required_end().map_err(Error::new)?.length();
        let prepared =
            question.prepare(self.graphs[length].get_or_init(|| Arc::new(Graph::new(self.dictionary.lexicon(length)))));
        let trace = prepared.breadth_first();
        Ok(Solution { ladders: Ladders::new(Arc::clone(&prepared.graph), &trace), graph: prepared.graph, trace })
    }
}

/// A finished search.
#[derive(Debug)]
pub struct Solution {
    graph: Arc<Graph>,
    trace: Trace,
    ladders: Ladders,
}

/// A word that the search reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// In lower case and NFC.
    pub word: String,
    /// Steps from the start word.
    pub level: usize,
    /// The word that it was first reached from. The start word has none.
    pub parent: Option<String>,
}

impl Solution {
    /// Words in a shortest ladder, which is one more than its steps; 0 when there is no ladder.
    pub fn length(&self) -> usize {
        self.trace.ladder.len()
    }

    /// The ladder through the first parents, which is the first in alphabetical order; empty when there is none.
    pub fn ladder(&self) -> Vec<String> {
        self.texts(self.trace.ladder_words())
    }

    /// The exact number of shortest ladders, in decimal digits, since no integer type holds them all.
    pub fn ladder_count(&self) -> String {
        self.ladders.count()
    }

    /// The shortest ladders in alphabetical order, each built when it is asked for.
    pub fn ladders(&self) -> impl Iterator<Item = Vec<String>> {
        (0..).map_while(|rank| self.ladders.nth(rank)).map(|ladder| self.texts(ladder))
    }

    /// Every word reached, in the order in which they joined the queue.
    pub fn trace(&self) -> impl Iterator<Item = Visit> {
        let words = self.graph.words();
        self.trace.entries.iter().map(|entry| Visit {
            word: words.text(entry.word),
            level: entry.depth as usize,
            parent: (entry.depth > 0).then(|| words.text(self.trace.entry(entry.parent).word)),
        })
    }

    fn texts(&self, ladder: Vec<WordId>) -> Vec<String> {
        ladder.into_iter().map(|id| self.graph.words().text(id)).collect()
    }
}
