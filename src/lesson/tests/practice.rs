use proptest::prelude::*;

use crate::{
    lesson::{
        exercise::Exercise,
        practice::{Move, Practice, WrongMove},
    },
    random::Random,
    search::Rule,
    testing::{prepared, prepared_under, seeded},
    words::Word,
};

/// Plays the words in `moves`, in which "." is Done, and gives the outcome of the last. The others must be accepted.
fn play(moves: &str) -> Result<String, WrongMove> {
    let prepared = prepared("hit", "cog", "hot dot dog lot log");
    let words = prepared.graph.words();
    let mut practice = Practice::new(Exercise::of(&prepared));
    let mut outcome = Ok(String::new());
    for text in moves.split(' ') {
        assert!(outcome.is_ok(), "before {text}: {outcome:?}");
        let choice = match text {
            "." => Move::Done,
            word => Move::Pick(words.find(&Word::parse(word).unwrap()).unwrap()),
        };
        outcome = practice.play(choice);
    }
    outcome
}

fn refusal(moves: &str) -> String {
    play(moves).unwrap_err().to_string()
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
    let Exercise { words, start, end, .. } = Exercise::from_seed(1);
    let list: Vec<String> = words.ids().map(|id| words.text(id)).collect();
    assert_eq!(list.join(","), "bar,bat,bay,bin,bit,buy,cat,fan,far,fat,fin,pin");
    assert_eq!(words.text(start), "pin");
    assert_eq!(words.text(end), "bar");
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
    fn any_moves_that_are_accepted_end_in_a_shortest_ladder(seed: u32) {
        let mut practice = Practice::new(Exercise::from_seed(seed));
        let mut moves: Vec<Move> = practice.exercise.words.ids().map(Move::Pick).collect();
        moves.push(Move::Done);
        let mut random = Random(seed.into());
        while !practice.is_over() {
            let before = practice.clone();
            let choice = *random.pick(&moves).unwrap();
            if practice.play(choice).is_err() {
                prop_assert_eq!(&practice, &before);
            }
        }
        prop_assert_eq!(practice.replay().ladder_length(), 5);
    }
}
