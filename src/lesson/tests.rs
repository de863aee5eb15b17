use std::{fs, process::Command};

use proptest::prelude::*;

use super::{
    chapters::{CHAPTERS, ENDS, WORDS},
    exercise::Exercise,
    listing::{LANGUAGES, level_counter, source},
    mistaken_run::run,
    practice::{Move, Practice},
    *,
};
use crate::{
    Rule, Solver,
    random::Random,
    search::{Method, Pace, Posed, Replay, Search},
    testing::{posed, posed_under, seeded, texts},
    words::Word,
};

fn example(mistake: Mistake) -> Posed {
    let parts: Vec<&str> = mistake.description().example.split(['=', '&']).skip(1).step_by(2).collect();
    posed_under(if parts.len() > 3 { Rule::LeetCode } else { Rule::Classic }, parts[0], parts[1], parts[2])
}

#[test]
fn each_mistake_is_a_diff_and_its_example_exposes_it() {
    let outcomes = Mistake::ALL.map(|mistake| {
        assert!(mistake.diff(Rule::Classic).iter().any(|(edit, _)| *edit == Edit::Removed), "{mistake:?}");
        let posed = example(mistake);
        let (correct, mistaken) = (run(&posed, None), run(&posed, Some(mistake)));
        assert!(mistaken.parting(&correct, &posed).is_some(), "{mistake:?}");
        (correct.returns.unwrap(), mistaken.returns)
    });
    assert_eq!(
        outcomes,
        [(3, Some(2)), (4, Some(4)), (0, None), (3, Some(2)), (3, Some(0)), (4, Some(3)), (2, Some(1)), (0, Some(3))]
    );
}

