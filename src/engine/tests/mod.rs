//! Jobs sent as the page sends them, through their encoding.

mod about;
mod puzzles;

use super::*;
use crate::{
    search::{Method, Rule, Search},
    testing::{english, every_string, list_file},
    words::{Builtin, Moves},
};

fn send<J: Job + Into<AnyJob>>(engine: &mut Engine, job: J, attachment: &str) -> Outcome<J::Output> {
    let reply = engine.answer(&encode(job.into()), attachment, &mut |_| {}).unwrap();
    decode::<J>(&reply).unwrap()
}

fn ask<J: Job + Into<AnyJob> + Clone>(job: J) -> Result<J::Output, JobError> {
    let mut engine = Engine::default();
    loop {
        match send(&mut engine, job.clone(), "") {
            Ok(output) => return Ok(output),
            Err(Refusal::Error(error)) => return Err(error),
            Err(Refusal::NeedsFiles(files)) => {
                for file in files {
                    send(&mut engine, AddListFile { file, text: list_file(file) }, "").unwrap();
                }
            }
            Err(refusal) => panic!("no test answers {refusal:?}"),
        }
    }
}

fn over(from: &str, to: &str, words: &str) -> Query {
    Query::new(from, to, List::Words(words.into()))
}

fn own(digest: &str) -> OwnList {
    OwnList { digest: digest.into(), file: None }
}

#[test]
fn a_list_is_asked_for_and_then_kept() {
    let mut engine = Engine::default();
    let digest = send(&mut Engine::default(), ReadList::default(), "cot cog").unwrap().digest;
    let solve = Solve(Query::new("cat", "dog", List::Own(own(&digest))));
    assert_eq!(send(&mut engine, solve.clone(), "").unwrap_err(), Refusal::NeedsList(own(&digest)));
    send(&mut engine, ReadList::default(), "COG\ncot").unwrap();
    assert_eq!(send(&mut engine, solve, "").unwrap().answer.ladder.entries.len(), 4);
}

#[test]
fn a_stored_list_answers_to_its_old_digest_as_well_as_its_true_one() {
    let mut engine = Engine::default();
    let read = ReadList { stored_as: Some("old".into()), ..ReadList::default() };
    let digest = send(&mut engine, read, "cot cog").unwrap().digest;
    for name in ["old", &digest] {
        let solve = Solve(Query::new("cat", "dog", List::Own(own(name))));
        assert_eq!(send(&mut engine, solve, "").unwrap().answer.classic_length, 4);
    }
}

#[test]
fn only_a_short_text_comes_back_to_be_edited() {
    let read = |text: &str| send(&mut Engine::default(), ReadList::default(), text).unwrap();
    assert_eq!(read("Cot\ncog # mine").text, "Cot\ncog # mine");
    for text in ["a\n".repeat(49_000), "word ".repeat(30_000), format!("cot e{}", "\u{301}".repeat(20_000))] {
        let summary = read(&text);
        assert!(!summary.is_editable);
        assert_eq!(summary.text.chars().count(), 300);
    }
}

#[test]
fn an_unlisted_end_word_gives_both_answers() {
    let answer = ask(Solve(Query { rule: Rule::LeetCode, ..over("hit", "cog", "hot,dot,dog") })).unwrap().answer;
    assert_eq!(answer.ladder.entries, []);
    assert_eq!(answer.count, "0");
    assert_eq!(answer.classic_length, 5);
    assert!(!answer.end_listed && !answer.start_listed);
    assert_eq!(answer.list_size, 3);
}

#[test]
fn an_empty_list_has_no_ladder() {
    let answer = ask(Solve(Query { rule: Rule::LeetCode, ..over("hit", "cog", "") })).unwrap().answer;
    assert_eq!(answer.ladder.entries, []);
}

#[test]
fn avoided_words_are_left_out_but_the_ends_are_not() {
    let query = Query { avoid: vec!["DOT".into(), "cog".into()], ..Query::textbook() };
    let Solved { replay, answer } = ask(Solve(query)).unwrap();
    let ladder: Vec<String> = answer.ladder.entries.iter().map(|&id| replay.text(id)).collect();
    assert_eq!(ladder, ["hit", "hot", "lot", "log", "cog"]);
    assert_eq!(answer.unavoidable.len(), 3);
}

#[test]
fn a_rank_past_the_last_ladder_gives_the_last() {
    let pick = |rank| ask(PickLadder { query: Query::textbook(), rank }).unwrap();
    assert_eq!(pick(98).rank, 1);
    assert_eq!(pick(98), pick(1));
    assert_ne!(pick(1).entries, pick(0).entries);
}

#[test]
fn the_commonest_ladder_has_no_rare_word_where_common_english_does_as_well() {
    let query = Query::new("cold", "warm", List::Builtin(Builtin::Large));
    let answer = ask(Solve(query.clone())).unwrap().answer;
    assert_eq!(answer.common_length, None);
    assert_eq!(ask(PickLadder { query, rank: answer.commonest.unwrap() }).unwrap().rare, []);
    let rarer = ask(Solve(Query::new("black", "white", List::Builtin(Builtin::Large)))).unwrap().answer;
    assert_eq!(rarer.classic_length, 8);
    assert_eq!(rarer.common_length, Some(9));
    assert!(!rarer.ladder.rare.is_empty());
}

