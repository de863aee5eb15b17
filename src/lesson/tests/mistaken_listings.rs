//! Runs the Python and the Java listing with each mistake in it, and compares its answers with the gallery's figures.

use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

use super::listings;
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
const JAVA_ANSWER: &str = r#"
static int joins;
static void answer(String start, String end, String words) {
    joins = 0;
    try { System.out.println(ladderLength(start, end, List.of(words.split(" ")))); }
    catch (IllegalStateException endless) { System.out.println("never"); }
}"#;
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

/// A mistake under one rule, with the inputs that it is tried on.
struct Trial<'a> {
    mistake: Mistake,
    rule: Rule,
    alphabet: Option<&'a str>,
    inputs: Vec<ListingInput>,
}

impl Trial<'_> {
    fn figures(&self) -> Vec<String> {
        let figure = |input| gallery_figure(self.mistake, self.rule, input);
        self.inputs.iter().map(|input| figure(input).map_or("never".into(), |value| value.to_string())).collect()
    }

    /// A statement for each input, which both languages can read.
    fn calls(&self) -> String {
        self.inputs
            .iter()
            .map(|each| format!("answer(\"{}\", \"{}\", \"{}\");\n", each.start, each.end, each.words))
            .collect()
    }
}

fn foreign_letters() -> String {
    let foreign = prepared_under(Rule::Classic, "aéz", "жжж", "");
    let TriedLetters::Own(letters) = TriedLetters::of(foreign.graph.words().alphabet()) else { panic!() };
    letters
}

fn trials(letters: &str) -> Vec<Trial<'_>> {
    let mut trials = Vec::new();
    for mistake in Mistake::ALL {
        for (rule, alphabet) in [(Rule::Classic, None), (Rule::LeetCode, None), (Rule::Classic, Some(letters))] {
            let mut inputs = inputs_for(mistake, alphabet.unwrap_or("abz"));
            // An endless run takes Python a second, so only the chosen inputs may be endless.
            let made_up = inputs.split_off(inputs.len() - MADE_UP_INPUTS);
            inputs.extend(made_up.into_iter().filter(|input| gallery_figure(mistake, rule, input).is_some()));
            trials.push(Trial { mistake, rule, alphabet, inputs });
        }
    }
    trials
}

#[test]
fn the_gallery_gives_what_the_python_listing_returns_with_each_mistake() {
    for trial in trials(&foreign_letters()) {
        let program = trial.mistake.in_python(trial.rule, trial.alphabet) + CAPPED_QUEUE + &trial.calls();
        let answers = listings::run("mistake.py", "python3 mistake.py", &program);
        assert_eq!(answers, trial.figures(), "{:?} under {:?}", trial.mistake, trial.rule);
    }
}

#[test]
fn the_gallery_gives_what_the_java_listing_returns_with_each_mistake() {
    let letters = foreign_letters();
    let trials = trials(&letters);
    // One file has them all, since Java is slow to start.
    let runs = String::from_iter((0..trials.len()).map(|number| format!("Ladder{number}.run();")));
    let mut program =
        format!("import java.util.*; class Main {{ public static void main(String[] none) {{ {runs} }} }}");
    for (number, trial) in trials.iter().enumerate() {
        let listing = trial.mistake.in_java(trial.rule, trial.alphabet).unwrap();
        let opening = format!("class Ladder{number} {{ {JAVA_ANSWER} static void run() {{ {} }}", trial.calls());
        program += &listing
            .replace("import java.util.*;", "")
            .replace("class Ladder {", &opening)
            .replace("queue.add(next);", "queue.add(next); if (++joins > 50_000) throw new IllegalStateException();");
    }
    let answers = listings::run("Mistakes.java", "java Mistakes.java", &program);
    assert_eq!(answers, Vec::from_iter(trials.iter().flat_map(Trial::figures)));
}
