//! A search as the user states it, before anything is checked.

use serde::{Deserialize, Serialize};

use super::{JobError, List};
use crate::{
    search::{Method, Question, Rule, Search},
    wording::clipped,
    words::{Moves, Word},
};

const QUOTED_CHARS: usize = 32;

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

    pub fn has_no_words(&self) -> bool {
        self.from.trim().is_empty() && self.to.trim().is_empty()
    }

    /// Without what only a search needs.
    pub fn as_puzzle(&self) -> Self {
        Self { avoid: self.avoid.clone(), moves: self.moves, ..Self::new(&self.from, &self.to, self.list.clone()) }
    }

    /// With its words spelled as the dictionary spells them.
    pub fn folded(&self) -> Self {
        let avoid = self.avoid.iter().map(|word| self.list.unaccented(word)).collect();
        Self { from: self.list.spell(&self.from), to: self.list.spell(&self.to), avoid, ..self.clone() }
    }

    pub(super) fn question(&self) -> Result<Question, JobError> {
        let question = Question::parse_with(&self.from, &self.to, self.rule, self.moves).map_err(JobError::Question)?;
        Ok(Question { avoid: self.avoided_words()?, ..question })
    }

    /// For a job that cannot do without an end word.
    pub(super) fn with_end(&self) -> Result<&Self, JobError> {
        self.question()?.required_end().map_err(JobError::Question)?;
        Ok(self)
    }

    pub(super) fn avoided_words(&self) -> Result<Vec<Word>, JobError> {
        let parse = |text: &String| {
            Word::parse(text).map_err(|error| JobError::AvoidedWord { text: clipped(text, QUOTED_CHARS), error })
        };
        self.avoid.iter().map(parse).collect()
    }
}
