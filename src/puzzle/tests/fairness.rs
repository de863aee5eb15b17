use std::collections::BTreeSet;

use super::English;
use crate::{
    puzzle::{
        Day, Grade, Vocabulary,
        daily::{CYCLE, puzzle_on},
        game::Referee,
        maker::Maker,
    },
    random::Random,
    search::{Question, Rule},
};

const TABLE: &str = include_str!("../../../static/puzzles/daily.txt");

/// Both ends are listed, and `par` is the fewest steps in Common English and in Large.
fn assert_fair(english: &English, question: &Question, par: usize) {
    for graph in [&english.common, &english.large] {
        let prepared = question.prepare(graph);
        assert!(prepared.start_listed && prepared.end_listed, "{question:?}");
        assert_eq!(prepared.breadth_first().ladder.len(), par + 1, "{question:?}");
    }
}

#[test]
fn every_daily_puzzle_has_a_fair_par_and_none_repeats() {
    let four_letters = English::of_length(4);
    let five_letters = English::of_length(5);
    let mut pairs = BTreeSet::new();
    for day in 0..CYCLE as i32 {
        let daily = puzzle_on(TABLE, Day(day)).unwrap();
        let english = if daily.start.len() == 4 { &four_letters } else { &five_letters };
        let question = Question::parse(daily.start, daily.end, Rule::Classic).unwrap();
        assert_fair(english, &question, daily.par);
        let is_new = pairs.insert(BTreeSet::from([daily.start, daily.end]));
        assert!(is_new, "{daily:?}");
    }
    assert!(pairs.len() > 3 * 366);
}

/// On each day: two moves at random, which most often lose par, and then hints to the end.
#[test]
fn every_hint_lowers_the_coachs_number_on_every_day() {
    let by_length = [4, 5].map(English::of_length);
    let mut random = Random(0);
    let mut days_off_par = 0;
    for day in 0..CYCLE as i32 {
        let daily = puzzle_on(TABLE, Day(day)).unwrap();
        let english = &by_length[daily.start.len() - 4];
        let prepared = Question::parse(daily.start, daily.end, Rule::Classic).unwrap().prepare(&english.large);
        let first = *random.pick(&english.large.neighbours(prepared.start)).unwrap();
        let second = *random.pick(&english.large.neighbours(first)).unwrap();
        let mut moves = [first, second].map(|id| english.large.words().word(id)).to_vec();
        let referee = Referee { prepared: &prepared, graded: Some(&english.graded) };
        let mut standing = referee.standing(&moves).unwrap();
        days_off_par += usize::from(standing.par_lost_at().is_some());
        while let Some(hint) = standing.hint.clone() {
            let before = standing.current().remaining.unwrap();
            moves.push(hint);
            standing = referee.standing(&moves).unwrap();
            assert_eq!(standing.current().remaining, Some(before - 1), "{daily:?} after {moves:?}");
        }
        assert!(standing.is_won());
    }
    assert!(days_off_par > CYCLE / 2);
}

#[test]
fn the_table_has_a_first_day_and_then_goes_round() {
    assert_eq!(puzzle_on(TABLE, Day(-1)), None);
    assert_eq!(puzzle_on(TABLE, Day(CYCLE as i32 + 3)), puzzle_on(TABLE, Day(3)));
}

#[test]
fn published_days_never_change() {
    let mut checksum: u32 = 0;
    for byte in TABLE.bytes() {
        checksum = checksum.wrapping_mul(31).wrapping_add(byte.into());
    }
    assert_eq!(checksum, 2_627_992_317);
}

#[test]
fn endless_puzzles_are_fair_at_every_length_and_grade() {
    for length in 3..=6 {
        let english = English::of_length(length);
        let maker = Maker::new(Vocabulary::English(english.graded.clone()));
        for grade in Grade::ALL {
            for seed in 0..4 {
                let puzzle = maker.make(grade, &mut Random(seed)).unwrap();
                assert_fair(&english, &puzzle.question, puzzle.difficulty.steps);
                assert_eq!(puzzle.difficulty.grade(), grade);
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let english = English::of_length(6);
    let puzzle = Maker::new(Vocabulary::English(english.graded.clone())).make(Grade::Hard, &mut Random(1)).unwrap();
    assert_eq!(puzzle.question, Question::parse("belief", "cables", Rule::Classic).unwrap());
}
