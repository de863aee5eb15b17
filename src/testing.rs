//! What the unit tests share.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::{
    search::{Graph, PreparedSearch, Question, Rule},
    words::{Builtin, GradedWords, Word, WordId, reader::read_separated},
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1879), failure_persistence: None, ..Config::default() }
}

/// The graph of words that all have the same length.
pub fn graph_of(list: &str) -> Graph {
    let length = Word::parse(list.split(' ').next().unwrap()).unwrap().length();
    Graph::new(read_separated(list).lexicon(length))
}

pub fn prepared(start: &str, end: &str, list: &str) -> PreparedSearch {
    prepared_under(Rule::Classic, start, end, list)
}

pub fn prepared_under(rule: Rule, start: &str, end: &str, list: &str) -> PreparedSearch {
    let question = Question::parse(start, end, rule).unwrap();
    question.prepare(&Arc::new(Graph::new(read_separated(list).lexicon(question.start.length()))))
}

pub fn texts(prepared: &PreparedSearch, words: &[WordId]) -> Vec<String> {
    words.iter().map(|&id| prepared.graph.words().text(id)).collect()
}

pub fn every_string(alphabet: &str, length: usize) -> Vec<String> {
    (0..length).fold(vec![String::new()], |words, _| {
        words.iter().flat_map(|word| alphabet.chars().map(move |letter| format!("{word}{letter}"))).collect()
    })
}

/// The shipped file for one word length.
pub fn english_file(length: usize) -> String {
    std::fs::read_to_string(format!("{}/static/words/{length}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Standard English of one length, with spaces between the words.
pub fn english(length: usize) -> String {
    let words = GradedWords::parse(length, &english_file(length)).unwrap().lexicon(Builtin::Standard);
    words.ids().map(|id| words.text(id) + " ").collect()
}
