use std::collections::BTreeSet;

use crate::{
    lesson::{
        chapters::{CHAPTERS, END, QuizQuestion, START, WORDS},
        step_work::work_of_step,
    },
    search::{EntryId, Method, Replay, Search},
    testing::prepared,
};

fn lesson_replay(search: Search) -> Replay {
    let prepared = prepared(START, END, WORDS);
    let trace = prepared.run(search, Method::Buckets).unwrap();
    Replay::new(search, &prepared, trace)
}

fn first_question(chapter_id: &str) -> &'static QuizQuestion {
    let chapter = CHAPTERS.iter().find(|chapter| chapter.id == chapter_id).unwrap();
    &chapter.questions[0]
}

fn right_answers(chapter_id: &str) -> Vec<&'static str> {
    let right = first_question(chapter_id).choices.iter().filter(|choice| choice.is_right);
    right.map(|choice| choice.text).collect()
}

fn texts(replay: &Replay, entries: impl Iterator<Item = EntryId>) -> Vec<String> {
    entries.map(|id| replay.text(id)).collect()
}

#[test]
fn the_lesson_says_what_the_searches_do() {
    let replay = lesson_replay(Search::BreadthFirst);
    let trace = &replay.trace;
    let level_2 = trace.ids().filter(|&id| trace.entry(id).depth == 2);
    let ladder = texts(&replay, trace.ladder.iter().copied());
    assert_eq!(right_answers("graph"), texts(&replay, trace.added(1)));
    assert_eq!(right_answers("levels"), texts(&replay, level_2));
    assert_eq!(right_answers("seen"), texts(&replay, trace.added(first_question("seen").plays_to)));
    assert_eq!(ladder, ["cat", "cot", right_answers("parents")[0], "dog"]);
    assert_eq!(texts(&replay, trace.added(first_question("parents").plays_to)), ["dog"]);
    assert_eq!(lesson_replay(Search::DepthFirst).ladder_length(), 9);
}

#[test]
fn the_neighbours_chapter_agrees_with_the_work_shown_beside_it() {
    let question = first_question("neighbours");
    let work = work_of_step(&lesson_replay(Search::BreadthFirst), Method::Buckets, question.plays_to).unwrap();
    let labels: Vec<&str> = work.rows.iter().map(|row| row.label.as_str()).collect();
    assert_eq!(labels, right_answers("neighbours"));
    assert_eq!(work.rows[1].detail, "1 look-up; opened before");
    assert!(question.explanation.contains("c_t was opened for *cat*"));
}

#[test]
fn a_wrong_pick_is_named_before_a_missing_one() {
    // The choices are act, bat, cog, cot, cut and dot.
    let question = first_question("graph");
    assert_eq!(question.fault(&BTreeSet::from([1, 3, 4])), None);
    assert_eq!(question.fault(&BTreeSet::from([3, 4])), Some("One is missing. Try changing the first letter."));
    assert_eq!(question.fault(&BTreeSet::from([5])), Some("*dot* differs from *cat* in two positions."));
}
