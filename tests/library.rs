//! The public API, as a program that depends on it sees it.

use std::{sync::Barrier, thread};

use word_ladder::{Rule, Solution, Solver};

fn length(list: &str, start: &str, end: &str, rule: Rule) -> usize {
    Solver::new(list).unwrap().solve(start, end, rule).unwrap().length()
}

#[test]
fn the_two_rules_differ_only_over_the_end_word() {
    for (list, start, end, classic, leetcode) in [
        ("hot dot dog lot log", "hit", "cog", 5, 0),
        ("hot dot dog lot log cog", "hit", "cog", 5, 5),
        ("hot", "hot", "hot", 1, 1),
        ("dot", "hot", "hot", 1, 0),
        ("cats", "hot", "hit", 2, 0),
        ("hot dog", "hot", "dog", 0, 0),
        ("côte cote", "CO\u{302}TE", "coté", 3, 0),
    ] {
        let lengths = [Rule::Classic, Rule::LeetCode].map(|rule| length(list, start, end, rule));
        assert_eq!(lengths, [classic, leetcode], "{start} to {end} over {list}");
    }
}

#[test]
fn the_trace_completes_the_last_level_in_queue_order() {
    let solution = Solver::new("hot lot dot log dog").unwrap().solve("hit", "dog", Rule::Classic).unwrap();
    let visits: Vec<String> = solution
        .trace()
        .map(|visit| format!("{} {} {}", visit.level, visit.word, visit.parent.as_deref().unwrap_or("-")))
        .collect();
    assert_eq!(visits, ["0 hit -", "1 hot hit", "2 dot hot", "2 lot hot", "3 dog dot", "3 log lot"]);
    assert_eq!(solution.ladders().collect::<Vec<_>>(), [solution.ladder()]);
}

#[test]
fn bad_words_are_refused_with_their_cause() {
    let solver = Solver::new("hot").unwrap();
    for (start, end, cause) in [
        ("", "cog", "The start word is empty"),
        ("hit", "", "The end word is empty"),
        ("h1t", "cog", "“1” in it, which is not a letter"),
        ("hit", "cogs", "has 3 letters and the end word has 4"),
    ] {
        let message = solver.solve(start, end, Rule::Classic).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn threads_share_a_solver_and_its_solutions() {
    const THREADS: usize = 4;
    let solver = Solver::new("hot dot dog lot log").unwrap();
    // All start together, so that they race to index the three-letter words.
    let barrier = Barrier::new(THREADS);
    let solve = || {
        barrier.wait();
        solver.solve("hit", "cog", Rule::Classic).unwrap()
    };
    let solutions: Vec<Solution> = thread::scope(|scope| {
        let searches: Vec<_> = (0..THREADS).map(|_| scope.spawn(solve)).collect();
        searches.into_iter().map(|search| search.join().unwrap()).collect()
    });
    thread::scope(|scope| {
        for solution in &solutions {
            scope.spawn(move || assert_eq!(solution.ladder(), ["hit", "hot", "dot", "dog", "cog"]));
        }
    });
}
