//! The ways in which a right program wastes work. Each is named only where the counts show it.

use rustc_hash::FxHashSet;

use super::Measured;
use crate::{
    judge::{
        answer::Goal,
        cases::BLIND_ROUTES,
        diagnose::marking_advice,
        follow::{Following, Manner},
        outline::GaugeKind,
        quoting::code,
        subject::Subject,
    },
    wording::{counted, grouped},
};

/// A built-in that is used less, or on fewer items at a time, is no waste worth naming.
const LEAST_USES: u64 = 50;
const LEAST_ITEMS_FOR_EACH_USE: u64 = 30;
const LEAST_ITEMS: u64 = 200_000;
/// Twice the words give each take twice as many to go through. Finding true neighbours grows much less.
const LEAST_GROWTH_FOR_EACH_TAKE: f64 = 1.5;
/// Of the square of the list's size. A search that is stopped half-way, and skips what it has seen, still makes this.
const LEAST_SHARE_OF_PAIRS: u64 = 32;
/// One line can stand in a few calls at once with no recursion, if it has a comprehension or a lambda.
const LEAST_DEPTH: usize = 4;
const LEAST_CALLS_FOR_EACH_WORD: u64 = 10;

const ROUTES_ADVICE: &str = "It tries route after route. Breadth-first search, with a queue, takes each word once.";
const PARENTS_ADVICE: &str = "Keep only each word’s parents, which are all the words of the level before that reach it. \
    Then build the ladders backwards from the end word, where no route is a dead end.";

pub struct Waste {
    /// The steps that it accounts for.
    pub steps: u64,
    /// Where that is not the busiest line.
    pub line: Option<u32>,
    pub sentence: String,
    pub chapter: Option<&'static str>,
}

pub fn in_built_ins(subject: &Subject, measured: &Measured) -> Vec<Waste> {
    let steps = measured.steps(&subject.loaded, subject.facts().rates);
    let mut wastes = Vec::new();
    for ((gauge, reading), steps) in subject.loaded.gauges.iter().zip(&measured.result.readings).zip(steps) {
        let each = reading.amount / reading.times.max(1);
        if reading.times < LEAST_USES || each < LEAST_ITEMS_FOR_EACH_USE || reading.amount < LEAST_ITEMS {
            continue;
        }
        let (line, name) = (gauge.line, code(&gauge.name));
        let often = format!("about {} items each time, {} times", grouped(each), grouped(reading.times));
        let sentence = match gauge.kind {
            GaugeKind::Loop | GaugeKind::Call | GaugeKind::Allot => continue,
            // A loop needs its copy, if it changes what it goes through.
            GaugeKind::Copy
                if subject.loaded.gauges.iter().any(|each| each.kind == GaugeKind::Loop && each.line == line) =>
            {
                continue;
            }
            GaugeKind::Scan => format!(
                "Line {line} looks through {name} one item at a time: {often}. Keep those words in a set, which finds \
                 one in a single step, or in a map if you need their places."
            ),
            GaugeKind::Walk => format!(
                "Line {line} follows the links of {name} to reach one place: {often}. A for-each loop, or an “ArrayList”, \
                 gets to each item in a single step."
            ),
            GaugeKind::Least => format!(
                "Line {line} goes through the whole of {name} to pick one item: {often}. Every step of a ladder costs \
                 the same, so a plain queue already has the nearest word at its front."
            ),
            GaugeKind::Shift => {
                format!("Line {line} may move the rest of {name} along: {often}. {}", subject.facts().queue_advice)
            }
            GaugeKind::Splice => format!(
                "Line {line} moves the later items of {name} along: {often}. A set adds or drops a word without moving any."
            ),
            GaugeKind::Copy => format!(
                "Line {line} makes a new container, {name}: {often}. See whether one container, changed in place, would do."
            ),
            GaugeKind::Sort => format!(
                "Line {line} sorts {name}: {often}. A plain queue gives the nearest word first with no sorting."
            ),
        };
        wastes.push(Waste { steps, line: Some(line), sentence, chapter: None });
    }
    wastes
}

/// How often a search took its words.
pub struct Repetition {
    size: usize,
    takes: usize,
    words: usize,
    manner: Manner,
    is_whole: bool,
}

impl Repetition {
    pub fn of(following: &Following, is_whole: bool) -> Option<Self> {
        let Following { walk, recording, manner, .. } = following;
        let taken = (0..walk.takes.len()).map(|step| walk.taken(step).word);
        // Some programs queue every spelling, and look it up only when it is taken.
        let listed: Vec<_> = taken.filter(|&word| recording.is_allowed(word)).collect();
        let words = listed.iter().collect::<FxHashSet<_>>().len();
        let size = recording.list.len();
        (words > 0).then_some(Self { size, takes: listed.len(), words, manner: *manner, is_whole })
    }
}

