use proptest::prelude::*;

use crate::{
    lesson::small_example::{LadderTooLong, cut},
    search::{Ladders, PreparedQuestion, UNREACHED, distances_from},
    testing::{english, english_file, prepared, seeded, tangled_list, texts},
    words::{GradedWords, WordId},
};

fn example_of(whole: &PreparedQuestion, obscurity: &dyn Fn(WordId) -> u64) -> PreparedQuestion {
    let words = whole.graph.words();
    let list = texts(whole, &cut(whole, 60, obscurity).unwrap()).join(" ");
    prepared(&words.text(whole.start), &whole.end.map(|end| words.text(end)).unwrap_or_default(), &list)
}

/// The words of the longest way on from `path` to the end that visits no word twice.
fn longest_route(example: &PreparedQuestion, path: &mut Vec<WordId>) -> usize {
    let last = path[path.len() - 1];
    if Some(last) == example.end {
        return path.len();
    }
    let mut longest = 0;
    for next in example.graph.neighbours(last) {
        if !path.contains(&next) {
            path.push(next);
            longest = longest.max(longest_route(example, path));
            path.pop();
        }
    }
    longest
}

#[test]
fn an_example_from_english_has_all_that_a_lecture_needs() {
    for (start, end) in [("head", "tail"), ("cold", "warm"), ("cat", "dog"), ("ape", "man"), ("black", "white")] {
        let whole = prepared(start, end, &english(start.len()));
        let graded = GradedWords::parse(start.len(), &english_file(start.len())).unwrap();
        let example = example_of(&whole, &|word| graded.obscurity(&whole.graph.words().word(word)));
        let graph = &example.graph;
        let all = texts(&example, &Vec::from_iter(graph.words().ids()));
        let trace = example.breadth_first();
        let depths = distances_from(graph, example.start);
        let is_between_ends = |word: &WordId| *word != example.start && Some(*word) != example.end;

        assert!((10..=20).contains(&all.len()), "{all:?}");
        assert_eq!(trace.ladder.len(), whole.breadth_first().ladder.len(), "{all:?}");
        assert_ne!(Ladders::new(graph.clone(), &trace).count(), "1", "no tie in {all:?}");
        assert!(longest_route(&example, &mut vec![example.start]) > trace.ladder.len(), "{all:?}");
        let mut reached = trace.entries.iter().map(|entry| entry.node).filter(is_between_ends);
        assert!(reached.any(|word| graph.neighbours(word).len() == 1), "no dead end in {all:?}");
        let has_peer =
            |word: WordId| graph.neighbours(word).iter().any(|next| depths[next.index()] == depths[word.index()]);
        assert!(graph.words().ids().any(has_peer), "no edge within a level in {all:?}");
        assert!(!depths.contains(&UNREACHED), "{all:?}");
        let rare = graph.words().ids().filter(|&word| graded.size(&graph.words().word(word)) > Some(35));
        assert!(rare.count() <= 2, "{all:?}");
    }
}

#[test]
fn a_ladder_that_cannot_be_drawn_is_refused() {
    assert_eq!(cut(&prepared("hit", "cog", "hot dot dog"), 4, &|_| 0), Err(LadderTooLong { length: 5 }));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_example_is_small_and_has_the_same_answer(list in tangled_list(), has_end: bool) {
        let words: Vec<&str> = list.split(' ').collect();
        let whole = prepared(words[0], if has_end { words[words.len() / 2] } else { "" }, &list);
        let example = example_of(&whole, &|_| 0);
        let length = whole.breadth_first().ladder.len();
        prop_assert_eq!(example.breadth_first().ladder.len(), length);
        prop_assert!(example.graph.words().count() <= 20.max(length + 3));
    }
}
