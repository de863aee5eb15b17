//! The lists that the worker holds, and the graphs that it has built from them.

use std::sync::Arc;

use super::{
    JobError, List, ListSummary, Outcome, OwnList, Query, Refusal,
    lengths::{Extent, Lengths, first_lengths, is_complete, wider_lengths},
};
use crate::{
    search::{Graph, PreparedSearch, Question},
    wording::clipped,
    words::{Builtin, Dictionary, EnglishFile, GradedWords, Lexicon, Moves, Word, has_english, reader::read_separated},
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
    words: GradedWords,
}

pub struct HeldList {
    pub summary: ListSummary,
    pub dictionary: Dictionary,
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

/// A query whose words are checked and whose graph is ready.
#[derive(Clone)]
pub struct CheckedQuery {
    pub part: ListPart,
    extent: Extent,
    pub question: Question,
    pub prepared: PreparedSearch,
}

impl Library {
    pub fn add_english(&mut self, file: EnglishFile, words: GradedWords) {
        self.english.push(HeldEnglish { file, words });
    }

    /// The words of `list`, and perhaps those of a larger one.
    pub fn english(&self, list: Builtin, lengths: Lengths) -> Outcome<GradedWords> {
        let is_large = list == Builtin::Large;
        let mut parts = Vec::new();
        let mut missing = Vec::new();
        for length in lengths {
            let serves = |file: EnglishFile| file.length == length && (file.is_large || !is_large);
            match self.english.iter().find(|held| serves(held.file)) {
                Some(held) => parts.push(held.words.clone()),
                None if has_english(length) => missing.push(EnglishFile { length, is_large }),
                None => parts.push(GradedWords::parse(length, "").expect("an empty file is well formed")),
            }
        }
        if missing.is_empty() { Ok(GradedWords::joined(parts)) } else { Err(Refusal::NeedsEnglish(missing)) }
    }

    /// How common the words of a list are, where it is a built-in one.
    pub fn grades(&self, part: &ListPart) -> Outcome<Option<GradedWords>> {
        match part.list {
            List::Builtin(builtin) => self.english(builtin, part.lengths.clone()).map(Some),
            List::Words(_) | List::Own(_) => Ok(None),
        }
    }

    pub fn graph(&mut self, part: &ListPart) -> Outcome<Arc<Graph>> {
        if let Some(cached) = self.graphs.iter().find(|cached| cached.part == *part) {
            return Ok(Arc::clone(&cached.graph));
        }
        let words = self.lexicon(part)?.under(part.moves);
        while self.graphs.len() >= CACHED_GRAPHS || self.cached_letters() > CACHED_LETTERS {
            self.graphs.remove(0);
        }
        let graph = Arc::new(Graph::new(words));
        self.graphs.push(CachedGraph { part: part.clone(), graph: Arc::clone(&graph) });
        Ok(graph)
    }

    fn cached_letters(&self) -> usize {
        self.graphs.iter().map(|cached| cached.graph.words().letter_count()).sum()
    }

    fn lexicon(&self, part: &ListPart) -> Outcome<Lexicon> {
        let lengths = part.lengths.clone();
        match &part.list {
            List::Builtin(builtin) => Ok(self.english(*builtin, lengths)?.lexicon(*builtin)),
            List::Own(own) => Ok(self.own_dictionary(own)?.lexicon_of(lengths)),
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

    fn own_dictionary(&self, wanted: &OwnList) -> Outcome<&Dictionary> {
        match &self.own {
            Some(held) if held.summary.digest == wanted.digest => Ok(&held.dictionary),
            Some(held) if held.stored_as.as_ref() == Some(&wanted.digest) => Ok(&held.dictionary),
            _ => Err(Refusal::NeedsList(wanted.clone())),
        }
    }

    pub fn check(&mut self, query: &Query) -> Outcome<CheckedQuery> {
        self.check_for(Extent::Search(query.search), question_of(query)?, &query.list)
    }

    /// For a job that cannot do without an end word.
    pub fn check_with_end(&mut self, query: &Query) -> Outcome<CheckedQuery> {
        question_of(query)?.required_end()?;
        self.check(query)
    }

    /// The same, for a job that looks at every word that either end can reach.
    pub fn check_components(&mut self, query: &Query) -> Outcome<CheckedQuery> {
        let question = question_of(query)?;
        question.required_end()?;
        self.check_for(Extent::Components, question, &query.list)
    }

    fn check_for(&mut self, extent: Extent, question: Question, list: &List) -> Outcome<CheckedQuery> {
        if let Some(last) = &self.last_search
            && last.part.list == *list
            && last.question == question
            && (last.extent == extent || is_complete(&last.part.lengths, question.moves))
        {
            return Ok(last.clone());
        }
        self.last_search = None;
        let checked = self.prepare(extent, question, list)?;
        Ok(self.last_search.insert(checked).clone())
    }

    /// Unlike a check, this does not take the place of the last search.
    pub fn prepare(&mut self, extent: Extent, question: Question, list: &List) -> Outcome<CheckedQuery> {
        let mut part = ListPart { list: list.clone(), lengths: first_lengths(list, &question), moves: question.moves };
        loop {
            let prepared = question.prepare(&self.graph(&part)?);
            match wider_lengths(&part.lengths, &prepared, extent) {
                Some(lengths) => part.lengths = lengths,
                None => return Ok(CheckedQuery { part, extent, question, prepared }),
            }
        }
    }
}

fn question_of(query: &Query) -> Outcome<Question> {
    let mut question = Question::parse_with(&query.from, &query.to, query.rule, query.moves)?;
    question.avoid = avoided_words(query)?;
    Ok(question)
}

pub fn avoided_words(query: &Query) -> Result<Vec<Word>, JobError> {
    let parse = |text: &String| {
        Word::parse(text).map_err(|error| JobError::AvoidedWord { text: clipped(text, QUOTED_CHARS), error })
    };
    query.avoid.iter().map(parse).collect()
}
