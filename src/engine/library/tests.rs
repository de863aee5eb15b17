//! Lengths that are indexed as searches come near them, against a graph that has every length from the start.

use std::collections::BTreeSet;

use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
};

use super::*;
use crate::{
    Solver,
    search::{Ladders, PreparedQuestion, Question, Rule, Search},
    testing::{seeded, texts},
    words::{ALL_LENGTHS, Word},
};

/// Such words form chains over many lengths, with gaps at which a search stops.
const WORD: &str = "b?a{1,11}[bc]?";

fn question(moves: Moves) -> impl Strategy<Value = Question> {
    let parse = |text: &String| Word::parse(text).unwrap();
    (WORD, WORD, vec(WORD, 0..3)).prop_map(move |(start, end, avoid)| {
        let end = if moves.allows(Moves::ADD_DROP) { end } else { "a".repeat(start.len()) };
        let question = Question::parse_with(&start, &end, Rule::Classic, moves).unwrap();
        Question { avoid: avoid.iter().map(parse).collect(), ..question }
    })
}

/// Several questions with the same moves, so that the later ones build on what the earlier ones indexed.
fn questions() -> impl Strategy<Value = Vec<Question>> {
    select(Moves::SETS.to_vec()).prop_flat_map(|moves| vec(question(moves), 1..4))
}

fn on_whole_list(question: &Question, text: &str) -> PreparedQuestion {
    let length = question.start.length();
    let lengths = if question.moves.allows(Moves::ADD_DROP) { ALL_LENGTHS } else { length..=length };
    question.prepare(&Arc::new(Graph::new(read_separated(text).lexicon_of(lengths).under(question.moves))))
}

/// Its English is `words`.
fn library_of(words: &BTreeSet<String>) -> Library {
    let mut library = Library::default();
    for length in ALL_LENGTHS {
        let lines = words.iter().filter(|word| word.len() == length).map(|word| format!("{word} 10\n"));
        library.add_file(ListFile { list: Builtin::Large, length }, &lines.collect::<String>()).unwrap();
    }
    library
}

/// The searches that `extent` promises, spelled out, since a word's id depends on the lengths that a graph holds.
fn spelled_traces(prepared: &PreparedQuestion, extent: Extent) -> Vec<String> {
    let mut spelled = Vec::new();
    for trace in extent.traces(prepared) {
        for entry in &trace.entries {
            spelled.push(format!("{} {:?} {}", prepared.graph.words().text(entry.node), entry.parent, entry.depth));
        }
        spelled.push(format!("{:?} {:?} {:?}", trace.steps, trace.level_ends, trace.ladder));
    }
    spelled.push(Ladders::new(Arc::clone(&prepared.graph), &prepared.breadth_first()).count());
    spelled
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_worker_searches_as_on_the_whole_list(
        words in btree_set(WORD, 1..45),
        questions in questions(),
        extent in prop_oneof![select(Search::ALL.to_vec()).prop_map(Extent::Search), Just(Extent::Components)],
    ) {
        let text = Vec::from_iter(words.clone()).join(",");
        let mut library = library_of(&words);
        for question in &questions {
            let expected = spelled_traces(&on_whole_list(question, &text), extent);
            for list in [List::Words(text.clone()), List::Builtin(Builtin::Large)] {
                let prepared = library.prepare_question(question, &list, extent).unwrap();
                prop_assert_eq!(&spelled_traces(&prepared, extent), &expected);
            }
        }
    }

    #[test]
    fn the_solver_searches_as_on_the_whole_list(words in btree_set(WORD, 1..45), questions in questions()) {
        let text = Vec::from_iter(words).join("\n");
        let solver = Solver::new(&text).unwrap();
        for question in questions {
            let [start, end] = [&question.start, question.required_end().unwrap()].map(Word::to_string);
            let solution = solver.solve_with(&start, &end, question.rule, question.moves).unwrap();
            let whole = on_whole_list(&Question { avoid: Vec::new(), ..question }, &text);
            let trace = whole.breadth_first();
            let reached = Vec::from_iter(trace.entries.iter().map(|entry| entry.node));
            prop_assert_eq!(Vec::from_iter(solution.trace().map(|visit| visit.word)), texts(&whole, &reached));
            prop_assert_eq!(solution.ladder(), texts(&whole, &trace.ladder_nodes()));
            prop_assert_eq!(solution.ladder_count(), Ladders::new(whole.graph, &trace).count());
        }
    }
}

#[test]
fn only_the_lengths_that_a_search_comes_near_are_indexed_and_they_are_kept() {
    let list = List::Words(Vec::from_iter((1..=20).map(|length| "a".repeat(length))).join(","));
    let mut library = Library::default();
    let mut indexed_for = |start: usize, end: usize| {
        let question = Question::parse_with(&"a".repeat(start), &"a".repeat(end), Rule::Classic, Moves::ADD_DROP);
        let prepared = library.prepare_question(&question.unwrap(), &list, Extent::Search(Search::BreadthFirst));
        prepared.unwrap().graph.indexed_lengths().clone()
    };
    assert_eq!(indexed_for(10, 11), 8..=12);
    assert_eq!(indexed_for(10, 14), 6..=15);
    assert_eq!(indexed_for(10, 11), 6..=15);
}
