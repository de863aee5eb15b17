//! The input that is as large as LeetCode's largest.

use super::shuffle;
use crate::{
    judge::{input::LadderInput, reference::lexicon_of, request::EnglishTexts},
    random::Random,
    search::{Graph, UNREACHED, distances_from},
    words::{Builtin, GradedWords, WordId},
};

const LARGE_SIZE: usize = 5_000;
const WORD_LENGTH: usize = EnglishTexts::LONG_FILE.length;
/// Far enough for a search to pass most of the list, and near enough for the ladders to be few.
const STEPS_TO_END: u32 = 12;

pub fn large_input(english: &EnglishTexts) -> LadderInput {
    let mut random = Random(5_000);
    let mut words = commonest_words(&english.long).unwrap_or_else(|| invented_words(&mut random));
    let graph = Graph::new(lexicon_of(WORD_LENGTH, words.iter().map(String::as_str)));
    let lexicon = graph.words();
    let start = lexicon.ids().max_by_key(|&id| graph.neighbours(id).len()).unwrap_or(WordId::new(0));
    let distances = distances_from(&graph, start);
    let reached = lexicon.ids().filter(|id| distances[id.index()] != UNREACHED);
    let end = reached.min_by_key(|id| distances[id.index()].abs_diff(STEPS_TO_END)).unwrap_or(start);
    shuffle(&mut words, &mut random);
    LadderInput { start: lexicon.text(start), end: lexicon.text(end), words }
}

fn commonest_words(file: &str) -> Option<Vec<String>> {
    let graded = GradedWords::parse(WORD_LENGTH, file)?;
    let all = graded.lexicon(Builtin::Large);
    let mut ids: Vec<WordId> = all.ids().collect();
    ids.sort_by_cached_key(|&id| graded.size(&all.word(id)));
    Some(ids.get(..LARGE_SIZE)?.iter().map(|&id| all.text(id)).collect())
}

fn invented_words(random: &mut Random) -> Vec<String> {
    let mut words = std::collections::BTreeSet::new();
    while words.len() < LARGE_SIZE {
        words.insert((0..WORD_LENGTH).map(|_| char::from(b'a' + random.below(10) as u8)).collect::<String>());
    }
    words.into_iter().collect()
}
