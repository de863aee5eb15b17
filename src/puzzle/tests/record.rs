use crate::puzzle::{
    Day,
    record::{GameStatus, GameStatus::*, HINT_GRADES, Record, Turn},
    statistics::{DailyGames, Statistics},
};

const STORED: &str = "version=1&state=won&moves=hot+c%C3%B4t&par=4&hints=2&grade=1&coached=1&again=0&played=2026-12-02";

fn move_to(word: &str, after: usize) -> Turn {
    Turn::Move { after, word: word.into(), wins: word == "warm" }
}

#[test]
fn a_version_1_record_opens_whole_and_is_written_the_same() {
    let record = Record {
        status: GameStatus::Won,
        moves: vec!["hot".into(), "côt".into()],
        par: 4,
        hints: 2,
        hint_grade: 1,
        coached: true,
        is_replay: false,
        played: Some(Day(1)),
        ..Record::default()
    };
    assert_eq!(record.encode(), STORED);
    assert_eq!(Record::decode(STORED), Some(record));
}

#[test]
fn a_damaged_or_later_record_is_not_guessed_at() {
    assert_eq!(Record::decode(&STORED.replace("version=1", "version=2")), None);
    assert_eq!(Record::decode(&STORED[..30]), None);
    assert_eq!(Record::decode("{}"), None);
}

fn game(status: GameStatus, steps: usize, played: i32) -> Record {
    Record { status, moves: vec!["cot".into(); steps], par: 3, played: Some(Day(played)), ..Record::default() }
}

fn dailies(games: impl IntoIterator<Item = (i32, Record)>) -> DailyGames {
    DailyGames(games.into_iter().map(|(day, record)| (Day(day), record)).collect())
}

#[test]
fn a_streak_counts_days_won_on_the_day() {
    // The puzzle of day 1 was won a day late.
    let mut games = dailies([(1, game(Won, 3, 2)), (2, game(Won, 4, 2)), (3, game(Won, 9, 3))]);
    assert_eq!([3, 4, 5].map(|today| games.statistics(Day(today)).streak), [2, 2, 0]);
    games.0.insert(Day(4), game(Revealed, 0, 4));
    let totals = Statistics {
        played: 4,
        won: 3,
        streak: 0,
        best_streak: 2,
        over_par: [1, 1, 0, 0, 1],
        with_words_given: 0,
        given_up: 1,
    };
    assert_eq!(games.statistics(Day(4)), totals);
}

#[test]
fn a_game_that_midnight_interrupts_opens_first_and_holds_the_streak_for_a_day() {
    let games = dailies([(2, game(Won, 3, 2)), (3, game(Playing, 1, 3))]);
    assert_eq!([4, 5].map(|today| games.day_to_open(Day(today))), [Day(3), Day(5)]);
    assert_eq!([4, 5].map(|today| games.statistics(Day(today)).streak), [1, 0]);
    assert_eq!(dailies([(3, game(Playing, 0, 3))]).day_to_open(Day(4)), Day(4));
}

#[test]
fn a_win_with_no_moves_is_a_game_yet_to_be_played() {
    assert_eq!(Record::decode(&game(Won, 0, 1).encode()).unwrap().status, Playing);
}

#[test]
fn playing_again_keeps_the_best_win() {
    let again = game(Won, 4, 1).after(Turn::Restart).unwrap().after(Turn::GiveUp).unwrap();
    let stored = again.after(Turn::Restart).unwrap().after(Turn::SetCoach(true)).unwrap();
    assert_eq!(stored.history_entry(), "0 steps so far; best 4");
    assert!(stored.encode().ends_with("&coach=1&best=cot+cot+cot+cot"));
    assert_eq!(Record::decode(&stored.encode()), Some(stored));
}

#[test]
fn merging_loses_neither_a_day_of_the_streak_nor_a_shorter_win() {
    let from_worst = [
        Record::default(),
        game(Playing, 1, 1),
        game(Playing, 2, 1),
        game(Revealed, 0, 1),
        Record { words_given: 3, ..game(Won, 3, 1) },
        game(Won, 5, 1),
        game(Won, 3, 1),
    ];
    for (place, worse) in from_worst.iter().enumerate() {
        for better in &from_worst[place..] {
            assert_eq!([&worse.merged_with(better, None), &better.merged_with(worse, None)], [better; 2]);
        }
    }
    let merged = game(Won, 3, 7).merged_with(&game(Won, 5, 1), Some(Day(1)));
    assert!(merged.was_won_on(Day(1)));
    assert_eq!(merged.history_entry(), "5 steps, par 3; best 3");
}

#[test]
fn hints_run_out_and_start_again_with_each_move() {
    let mut record = Record::default();
    for _ in 0..HINT_GRADES {
        record = record.after(Turn::Hint).unwrap();
    }
    assert_eq!(record.after(Turn::Hint), None);
    let moved = record.after(move_to("cord", 0)).unwrap();
    assert_eq!(moved.hints, HINT_GRADES);
    assert_eq!(moved.hint_grade, 0);
}

#[test]
fn a_turn_counts_only_where_it_still_fits() {
    let record = Record::default().after(move_to("cord", 0)).unwrap();
    assert_eq!(record.moves, ["cord"]);
    assert_eq!(record.after(move_to("bold", 0)), None);

    let won = record.after(move_to("warm", 1)).unwrap();
    assert_eq!(won.status, GameStatus::Won);
    assert_eq!(won.after(Turn::GoBack { moves: 0 }), None);
    assert!(won.after(Turn::Restart).unwrap().is_replay);
}
