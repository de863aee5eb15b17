//! What the user asks, checked and then posed on a graph.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Graph, Method, Search, TooCostly, Trace};
use crate::{
    wording::counted,
    words::{Word, WordError, WordId},
};

/// Which words of a ladder must be in the dictionary. The start word never has to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// Only the words between the ends.
    #[default]
    Classic,
    /// The end word too, as in LeetCode 127.
    LeetCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Start,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QuestionError {
    #[error("The start word {0}.")]
    Start(WordError),
    #[error("The end word {0}.")]
    End(WordError),
    #[error(
        "The start word has {} and the end word has {}. A step keeps the length, so use two words of the same length.",
        counted(*.0, "letter"), .1
    )]
    Lengths(usize, usize),
}

impl QuestionError {
    pub fn field(&self) -> Field {
        if matches!(self, Self::Start(_)) { Field::Start } else { Field::End }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub start: Word,
    /// `None` asks for every word that the start can reach.
    pub end: Option<Word>,
    pub rule: Rule,
    pub avoid: Vec<Word>,
}

impl Question {
    pub fn parse(start: &str, end: &str, rule: Rule) -> Result<Self, QuestionError> {
        let start = Word::parse(start).map_err(QuestionError::Start)?;
        let end = match Word::parse(end) {
            Ok(end) if end.length() != start.length() => {
                return Err(QuestionError::Lengths(start.length(), end.length()));
            }
            Ok(end) => Some(end),
            Err(WordError::Empty) => None,
            Err(error) => return Err(QuestionError::End(error)),
        };
        Ok(Self { start, end, rule, avoid: Vec::new() })
    }

    pub fn required_end(&self) -> Result<&Word, QuestionError> {
        self.end.as_ref().ok_or(QuestionError::End(WordError::Empty))
    }

    /// Ends that are not listed join the graph, and avoided words leave it, for this question only.
    pub fn pose(&self, list: &Rc<Graph>) -> Posed {
        let words = list.words();
        let ends = || std::iter::once(&self.start).chain(&self.end);
        let guests: Vec<Word> = ends().filter(|word| words.find(word).is_none()).cloned().collect();
        let avoided = self.avoid.iter().filter(|&word| ends().all(|end| end != word));
        let avoided: Vec<WordId> = avoided.filter_map(|word| words.find(word)).collect();
        let end_listed = self.end.as_ref().is_none_or(|end| !guests.contains(end));
        let start_listed = !guests.contains(&self.start);
        let graph = if guests.is_empty() && avoided.is_empty() {
            Rc::clone(list)
        } else {
            Rc::new(Graph::new(words.amended(guests, &avoided)))
        };
        let id = |word| graph.words().find(word).expect("both ends are in the graph by now");
        Posed {
            start: id(&self.start),
            end: self.end.as_ref().map(id),
            start_listed,
            end_listed,
            refused: !end_listed && self.rule == Rule::LeetCode,
            graph,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Posed {
    pub graph: Rc<Graph>,
    pub start: WordId,
    pub end: Option<WordId>,
    pub start_listed: bool,
    pub end_listed: bool,
    /// The rule does not allow the end word, so the answer is 0 with no search.
    pub refused: bool,
}

impl Posed {
    pub fn breadth_first(&self) -> Trace {
        if self.refused {
            Trace::rooted(self.start, None)
        } else {
            Search::BreadthFirst.run(&self.graph, self.start, self.end)
        }
    }

    pub fn run(&self, search: Search, method: Method) -> Result<Trace, TooCostly> {
        if self.refused { Ok(self.breadth_first()) } else { search.run_by(method, &self.graph, self.start, self.end) }
    }
}
