//! Printed words: follows a log of the words that a program, in any language, took from its queue.

use rustc_hash::FxHashSet;

use super::{
    answer::Goal,
    diagnose::{bad_arrival, never_taken, out_of_order, repeat, took_unlisted_end},
    follow::{Following, Parentage, QueueAction, QueueVerb, Recording, Walk, walk},
    protocol::{EventItem, Site, SiteEvent, SiteKind},
    reference::Reference,
    report::{Diagnosis, JudgeReport, ProgramRun},
};
use crate::{
    search::Side,
    wording::strong,
    words::{Word, WordId},
};

const MOST_LINES: usize = 100_000;
/// A log may begin with a few lines that name the ends and are no takes.
const MOST_OPENINGS: usize = 6;

/// What may stand between words, beside white space and ASCII.
const MARKS: &str = "→“”‘’";

struct LogLine {
    /// From 1.
    number: u32,
    /// Its runs of letters, in lower case.
    tokens: Vec<String>,
    /// Those of them that are as long as the input's words.
    words: Vec<String>,
}

/// Which words of a line were taken.
#[derive(Clone, Copy)]
enum LinePart {
    First,
    Last,
    All,
}

pub fn read_printed(log: &str, reference: &Reference) -> JudgeReport {
    let lines = log_lines(log, reference.word_length());
    // A recording knows the words that its events have, so the log's are given to it as one event.
    let items = lines.iter().flat_map(|line| &line.words).map(|word| EventItem::Text(word.clone())).collect();
    let sites = [Site { kind: SiteKind::Bind, line: 0, name: String::new(), is_in_loop: false }];
    let recording = Recording::new(reference, &sites, &[SiteEvent { site: 0, items }]);

    let mut report = JudgeReport::default();
    let search = match best_walk(&lines, &recording) {
        Some(mut walk) => {
            let claimed = finishing_step(&walk, &recording).map(|_| reference.length());
            walk.find_ladder(&recording, claimed);
            let following = Following { recording: &recording, walk, is_single_file: false };
            report.diagnosis = diagnose_log(&following);
            Ok(following.for_stage(log.lines().count() > MOST_LINES))
        }
        None => Err(format!(
            "No line has the start word, {}. Print each word as your program takes it from the queue, one to a line.",
            strong(&reference.input.start)
        )),
    };
    report.run = Some(ProgramRun {
        start: reference.input.start.clone(),
        end: reference.input.end.clone(),
        function: String::new(),
        returned: None,
        expected: Goal::Length.expected(reference),
        printed: String::new(),
        search,
        right_search: reference.replay(),
    });
    report
}

fn log_lines(log: &str, word_length: usize) -> Vec<LogLine> {
    let is_separator = |c: char| c.is_whitespace() || (c.is_ascii() && !c.is_ascii_alphabetic()) || MARKS.contains(c);
    let mut lines = Vec::new();
    for (text, number) in log.lines().take(MOST_LINES).zip(1..) {
        let tokens: Vec<Word> = text.split(is_separator).filter_map(|token| Word::parse(token).ok()).collect();
        let words = tokens.iter().filter(|token| token.length() == word_length).map(Word::to_string).collect();
        lines.push(LogLine { number, tokens: tokens.iter().map(Word::to_string).collect(), words });
    }
    lines
}

/// Tries each likely way to read the log, and keeps the one that looks most like a search.
fn best_walk(lines: &[LogLine], recording: &Recording) -> Option<Walk> {
    let input = &recording.reference.input;
    let is_an_end = |word: &String| *word == input.start || *word == input.end;
    let mut readings = Vec::new();
    for (index, opening) in
        lines.iter().enumerate().filter(|(_, line)| line.words.iter().any(is_an_end)).take(MOST_OPENINGS)
    {
        // In "took hit at level 1", every word but "hit" is a label, which the other takes have too.
        let labels: FxHashSet<&String> = opening.tokens.iter().filter(|token| !is_an_end(token)).collect();
        for part in [LinePart::Last, LinePart::First, LinePart::All] {
            readings.push(labelled_takes(&lines[index..], &labels, part, recording));
        }
    }
    for root in [recording.start, recording.end] {
        readings.push(listed_takes(lines, root, recording));
    }

    readings
        .retain(|actions| actions.first().is_some_and(|first| [recording.start, recording.end].contains(&first.word)));
    // Of equals, `min_by_key` keeps the first.
    readings.iter().map(|actions| walk(recording, actions, Parentage::Assumed)).min_by_key(|walk| -score(walk))
}

fn score(walk: &Walk) -> i64 {
    let retaken: FxHashSet<_> = walk.retakes.iter().collect();
    4 * walk.takes.len() as i64 - 3 * walk.unexplained.len() as i64 - 2 * retaken.len() as i64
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

/// The first take after which a program could know of a ladder.
fn finishing_step(walk: &Walk, recording: &Recording) -> Option<usize> {
    let from_start = walk.first_arrivals(Side::Start, recording);
    let from_end = walk.first_arrivals(Side::End, recording);
    walk.takes.iter().enumerate().position(|(step, take)| {
        let taken = walk.arrivals[take.arrival];
        let theirs = if taken.side == Side::Start { &from_end } else { &from_start };
        let is_goal = |word: WordId| {
            let is_met = theirs[word.index()].is_some_and(|id| walk.position_of(id) <= step);
            is_met || (taken.side == Side::Start && word == recording.end)
        };
        is_goal(taken.word) || recording.allowed_neighbours(taken.word).into_iter().any(is_goal)
    })
}

fn diagnose_log(following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let finish = finishing_step(walk, recording);
    let is_two_ended = walk.end_root().is_some();
    let is_passed_over = |step: usize, waiting: usize| {
        let waiting = walk.arrivals[waiting];
        match finish {
            // Once two sides have met, a log no longer tells whose word is whose.
            Some(finish) if is_two_ended => step <= finish,
            // A program need not take the end word, and one that lists every ladder goes on past it.
            Some(_) => waiting.word != recording.end,
            None => waiting.taken_at.is_some(),
        }
    };
    let mut causes = Vec::new();
    causes.extend(bad_arrival(following, walk.unexplained.iter().copied()));
    causes.extend(out_of_order(following, is_passed_over));
    causes.extend(took_unlisted_end(following));
    let first_cause = causes.into_iter().min_by_key(|cause| cause.position);
    if finish.is_some() {
        first_cause
    } else {
        first_cause.or_else(|| repeat(following)).or_else(|| never_taken(following))
    }
}
