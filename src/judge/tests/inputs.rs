//! The generated inputs.

use std::collections::BTreeSet;

use super::host::english;
use crate::{
    judge::{
        EnglishTexts, LadderInput,
        cases::{Assignment, BLIND_ROUTES, blind_alleys, growing_inputs, is_fit, large_input},
        reference::Reference,
    },
    search::{Rule, distances_from},
};

const ASSIGNMENTS: [(Assignment, usize, usize); 3] =
    [(Assignment::Ladder, 5_000, 10), (Assignment::EveryLadder, 500, 5), (Assignment::Genes, 10, 8)];

fn length_of(input: LadderInput) -> usize {
    Reference::new(input, Rule::LeetCode).length()
}

#[test]
fn every_input_keeps_the_promises_of_its_problem() {
    for (assignment, most_words, most_letters) in ASSIGNMENTS {
        for texts in [english(), EnglishTexts::default()] {
            let small = assignment.small_cases(&texts).into_iter().map(|case| case.input);
            let judged: Vec<LadderInput> = small.chain(assignment.large_input(&texts)).collect();
            assert!(judged.iter().all(|input| input.start.len() <= most_letters && input.words.len() <= most_words));
            for input in judged.iter().chain(&assignment.teaching_inputs()).chain(&assignment.bare_ladders()) {
                // Reading drops repeats, and words of another length.
                assert_eq!(&Reference::of_typed(input, Rule::LeetCode).unwrap().input, input);
                assert_eq!(assignment.broken_promise(input), None, "{input:?}");
            }
        }
        assert_eq!(Vec::from_iter(assignment.bare_ladders().into_iter().map(length_of)), [2, 3, 4, 5, 6, 7]);
        let [long, none] = assignment.teaching_inputs().map(length_of);
        assert!(long >= 5 && none == 0, "{long} and {none}");
    }
}

#[test]
fn small_inputs_have_ladders_of_many_lengths_and_none() {
    let lengths: BTreeSet<usize> =
        Assignment::Ladder.small_cases(&english()).into_iter().map(|case| length_of(case.input)).collect();
    assert!(lengths.contains(&0) && (2..=11).chain([61]).all(|length| lengths.contains(&length)), "{lengths:?}");
}

#[test]
fn invented_words_are_fit_for_a_classroom_and_still_need_every_letter() {
    let cases = Assignment::Ladder.small_cases(&english());
    let invented: Vec<&LadderInput> =
        cases.iter().filter(|case| !case.keeps_spelling).map(|case| &case.input).collect();
    assert!(cases.iter().map(|case| &case.input).chain([&blind_alleys()]).all(is_fit));
    assert!(!is_fit(&LadderInput { start: "akkka".into(), ..LadderInput::default() }));
    for (letter, place) in (b'a'..=b'z').flat_map(|letter| (0..3).map(move |place| (letter, place))) {
        let needs = |input: &&LadderInput| {
            input.words.len() == 3
                && input.words[0].as_bytes().get(place) == Some(&letter)
                && length_of((*input).clone()) == 4
        };
        assert!(invented.iter().any(needs), "{} at {place}", char::from(letter));
    }
}

#[test]
fn the_large_inputs_are_what_the_page_says_of_them() {
    let large = large_input(&english());
    assert_eq!((large.words.len(), length_of(large)), (5_000, 13));
    let middling = Reference::new(Assignment::EveryLadder.large_input(&english()).unwrap(), Rule::LeetCode);
    assert!(middling.input.words.len() == 500 && (1..500).contains(&middling.ladder_count()));
    assert_eq!(growing_inputs(&english()).map(|input| (input.words.len(), length_of(input))), [(200, 0), (400, 0)]);
}

#[test]
fn the_blind_alleys_have_one_ladder_and_the_routes_that_the_page_names() {
    let alleys = Reference::new(blind_alleys(), Rule::LeetCode);
    assert_eq!((alleys.ladder_count(), alleys.input.words.len() <= 250), (1, true));
    let (graph, ladder) = (&alleys.prepared.graph, alleys.ladders(1).remove(0));
    let distances = distances_from(graph, alleys.prepared.start);
    let aside = graph.words().ids().filter(|&id| !ladder.contains(&graph.words().text(id)));
    let dead_end = aside.max_by_key(|id| distances[id.index()]).unwrap();
    assert!((distances[dead_end.index()] as usize) < ladder.len());
    let to_dead_end = LadderInput { end: graph.words().text(dead_end), ..blind_alleys() };
    assert_eq!(Reference::new(to_dead_end, Rule::LeetCode).ladder_count(), BLIND_ROUTES);
}