#[test]
fn no_ladder_is_explained_with_a_bridge() {
    let explain = |query| ask(ExplainNoLadder { query, with_bridge: true }).unwrap();
    let no_ladder = explain(over("cat", "dog", "cot"));
    assert_eq!([no_ladder.start.others, no_ladder.end.others], [1, 0]);
    assert_eq!(no_ladder.bridge, Some(explain::Bridge { word: "dot".into(), list: Builtin::Common }));
    let avoiding = explain(Query { avoid: vec!["dot".into()], ..over("cat", "dog", "cot,dot") });
    assert_eq!(avoiding.bridge.unwrap().word, "cog");
    assert!(avoiding.end.has_avoided_neighbour && !avoiding.start.has_avoided_neighbour);
}

#[test]
fn an_export_stops_at_its_cap_and_says_so() {
    let text = ask(ExportLadders(over("aaaaaaaa", "bbbbbbbb", &every_string("ab", 8).join(",")))).unwrap();
    let heading = "# Shortest ladders: 40,320. Each has 9 words, 8 steps. These are the first 10,000.";
    assert_eq!(text.lines().next(), Some(heading));
    assert_eq!(text.lines().count(), 10_001);
}

#[test]
fn refusals_name_their_cause() {
    let crowd = over("aaaa", "llll", &every_string("abcdefghijkl", 4).join(","));
    assert_eq!(
        ask(Solve(Query { method: Method::Pairs, ..crowd.clone() })).unwrap_err(),
        JobError::TooManyChecks { method: Method::Pairs, checks: 214_980_480 }
    );
    assert_eq!(ask(MakeOwnExercise(crowd)).unwrap_err(), JobError::TooLongForExercise { words: 20_736 });
    assert_eq!(ask(Solve(over("cat", "dog", "1,2"))).unwrap_err(), JobError::NoWords { skipped: None });
    let unplayable =
        ask(AssessGame { query: over("cat", "dog", "cot"), moves: Vec::new(), turned_down: Vec::new() }).unwrap_err();
    assert!(matches!(unplayable, JobError::NothingToPlay { end: Reach { others: 0, .. }, .. }));
}

#[test]
fn a_hint_never_names_an_avoided_word() {
    let hint = |avoid: Vec<String>| {
        let query = Query { avoid, ..Query::new("cold", "warm", List::Builtin(Builtin::Large)) };
        let moves = ["bold", "bolt", "boot"].map(String::from).into();
        let standing = ask(AssessGame { query, moves, turned_down: Vec::new() }).unwrap().standing;
        assert!(standing.par_lost_at().is_some());
        standing.hint.unwrap().to_string()
    };
    let usual = hint(Vec::new());
    assert_ne!(hint(vec![usual.clone()]), usual);
}

#[test]
fn a_search_that_adds_letters_fetches_few_lengths_and_goes_as_it_would_on_the_whole_list() {
    let whole: String = (1..=30).map(english).collect();
    let growing = Moves::CHANGE | Moves::ADD_DROP;
    let near = Query { moves: growing, ..Query::new("car", "cheat", List::Builtin(Builtin::Standard)) };
    let Err(Refusal::NeedsFiles(files)) = send(&mut Engine::default(), Solve(near.clone()), "") else { panic!() };
    assert_eq!(files.iter().map(|file| file.length).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);

    let far = Query { from: "a".into(), to: "staring".into(), ..near };
    for query in [far.clone(), far.by(Search::DepthFirst), Query { to: String::new(), ..far }] {
        let entries = |query| {
            let replay = ask(Solve(query)).unwrap().replay;
            replay.trace.ids().map(|id| replay.text(id)).collect::<Vec<_>>()
        };
        assert!(entries(query.clone()) == entries(Query { list: List::Words(whole.clone()), ..query }));
    }
}

#[test]
fn a_fill_in_says_when_the_shortest_ladder_is_longer() {
    use crate::puzzle::fill::{Obstacle, Pattern};
    let obstacle = |rungs: &str| {
        let rungs = rungs.split(' ').map(|rung| Pattern::parse(rung).unwrap()).collect();
        ask(FillRungs { query: Query::textbook(), rungs }).unwrap().obstacle
    };
    assert_eq!(obstacle("hit ___ ___ cog"), Some(Obstacle::EndsTooFar { length: 5 }));
    assert_eq!(obstacle("hit ___ zzz"), Some(Obstacle::EndsTooFar { length: 0 }));
    assert_eq!(obstacle("hit ___ c__ ___ dog"), Some(Obstacle::NothingFollows { rung: 2 }));

    let avoiding = |word: &str| {
        let rungs = ["hit", "hot", "___", "___", "cog"].map(|rung| Pattern::parse(rung).unwrap()).into();
        let query = Query { avoid: vec![word.into()], ..Query::textbook() };
        ask(FillRungs { query, rungs }).unwrap().obstacle
    };
    assert_eq!(["hot", "cog"].map(avoiding), [Some(Obstacle::Avoided { rung: 1 }), None]);
}
