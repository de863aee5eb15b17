//! Inputs of hundreds or thousands of real words, on which work is counted.

use super::shuffle;
use crate::{
    judge::{input::LadderInput, reference::lexicon_of, request::EnglishTexts},
    random::Random,
    search::{Graph, UNREACHED, distances_from},
    words::{Builtin, GradedWords, WordId},
};

const LARGE_SIZE: usize = 5_000;
const MIDDLING_SIZE: usize = 500;
/// Small enough for a program that is slow on the large input to finish both.
const GROWING_SIZES: [usize; 2] = [200, 400];
const WORD_LENGTH: usize = EnglishTexts::LONG_FILE.length;
/// Far enough for a search to pass most of the list, and near enough for the ladders to be few.
const STEPS_TO_END: u32 = 12;

struct LargeList {
    words: Vec<String>,
    graph: Graph,
    start: WordId,
    end: WordId,
}

impl LargeList {
    fn new(english: &EnglishTexts) -> Self {
        let words = commonest_words(&english.long).unwrap_or_else(invented_words);
        let graph = Graph::new(lexicon_of(WORD_LENGTH, words.iter().map(String::as_str)));
        let lexicon = graph.words();
        let start = lexicon.ids().max_by_key(|&id| graph.neighbours(id).len()).unwrap_or(WordId::new(0));
        let distances = distances_from(&graph, start);
        let reached = lexicon.ids().filter(|id| distances[id.index()] != UNREACHED);
        let end = reached.min_by_key(|id| distances[id.index()].abs_diff(STEPS_TO_END)).unwrap_or(start);
        Self { words, graph, start, end }
    }

    /// The `count` words that a search from `root` comes to first, of those that `is_open`.
    fn around(&self, root: WordId, count: usize, is_open: impl Fn(WordId) -> bool) -> Vec<WordId> {
        let mut found = vec![root];
        let mut next = 0;
        while next < found.len() && found.len() < count {
            let mut neighbours = self.graph.neighbours(found[next]);
            neighbours.retain(|&word| is_open(word) && !found.contains(&word));
            neighbours.sort_unstable();
            found.extend(neighbours);
            next += 1;
        }
        found.truncate(count);
        found
    }

    fn input(&self, start: WordId, end: WordId, mut words: Vec<String>) -> LadderInput {
        shuffle(&mut words, &mut Random(5_000));
        LadderInput { start: self.graph.words().text(start), end: self.graph.words().text(end), words }
    }

    fn texts(&self, ids: &[WordId]) -> Vec<String> {
        ids.iter().map(|&id| self.graph.words().text(id)).collect()
    }
}

pub fn large_input(english: &EnglishTexts) -> LadderInput {
    let list = LargeList::new(english);
    list.input(list.start, list.end, list.words.clone())
}

/// From the outskirts of the large list into its middle.
pub fn middling_input(english: &EnglishTexts) -> LadderInput {
    let list = LargeList::new(english);
    let words = list.around(list.end, MIDDLING_SIZE, |_| true);
    list.input(list.end, words[words.len() - 1], list.texts(&words))
}

/// Two inputs, one twice the size of the other. Each has a group of words around either end and no ladder, so that any
/// search goes through half of it.
pub fn growing_inputs(english: &EnglishTexts) -> [LadderInput; 2] {
    let list = LargeList::new(english);
    GROWING_SIZES.map(|size| {
        let mut words = list.around(list.start, size / 2, |_| true);
        let is_apart = |word| !list.graph.neighbours(word).iter().any(|neighbour| words.contains(neighbour));
        words.extend(list.around(list.end, size / 2, is_apart));
        list.input(list.start, list.end, list.texts(&words))
    })
}

fn commonest_words(file: &str) -> Option<Vec<String>> {
    let graded = GradedWords::parse(WORD_LENGTH, file)?;
    let all = graded.lexicon(Builtin::Large);
    let mut ids: Vec<WordId> = all.ids().collect();
    ids.sort_by_cached_key(|&id| graded.size(&all.word(id)));
    Some(ids.get(..LARGE_SIZE)?.iter().map(|&id| all.text(id)).collect())
}

/// They have no vowels, so they spell nothing.
fn invented_words() -> Vec<String> {
    let mut random = Random(5_000);
    let mut words = std::collections::BTreeSet::new();
    while words.len() < LARGE_SIZE {
        words.insert(String::from_iter((0..WORD_LENGTH).map(|_| char::from(b"bdjlmpqrvz"[random.below(10)]))));
    }
    words.into_iter().collect()
}
