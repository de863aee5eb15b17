//! What the unit tests share.

use std::sync::Arc;

use pathfinding::prelude::dijkstra_all;
use proptest::{
    collection::btree_set,
    prelude::Strategy,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::{
    search::{Graph, PreparedQuestion, Question, Rule},
    words::{Builtin, GradedWords, ListFile, MAX_LETTERS, Moves, Word, WordId, reader::read_separated},
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1879), failure_persistence: None, ..Config::default() }
}

/// The graph of words that all have the same length.
pub fn graph_of(list: &str) -> Graph {
    let length = Word::parse(list.split(' ').next().unwrap()).unwrap().length();
    Graph::new(read_separated(list).lexicon(length))
}

pub fn prepared(start: &str, end: &str, list: &str) -> PreparedQuestion {
    prepared_under(Rule::Classic, start, end, list)
}

pub fn prepared_under(rule: Rule, start: &str, end: &str, list: &str) -> PreparedQuestion {
    let question = Question::parse(start, end, rule).unwrap();
    let words = read_separated(list).lexicon(question.start.length());
    question.prepare(&Arc::new(Graph::new(words)))
}

pub fn prepared_with(moves: Moves, start: &str, end: &str, list: &str) -> PreparedQuestion {
    let question = Question::parse_with(start, end, Rule::Classic, moves).unwrap();
    let length = question.start.length();
    let lengths = if moves.allows(Moves::ADD_DROP) { 1..=MAX_LETTERS } else { length..=length };
    question.prepare(&Arc::new(Graph::new(read_separated(list).lexicon_of(lengths).under(moves))))
}

/// The moves as their definitions read, with none of the code that they are tested against.
pub fn is_move(from: &str, to: &str, moves: Moves) -> bool {
    let [from, to] = [from, to].map(|word| Vec::from_iter(word.chars()));
    let without = |word: &[char], place: usize| [&word[..place], &word[place + 1..]].concat();
    let drops_to = |longer: &[char], shorter: &[char]| (0..longer.len()).any(|place| without(longer, place) == shorter);
    let is_change = from.len() == to.len() && (0..from.len()).any(|place| without(&from, place) == without(&to, place));
    let mut sorted = [from.clone(), to.clone()];
    sorted.iter_mut().for_each(|letters| letters.sort());
    from != to
        && ((moves.allows(Moves::CHANGE) && is_change)
            || (moves.allows(Moves::ADD_DROP) && (drops_to(&from, &to) || drops_to(&to, &from)))
            || (moves.allows(Moves::ANAGRAM) && sorted[0] == sorted[1]))
}

pub fn texts(prepared: &PreparedQuestion, words: &[WordId]) -> Vec<String> {
    words.iter().map(|&id| prepared.graph.words().text(id)).collect()
}

pub fn every_string(alphabet: &str, length: usize) -> Vec<String> {
    let mut words = vec![String::new()];
    for _ in 0..length {
        let mut longer = Vec::new();
        for word in &words {
            for letter in alphabet.chars() {
                longer.push(format!("{word}{letter}"));
            }
        }
        words = longer;
    }
    words
}

/// Up to 150 words with spaces between them, sparse enough to have long ladders and several components.
pub fn tangled_list() -> impl Strategy<Value = String> {
    let patterns = select(vec!["[a-e]{4}", "[a-c]{6}", "[ab]{9}"]);
    let lists = patterns.prop_flat_map(|pattern| btree_set(pattern, 1..150));
    lists.prop_map(|words| Vec::from_iter(words).join(" "))
}

/// The steps from `source` to the farthest word that it reaches, found without buckets or any search of ours.
pub fn eccentricity(graph: &Graph, source: WordId) -> u32 {
    let words = graph.words();
    let successors =
        |&word: &WordId| words.ids().filter(move |&next| words.distance(word, next) == 1).map(|next| (next, 1));
    dijkstra_all(&source, successors).into_values().map(|(_parent, steps)| steps).max().unwrap_or(0)
}

pub fn static_file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/static/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The shipped file for one word length.
pub fn english_file(length: usize) -> String {
    static_file(&format!("words/{length}.txt"))
}

/// The files of Standard English are cut by the build, so those of Large stand in for them.
pub fn list_file(file: ListFile) -> String {
    static_file(&ListFile { list: file.list.whole(), ..file }.path())
}

/// Standard English of one length, with spaces between the words.
pub fn english(length: usize) -> String {
    let words = GradedWords::parse(length, &english_file(length)).unwrap().lexicon(Builtin::Standard);
    words.ids().map(|id| words.text(id) + " ").collect()
}
