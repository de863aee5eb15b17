//! Runs the Python listing with each mistake in it, and compares its answers with the gallery's figures.

use std::process::Command;

use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

use crate::{
    lesson::{Mistake, TriedLetters, mistaken_run::run},
    search::Rule,
    testing::prepared_under,
};

/// The listing's queue gives up at about the point where the gallery's run does.
const CAPPED_QUEUE: &str = "
class Endless(Exception): pass
class deque(deque):
    joins = 0
    def append(self, word):
        self.joins += 1
        if self.joins > 50_000: raise Endless
        super().append(word)
def answer(start, end, words):
    try: print(ladder_length(start, end, words.split()))
    except Endless: print('never')
";
const MADE_UP_INPUTS: usize = 60;

struct ListingInput {
    start: String,
    end: String,
    words: String,
}

impl ListingInput {
    fn new(start: &str, end: &str, words: &str) -> Self {
        Self { start: start.into(), end: end.into(), words: words.replace(',', " ") }
    }
}

fn inputs_for(mistake: Mistake, letters: &str) -> Vec<ListingInput> {
    let example = mistake.description().example;
    let mut inputs = vec![
        ListingInput::new(example.start, example.end, example.words),
        ListingInput::new("icy", "axe", "ivy,ice,ire,are,ale,axe"),
        ListingInput::new("hit", "cog", "hot,dot,dog,lot,log,cog"),
        // The listing takes a listed word for its own neighbour.
        ListingInput::new("a", "a", "a"),
        ListingInput::new("aa", "zz", "aa,zz"),
    ];
    let mut runner = TestRunner::deterministic();
    let mut draw = |pattern: &str| pattern.new_tree(&mut runner).unwrap().current();
    let word = format!("[{letters}]{{3}}");
    if !letters.is_ascii() {
        // The chosen inputs have letters that this alphabet puts in another order.
        inputs.clear();
    }
    for _ in 0..MADE_UP_INPUTS {
        inputs.push(ListingInput::new(&draw(&word), &draw(&word), &draw(&format!("({word} ){{6,18}}"))));
    }
    inputs
}

fn gallery_figure(mistake: Mistake, rule: Rule, input: &ListingInput) -> Option<usize> {
    run(&prepared_under(rule, &input.start, &input.end, &input.words), Some(mistake)).returns
}

#[test]
fn the_gallery_gives_what_the_listing_returns_with_each_mistake() {
    let foreign = prepared_under(Rule::Classic, "aéz", "жжж", "");
    let TriedLetters::Own(letters) = TriedLetters::of(foreign.graph.words().alphabet()) else { panic!() };
    for mistake in Mistake::ALL {
        for (rule, alphabet) in [(Rule::Classic, None), (Rule::LeetCode, None), (Rule::Classic, Some(&*letters))] {
            let mut inputs = inputs_for(mistake, alphabet.unwrap_or("abz"));
            // An endless run takes Python a second, so only the chosen inputs may be endless.
            let made_up = inputs.split_off(inputs.len() - MADE_UP_INPUTS);
            inputs.extend(made_up.into_iter().filter(|input| gallery_figure(mistake, rule, input).is_some()));

            let mut program = mistake.in_python(rule, alphabet) + CAPPED_QUEUE;
            let mut figures = Vec::new();
            for input in &inputs {
                program += &format!("answer('{}', '{}', '{}')\n", input.start, input.end, input.words);
                figures.push(gallery_figure(mistake, rule, input).map_or("never".into(), |value| value.to_string()));
            }
            let output = Command::new("python3").args(["-c", &program]).output().expect("python3 is on PATH");
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            let answers: Vec<&str> = str::from_utf8(&output.stdout).unwrap().lines().collect();
            assert_eq!(answers, figures, "{mistake:?} under {rule:?}");
        }
    }
}
