use super::state::{GameEffect, GameEvent, GameState};
use crate::{
    engine::Assessment,
    puzzle::{
        Day, Difficulty,
        game::Referee,
        record::{GameStatus, Record, Turn},
    },
    testing::prepared,
    ui::{
        hooks::{Machine, Shared},
        pages::play::keyboard::KeyPress,
        problem::Problem,
    },
    words::Word,
};

fn after(events: impl IntoIterator<Item = GameEvent>) -> GameState {
    let prepared = prepared("cat", "dog", "cot cog");
    let standing = Referee { prepared: &prepared, graded: None }.standing(&[]).unwrap();
    let assessment = Assessment {
        standing,
        turned_down: Vec::new(),
        difficulty: Difficulty::of(&prepared).unwrap(),
        counts_common: false,
        common_steps: None,
        alphabet: [].into(),
        unlisted: Vec::new(),
    };
    let mut game = GameState::new(Ok(Record::default()), String::new(), Some(Day(3)), Day(3));
    for event in [GameEvent::Assessed(Shared::new(assessment))].into_iter().chain(events) {
        game.apply(event);
    }
    game
}

fn submit(word: &str) -> [GameEvent; 2] {
    [GameEvent::Typed(word.into()), GameEvent::Submitted]
}

fn accept(word: &str) -> GameEvent {
    GameEvent::Judged(Ok(Word::parse(word).unwrap()))
}

#[test]
fn words_typed_ahead_of_the_referee_are_played_in_order() {
    let words = ["cot", "cog", "dog"];
    let game = after(words.into_iter().flat_map(submit).chain(words.map(accept)));
    assert_eq!(game.record.moves, words);
    assert_eq!(game.record.status, GameStatus::Won);
    assert_eq!(game.record.par, 3);
    assert_eq!(game.record.played, Some(Day(3)));
}

#[test]
fn a_game_begun_on_its_day_counts_for_it_through_the_next() {
    let played = |days: [i32; 2]| {
        let turns =
            days.into_iter().flat_map(|day| [GameEvent::DayChanged(Day(day)), GameEvent::TurnTaken(Turn::Hint)]);
        after(turns).record.played.unwrap().0
    };
    assert_eq!([[3, 4], [4, 4], [3, 5]].map(played), [3, 4, 5]);
}

#[test]
fn a_game_that_was_begun_stays_begun() {
    let undone = [accept("cot"), GameEvent::DayChanged(Day(4)), GameEvent::UndoPressed];
    let game = after(submit("cot").into_iter().chain(undone).chain(submit("cot")).chain([accept("cot")]));
    assert_eq!(game.record.played, Some(Day(3)));
    assert_eq!(Record::decode(&game.record.encode()), Some(game.record));
}

#[test]
fn a_win_with_a_word_given_is_not_set_against_par() {
    let hints = [(); 3].map(|()| GameEvent::TurnTaken(Turn::Hint));
    let words = ["cot", "cog", "dog"];
    let game = after(hints.into_iter().chain(words.into_iter().flat_map(submit)).chain(words.map(accept)));
    assert_eq!(Record::decode(&game.record.encode()).unwrap().score(), "3 steps, 1 word given");
}

#[test]
fn turning_the_coach_on_does_not_hold_a_day_open() {
    let events =
        [GameEvent::TurnTaken(Turn::SetCoach(true)), GameEvent::DayChanged(Day(4)), GameEvent::TurnTaken(Turn::Hint)];
    assert_eq!(after(events).record.played, Some(Day(4)));
}

#[test]
fn a_refused_word_comes_back_and_stores_nothing() {
    let mut game = after(submit("cxt"));
    assert!(!game.apply(GameEvent::Judged(Err(Problem::NoLetterChosen))).contains(&GameEffect::Store));
    assert_eq!(game.input.typed, "cxt");
    assert_eq!(game.input.refusal, Some(Problem::NoLetterChosen));
}

#[test]
fn a_record_from_another_tab_is_shown_but_not_stored_again() {
    let record = Record { moves: vec!["cot".into()], ..Record::default() };
    let mut game = after([]);
    assert_eq!(game.apply(GameEvent::StoredByOtherTab(Ok(record.clone()))), [GameEffect::Judge, GameEffect::Assess]);
    assert_eq!(game.record, record);
    assert!(game.current_assessment().is_none());
}

#[test]
fn a_played_word_leaves_the_field_before_the_next_key() {
    let mut game = after([GameEvent::Typed("cot".into())]);
    assert_eq!(game.apply(GameEvent::Submitted), [GameEffect::ShowTyped, GameEffect::Judge]);
}

#[test]
fn a_tap_ahead_of_the_referee_changes_the_word_that_the_move_before_led_to() {
    let tap =
        |place, letter: &str| [GameEvent::LetterTapped(place), GameEvent::KeyPressed(KeyPress::Letter(letter.into()))];
    let game = after(tap(1, "o").into_iter().chain(tap(2, "g")).chain([accept("cot")]));
    assert_eq!(game.next_word().as_deref(), Some("cog"));
}

#[test]
fn undo_takes_back_a_word_that_is_still_waiting() {
    let game =
        after(submit("cot").into_iter().chain([accept("cot")]).chain(submit("cog")).chain([GameEvent::UndoPressed]));
    assert_eq!(game.record.moves, ["cot"]);
    assert_eq!(game.next_word(), None);
}

#[test]
fn trying_again_judges_the_word_that_failed_and_not_the_one_being_typed() {
    let failure = [GameEvent::Typed("co".into()), GameEvent::Judged(Err(Problem::Stalled))];
    let mut game = after(submit("cot").into_iter().chain(failure));
    assert_eq!(game.next_word(), None);
    assert_eq!(game.apply(GameEvent::LinkFollowed), [GameEffect::Judge]);
    assert_eq!(game.next_word().as_deref(), Some("cot"));
    assert_eq!(game.input.typed, "co");
}
