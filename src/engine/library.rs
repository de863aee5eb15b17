//! The lists that the worker holds, and the graphs that it has built from them.

use std::rc::Rc;

use super::{List, ListSummary, Outcome, Query, Refusal, refuse};
use crate::{
    search::{Graph, Posed, Question},
    words::{Builtin, Dictionary, EnglishFile, GradedWords, Word, has_english, reader::read_separated},
};

pub const EMPTY_LIST: &str = "Your list has no words in it. Paste some words, or open a file of them.";
/// Older graphs are dropped once those kept hold this many letters. English of every length fits.
const CACHED_LETTERS: usize = 6_000_000;
const CACHED_GRAPHS: usize = 16;

#[derive(Default)]
pub struct Library {
    english: Vec<(EnglishFile, Rc<GradedWords>)>,
    /// One at a time, since a list can take hundreds of megabytes.
    own: Option<(ListSummary, Dictionary)>,
    /// Oldest first.
    graphs: Vec<(List, Rc<Graph>)>,
    /// Follow-up requests about a search need not pose it again.
    last_posed: Option<(List, Question, Posed)>,
}

impl Library {
    pub fn add_english(&mut self, file: EnglishFile, words: GradedWords) {
        self.english.push((file, Rc::new(words)));
    }

    pub fn set_own(&mut self, own: Option<(ListSummary, Dictionary)>) {
        self.own = own;
    }

    pub fn own_summary(&self) -> Option<&ListSummary> {
        self.own.as_ref().map(|(summary, _)| summary)
    }

    /// The words of `list`, and perhaps those of a larger one.
    pub fn english(&mut self, list: Builtin, length: usize) -> Outcome<Rc<GradedWords>> {
        let is_large = list == Builtin::Large;
        match self.english.iter().find(|(file, _)| file.length == length && (file.is_large || !is_large)) {
            Some((_, words)) => Ok(Rc::clone(words)),
            None if has_english(length) => Err(Refusal::NeedsEnglish(EnglishFile { length, is_large })),
            None => Ok(Rc::new(GradedWords::parse(length, "").expect("an empty file is well formed"))),
        }
    }

    /// How common the words of a list are, where it is a built-in one.
    pub fn grades(&mut self, list: &List, length: usize) -> Outcome<Option<Rc<GradedWords>>> {
        if let List::Builtin(builtin) = list { self.english(*builtin, length).map(Some) } else { Ok(None) }
    }

    pub fn graph(&mut self, list: &List, length: usize) -> Outcome<Rc<Graph>> {
        if let Some((_, graph)) =
            self.graphs.iter().find(|(known, graph)| known == list && graph.words().length() == length)
        {
            return Ok(Rc::clone(graph));
        }
        let of_length = |dictionary: &Dictionary| {
            if dictionary.count() == 0 { Err(refuse(EMPTY_LIST)) } else { Ok(dictionary.lexicon(length)) }
        };
        let words = match (list, &self.own) {
            (List::Builtin(builtin), _) => self.english(*builtin, length)?.lexicon(*builtin),
            (List::Words(words), _) => of_length(&read_separated(words))?,
            (List::Own(wanted), Some((summary, dictionary))) if *wanted == summary.digest => of_length(dictionary)?,
            (List::Own(wanted), _) => return Err(Refusal::NeedsList(wanted.clone())),
        };
        let letters = |(_, graph): &(List, Rc<Graph>)| graph.words().count() * graph.words().length();
        while self.graphs.len() >= CACHED_GRAPHS || self.graphs.iter().map(letters).sum::<usize>() > CACHED_LETTERS {
            self.graphs.remove(0);
        }
        let graph = Rc::new(Graph::new(words));
        self.graphs.push((list.clone(), Rc::clone(&graph)));
        Ok(graph)
    }

    pub fn pose(&mut self, query: &Query) -> Outcome<(Question, Posed)> {
        let avoid = query
            .avoid
            .iter()
            .map(|text| Word::parse(text).map_err(|error| refuse(format!("The avoided word “{text}” {error}."))));
        let question =
            Question { avoid: avoid.collect::<Outcome<_>>()?, ..Question::parse(&query.from, &query.to, query.rule)? };
        let posed = match self.last_posed.take() {
            Some((list, last, posed)) if list == query.list && last == question => posed,
            _ => question.pose(&self.graph(&query.list, question.start.length())?),
        };
        self.last_posed = Some((query.list.clone(), question.clone(), posed.clone()));
        Ok((question, posed))
    }

    /// For a job that cannot do without an end word.
    pub fn pose_pair(&mut self, query: &Query) -> Outcome<(Question, Posed)> {
        Question::parse(&query.from, &query.to, query.rule)?.required_end()?;
        self.pose(query)
    }
}
