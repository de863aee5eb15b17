//! An input with its right answer.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::input::LadderInput;
use crate::{
    search::{Graph, Ladders, PreparedQuestion, Question, QuestionError, Replay, Rule, Search, Trace},
    words::{Lexicon, Word},
};

#[derive(Clone, Debug)]
pub struct Reference {
    pub input: LadderInput,
    pub rule: Rule,
    pub prepared: PreparedQuestion,
    trace: Trace,
}

impl Reference {
    /// For an input that the judge made, whose words are known to be sound.
    pub fn new(input: LadderInput, rule: Rule) -> Self {
        let question = Question::parse(&input.start, &input.end, rule).expect("the ends are words of one length");
        let list = lexicon_of(question.start.length(), input.words.iter().map(String::as_str));
        let prepared = question.prepare(&Arc::new(Graph::new(list)));
        let trace = prepared.breadth_first();
        Self { input, rule, prepared, trace }
    }

    /// For an input from the form.
    pub fn of_typed(typed: &LadderInput, rule: Rule) -> Result<Self, QuestionError> {
        let question = Question::parse(&typed.start, &typed.end, rule)?;
        let end = question.required_end()?.to_string();
        let mut met = FxHashSet::default();
        let mut words = Vec::new();
        for text in &typed.words {
            let Ok(word) = Word::parse(text) else { continue };
            if word.length() == question.start.length() && met.insert(word.to_string()) {
                words.push(word.to_string());
            }
        }
        Ok(Self::new(LadderInput { start: question.start.to_string(), end, words }, rule))
    }

    /// Words in a shortest ladder, or 0 if there is none.
    pub fn length(&self) -> usize {
        self.trace.ladder.len()
    }

    pub fn word_length(&self) -> usize {
        self.prepared.graph.words().length()
    }

    /// `u64::MAX` stands for that many or more.
    pub fn ladder_count(&self) -> u64 {
        if self.length() == 0 { 0 } else { self.all_ladders().count().parse().unwrap_or(u64::MAX) }
    }

    /// The first `most` shortest ladders.
    pub fn ladders(&self, most: u64) -> Vec<Vec<String>> {
        if self.length() == 0 {
            return Vec::new();
        }
        let words = self.prepared.graph.words();
        let all = self.all_ladders();
        let ladders = (0..most).map_while(|rank| all.nth(rank));
        ladders.map(|ladder| ladder.into_iter().map(|id| words.text(id)).collect()).collect()
    }

    fn all_ladders(&self) -> Ladders<Graph> {
        Ladders::new(Arc::clone(&self.prepared.graph), &self.trace)
    }

    pub fn is_shortest_ladder(&self, ladder: &[String]) -> bool {
        ladder.len() == self.length() && self.is_ladder(ladder)
    }

    /// Whether it leads from the start word to the end word by sound steps.
    pub fn is_ladder(&self, ladder: &[String]) -> bool {
        let words = self.prepared.graph.words();
        let mut ids = Vec::new();
        for text in ladder {
            match Word::parse(text).ok().and_then(|word| words.find(&word)) {
                Some(id) => ids.push(id),
                None => return false,
            }
        }
        !self.prepared.is_refused
            && ids.first() == Some(&self.prepared.start)
            && ids.last() == self.prepared.end.as_ref()
            && ids.windows(2).all(|pair| words.step(pair[0], pair[1]).is_some())
    }

    pub fn replay(&self) -> Replay {
        Replay::new(Search::BreadthFirst, &self.prepared, self.trace.clone())
    }
}

/// The words must be spelled as [`Word`] prints them, and have `length` letters.
pub fn lexicon_of<'a>(length: usize, words: impl Iterator<Item = &'a str>) -> Lexicon {
    let mut lines = String::new();
    for word in words {
        lines.push_str(word);
        lines.push('\n');
    }
    Lexicon::from_lines(length, &lines)
}
