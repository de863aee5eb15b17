//! Small searches to do by hand, made from a seed.

use serde::{Deserialize, Serialize};

use crate::{
    random::Random,
    search::{Graph, UNREACHED, distances_from},
    words::{Lexicon, WordId, reader::read_separated},
};

/// Teachers hand out seeds, so these words are fixed here rather than taken from a list that may change.
const VOCABULARY: &str = "bad bag ban bar bat bay bed bee beg bet bid big bin bit bow box boy bud bug bun bus but buy \
    cab can cap car cat cot cow cub cup cut dam day den dew dig dim dip dog dot dug fan far fat fed fig fin fit fix fog \
    fox fun fur gap gas get got gum gut ham hat hay hen hid hip hit hop hot hub hug hum hut jam jar jaw jet job jog joy \
    jug kid kit lab lap law lay led leg let lid lip lit log lot low mad man map mat men met mix mop mud mug nap net new \
    not now nut pad pan paw pay peg pen pet pig pin pit pod pop pot pub put rag ran rat raw ray red rib rim rip rod rot \
    row rub rug run sad sat saw say sea see set sip sit six son sum sun tag tan tap tax tea ten tin tip toe top toy tub \
    tug van vet wag wax way web wet wig win";
const WORDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// The list, with both ends in it.
    pub words: Lexicon,
    pub start: WordId,
    pub end: WordId,
}

impl Exercise {
    /// A dozen words with a ladder of four steps, real choices of order, and words that are met twice.
    pub fn from_seed(seed: u32) -> Self {
        let all = Graph::new(read_separated(VOCABULARY).lexicon(3));
        let mut random = Random(seed.into());
        loop {
            let mut chosen = vec![random.below(all.words().count()) as WordId];
            for _ in 0..100 {
                // Growing from recent words makes the graph long rather than round.
                let from = chosen[chosen.len() - 1 - random.below(chosen.len().min(3))];
                let next = random.pick(&all.neighbours(from)).copied();
                chosen.extend(next.filter(|next| chosen.len() < WORDS && !chosen.contains(next)));
            }
            chosen.sort_unstable();
            let graph = Graph::new(all.words().select(chosen.into_iter()));
            let start = random.below(graph.words().count()) as WordId;
            let distances = distances_from(&graph, start);
            let at =
                |steps: u32| graph.words().ids().filter(|&word| distances[word as usize] == steps).collect::<Vec<_>>();
            let edges = graph.words().ids().map(|word| graph.neighbours(word).len()).sum::<usize>() / 2;
            let is_good = graph.words().count() == WORDS
                && !distances.contains(&UNREACHED)
                && (1..=3).all(|steps| (2..=3).contains(&at(steps).len()))
                && (WORDS + 1..=WORDS + 5).contains(&edges);
            if let Some(&end) = random.pick(&at(4)).filter(|_| is_good) {
                return Self { words: graph.words().clone(), start, end };
            }
        }
    }
}