/// The outermost loop that goes through more words for each take as the list grows.
pub fn in_pairs(
    subject: &Subject,
    shown: &Measured,
    [small, large]: &[Measured; 2],
    repetitions: &[Repetition],
) -> Option<Waste> {
    let growth_of_takes = match repetitions {
        [small, large] if large.is_whole => (large.takes as f64 / small.takes as f64).max(2.0),
        [_, large] if large.takes >= 2 * large.words => return None,
        _ => 2.0,
    };
    let gauges = &subject.loaded.gauges;
    let amount = |measured: &Measured, id: usize| measured.result.readings.get(id).map_or(0, |reading| reading.amount);
    let is_quadratic = |&id: &usize| {
        matches!(gauges[id].kind, GaugeKind::Loop | GaugeKind::Call)
            && amount(large, id) >= (large.size() as u64).pow(2) / LEAST_SHARE_OF_PAIRS
            && amount(large, id) as f64 >= amount(small, id) as f64 * growth_of_takes * LEAST_GROWTH_FOR_EACH_TAKE
    };
    let quadratic: Vec<usize> = (0..gauges.len()).filter(is_quadratic).collect();
    // A function that is handed to `filter` or `forEach` is a loop too, and has a name here.
    let loops = quadratic.iter().filter(|&&id| !gauges[id].name.is_empty());
    let &outermost = loops.min_by_key(|&&id| amount(large, id))?;
    // In a recursion it is the calls that multiply, and each may go round the loop no more than before.
    let growth = |id: usize| amount(large, id) as f64 / amount(small, id).max(1) as f64;
    let is_around = |&id: &usize| {
        gauges[id].kind == GaugeKind::Call && gauges[id].name.is_empty() && gauges[id].covers(gauges[outermost].line)
    };
    if (0..outermost)
        .rfind(is_around)
        .is_some_and(|function| growth(outermost) < growth(function) * LEAST_GROWTH_FOR_EACH_TAKE)
    {
        return None;
    }
    let sentence = format!(
        "The loop on line {} goes through the words pair by pair: {} turns for {} words, and {} for {}. To find a \
         word’s neighbours, change each of its letters in turn and look the result up in a set.",
        gauges[outermost].line,
        grouped(amount(small, outermost)),
        small.size(),
        grouped(amount(large, outermost)),
        large.size(),
    );
    let steps = quadratic.iter().map(|&id| amount(shown, id)).fold(0, u64::saturating_add);
    Some(Waste { steps, line: None, sentence, chapter: Some("neighbours") })
}

pub fn in_repeats(goal: Goal, shown: &Measured, repetition: &Repetition) -> Option<Waste> {
    let &Repetition { size, takes, words, manner, is_whole } = repetition;
    if takes < 2 * words {
        return None;
    }
    let (advice, chapter) = match (goal, manner) {
        (Goal::AllLadders, Manner::Queue) => (format!("{} {PARENTS_ADVICE}", marking_advice(goal)), None),
        (_, Manner::Queue) => (marking_advice(goal).to_owned(), Some("seen")),
        _ => (ROUTES_ADVICE.to_owned(), Some("depth-first")),
    };
    let sentence = format!(
        "On a list of {}, it made {}{} takes of only {} different words. {advice}",
        counted(size, "word"),
        if is_whole { "" } else { "at least " },
        grouped(takes),
        grouped(words),
    );
    let steps = shown.result.steps / takes as u64 * (takes - words) as u64;
    Some(Waste { steps, line: None, sentence, chapter })
}

/// It was stopped inside a function that had called itself, and had done so far more often than there are words.
pub fn in_recursion(subject: &Subject, shown: &Measured) -> Option<Waste> {
    let lines = &shown.result.fault.as_ref()?.lines;
    let is_repeated = |line: &&u32| lines.iter().filter(|&other| other == *line).count() >= LEAST_DEPTH;
    let &recursing = lines.iter().find(is_repeated)?;
    let functions = subject.loaded.gauges.iter().zip(&shown.result.readings);
    // A function that is handed to another has a name here, and is not the one that calls itself.
    let around = functions
        .filter(|(gauge, _)| gauge.kind == GaugeKind::Call && gauge.name.is_empty() && gauge.covers(recursing));
    let (function, calls) = around.max_by_key(|(gauge, _)| (gauge.line < recursing, gauge.line))?;
    let sentence = format!(
        "On a list of {}, the function on line {} had been called {} times when it was stopped. {ROUTES_ADVICE}",
        counted(shown.size(), "word"),
        function.line,
        grouped(calls.amount),
    );
    let is_many = calls.amount >= LEAST_CALLS_FOR_EACH_WORD * shown.size() as u64;
    is_many.then_some(Waste { steps: u64::MAX, line: None, sentence, chapter: Some("depth-first") })
}

/// The program finished a longer list in a fraction of the steps, so only the routes can have stopped it.
pub fn in_blind_alleys(shown: &Measured) -> Waste {
    let sentence = format!(
        "These {} have one shortest ladder, but {} routes from the start word lead to a dead end, and your program \
         goes down them one by one. LeetCode 126 has such inputs. {PARENTS_ADVICE}",
        counted(shown.size(), "word"),
        grouped(BLIND_ROUTES),
    );
    Waste { steps: u64::MAX, line: None, sentence, chapter: None }
}
