use std::collections::BTreeSet;

use proptest::{prelude::*, sample::select};

use crate::{
    lesson::{
        exercise::{Exercise, ExerciseKind},
        marking::Mark,
        practice::{Move, Practice},
    },
    network::{Draft, NetworkKind},
    random::Random,
    search::Rule,
    testing::{prepared, prepared_under, seeded},
};

/// "." is Done.
fn moves_in(exercise: &Exercise, moves: &str) -> Vec<Move> {
    moves.split(' ').map(|text| exercise.find(text).map_or(Move::Done, Move::Pick)).collect()
}

/// Gives the outcome of the last move. The others must be accepted.
fn play_on(exercise: Exercise, moves: &str) -> Result<String, String> {
    let mut practice = Practice::new(exercise.clone());
    let mut outcome = Ok(String::new());
    for choice in moves_in(&exercise, moves) {
        assert!(outcome.is_ok(), "before {choice:?}: {outcome:?}");
        outcome = practice.play(choice).map_err(|wrong| wrong.sentence(&exercise));
    }
    outcome
}

fn play(moves: &str) -> Result<String, String> {
    play_on(Exercise::of(&prepared("hit", "cog", "hot dot dog lot log")), moves)
}

fn refusal(moves: &str) -> String {
    play(moves).unwrap_err()
}

fn one_way_exercise() -> Exercise {
    Exercise::on(Draft::of_graph("A -> B\nB -> D\nC -> A", ["A", "D"], true, &[]).question().unwrap()).unwrap()
}

#[test]
fn wrong_moves_in_a_maze_or_a_graph_are_explained_in_its_terms() {
    let maze = Exercise::on(Draft::of_text(NetworkKind::Maze, "S.#\n..E").question().unwrap()).unwrap();
    for (exercise, moves, expected) in [
        (&maze, "(0,0) (1,1)", "*(1,1)* shares no side with *(0,0)*. A step goes up, left, right or down."),
        (&maze, "(0,0) .", "2 cells one step from *(0,0)* have not been seen. Look up, left, right and down."),
        (&one_way_exercise(), "A C", "That arrow points from *C* to *A*, and cannot be followed back."),
        (&one_way_exercise(), "A D", "No edge leads from *A* to *D*."),
    ] {
        assert_eq!(play_on(exercise.clone(), moves).unwrap_err(), expected);
    }
}

#[test]
fn moves_that_are_handed_in_must_be_a_whole_and_right_search() {
    let fault = |moves| Mark::of(one_way_exercise(), &moves_in(&one_way_exercise(), moves)).fault;
    assert_eq!(fault("A B . B D ."), None);
    assert_eq!(fault("A B .").unwrap(), "It stops after 3 moves, before the search is over.");
    assert_eq!(fault("A D").unwrap(), "Move 2 is wrong. No edge leads from *A* to *D*.");
    assert_eq!(fault("A B . B D . D").unwrap(), "Move 7 comes after the search is over.");
}

#[test]
fn the_largest_class_gets_no_exercise_twice() {
    for kind in ExerciseKind::ALL {
        let exercises = (1..=500).map(|seed| Exercise::from_seed(kind, seed));
        assert_eq!(
            BTreeSet::from_iter(exercises.map(|exercise| exercise.task() + &exercise.as_text())).len(),
            500,
            "{kind:?}"
        );
    }
}

#[test]
fn taking_the_wrong_word_is_explained() {
    assert_eq!(refusal("."), "Take a word from the queue first.");
    assert_eq!(refusal("hot"), "*hot* is not in the queue: no word taken so far has added it.");
    assert_eq!(refusal("hit hot . hit"), "*hit* has had its turn. Each word leaves the queue once.");
    assert_eq!(
        refusal("hit hot . hot dot lot . dot dog . dog"),
        "*lot* has waited longer than *dog*: level 2 must be finished before level 3."
    );
    assert_eq!(
        refusal("hit hot . hot dot lot . dot dog . lot log . log"),
        "*dog* has waited longer than *log*: it joined from *dot*, which was taken before *lot*."
    );
}

