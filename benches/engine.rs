//! The engine's searches as WebAssembly functions, built with the worker's settings, for speed.js to time.

use wasm_bindgen::prelude::*;
use word_ladder::tooling::{Builtin, GradedWords, Graph, Search, Word, longest_ladder};

/// Smaller to download than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub struct Loaded(Graph);

#[wasm_bindgen]
impl Loaded {
    /// From the text of a shipped word file, as the worker loads Large English.
    #[wasm_bindgen(constructor)]
    pub fn new(length: usize, file: &str) -> Self {
        Self(Graph::new(GradedWords::parse(length, file).unwrap_throw().lexicon(Builtin::Large)))
    }

    fn length(&self, search: Search, start: &str, end: &str) -> usize {
        let find = |text| self.0.words().find(&Word::parse(text).unwrap_throw());
        search.run(&self.0, find(start).unwrap_throw(), find(end)).ladder_words().len()
    }

    pub fn search(&self, start: &str, end: &str) -> usize {
        self.length(Search::BreadthFirst, start, end)
    }

    pub fn two_ended(&self, start: &str, end: &str) -> usize {
        self.length(Search::Bidirectional, start, end)
    }

    pub fn longest(&self) -> u32 {
        longest_ladder(&self.0, &mut |_| {}).unwrap_throw().steps
    }

    pub fn longest_from_every_word(&self) -> u32 {
        let deepest = |start| Search::BreadthFirst.run(&self.0, start, None).entries.last().map(|entry| entry.depth);
        self.0.words().ids().filter_map(deepest).max().unwrap_throw()
    }
}
