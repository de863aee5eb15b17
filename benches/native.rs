//! Times a search on a loaded list beside `pathfinding`'s `bfs` over ready adjacency lists, for speed.js.
//!
//! Takes start and end words in pairs, and prints our median and the peer's, in milliseconds, for each pair.

use std::{error::Error, fs, hint::black_box, time::Instant};

use word_ladder::tooling::{Builtin, GradedWords, Graph, Search, Word};

const SAMPLES: usize = 301;

fn main() -> Result<(), Box<dyn Error>> {
    for pair in std::env::args().skip(1).collect::<Vec<_>>().chunks_exact(2) {
        let length = pair[0].len();
        let file = fs::read_to_string(format!("static/words/{length}.txt"))?;
        let graph = Graph::new(GradedWords::parse(length, &file).ok_or("damaged list")?.lexicon(Builtin::Large));
        let find = |text| graph.words().find(&Word::parse(text).ok()?);
        let (start, end) = find(&pair[0]).zip(find(&pair[1])).ok_or("unlisted word")?;
        let adjacent: Vec<Vec<u32>> = graph.words().ids().map(|word| graph.neighbours(word)).collect();

        let ours = || Search::BreadthFirst.run(&graph, black_box(start), Some(end)).ladder.len();
        let peer = || {
            let successors = |word: &u32| adjacent[*word as usize].iter().copied();
            pathfinding::prelude::bfs(&black_box(start), successors, |word| *word == end)
                .map_or(0, |ladder| ladder.len())
        };
        assert_eq!(ours(), peer(), "the two disagree");
        println!("{} {}", median_ms(&ours), median_ms(&peer));
    }
    Ok(())
}

fn median_ms(run: &dyn Fn() -> usize) -> f64 {
    let time = |_| {
        let started = Instant::now();
        black_box(run());
        started.elapsed()
    };
    let mut times: Vec<_> = (0..SAMPLES).map(time).collect();
    times.sort_unstable();
    times[SAMPLES / 2].as_secs_f64() * 1000.0
}