#[test]
fn adding_the_wrong_words_is_explained() {
    assert_eq!(refusal("hit hit"), "*hit* is the word that you took. Look for words one letter from it.");
    assert_eq!(refusal("hit dot"), "*dot* differs from *hit* in 2 letters. A neighbour differs in exactly one.");
    assert_eq!(refusal("hit ."), "1 word one letter from *hit* has not been seen. Try changing letter 2.");
    assert_eq!(
        refusal("hit hot . hot hit"),
        "*hit* is one letter from *hot*, but it is already seen: it has had its turn. A word joins only once."
    );
}

#[test]
fn words_that_joined_in_the_same_turn_are_tied() {
    assert_eq!(
        play("hit hot . hot lot dot . dot").unwrap(),
        "*dot* leaves the queue. It joined in the same turn as the front word, and could have been added first."
    );
}

#[test]
fn a_seed_always_gives_the_same_exercise() {
    let first = |kind| {
        let exercise = Exercise::from_seed(kind, 1);
        format!("{} {}", exercise.task(), exercise.as_text())
    };
    assert_eq!(
        ExerciseKind::ALL.map(first),
        [
            "Search breadth-first from *pin* to *bar*. bar, bat, bay, bin, bit, buy, cat, fan, far, fat, fin, pin",
            "Search breadth-first from *(3,0)* to *(4,4)*. ###.#\n#....\n.#.#.\nS....\n#...E",
            "Search breadth-first from *G* to *C*. A–C, A–E, A–H, B–F, B–K, C–I, C–J, D–J, F–G, F–H, G–K, H–J"
        ]
    );
}

#[test]
fn an_exercise_obeys_its_rule() {
    let solved = |rule| Practice::new(Exercise::of(&prepared_under(rule, "hit", "dot", "hot"))).completed();
    assert_eq!(solved(Rule::Classic).replay().ladder_length(), 3);
    assert_eq!(solved(Rule::LeetCode).replay().ladder_length(), 0);
    assert!(solved(Rule::LeetCode).prompt().contains("the answer is 0 with no search"));
}

#[test]
fn a_key_has_the_turns_of_the_slides_and_the_handout() {
    let prepared = prepared("hit", "cog", "hot dot dog lot log cog");
    let turns = Practice::new(Exercise::of(&prepared)).completed().turns();
    assert_eq!(turns[4..], ["*dog* adds *cog*", "*log* adds nothing"]);
    assert_eq!(turns.len(), prepared.breadth_first().steps.len());
}

#[test]
fn no_line_leads_to_an_end_word_that_the_rule_refuses() {
    let edges = |rule| {
        let replay = Practice::new(Exercise::of(&prepared_under(rule, "hit", "dot", "hot"))).replay();
        replay.small_graph.unwrap().edges.len()
    };
    assert_eq!([Rule::Classic, Rule::LeetCode].map(edges), [2, 1]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_that_are_accepted_end_in_a_shortest_ladder(seed: u32, kind in select(ExerciseKind::ALL.to_vec())) {
        let mut practice = Practice::new(Exercise::from_seed(kind, seed));
        let shortest = practice.completed().ladder().len();
        let mut moves: Vec<Move> = practice.exercise.ids().into_iter().map(Move::Pick).collect();
        moves.push(Move::Done);
        let mut random = Random(seed.into());
        while !practice.is_over() {
            let before = practice.clone();
            let choice = *random.pick(&moves).unwrap();
            if practice.play(choice).is_err() {
                prop_assert_eq!(&practice, &before);
            }
        }
        prop_assert_eq!(practice.replay().ladder_length(), shortest);
        prop_assert!(shortest == 5 || (shortest == 6 && kind != ExerciseKind::Words));
    }
}
