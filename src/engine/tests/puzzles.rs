use super::*;
use crate::{
    puzzle::{
        Grade, PuzzleKind,
        fill::{Pattern, Tally},
        game::Detour,
    },
    testing::static_file,
    words::{Language, Word, clues},
};

fn set_of(list: &List, length: usize, grade: Grade, count: usize) -> Result<Vec<SetPuzzle>, JobError> {
    let each = MakePuzzle { list: list.clone(), kind: PuzzleKind { length, grade }, seed: 1 };
    ask(MakePuzzleSet { each, count, is_unique: true })
}

fn text(ladder: &[Word]) -> String {
    Vec::from_iter(ladder.iter().map(Word::to_string)).join(" ")
}

/// Par is the shortest in `list`, and the given letters leave the one ladder.
fn assert_fair_and_unique(list: &List, SetPuzzle { ladder, given }: &SetPuzzle) {
    let query = Query::new(&ladder[0].to_string(), &ladder[ladder.len() - 1].to_string(), list.clone());
    let answer = ask(Solve(query.clone())).unwrap().answer;
    assert_eq!((answer.classic_length, answer.common_length), (ladder.len(), None), "{}", text(ladder));
    let filled = ask(FillRungs { query, rungs: given.clone() }).unwrap();
    assert_eq!((filled.solutions.len(), filled.tally, &filled.words), (1, Tally::All, ladder));
}

#[test]
fn every_language_has_fair_sets_with_one_solution() {
    for list in Language::all().map(Builtin::AllOf).chain([Builtin::Standard]).map(List::Builtin) {
        for (length, grade) in puzzle_lengths(&list).zip([Grade::Easy, Grade::Hard, Grade::Medium, Grade::Easy]) {
            let set = set_of(&list, length, grade, 2).unwrap();
            assert_eq!(set.len(), 2, "{list:?} {length}");
            set.iter().for_each(|puzzle| assert_fair_and_unique(&list, puzzle));
        }
    }
}

#[test]
fn every_language_has_a_ladder_for_its_example() {
    for list in Language::all().map(Builtin::AllOf) {
        let [from, to] = list.example();
        let answer = ask(Solve(Query::new(from, to, List::Builtin(list)))).unwrap().answer;
        assert!(answer.start_listed && answer.end_listed && answer.classic_length > 3, "{list:?}");
    }
}

#[test]
fn a_seed_always_gives_the_same_set_in_each_language() {
    let first = |id| {
        let list = List::Builtin(Builtin::AllOf(Language::from_id(id).unwrap()));
        text(&set_of(&list, 4, Grade::Easy, 1).unwrap()[0].ladder)
    };
    assert_eq!(
        ["spanish", "french", "german"].map(first),
        ["raya rama rima lima", "mont ment vent vert", "mast rast rost rosa"]
    );
}

#[test]
fn a_list_of_ones_own_gives_puzzles_of_its_own_words_or_says_what_it_can_give() {
    let list = List::Words("thé,the,she,shy,sky,spy,light,night".into());
    let set = set_of(&list, 3, Grade::Easy, 3).unwrap();
    set.iter().for_each(|puzzle| assert_fair_and_unique(&list, puzzle));
    assert!(set.iter().all(|puzzle| puzzle.given[0] == Pattern::of(&puzzle.ladder[0])));

    let wanted = PuzzleKind { length: 5, grade: Grade::Easy };
    let other = Some(PuzzleKind { length: 3, ..wanted });
    assert_eq!(set_of(&list, 5, Grade::Easy, 3).unwrap_err(), JobError::NoPuzzleFound { wanted, words: 2, other });
    let refusal = set_of(&List::Words("cat,dog".into()), 5, Grade::Easy, 3).unwrap_err();
    assert_eq!(refusal, JobError::NoPuzzleFound { wanted, words: 0, other: None });
}

#[test]
fn easy_english_sets_have_a_clue_for_every_hidden_word() {
    let file = static_file(clues::FILE);
    for length in 3..=5 {
        for SetPuzzle { ladder, .. } in set_of(&List::default(), length, Grade::Easy, 40).unwrap() {
            let mut hidden = ladder[1..ladder.len() - 1].iter();
            assert!(hidden.all(|word| clues::clue_for(&file, &word.to_string()).is_some()), "{}", text(&ladder));
        }
    }
}

#[test]
fn a_hint_goes_round_the_words_that_were_turned_down() {
    let hint = |turned_down: &str| {
        let query = over("cat", "dot", "cot,dat,cap,cop,dop");
        let turned_down = turned_down.split_whitespace().map(String::from).collect();
        let standing = ask(AssessGame { query, moves: Vec::new(), turned_down }).unwrap().standing;
        (standing.hint.unwrap().to_string(), standing.detour)
    };
    assert_eq!(hint(""), ("cot".into(), Detour::Steps(0)));
    assert_eq!(hint("cot"), ("dat".into(), Detour::Steps(0)));
    assert_eq!(hint("cot dat"), ("cap".into(), Detour::Steps(2)));
    assert_eq!(hint("cot dat dop"), ("cot".into(), Detour::Impossible));
}
