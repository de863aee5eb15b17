//! Small inputs made of real words, since a failure on one of these is the easiest to read.

use super::{reversed, sample, with_ends, written};
use crate::{
    judge::{input::LadderInput, request::EnglishTexts},
    random::Random,
    search::Graph,
    words::{Builtin, GradedWords, WordId},
};

const NEIGHBOURHOODS: usize = 90;
/// Words up to this SCOWL size are known to everyone.
const EVERYDAY_SIZE: u8 = 20;

pub fn inputs(file: &str, random: &mut Random) -> Vec<LadderInput> {
    let mut inputs = Vec::new();
    for input in chosen_inputs() {
        inputs.push(reversed(&input));
        inputs.push(input);
    }
    if let Some(graph) = everyday_graph(file) {
        inputs.extend((0..NEIGHBOURHOODS).filter_map(|index| neighbourhood(&graph, 3 + index / 6, random)));
    }
    inputs
}

fn chosen_inputs() -> Vec<LadderInput> {
    vec![
        sample(),
        // Neighbouring ends, with each position changed, and with the first and the last letter of the alphabet.
        written("cat", "hat", "hat"),
        written("cat", "cot", "cot"),
        written("cat", "cap", "cap"),
        written("cot", "cat", "cat"),
        written("lip", "zip", "zip"),
        written("too", "zoo", "too zoo"),
        written("lip", "zap", "zip zap"),
        written("hit", "cot", "hot cot"),
        // The start word is listed.
        written("hot", "dog", "hot dot dog"),
        // The end word is not.
        written("cat", "cot", "dog"),
        written("hit", "cot", "hot"),
        written("hit", "cog", "hot dot dog lot log"),
        // No ladder: two letters differ, the same letters in another order, a dead end, a cycle.
        written("hot", "dog", "dog"),
        written("cat", "act", "act"),
        written("hot", "dog", "hot dog"),
        written("cat", "dog", "bat dog"),
        written("cat", "dog", "bat hat dog"),
        written("cat", "dog", "cut hut hat dog"),
        // A short and a long route.
        written("cat", "cog", "cot cog bat bag bog"),
        written("cat", "bag", "bat bag cot cog bog"),
        written("hot", "dot", "hot dot lot"),
        // Two ladders that share a word.
        written("red", "tax", "ted tex red tax tad den rex"),
        written("cat", "dig", "cot cog dot dog dig"),
        // A wide level.
        written("cat", "pig", "bat hat mat pat rat sat pit pig"),
    ]
}

fn everyday_graph(file: &str) -> Option<Graph> {
    let graded = GradedWords::parse(EnglishTexts::SHORT_FILE.length, file)?;
    let common = graded.lexicon(Builtin::Common);
    let everyday = common.ids().filter(|&id| graded.size(&common.word(id)) <= Some(EVERYDAY_SIZE));
    let words = common.select(everyday);
    (words.count() > 0).then(|| Graph::new(words))
}

/// About `size` words that hang together. Now and then the end word is from elsewhere.
fn neighbourhood(graph: &Graph, size: usize, random: &mut Random) -> Option<LadderInput> {
    let words = graph.words();
    let start = WordId::new(random.below(words.count()));
    let mut chosen = vec![start];
    for _ in 0..size {
        // Growing from the newest words makes ladders longer than growing from any would.
        let recent = &chosen[chosen.len().saturating_sub(3)..];
        let mut neighbours = graph.neighbours(*random.pick(recent)?);
        neighbours.retain(|word| !chosen.contains(word));
        neighbours.sort_unstable();
        chosen.extend(random.pick(&neighbours));
    }
    let end = if random.below(6) == 0 { WordId::new(random.below(words.count())) } else { *chosen.last()? };
    let texts = chosen.into_iter().map(|id| words.text(id)).collect();
    Some(with_ends(&words.text(start), &words.text(end), texts, random))
}
