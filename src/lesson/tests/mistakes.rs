use proptest::prelude::*;

use crate::{
    lesson::{
        Edit, Mistake,
        listing::{cue, level_counter},
        mistaken_run::{Parting, run},
    },
    search::{Pace, Replay, Rule, Search, Trace},
    testing::{prepared, prepared_under, seeded},
    words::WordId,
};

/// On the mistake's own example, the correct search returns `right` and the mistaken one returns `wrong`.
fn assert_exposed(mistake: Mistake, right: usize, wrong: Option<usize>) {
    let example = mistake.description().example;
    let prepared = prepared_under(example.rule, example.start, example.end, example.words);
    let correct = run(&prepared, None);
    let mistaken = run(&prepared, Some(mistake));
    assert_eq!(correct.returns, Some(right), "{mistake:?}");
    assert_eq!(mistaken.returns, wrong, "{mistake:?}");
    assert!(mistaken.parting(&correct, &prepared).is_some(), "{mistake:?}");
}

#[test]
fn each_mistake_has_an_example_that_exposes_it() {
    assert_exposed(Mistake::Counter, 3, Some(2));
    assert_exposed(Mistake::LateSeen, 4, Some(4));
    assert_exposed(Mistake::NoSeen, 0, None);
    assert_exposed(Mistake::LiveSize, 3, Some(2));
    assert_exposed(Mistake::Alphabet, 3, Some(0));
    assert_exposed(Mistake::Stack, 4, Some(3));
    assert_exposed(Mistake::Steps, 2, Some(1));
    assert_exposed(Mistake::EndUnchecked, 0, Some(3));
}

#[test]
fn each_mistake_changes_a_line_that_the_listing_has() {
    for mistake in Mistake::ALL {
        assert!(mistake.diff(Rule::Classic).iter().any(|line| line.edit == Edit::Removed), "{mistake:?}");
    }
}

fn parting_of(mistake: Mistake) -> Option<Parting> {
    let prepared = prepared("hit", "cog", "hot dot dog lot log cog");
    let correct = run(&prepared, None);
    run(&prepared, Some(mistake)).parting(&correct, &prepared)
}

#[test]
fn the_parting_names_the_first_difference() {
    let stack = parting_of(Mistake::Stack).unwrap();
    assert_eq!(stack.position, 3);
    assert_eq!(stack.how, "At step 3, the correct search takes *dot*; this one takes *lot*.");
    assert_eq!(
        parting_of(Mistake::LateSeen).unwrap().how,
        "At step 3, both take *dot*. The correct search adds *dog*; this one adds *lot* and *dog*."
    );
    assert_eq!(parting_of(Mistake::Counter).unwrap().position, 2);
    assert_eq!(parting_of(Mistake::Alphabet), None);
}

fn words_by_depth(trace: &Trace) -> Vec<(u32, WordId)> {
    let mut words: Vec<_> = trace.entries.iter().map(|entry| (entry.depth, entry.node)).collect();
    words.sort_unstable();
    words
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_listing_is_the_search_on_the_stage(list in "([a-c]{3} ){0,16}", start in "[a-c]{3}", end in "[a-c]{3}") {
        let prepared = prepared(&start, &end, &list);
        let listing = run(&prepared, None);
        let replay = Replay::new(Search::BreadthFirst, &prepared, prepared.breadth_first());
        // Within a level, the listing meets words in the order of its loops.
        prop_assert_eq!(words_by_depth(&listing.trace), words_by_depth(&replay.trace));
        prop_assert_eq!(listing.returns, Some(replay.ladder_length()));
        if replay.ladder_length() > 1 {
            let last_level = level_counter(&replay, cue(&replay, Pace::Node, replay.last_position()), replay.last_position());
            prop_assert_eq!(listing.returns, Some(last_level + 1));
        }
    }
}