#[test]
fn the_parting_names_the_first_difference() {
    let posed = posed("hit", "cog", "hot dot dog lot log cog");
    let parting = |mistake| run(&posed, Some(mistake)).parting(&run(&posed, None), &posed);
    assert_eq!(
        parting(Mistake::Stack).unwrap(),
        (3, "At step 3, the correct search takes *dot*; this one takes *lot*.".into())
    );
    assert_eq!(
        parting(Mistake::LateSeen).unwrap().1,
        "At step 3, both take *dot*. The correct search adds *dog*; this one adds *dog* and *lot*."
    );
    assert_eq!(parting(Mistake::Counter).unwrap().0, 2);
    assert_eq!(parting(Mistake::Alphabet), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_listing_is_the_search_on_the_stage(list in "([a-c]{3} ){0,16}", start in "[a-c]{3}", end in "[a-c]{3}") {
        let posed = posed(&start, &end, &list);
        let (listing, trace) = (run(&posed, None), posed.breadth_first());
        prop_assert_eq!((&listing.trace.entries, listing.returns), (&trace.entries, Some(trace.ladder.len())));
        let replay = Replay::new(Search::BreadthFirst, &posed, trace);
        if replay.trace.ladder.len() > 1 {
            prop_assert_eq!(Some(level_counter(&replay, Pace::Word, replay.last_position()) + 1), listing.returns);
        }
    }

    #[test]
    fn any_moves_that_are_accepted_end_in_a_shortest_ladder(seed: u32) {
        let mut practice = Practice::new(Exercise::from_seed(seed));
        let mut random = Random(seed.into());
        while !practice.is_over() {
            let (before, choice) = (practice.clone(), random.below(13) as u32);
            if practice.play(if choice == 12 { Move::Done } else { Move::Pick(choice) }).is_err() {
                prop_assert_eq!(&practice, &before);
            }
        }
        prop_assert_eq!(practice.replay().trace.ladder.len(), 5);
    }
}

#[test]
fn wrong_moves_are_explained_and_ties_are_free() {
    let posed = posed("hit", "cog", "hot dot dog lot log");
    let words = posed.graph.words().clone();
    let mut practice = Practice::new(Exercise { words: words.clone(), start: posed.start, end: posed.end.unwrap() });
    for (text, refusal) in [
        ("hot", "*hot* is not in the queue"),
        ("hit", ""),
        ("dot", "in 2 letters"),
        ("", "Try changing letter 2"),
        ("hot", ""),
        ("", ""),
        ("hot", ""),
        ("hit", "already seen"),
        ("lot", ""),
        ("dot", ""),
        ("", ""),
        ("dot", ""),
        ("dog", ""),
        ("", ""),
        ("dog", "*lot* has waited longer than *dog*"),
        ("hit", "has had its turn"),
    ] {
        let choice = Word::parse(text).map_or(Move::Done, |word| Move::Pick(words.find(&word).unwrap()));
        let said = practice.play(choice).err().unwrap_or_default();
        assert!(said.contains(refusal) && said.is_empty() == refusal.is_empty(), "{text}: {said}");
    }
}

#[test]
fn a_seed_always_gives_the_same_exercise() {
    let Exercise { words, start, end } = Exercise::from_seed(1);
    let list: Vec<String> = words.ids().map(|id| words.text(id)).collect();
    assert_eq!(
        format!("{} {} {}", words.text(start), words.text(end), list.join(",")),
        "pin bar bar,bat,bay,bin,bit,buy,cat,fan,far,fat,fin,pin"
    );
}

#[test]
fn the_lesson_says_what_the_searches_do() {
    let posed = posed(ENDS.0, ENDS.1, WORDS);
    let trace = posed.breadth_first();
    let answers = |chapter: usize| -> Vec<&str> {
        CHAPTERS[chapter].questions[0]
            .choices
            .iter()
            .filter(|choice| choice.is_right)
            .map(|choice| choice.text)
            .collect()
    };
    let words =
        |entries: std::ops::Range<u32>| texts(&posed, &entries.map(|id| trace.entry(id).word).collect::<Vec<_>>());
    assert_eq!(answers(0), words(trace.added(1)));
    assert_eq!(answers(1), words(trace.shown(1)..trace.shown(4)));
    assert_eq!(answers(3), words(trace.added(3)));
    assert_eq!(texts(&posed, &trace.ladder_words()), ["cat", "cot", answers(4)[0], "dog"]);
    assert_eq!(words(trace.added(6)), ["dog"]);
    assert_eq!(posed.run(Search::DepthFirst, Method::Buckets).unwrap().ladder.len(), 9);
}

/// Run with `--nocapture` to see which languages were skipped.
#[test]
fn the_listings_give_the_same_lengths() {
    const CASES: [(&str, &str, &str); 6] = [
        ("hit", "cog", "hot,dot,dog,lot,log,cog"),
        ("hit", "cog", "hot,dot,dog,lot,log"),
        ("aa", "zz", "az,zz"),
        ("hot", "hot", "hot"),
        ("hot", "dog", "hot,dog"),
        (ENDS.0, ENDS.1, WORDS),
    ];
    let calls = |call: &dyn Fn(String) -> String| -> String {
        CASES
            .iter()
            .map(|(start, end, list)| call(format!("{start:?}, {end:?}, {:?}", list.split(',').collect::<Vec<_>>())))
            .collect()
    };
    let folder = std::env::temp_dir().join(format!("word-ladder-listings-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    for rule in [Rule::Classic, Rule::LeetCode] {
        let [python, java, javascript] = LANGUAGES.map(|(_, listing)| source(listing, rule));
        let java_calls = calls(&|arguments| {
            format!("System.out.println(ladderLength({}));", arguments.replace('[', "List.of(").replace(']', ")"))
        });
        let expected: String = CASES
            .iter()
            .map(|(start, end, list)| {
                format!("{}\n", Solver::new(list).unwrap().solve(start, end, rule).unwrap().length())
            })
            .collect();
        for (program, file, code) in [
            ("python3", "ladder.py", python + &calls(&|arguments| format!("print(ladder_length({arguments}))\n"))),
            (
                "java",
                "Ladder.java",
                java.replace(
                    "class Ladder {",
                    &format!("class Ladder {{ public static void main(String[] a) {{ {java_calls} }}"),
                ),
            ),
            (
                "node",
                "ladder.js",
                javascript + &calls(&|arguments| format!("console.log(String(ladderLength({arguments})));\n")),
            ),
        ] {
            fs::write(folder.join(file), code).unwrap();
            match Command::new(program).arg(folder.join(file)).output() {
                Ok(output) => assert_eq!(
                    String::from_utf8_lossy(&output.stdout),
                    expected,
                    "{}",
                    String::from_utf8_lossy(&output.stderr)
                ),
                Err(error) => eprintln!("SKIPPED {file}: cannot run {program}: {error}"),
            }
        }
    }
    fs::remove_dir_all(folder).unwrap();
}
