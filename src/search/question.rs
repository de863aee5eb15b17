//! What is asked of a list: first as words that are known to be sound, and then as ids in a graph.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Graph, Method, Search, TooCostly, Trace};
use crate::{
    wording::counted,
    words::{Lexicon, Moves, Word, WordError, WordId},
};

/// Which words of a ladder must be in the dictionary. The start word never has to be.
///
/// ```
/// use word_ladder::{Rule, Solver};
///
/// // The end word, dog, is not listed.
/// let solver = Solver::new("cot cog")?;
/// assert_eq!(solver.solve("cat", "dog", Rule::Classic)?.length(), 4);
/// assert_eq!(solver.solve("cat", "dog", Rule::LeetCode)?.length(), 0);
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// Only the words between the ends.
    #[default]
    Classic,
    /// The end word too, as in LeetCode 127.
    LeetCode,
}

/// The part of the form that an error is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Start,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum QuestionError {
    #[error("The start word {0}.")]
    Start(WordError),
    #[error("The end word {0}.")]
    End(WordError),
    #[error(
        "The start word has {} and the end word has {}. A step keeps the length, so use two words of the same length.",
        counted(*.start, "letter"), .end
    )]
    Lengths { start: usize, end: usize },
}

impl QuestionError {
    pub fn field(&self) -> Field {
        match self {
            Self::Start(_) => Field::Start,
            Self::End(_) | Self::Lengths { .. } => Field::End,
        }
    }
}

/// It can be put to any list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub start: Word,
    /// `None` asks for every word that the start can reach.
    pub end: Option<Word>,
    pub rule: Rule,
    pub moves: Moves,
    pub avoid: Vec<Word>,
}

impl Question {
    pub fn parse(start: &str, end: &str, rule: Rule) -> Result<Self, QuestionError> {
        Self::parse_with(start, end, rule, Moves::default())
    }

    pub fn parse_with(start: &str, end: &str, rule: Rule, moves: Moves) -> Result<Self, QuestionError> {
        let start = Word::parse(start).map_err(QuestionError::Start)?;
        let end = match Word::parse(end) {
            Ok(end) if end.length() != start.length() && !moves.allows(Moves::ADD_DROP) => {
                return Err(QuestionError::Lengths { start: start.length(), end: end.length() });
            }
            Ok(end) => Some(end),
            Err(WordError::Empty) => None,
            Err(error) => return Err(QuestionError::End(error)),
        };
        Ok(Self { start, end, rule, moves, avoid: Vec::new() })
    }

    pub fn required_end(&self) -> Result<&Word, QuestionError> {
        self.end.as_ref().ok_or(QuestionError::End(WordError::Empty))
    }

    /// Ends that are not listed join the graph, and avoided words leave it, for this question only. `list` is the
    /// graph for its moves.
    pub fn prepare(&self, list: &Arc<Graph>) -> PreparedQuestion {
        let words = list.words();
        let unlisted: Vec<Word> = self.ends().filter(|word| words.find(word).is_none()).cloned().collect();
        let start_listed = !unlisted.contains(&self.start);
        let end_listed = self.end.as_ref().is_none_or(|end| !unlisted.contains(end));
        let avoided = self.avoided_in(words);
        let graph = if unlisted.is_empty() && avoided.is_empty() {
            Arc::clone(list)
        } else {
            Arc::new(list.amended(&unlisted, &avoided))
        };
        let id = |word| graph.words().find(word).expect("both ends are in the graph by now");
        PreparedQuestion {
            start: id(&self.start),
            end: self.end.as_ref().map(id),
            start_listed,
            end_listed,
            is_refused: !end_listed && self.rule == Rule::LeetCode,
            avoided: avoided.into_iter().map(|id| words.word(id)).collect(),
            graph,
        }
    }

    fn ends(&self) -> impl Iterator<Item = &Word> {
        std::iter::once(&self.start).chain(&self.end)
    }

    /// The listed words to leave out, each once. A ladder cannot avoid its own ends.
    fn avoided_in(&self, words: &Lexicon) -> Vec<WordId> {
        let mut avoided = Vec::new();
        let mut met = FxHashSet::default();
        for word in &self.avoid {
            let Some(id) = words.find(word) else { continue };
            let is_an_end = self.ends().any(|end| end == word);
            if !is_an_end && met.insert(id) {
                avoided.push(id);
            }
        }
        avoided
    }
}

/// A question put to one list, ready for any search.
#[derive(Clone, Debug)]
pub struct PreparedQuestion {
    pub graph: Arc<Graph>,
    pub start: WordId,
    pub end: Option<WordId>,
    pub start_listed: bool,
    pub end_listed: bool,
    /// The rule does not allow the end word, so the answer is 0 with no search.
    pub is_refused: bool,
    /// The listed words that were left out, each once, in the order of the question.
    pub avoided: Vec<Word>,
}

impl PreparedQuestion {
    /// The words of the graph that are not in the list: the start, the end, both or neither.
    pub fn unlisted(&self) -> Vec<WordId> {
        let start = Some(self.start).filter(|_| !self.start_listed);
        let end = self.end.filter(|&end| !self.end_listed && end != self.start);
        start.into_iter().chain(end).collect()
    }

    /// Words in the list, as it was before the ends joined it and the avoided words left.
    pub fn list_size(&self) -> usize {
        self.graph.words().count() - self.unlisted().len() + self.avoided.len()
    }

    pub fn breadth_first(&self) -> Trace {
        if self.is_refused {
            return Trace::rooted(self.start, None);
        }
        Search::BreadthFirst.run(&self.graph, self.start, self.end)
    }

    pub fn run(&self, search: Search, method: Method) -> Result<Trace, TooCostly> {
        if self.is_refused {
            return Ok(Trace::rooted(self.start, None));
        }
        search.run_by(method, &self.graph, self.start, self.end)
    }
}
