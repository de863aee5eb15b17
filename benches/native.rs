//! Times a search on a loaded list beside `pathfinding`'s `bfs` over ready adjacency lists, for speed.js.
//!
//! Takes a start and an end word, and prints our median and the peer's, in milliseconds.

use std::{
    error::Error,
    fs,
    hint::black_box,
    sync::Arc,
    time::{Duration, Instant},
};

use word_ladder::{
    Rule,
    tooling::{Builtin, GradedWords, Graph, Method, Question, Search, WordId},
};

const SAMPLES: usize = 101;
/// The runs of a sample follow one another, so that each side finds its own data in the processor's caches.
const RUNS_PER_SAMPLE: u32 = 10;

/// Every word's neighbours in one buffer, which is quicker to search than a `Vec` for each word.
struct Adjacency {
    starts: Vec<usize>,
    neighbours: Vec<WordId>,
}

impl Adjacency {
    fn new(graph: &Graph) -> Self {
        let mut starts = vec![0];
        let mut neighbours = Vec::new();
        for word in graph.words().ids() {
            neighbours.extend(graph.neighbours(word));
            starts.push(neighbours.len());
        }
        Self { starts, neighbours }
    }

    fn ladder_length(&self, start: WordId, end: WordId) -> usize {
        let successors = |word: &WordId| {
            let edges = self.starts[word.index()]..self.starts[word.index() + 1];
            self.neighbours[edges].iter().copied()
        };
        let ladder = pathfinding::prelude::bfs(&start, successors, |&word| word == end);
        ladder.map_or(0, |ladder| ladder.len())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [start, end] = arguments.as_slice() else { return Err("give a start word and an end word".into()) };
    let file = fs::read_to_string(format!("static/words/{}.txt", start.len()))?;
    let words = GradedWords::parse(start.len(), &file).ok_or("damaged list")?.lexicon(Builtin::Large);
    let prepared = Question::parse(start, end, Rule::Classic)?.prepare(&Arc::new(Graph::new(words)));
    let end = prepared.end.ok_or("no end word")?;
    let adjacency = Adjacency::new(&prepared.graph);

    let ours = || {
        let trace = prepared.run(black_box(Search::BreadthFirst), black_box(Method::Buckets));
        black_box(trace).map_or(0, |trace| trace.ladder.len())
    };
    let peer = || adjacency.ladder_length(black_box(prepared.start), end);
    assert_eq!(ours(), peer(), "the two disagree");

    // The two take turns, so that a busy moment costs both alike.
    let mut our_times = Vec::new();
    let mut peer_times = Vec::new();
    for _ in 0..SAMPLES {
        our_times.push(sample(&ours));
        peer_times.push(sample(&peer));
    }
    println!("{} {}", median_ms(our_times), median_ms(peer_times));
    Ok(())
}

fn sample(run: &dyn Fn() -> usize) -> Duration {
    let started = Instant::now();
    for _ in 0..RUNS_PER_SAMPLE {
        black_box(run());
    }
    started.elapsed() / RUNS_PER_SAMPLE
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1000.0
}
