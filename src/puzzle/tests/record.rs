use crate::puzzle::{
    Day,
    record::{GameStatus, HINT_GRADES, Record, Turn, streak},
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

#[test]
fn a_streak_counts_days_won_on_the_day() {
    let won_on = |day| Some(Record { status: GameStatus::Won, played: Some(Day(day)), ..Record::default() });
    let record_of = |day: Day| match day.0 {
        // The puzzle of day 1 was won a day late.
        1 | 2 => won_on(2),
        3 => won_on(3),
        _ => None,
    };
    assert_eq!(streak(&record_of, Day(3)), 2);
    assert_eq!(streak(&record_of, Day(4)), 2);
    assert_eq!(streak(&record_of, Day(5)), 0);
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
