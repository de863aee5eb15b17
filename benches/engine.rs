//! The engine's searches as WebAssembly functions, built with the worker's settings, for speed.js to time.

use std::{hint::black_box, sync::Arc};

use wasm_bindgen::prelude::*;
use word_ladder::{
    Moves, Rule,
    tooling::{Builtin, GradedWords, Graph, Method, Question, Search, longest_ladder},
};

/// The worker's allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub struct LoadedList {
    graph: Arc<Graph>,
}

#[wasm_bindgen]
impl LoadedList {
    /// From the shipped files for one letter, two letters and so on, with moves that also add and drop letters.
    pub fn growing(files: Vec<String>) -> Self {
        let parts = files.iter().zip(1..).map(|(file, length)| GradedWords::parse(length, file).unwrap_throw());
        let words = GradedWords::joined(parts.collect()).lexicon(black_box(Builtin::Large));
        Self { graph: Arc::new(Graph::new(words.under(black_box(Moves::CHANGE | Moves::ADD_DROP)))) }
    }

    /// From the text of a shipped word file, as the worker loads Large English.
    #[wasm_bindgen(constructor)]
    pub fn new(length: usize, file: &str) -> Self {
        let words = GradedWords::parse(length, file).unwrap_throw().lexicon(black_box(Builtin::Large));
        Self { graph: Arc::new(Graph::new(words)) }
    }

    pub fn search(&self, start: &str, end: &str) -> usize {
        self.ladder_length(Search::BreadthFirst, start, end)
    }

    pub fn two_ended(&self, start: &str, end: &str) -> usize {
        self.ladder_length(Search::Bidirectional, start, end)
    }

    pub fn longest(&self) -> u32 {
        longest_ladder(&self.graph, &mut |_| {}).unwrap_throw().steps
    }

    /// The calls that the worker makes. `black_box` hides from the compiler what it could not know there either: which
    /// search and method are wanted, and that most of the trace is never read.
    fn ladder_length(&self, search: Search, start: &str, end: &str) -> usize {
        let question = Question::parse(start, end, Rule::Classic).unwrap_throw();
        let trace = question.prepare(&self.graph).run(black_box(search), black_box(Method::Buckets)).unwrap_throw();
        black_box(trace).ladder_words().len()
    }
}
