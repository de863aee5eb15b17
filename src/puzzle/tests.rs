use std::{collections::BTreeSet, rc::Rc};

use super::{
    daily::{CYCLE, puzzle_on},
    game::Referee,
    maker::Maker,
    record::{Record, State, Turn, streak},
    *,
};
use crate::{
    random::Random,
    search::{Graph, Question, Rule},
    testing::{english_file, posed},
    words::{Builtin, GradedWords, Word},
};

const TABLE: &str = include_str!("../../static/puzzles/daily.txt");

fn graded(length: usize) -> GradedWords {
    GradedWords::parse(length, &english_file(length)).unwrap()
}

fn graphs(length: usize) -> [Rc<Graph>; 2] {
    let graded = graded(length);
    [Builtin::Common, Builtin::Large].map(|list| Rc::new(Graph::new(graded.lexicon(list))))
}

/// The shortest in Common English and in Large, with both ends listed.
fn pars(graphs: &[Rc<Graph>; 2], question: &Question) -> [usize; 2] {
    graphs.each_ref().map(|graph| {
        let posed = question.pose(graph);
        assert!(posed.start_listed && posed.end_listed, "{question:?}");
        posed.breadth_first().ladder.len() - 1
    })
}

#[test]
fn every_daily_puzzle_has_a_fair_par_and_none_repeats() {
    let graphs = [graphs(4), graphs(5)];
    let mut pairs = BTreeSet::new();
    const { assert!(CYCLE > 3 * 366) };
    for day in 0..CYCLE as i32 {
        let daily = puzzle_on(TABLE, Day(day)).unwrap();
        let question = Question::parse(daily.start, daily.end, Rule::Classic).unwrap();
        assert_eq!(pars(&graphs[daily.start.len() - 4], &question), [daily.par; 2], "{daily:?}");
        assert!(pairs.insert([daily.start.min(daily.end), daily.start.max(daily.end)]), "{daily:?}");
    }
    assert_eq!(puzzle_on(TABLE, Day(CYCLE as i32 + 3)), puzzle_on(TABLE, Day(3)));
    assert_eq!(puzzle_on(TABLE, Day(-1)), None);
}

#[test]
fn published_days_never_change() {
    let checksum = TABLE.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 2_627_992_317);
}

#[test]
fn endless_puzzles_are_fair_at_every_length_and_grade() {
    for length in 3..=6 {
        let graded = graded(length);
        let (maker, graphs) = (Maker::new(&graded), graphs(length));
        for (grade, seed) in Grade::ALL.into_iter().flat_map(|grade| (0..4).map(move |seed| (grade, seed))) {
            let (question, difficulty) = maker.make(grade, &mut Random(seed)).unwrap();
            assert_eq!((pars(&graphs, &question), difficulty.grade()), ([difficulty.steps; 2], grade));
        }
    }
}

#[test]
fn days_follow_the_calendar() {
    assert_eq!(Day::parse("2026-12-01"), Some(Day::FIRST));
    assert_eq!(Day::parse("2028-02-29").unwrap().name(), "Tuesday 29 February 2028");
    assert_eq!(["2027-02-29", "2026-13-01", "2026-12", "soon"].map(Day::parse), [None; 4]);
    assert!((-800..3000).all(|day| Day::parse(&Day(day).to_string()) == Some(Day(day))));
}

#[test]
fn moves_are_judged_and_coached() {
    let posed = posed("hit", "cog", "hot dot dog lot log");
    let referee = Referee { posed: &posed, graded: None };
    let word = |text| Word::parse(text).unwrap();
    for (typed, cause) in
        [("dog", "not one letter"), ("hat", "not in this dictionary"), ("hits", "wrong length"), ("hit", "Change one")]
    {
        assert!(referee.judge(&word("hit"), typed).unwrap_err().contains(cause), "{typed}");
    }
    assert_eq!(referee.judge(&word("dog"), " COG"), Ok(word("cog")));
    let standing = referee.standing(&["hot", "dot", "lot"].map(word), None).unwrap();
    assert_eq!(standing.coaching(), "From *lot*, the end is 2 steps away. Par was lost at step 3, *dot* to *lot*.");
    assert_eq!((standing.par(), standing.squares(), standing.hint), (4, "🟩🟩🟨".into(), Some(word("log"))));
    // A saved move whose word is no longer listed.
    assert_eq!(referee.standing(&[word("hat")], None).unwrap().current().remaining, Some(4));
}

#[test]
fn a_version_1_record_opens_whole_and_others_are_not_guessed_at() {
    let stored = "version=1&state=won&moves=hot+c%C3%B4t&par=4&hints=2&grade=1&coached=1&again=0&played=2026-12-02";
    let moves = vec!["hot".into(), "côt".into()];
    let record = Record {
        state: State::Won,
        moves,
        par: 4,
        hints: 2,
        grade: 1,
        coached: true,
        is_replay: false,
        played: Some(Day(1)),
    };
    assert_eq!((Record::decode(stored), record.encode().as_str()), (Some(record.clone()), stored));
    assert_eq!(
        [&stored.replace("version=1", "version=2"), &stored[..30], "{}"].map(Record::decode),
        [None, None, None]
    );
}

#[test]
fn a_streak_counts_days_won_on_the_day() {
    let won_on = |day| Record { state: State::Won, played: Some(Day(day)), ..Record::default() };
    // Day 1 was won a day late.
    let record_of = |day: Day| (1..=3).contains(&day.0).then(|| won_on(day.0.max(2)));
    assert_eq!([3, 4, 5].map(|today| streak(&record_of, Day(today))), [2, 2, 0]);
}

#[test]
fn once_par_is_lost_a_hint_keeps_to_common_words() {
    let (graded, [common, large]) = (graded(4), graphs(4));
    let posed = Question::parse("tray", "pink", Rule::Classic).unwrap().pose(&large);
    let moves = ["trap", "trip", "grip", "grin", "gain", "pain"].map(|text| Word::parse(text).unwrap());
    let hint = Referee { posed: &posed, graded: Some(&graded) }.standing(&moves, Some(&common)).unwrap().hint.unwrap();
    assert_eq!(graded.smallest_list_with(&hint), Some(Builtin::Common));
}

#[test]
fn a_turn_counts_only_where_it_still_fits() {
    let play = |after, word: &str| Turn::Move { after, word: word.into(), wins: word == "warm" };
    let record = Record::default().after(Turn::Hint).unwrap().after(play(0, "cord")).unwrap();
    assert_eq!((record.moves.len(), record.hints, record.grade), (1, 1, 0));
    assert_eq!(record.after(play(0, "bold")), None);
    let won = record.after(play(1, "warm")).unwrap();
    assert_eq!((won.state, won.after(Turn::GoBack(0))), (State::Won, None));
    assert!(won.after(Turn::Restart).unwrap().is_replay);
}
