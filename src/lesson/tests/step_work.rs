use proptest::prelude::*;

use crate::{
    lesson::step_work::{StepWork, work_of_step},
    search::{Method, PreparedQuestion, Replay, Rule, Search},
    testing::{english, prepared, prepared_under, seeded},
};

fn replay_of(prepared: &PreparedQuestion, search: Search, method: Method) -> Replay {
    Replay::new(search, prepared, prepared.run(search, method).unwrap())
}

fn hit_to_cog(search: Search, method: Method, position: usize) -> StepWork {
    let prepared = prepared("hit", "cog", "hot dot dog lot log cog");
    work_of_step(&replay_of(&prepared, search, method), method, position).unwrap()
}

fn rows_as_text(work: &StepWork) -> Vec<String> {
    work.rows.iter().map(|row| format!("{} | {}", row.label, row.detail)).collect()
}

/// The sum that a reader would make of a row: its numbers before any list of examples, or the result of its formula.
fn checks_stated(detail: &str) -> usize {
    let without_examples = detail.split(':').next().unwrap();
    let result = without_examples.split('=').next_back().unwrap();
    result.replace(',', "").split(' ').filter_map(|part| part.parse::<usize>().ok()).sum()
}

fn assert_every_step_adds_up(prepared: &PreparedQuestion, search: Search, method: Method) {
    let replay = replay_of(prepared, search, method);
    for position in 1..=replay.last_position() {
        let work = work_of_step(&replay, method, position).unwrap();
        let rise = replay.trace.checks(position) - replay.trace.checks(position - 1);
        let sum_of_rows: usize = work.rows.iter().map(|row| row.checks).sum();
        assert_eq!(work.checks, rise as usize, "{search:?} at {position}: {work:?}");
        assert_eq!(work.checks, sum_of_rows, "{search:?} at {position}: {work:?}");
        for row in &work.rows {
            assert_eq!(checks_stated(&row.detail), row.checks, "{row:?}");
        }
    }
}

fn assert_every_search_adds_up(prepared: &PreparedQuestion) {
    for search in Search::ALL {
        for method in Method::ALL {
            assert_every_step_adds_up(prepared, search, method);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_rows_add_up_at_every_step(list in "([a-d]{4} ){0,90}", start in "[a-d]{4}", end in "([a-d]{4})?") {
        assert_every_search_adds_up(&prepared(&start, &end, &list));
    }

    #[test]
    fn folded_rows_add_up_too(list in "([ab]{2}aaaaa[a-c]{3} ){0,50}") {
        assert_every_search_adds_up(&prepared("aaaaaaaaaa", "bbaaaaaccc", &list));
    }
}

#[test]
fn the_rows_add_up_on_a_real_dictionary() {
    let prepared = prepared("chaos", "order", &english(5));
    for search in Search::ALL {
        assert_every_step_adds_up(&prepared, search, Method::Buckets);
    }
}

#[test]
fn the_rows_add_up_on_a_list_of_one_letter() {
    assert_every_search_adds_up(&prepared("aa", "", "aa"));
}

#[test]
fn a_bucket_is_read_whole_and_only_once() {
    let work = hit_to_cog(Search::BreadthFirst, Method::Buckets, 2);
    assert_eq!(
        rows_as_text(&work),
        [
            "_ot | 1 look-up + 3 words: dot, hot and lot",
            "h_t | 1 look-up; opened before",
            "ho_ | 1 look-up; no other word fits",
        ]
    );
    assert_eq!(work.checks, 6);
}

#[test]
fn depth_first_search_counts_the_words_that_it_passes() {
    let work = hit_to_cog(Search::DepthFirst, Method::Buckets, 2);
    assert_eq!(
        rows_as_text(&work),
        ["_ot | 1 look-up; gives dot", "h_t | 1 look-up", "ho_ | 1 look-up", "Passed | 1 seen word"]
    );
}

#[test]
fn trying_letters_uses_those_of_the_list() {
    let work = hit_to_cog(Search::BreadthFirst, Method::Substitute, 1);
    assert_eq!(rows_as_text(&work)[0], "_it | 7 look-ups: cit, dit, git and 4 more");
}

#[test]
fn every_pair_is_compared_in_the_first_step() {
    let to_come = hit_to_cog(Search::BreadthFirst, Method::Pairs, 0);
    let first = hit_to_cog(Search::BreadthFirst, Method::Pairs, 1);
    let second = hit_to_cog(Search::BreadthFirst, Method::Pairs, 2);
    assert_eq!(rows_as_text(&first), ["Every pair | 7 words × 6 others ÷ 2 = 21 comparisons"]);
    assert_eq!(to_come.rows, first.rows);
    assert_eq!(to_come.intro, format!("Nothing is counted yet; this is the step to come. {}", first.intro));
    assert_eq!(second.rows, []);
}

#[test]
fn letters_past_the_eighth_share_a_row() {
    let prepared = prepared(&"a".repeat(64), "", "");
    let replay = replay_of(&prepared, Search::BreadthFirst, Method::Buckets);
    let work = work_of_step(&replay, Method::Buckets, 1).unwrap();
    assert_eq!(rows_as_text(&work)[8..], ["56 more letters | 56 checks"]);
}

#[test]
fn a_search_with_no_steps_has_no_work() {
    for prepared in [prepared("hot", "hot", "hot"), prepared_under(Rule::LeetCode, "hit", "cog", "hot")] {
        let replay = replay_of(&prepared, Search::BreadthFirst, Method::Buckets);
        assert_eq!(work_of_step(&replay, Method::Buckets, 0), None);
    }
}
