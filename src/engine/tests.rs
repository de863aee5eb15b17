//! Jobs sent as the page sends them, through their encoding.

use super::*;
use crate::{
    search::{Method, Rule},
    testing::{english_file, every_string},
    words::Builtin,
};

fn send<J: Numbered>(engine: &mut Engine, job: &J, attachment: &str) -> Outcome<J::Output> {
    decode::<J>(&engine.answer(&encode(job), attachment, &mut |_| {}))
}

fn ask<J: Numbered>(job: J) -> Result<J::Output, String> {
    let mut engine = Engine::default();
    loop {
        match send(&mut engine, &job, "") {
            Ok(output) => return Ok(output),
            Err(Refusal::NeedsEnglish(file)) => {
                send(&mut engine, &AddEnglish(file), &english_file(file.length)).unwrap()
            }
            Err(refusal) => return Err(format!("{refusal:?}")),
        }
    }
}

fn over(from: &str, to: &str, words: &str) -> Query {
    Query::new(from, to, List::Words(words.into()))
}

fn ladder(solved: &Solved, ladder: &Ladder) -> Vec<String> {
    ladder.entries.iter().map(|&id| solved.replay.text(id)).collect()
}

#[test]
fn a_list_is_asked_for_and_then_kept() {
    let mut engine = Engine::default();
    let read = ReadList { layout: None, known_as: None };
    let digest = send(&mut Engine::default(), &read, "cot cog").unwrap().digest;
    let solve = Solve(Query::new("cat", "dog", List::Own(digest.clone())));
    assert_eq!(send(&mut engine, &solve, "").unwrap_err(), Refusal::NeedsList(digest));
    send(&mut engine, &read, "COG\ncot").unwrap();
    assert_eq!(send(&mut engine, &solve, "").unwrap().answer.ladder.entries.len(), 4);
}

#[test]
fn an_unlisted_end_word_gives_both_answers() {
    let answer = ask(Solve(Query { rule: Rule::LeetCode, ..over("hit", "cog", "hot,dot,dog") })).unwrap().answer;
    assert_eq!(
        (answer.ladder.entries.len(), answer.classic_length, answer.end_listed, answer.list_size),
        (0, 5, false, 3)
    );
}

#[test]
fn avoided_words_are_left_out_but_the_ends_are_not() {
    let query = Query { avoid: vec!["DOT".into(), "cog".into()], ..over("hit", "cog", "hot,dot,dog,lot,log,cog") };
    let solved = ask(Solve(query)).unwrap();
    assert_eq!(ladder(&solved, &solved.answer.ladder), ["hit", "hot", "lot", "log", "cog"]);
    assert_eq!(solved.answer.unavoidable.len(), 3);
}

#[test]
fn the_commonest_ladder_has_no_rare_word_where_common_english_does_as_well() {
    let query = Query::new("cold", "warm", List::Builtin(Builtin::Large));
    let answer = ask(Solve(query.clone())).unwrap().answer;
    assert_eq!(answer.common_length, None);
    assert!(ask(PickLadder(query, answer.commonest.unwrap())).unwrap().unwrap().rare.is_empty());
    let rarer = ask(Solve(Query::new("black", "white", List::Builtin(Builtin::Large)))).unwrap().answer;
    assert_eq!((rarer.classic_length, rarer.common_length, rarer.ladder.rare.is_empty()), (8, Some(9), false));
}

#[test]
fn no_ladder_is_explained_with_a_bridge() {
    let explain = |query| ask(ExplainNoLadder { query, with_bridge: true }).unwrap();
    let no_ladder = explain(over("cat", "dog", "cot"));
    assert_eq!(no_ladder.reason(), "*cat* can reach 1 other word, and *dog* has no neighbours at all.");
    assert_eq!(no_ladder.bridge, Some(("dot".into(), Builtin::Common)));
    assert_eq!(explain(Query { avoid: vec!["dot".into()], ..over("cat", "dog", "cot") }).bridge.unwrap().0, "cog");
}

#[test]
fn an_export_stops_at_its_cap_and_says_so() {
    let text = ask(ExportLadders(over("aaaaaaaa", "bbbbbbbb", &every_string("ab", 8).join(",")))).unwrap();
    assert_eq!(
        text.lines().next(),
        Some("# Shortest ladders: 40,320. Each has 9 words, 8 steps. These are the first 10,000.")
    );
    assert_eq!(text.lines().count(), 10_001);
}

#[test]
fn refusals_name_their_cause() {
    let crowd = over("aaaa", "llll", &every_string("abcdefghijkl", 4).join(","));
    assert!(
        ask(Solve(Query { method: Method::Pairs, ..crowd.clone() })).unwrap_err().contains("214,980,480 comparisons")
    );
    assert!(ask(OwnExercise(crowd)).unwrap_err().contains("at most 30"));
    assert!(ask(Solve(over("cat", "dog", "1,2"))).unwrap_err().contains("no words"));
    assert!(ask(Stand(over("cat", "dog", "cot"), Vec::new())).unwrap_err().contains("dog has no neighbours"));
    assert!(ask(FindLongest(List::Words("cat,dog".into()), 3)).unwrap_err().contains("one letter apart"));
}

#[test]
fn a_hint_never_names_an_avoided_word() {
    let hint = |avoid: Vec<String>| {
        let query = Query { avoid, ..Query::new("cold", "warm", List::Builtin(Builtin::Large)) };
        let standing = ask(Stand(query, ["bold", "bolt", "boot"].map(String::from).into())).unwrap().standing;
        assert!(standing.par_lost_at().is_some());
        standing.hint.unwrap().to_string()
    };
    let usual = hint(Vec::new());
    assert_ne!(hint(vec![usual.clone()]), usual);
}
