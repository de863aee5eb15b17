//! The generated inputs.

use std::collections::BTreeSet;

use super::host::english;
use crate::{
    judge::{
        EnglishTexts, LadderInput,
        cases::{large_input, small_cases, teaching_inputs},
        reference::Reference,
    },
    search::Rule,
};

fn assert_keeps_promises(input: &LadderInput) {
    let reference = Reference::of_typed(input, Rule::LeetCode).unwrap();
    // Reading drops repeats, and words of another length.
    assert_eq!(&reference.input, input);
    assert_eq!(reference.broken_promise(), None, "{input:?}");
    assert!(input.start.len() <= 10 && input.words.len() <= 5_000);
}

#[test]
fn every_input_keeps_the_promises_of_leetcode() {
    for texts in [english(), EnglishTexts::default()] {
        for case in small_cases(&texts) {
            assert_keeps_promises(&case.input);
        }
        assert_keeps_promises(&large_input(&texts));
    }
    for input in teaching_inputs() {
        assert_keeps_promises(&input);
    }
}

#[test]
fn small_inputs_have_ladders_of_many_lengths_and_none() {
    let references = small_cases(&english()).into_iter().map(|case| Reference::new(case.input, Rule::LeetCode));
    let lengths: BTreeSet<usize> = references.map(|reference| reference.length()).collect();
    assert!(lengths.contains(&0) && (2..=11).all(|length| lengths.contains(&length)), "{lengths:?}");
}

#[test]
fn the_large_input_has_a_long_ladder_and_few_enough_to_list() {
    let large = Reference::new(large_input(&english()), Rule::LeetCode);
    assert_eq!(large.input.words.len(), 5_000);
    assert_eq!(large.length(), 13);
    assert!(large.ladder_count() <= 500, "{}", large.ladder_count());
}
