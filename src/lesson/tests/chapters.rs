use std::collections::BTreeSet;

use crate::{
    lesson::{
        Mistake,
        chapters::{CHAPTERS, QuizQuestion},
        exhibit::{END, END_FOR_STACK, JOINED_WORDS, START, WORDS},
        mistaken_run::run,
        step_work::work_of_step,
    },
    search::{EntryId, Method, Pace, Replay, Search, Side},
    testing::prepared,
};

fn lesson_replay(search: Search) -> Replay {
    let prepared = prepared(START, END, WORDS);
    let trace = prepared.run(search, Method::Buckets).unwrap();
    Replay::new(search, &prepared, trace)
}

fn right_answers(chapter_id: &str) -> Vec<&'static str> {
    let right = question(chapter_id, 0).choices.iter().filter(|choice| choice.is_right);
    right.map(|choice| choice.text).collect()
}

fn question(chapter_id: &str, place: usize) -> &'static QuizQuestion {
    &CHAPTERS.iter().find(|chapter| chapter.id == chapter_id).unwrap().questions[place]
}

fn answer_to(question: &QuizQuestion) -> String {
    question.choices.iter().filter(|choice| choice.is_right).map(|choice| choice.text).collect::<Vec<_>>().join(" | ")
}

fn network_replay(question: &QuizQuestion) -> Replay {
    let asked = question.exhibit.network(true).unwrap();
    let trace = Search::BreadthFirst.run_on(&asked.network, asked.start, asked.end);
    Replay::on(&asked.network, asked.end, Search::BreadthFirst, trace)
}

fn taken(replay: &Replay) -> Vec<String> {
    texts(replay, replay.trace.steps.iter().map(|step| step.expanded))
}

/// "cot1 cut1 bag2".
fn queue_at(replay: &Replay, position: usize) -> String {
    let waiting = replay.queue(Side::Start, position, 20).entries.into_iter();
    waiting.map(|id| format!("{}{}", replay.text(id), replay.trace.entry(id).depth)).collect::<Vec<_>>().join(" ")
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
    assert_eq!(right_answers("seen"), texts(&replay, trace.added(question("seen", 0).plays_to)));
    assert_eq!(ladder, ["cat", "cot", right_answers("parents")[0], "dog"]);
    assert_eq!(texts(&replay, trace.added(question("parents", 0).plays_to)), ["dog"]);
    assert_eq!(lesson_replay(Search::DepthFirst).ladder_length(), 9);
}

#[test]
fn the_neighbours_chapter_agrees_with_the_work_shown_beside_it() {
    let question = question("neighbours", 0);
    let work = work_of_step(&lesson_replay(Search::BreadthFirst), Method::Buckets, question.plays_to).unwrap();
    let labels: Vec<&str> = work.rows.iter().map(|row| row.label.as_str()).collect();
    assert_eq!(labels, right_answers("neighbours"));
    assert_eq!(work.rows[1].detail, "1 look-up; opened before");
    assert!(question.explanation.contains("c_t was opened for *cat*"));
}

#[test]
fn a_wrong_pick_is_named_before_a_missing_one() {
    // The choices are act, bat, cog, cot, cut and dot.
    let question = question("graph", 0);
    assert_eq!(question.fault(&BTreeSet::from([1, 3, 4])), None);
    assert_eq!(question.fault(&BTreeSet::from([3, 4])), Some("One is missing. Try changing the first letter."));
    assert_eq!(question.fault(&BTreeSet::from([5])), Some("*dot* differs from *cat* in two positions."));
}

#[test]
fn the_proof_reads_the_queue_that_is_beside_it() {
    let replay = lesson_replay(Search::BreadthFirst);
    let asked = |place| queue_at(&replay, replay.position(Pace::Node, question("why-shortest", place).asked_at));
    assert_eq!([0, 1, 3].map(asked), ["cot1 cut1 bag2", "cut1 bag2 cog2 dot2", "cog2 dot2 hut2 big3 bog3"]);
    assert_eq!([6, 8].map(|turn| queue_at(&replay, turn)), ["dot2 hut2 big3 bog3 dog3", "big3 bog3 dog3"]);
}

#[test]
fn a_stack_buries_the_short_way_and_a_weight_hides_the_cheap_one() {
    let prepared = prepared(START, END_FOR_STACK, WORDS);
    assert_eq!(prepared.breadth_first().ladder.len() - 1, 2);
    let replay = Replay::new(Search::BreadthFirst, &prepared, run(&prepared, Some(Mistake::Stack)).trace);
    assert_eq!(queue_at(&replay, replay.last_position()), "bat1 dot2 bag4 big4");

    let weights = question("why-shortest", 5);
    let roads = network_replay(weights);
    let graph = roads.small_graph.as_ref().unwrap();
    let minutes = weights.exhibit.edge_numbers(&roads, 0);
    assert_eq!(Vec::from_iter(minutes.iter().map(|(edge, _)| *edge)), graph.edges);
    assert_eq!((minutes[0].0.map(|node| graph.names[node].as_str()), minutes[0].1), (["Home", "School"], 9));
    assert_eq!(roads.texts_along(&roads.trace.ladder), ["Home", "School"]);
}

#[test]
fn the_counts_come_to_v_and_twice_e() {
    let prepared = prepared(START, "", JOINED_WORDS);
    let replay = Replay::new(Search::BreadthFirst, &prepared, prepared.breadth_first());
    let looks = |position| {
        question("cost", 0).exhibit.edge_numbers(&replay, position).iter().map(|(_, looks)| looks).sum::<u32>()
    };
    let takes = replay.last_position();
    assert_eq!((replay.list_size, replay.small_graph.as_ref().unwrap().edges.len()), (11, 15));
    assert_eq!(answer_to(question("cost", 0)), looks(1).to_string());
    assert_eq!(answer_to(question("cost", 2)), format!("{takes} takes, {} looks", looks(takes)));
    assert_eq!(answer_to(question("cost", 4)), (takes * (replay.list_size - 1)).to_string());
}

#[test]
fn the_exam_questions_have_the_answers_of_the_search() {
    let joining = question("mazes", 1);
    let maze = network_replay(joining);
    assert_eq!(taken(&maze)[joining.asked_at], "(1,2)");
    assert_eq!(answer_to(joining), texts(&maze, maze.trace.added(joining.plays_to)).join(" | "));

    let exam = network_replay(question("mazes", 2));
    assert_eq!(taken(&exam)[..5], ["(1,1)", "(0,1)", "(1,0)", "(1,2)", "(0,0)"]);
    assert_eq!(answer_to(question("mazes", 2)), taken(&exam)[5]);
    assert_eq!(answer_to(question("mazes", 3)), (exam.ladder_length() - 1).to_string());
    assert_eq!(answer_to(question("mazes", 4)), taken(&network_replay(question("mazes", 4))).join(" "));
}
