//! An exercise on words, made from a seed.

use std::ops::RangeInclusive;

use super::{Exercise, Nodes};
use crate::{
    random::Random,
    search::{Graph, UNREACHED, distances_from},
    words::{Lexicon, WordId, reader::read_separated},
};

/// Teachers hand out seeds, so these words are fixed here rather than taken from a list that may change.
const VOCABULARY: &str = "\
    bad bag ban bar bat bay bed bee beg bet bid big bin bit bow box boy bud bug bun bus but buy cab can cap car cat \
    cot cow cub cup cut dam day den dew dig dim dip dog dot dug fan far fat fed fig fin fit fix fog fox fun fur gap \
    gas get got gum gut ham hat hay hen hid hip hit hop hot hub hug hum hut jam jar jaw jet job jog joy jug kid kit \
    lab lap law lay led leg let lid lip lit log lot low mad man map mat men met mix mop mud mug nap net new not now \
    nut pad pan paw pay peg pen pet pig pin pit pod pop pot pub put rag ran rat raw ray red rib rim rip rod rot row \
    rub rug run sad sat saw say sea see set sip sit six son sum sun tag tan tap tax tea ten tin tip toe top toy tub \
    tug van vet wag wax way web wet wig win";
const WORD_LENGTH: usize = 3;
const WORDS: usize = 12;
const STEPS: u32 = 4;
/// Two words in a level give a choice of order, and more than three make the work dull.
const LEVEL_SIZES: RangeInclusive<usize> = 2..=3;
/// A tree has one edge fewer than it has words. Each edge beyond that is a word met twice.
const EDGES: RangeInclusive<usize> = WORDS + 1..=WORDS + 5;
const ATTEMPTS_TO_GROW: usize = 100;
/// Growing from the newest few words makes the graph long rather than round.
const RECENT_WORDS: usize = 3;

/// A dozen words with a ladder of four steps, real choices of order, and words that are met twice.
pub fn make(random: &mut Random) -> Exercise {
    let vocabulary = Graph::new(read_separated(VOCABULARY).lexicon(WORD_LENGTH));
    loop {
        let graph = Graph::new(grow_list(&vocabulary, random));
        let start = any_word(&graph, random);
        let distances = distances_from(&graph, start);
        let ends: Vec<WordId> = graph.words().ids().filter(|word| distances[word.index()] == STEPS).collect();
        if let Some(&end) = random.pick(&ends)
            && has_good_shape(&graph, &distances)
        {
            return Exercise {
                nodes: Nodes::Words(graph.words().clone()),
                start,
                end,
                unlisted: Vec::new(),
                is_refused: false,
            };
        }
    }
}

fn any_word(graph: &Graph, random: &mut Random) -> WordId {
    WordId::new(random.below(graph.words().count()))
}

/// Up to a dozen words, each a neighbour of one that was chosen before it.
fn grow_list(vocabulary: &Graph, random: &mut Random) -> Lexicon {
    let mut chosen = vec![any_word(vocabulary, random)];
    for _ in 0..ATTEMPTS_TO_GROW {
        let places_back = random.below(chosen.len().min(RECENT_WORDS));
        let from = chosen[chosen.len() - 1 - places_back];
        if let Some(&next) = random.pick(&vocabulary.neighbours(from))
            && chosen.len() < WORDS
            && !chosen.contains(&next)
        {
            chosen.push(next);
        }
    }
    chosen.sort_unstable();
    vocabulary.words().select(chosen.into_iter())
}

/// `distances` are from the start word.
fn has_good_shape(graph: &Graph, distances: &[u32]) -> bool {
    if graph.words().count() != WORDS || distances.contains(&UNREACHED) {
        return false;
    }
    for level in 1..STEPS {
        let size = distances.iter().filter(|&&distance| distance == level).count();
        if !LEVEL_SIZES.contains(&size) {
            return false;
        }
    }
    let edge_ends: usize = graph.words().ids().map(|word| graph.neighbours(word).len()).sum();
    EDGES.contains(&(edge_ends / 2))
}
