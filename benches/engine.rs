//! The calls that the worker and the library make for a search, as WebAssembly functions for speed.js to time.

use std::hint::black_box;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use word_ladder::{
    Moves, Rule, Solver,
    tooling::{Builtin, Extent, Library, List, ListFile, Method, OwnList, Question, Refusal, Search, Trace, Word},
};

#[wasm_bindgen]
pub struct Worker {
    library: Library,
    list: List,
    /// Gives the bytes of the shipped file for a length.
    fetch: Function,
    moves: Moves,
    avoid: Vec<Word>,
}

#[wasm_bindgen]
impl Worker {
    /// It searches Large English, and fetches each file when it lacks it.
    #[wasm_bindgen(constructor)]
    pub fn new(fetch: Function) -> Self {
        let list = List::Builtin(black_box(Builtin::Large));
        Self { library: Library::default(), list, fetch, moves: Moves::CHANGE, avoid: Vec::new() }
    }

    #[wasm_bindgen(js_name = readOwnList)]
    pub fn read_own_list(&mut self, text: &str) {
        let summary = self.library.read_own(text, Default::default(), &mut |_| {}).unwrap_throw();
        self.list = List::Own(OwnList { digest: summary.digest, file: None });
    }

    #[wasm_bindgen(js_name = allowAddAndDrop)]
    pub fn allow_add_and_drop(&mut self) {
        self.moves = self.moves | Moves::ADD_DROP;
    }

    pub fn avoid(&mut self, word: &str) {
        self.avoid.push(Word::parse(word).unwrap_throw());
    }

    /// Words in a shortest ladder, or 0.
    pub fn search(&mut self, start: &str, end: &str) -> usize {
        self.run(start, end).ladder.len()
    }

    /// Four numbers for each entry of the trace.
    pub fn entries(&mut self, start: &str, end: &str) -> Vec<u32> {
        bytemuck::cast_slice(&self.run(start, end).entries).to_vec()
    }

    /// Three numbers for each step.
    pub fn steps(&mut self, start: &str, end: &str) -> Vec<u32> {
        bytemuck::cast_slice(&self.run(start, end).steps).to_vec()
    }

    /// `black_box` hides from the compiler what it could not know in the worker either: which search and method are
    /// wanted, and that most of the trace is never read.
    fn run(&mut self, start: &str, end: &str) -> Trace {
        let search = black_box(Search::BreadthFirst);
        let mut question = Question::parse_with(start, end, Rule::Classic, self.moves).unwrap_throw();
        question.avoid = self.avoid.clone();
        loop {
            match self.library.prepare_question(&question, &self.list, Extent::Search(search)) {
                Ok(prepared) => return black_box(prepared.run(search, black_box(Method::Buckets)).unwrap_throw()),
                Err(Refusal::NeedsFiles(files)) => files.into_iter().for_each(|file| self.add_file(file)),
                Err(refusal) => panic!("{refusal:?}"),
            }
        }
    }

    /// The worker copies a request's bytes in, and decodes the text from them.
    fn add_file(&mut self, file: ListFile) {
        let bytes = self.fetch.call1(&JsValue::NULL, &file.length.into()).unwrap_throw();
        let request = bytes.unchecked_into::<Uint8Array>().to_vec();
        let text = str::from_utf8(&request).unwrap_throw().to_owned();
        self.library.add_file(file, &text).unwrap_throw();
    }
}

/// Words in a shortest ladder that may add and drop letters, by the public API.
#[wasm_bindgen(js_name = solveAddingAndDropping)]
pub fn solve_adding_and_dropping(list: &str, start: &str, end: &str) -> usize {
    let solver = Solver::new(list).unwrap_throw();
    solver.solve_with(start, end, Rule::Classic, Moves::CHANGE | Moves::ADD_DROP).unwrap_throw().length()
}
