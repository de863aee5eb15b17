//! Finds, in the lines of a log, the words that a program took from its queue.

use rustc_hash::FxHashSet;

use crate::{
    judge::follow::{Parentage, QueueAction, QueueVerb, Recording, Walk, walk},
    words::{Word, WordId},
};

pub const MOST_LINES: usize = 100_000;
/// A log may begin with a few lines that name the ends and are no takes.
const MOST_OPENINGS: usize = 6;

/// What may stand between words, beside white space and ASCII.
const MARKS: &str = "→“”‘’";

pub struct LogLine {
    /// From 1.
    number: u32,
    /// Its runs of letters, in lower case.
    tokens: Vec<String>,
    /// Those of them that are as long as the input's words.
    pub words: Vec<String>,
}

/// Which words of a line were taken.
#[derive(Clone, Copy)]
enum LinePart {
    First,
    Last,
    All,
}

/// Each line comes with its number.
pub fn log_lines(log: &[(&str, u32)], word_length: usize) -> Vec<LogLine> {
    let is_separator = |c: char| c.is_whitespace() || (c.is_ascii() && !c.is_ascii_alphabetic()) || MARKS.contains(c);
    let mut lines = Vec::new();
    for &(text, number) in log.iter().take(MOST_LINES) {
        let tokens: Vec<Word> = text.split(is_separator).filter_map(|token| Word::parse(token).ok()).collect();
        let words = tokens.iter().filter(|token| token.length() == word_length).map(Word::to_string).collect();
        lines.push(LogLine { number, tokens: tokens.iter().map(Word::to_string).collect(), words });
    }
    lines
}

/// Tries each likely way to read the log, and keeps the one that looks most like a search.
pub fn best_walk(lines: &[LogLine], recording: &Recording) -> Option<Walk> {
    let input = &recording.reference.input;
    let is_an_end = |word: &String| *word == input.start || *word == input.end;
    let mut readings = Vec::new();
    for (index, opening) in
        lines.iter().enumerate().filter(|(_, line)| line.words.iter().any(is_an_end)).take(MOST_OPENINGS)
    {
        // In "took hit at level 1", every word but "hit" is a label, which the other takes have too.
        let labels: FxHashSet<&String> = opening.tokens.iter().filter(|token| !is_an_end(token)).collect();
        for part in [LinePart::First, LinePart::Last, LinePart::All] {
            readings.push(labelled_takes(&lines[index..], &labels, part, recording));
        }
    }
    let labelled = readings.len();
    for root in [recording.start, recording.end] {
        readings.push(listed_takes(lines, root, recording));
    }

    let opens_well = |actions: &[QueueAction]| {
        actions.first().is_some_and(|first| [recording.start, recording.end].contains(&first.word))
    };
    let readings = readings.iter().enumerate().filter(|(_, actions)| opens_well(actions));
    let walks = readings.map(|(index, actions)| (walk(recording, actions, Parentage::Assumed), index < labelled));
    // Of equals, `min_by_key` keeps the first.
    walks.min_by_key(|(walk, is_labelled)| -score(walk, *is_labelled)).map(|(walk, _)| walk)
}

fn score(walk: &Walk, is_labelled: bool) -> i64 {
    let retaken: FxHashSet<_> = walk.retakes.iter().collect();
    // Where a line has the word and then the queue, both parts make some sense, but only one makes perfect sense.
    let has_lines = walk.takes.first().map(|take| take.line) != walk.takes.last().map(|take| take.line);
    let for_each_take =
        if is_labelled && has_lines && retaken.is_empty() && walk.unexplained.is_empty() { 8 } else { 4 };
    for_each_take * walk.takes.len() as i64 - 3 * walk.unexplained.len() as i64 - 2 * retaken.len() as i64
}

fn take_of(word: &str, line: &LogLine, recording: &Recording) -> Option<QueueAction> {
    Some(QueueAction { verb: QueueVerb::Take, word: recording.id_of(word)?, line: line.number, place: 0 })
}

fn labelled_takes(
    lines: &[LogLine],
    labels: &FxHashSet<&String>,
    part: LinePart,
    recording: &Recording,
) -> Vec<QueueAction> {
    let mut actions = Vec::new();
    for line in lines {
        let has_labels = labels.iter().all(|label| line.tokens.contains(label));
        let is_bare = line.tokens.len() == line.words.len();
        if !has_labels || (labels.is_empty() && !is_bare) {
            continue;
        }
        let mut words: Vec<&String> = line.words.iter().collect();
        // Each label goes once, since "took took" takes a word.
        for label in labels {
            if let Some(place) = words.iter().position(|word| word == label) {
                words.remove(place);
            }
        }
        let taken = match part {
            LinePart::First => &words[..words.len().min(1)],
            LinePart::Last => &words[words.len().saturating_sub(1)..],
            LinePart::All => &words[..],
        };
        actions.extend(taken.iter().filter_map(|word| take_of(word, line, recording)));
    }
    actions
}

/// Every word of the input, wherever it stands, from the first `root` on.
fn listed_takes(lines: &[LogLine], root: WordId, recording: &Recording) -> Vec<QueueAction> {
    let all = lines.iter().flat_map(|line| line.words.iter().filter_map(move |word| take_of(word, line, recording)));
    let listed = all.filter(|action| recording.is_allowed(action.word) || action.word == recording.end);
    listed.skip_while(|action| action.word != root).collect()
}
