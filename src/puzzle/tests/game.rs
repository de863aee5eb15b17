use proptest::prelude::*;

use crate::{
    puzzle::game::{MoveError, Referee, Standing},
    search::{Question, Rule},
    testing::{graph_of, prepared, seeded},
    words::Word,
};

fn word(text: &str) -> Word {
    Word::parse(text).unwrap()
}

fn judge(from: &str, typed: &str) -> Result<Word, MoveError> {
    let prepared = prepared("hit", "cog", "hot dot dog lot log");
    Referee { prepared: &prepared, graded: None }.judge(&word(from), typed)
}

fn refusal(typed: &str) -> String {
    judge("hit", typed).unwrap_err().to_string()
}

fn standing_after(moves: &[&str]) -> Standing {
    let prepared = prepared("hit", "cog", "hot dot dog lot log");
    let moves: Vec<Word> = moves.iter().copied().map(word).collect();
    Referee { prepared: &prepared, graded: None }.standing(&moves).unwrap()
}

#[test]
fn a_move_is_taken_in_any_case_and_the_end_need_not_be_listed() {
    assert_eq!(judge("dog", " COG"), Ok(word("cog")));
}

#[test]
fn a_refused_move_is_told_why() {
    assert_eq!(refusal(""), "Type a word that is one move away from “hit”.");
    assert_eq!(refusal("h4t"), "That word has “4” in it, which is not a letter. Use letters only.");
    assert_eq!(refusal("hits"), "“hits” is the wrong length: it has 4 letters, and these words have 3.");
    assert_eq!(refusal("hit"), "You are on “hit” now. Make a move.");
    assert_eq!(refusal("dog"), "“dog” is not one letter away from “hit”: 3 letters differ.");
    assert_eq!(refusal("hat"), "“hat” is not in this dictionary.");
}

#[test]
fn a_refusal_quotes_only_the_start_of_long_text() {
    let accented_letter = format!("x{}", "\u{301}".repeat(9));
    let message = refusal(&accented_letter.repeat(64));
    assert!(message.starts_with(&format!("“{}…” is the wrong length", accented_letter.repeat(20))), "{message}");

    let not_a_letter = format!("4{}", "\u{301}".repeat(100_000));
    assert!(refusal(&not_a_letter).len() < 200);
}

#[test]
fn the_coach_names_the_move_that_lost_par() {
    let standing = standing_after(&["hot", "dot", "lot"]);
    assert_eq!(standing.coaching(), "From *lot*, the end is 2 steps away. Par was lost at step 3, *dot* to *lot*.");
    assert_eq!(standing.par(), 4);
    assert_eq!(standing.squares(), "🟦🟦🟨");
    assert_eq!(standing.hint, Some(word("log")));
}

#[test]
fn a_saved_move_that_has_left_the_list_still_leads_on() {
    let standing = standing_after(&["hat"]);
    assert_eq!(standing.current().remaining, Some(4));
    assert_eq!(standing.hint, Some(word("hot")));
}

#[test]
fn an_avoided_word_is_not_called_unlisted() {
    let question = Question { avoid: vec![word("dot")], ..Question::parse("hot", "cog", Rule::Classic).unwrap() };
    let prepared = question.prepare(&graph_of("hot dot lot log").into());
    let refusal = Referee { prepared: &prepared, graded: None }.judge(&word("hot"), "dot");
    assert_eq!(refusal, Err(MoveError::Avoided { word: "dot".into() }));
}

/// The Chinese characters give thousands of letters in a row.
fn letter(number: usize) -> char {
    char::from_u32(0x4e00 + number as u32).unwrap()
}

/// Large enough that a search for each move would stall the tests.
#[test]
fn a_game_of_thousands_of_moves_is_followed_whether_or_not_they_are_listed() {
    const WORDS: usize = 10_000;
    // Like aa, ab, bb, bc, cc: each word has only the one before and the one after as neighbours.
    let ladder: Vec<String> = (0..WORDS).map(|at| format!("{}{}", letter(at / 2), letter(at.div_ceil(2)))).collect();
    let prepared = prepared(&ladder[0], &ladder[WORDS - 1], &ladder.join(" "));
    let referee = Referee { prepared: &prepared, graded: None };

    let listed: Vec<Word> = ladder[1..].iter().map(|text| word(text)).collect();
    let standing = referee.standing(&listed).unwrap();
    assert!(standing.is_won());
    assert_eq!(standing.squares(), "🟦".repeat(WORDS - 1));

    // Each is a neighbour of the first two words, and of no other.
    let unlisted: Vec<Word> = (WORDS..2 * WORDS).map(|at| word(&format!("{}{}", letter(0), letter(at)))).collect();
    let standing = referee.standing(&unlisted).unwrap();
    assert!(standing.rungs.iter().all(|rung| rung.remaining == Some(WORDS - 1)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_steps_that_remain_are_those_of_a_search(list in "([a-d]{3} ){0,20}", played in "[a-e]{3}") {
        let puzzle = prepared("aab", "aaa", &list);
        let standing = Referee { prepared: &puzzle, graded: None }.standing(&[word(&played)]).unwrap();
        let ladder = prepared(&played, "aaa", &format!("{list} aab")).breadth_first().ladder;
        prop_assert_eq!(standing.current().remaining, ladder.len().checked_sub(1));
    }
}
