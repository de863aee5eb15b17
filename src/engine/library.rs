//! The lists that the worker holds, and the graphs that it has built from them.

use std::{rc::Rc, sync::Arc};

use super::{JobError, List, ListSummary, Outcome, OwnList, Query, Refusal};
use crate::{
    search::{Graph, PreparedSearch, Question},
    wording::clipped,
    words::{Builtin, Dictionary, EnglishFile, GradedWords, Lexicon, Word, has_english, reader::read_separated},
};

/// Older graphs are dropped once those kept hold this many letters. English of every length fits.
const CACHED_LETTERS: usize = 6_000_000;
const CACHED_GRAPHS: usize = 16;
const QUOTED_CHARS: usize = 32;

#[derive(Default)]
pub struct Library {
    english: Vec<HeldEnglish>,
    /// One at a time, since a list can take hundreds of megabytes.
    pub own: Option<HeldList>,
    /// Oldest first.
    graphs: Vec<CachedGraph>,
    /// Follow-up requests about a search need not prepare it again.
    last_search: Option<CheckedQuery>,
}

struct HeldEnglish {
    file: EnglishFile,
    words: Rc<GradedWords>,
}

pub struct HeldList {
    pub summary: ListSummary,
    pub dictionary: Dictionary,
    pub stored_as: Option<String>,
}

struct CachedGraph {
    list: List,
    graph: Arc<Graph>,
}

/// A query whose words are checked and whose graph is ready.
#[derive(Clone)]
pub struct CheckedQuery {
    list: List,
    pub question: Question,
    pub prepared: PreparedSearch,
}

impl CheckedQuery {
    pub fn word_length(&self) -> usize {
        self.question.start.length()
    }
}

impl Library {
    pub fn add_english(&mut self, file: EnglishFile, words: GradedWords) {
        self.english.push(HeldEnglish { file, words: Rc::new(words) });
    }

    /// The words of `list`, and perhaps those of a larger one.
    pub fn english(&self, list: Builtin, length: usize) -> Outcome<Rc<GradedWords>> {
        let is_large = list == Builtin::Large;
        let serves = |file: EnglishFile| file.length == length && (file.is_large || !is_large);
        match self.english.iter().find(|held| serves(held.file)) {
            Some(held) => Ok(Rc::clone(&held.words)),
            None if has_english(length) => Err(Refusal::NeedsEnglish(EnglishFile { length, is_large })),
            None => Ok(Rc::new(GradedWords::parse(length, "").expect("an empty file is well formed"))),
        }
    }

    /// How common the words of a list are, where it is a built-in one.
    pub fn grades(&self, list: &List, length: usize) -> Outcome<Option<Rc<GradedWords>>> {
        match list {
            List::Builtin(builtin) => self.english(*builtin, length).map(Some),
            List::Words(_) | List::Own(_) => Ok(None),
        }
    }

    pub fn graph(&mut self, list: &List, length: usize) -> Outcome<Arc<Graph>> {
        let fits = |cached: &&CachedGraph| cached.list == *list && cached.graph.words().length() == length;
        if let Some(cached) = self.graphs.iter().find(fits) {
            return Ok(Arc::clone(&cached.graph));
        }
        let words = self.lexicon(list, length)?;
        while self.graphs.len() >= CACHED_GRAPHS || self.cached_letters() > CACHED_LETTERS {
            self.graphs.remove(0);
        }
        let graph = Arc::new(Graph::new(words));
        self.graphs.push(CachedGraph { list: list.clone(), graph: Arc::clone(&graph) });
        Ok(graph)
    }

    fn cached_letters(&self) -> usize {
        self.graphs.iter().map(|cached| cached.graph.words()).map(|words| words.count() * words.length()).sum()
    }

    fn lexicon(&self, list: &List, length: usize) -> Outcome<Lexicon> {
        match list {
            List::Builtin(builtin) => Ok(self.english(*builtin, length)?.lexicon(*builtin)),
            List::Own(own) => Ok(self.own_dictionary(own)?.lexicon(length)),
            List::Words(text) => {
                let dictionary = read_separated(text);
                // An empty list is a fair test case, but one that holds only other things is a mistake.
                if dictionary.count() == 0 && !text.is_empty() {
                    return Err(JobError::NoWords { skipped: None }.into());
                }
                Ok(dictionary.lexicon(length))
            }
        }
    }

    fn own_dictionary(&self, wanted: &OwnList) -> Outcome<&Dictionary> {
        match &self.own {
            Some(held) if held.summary.digest == wanted.digest => Ok(&held.dictionary),
            Some(held) if held.stored_as.as_ref() == Some(&wanted.digest) => Ok(&held.dictionary),
            _ => Err(Refusal::NeedsList(wanted.clone())),
        }
    }

    pub fn check(&mut self, query: &Query) -> Outcome<CheckedQuery> {
        let mut question = Question::parse(&query.from, &query.to, query.rule)?;
        for text in &query.avoid {
            let refusal = |error| JobError::AvoidedWord { text: clipped(text, QUOTED_CHARS), error };
            question.avoid.push(Word::parse(text).map_err(refusal)?);
        }
        if let Some(last) = &self.last_search
            && last.list == query.list
            && last.question == question
        {
            return Ok(last.clone());
        }
        self.last_search = None;
        let prepared = question.prepare(&self.graph(&query.list, question.start.length())?);
        let checked = CheckedQuery { list: query.list.clone(), question, prepared };
        self.last_search = Some(checked.clone());
        Ok(checked)
    }

    /// For a job that cannot do without an end word.
    pub fn check_with_end(&mut self, query: &Query) -> Outcome<CheckedQuery> {
        Question::parse(&query.from, &query.to, query.rule)?.required_end()?;
        self.check(query)
    }
}
