//! Printed words: follows a log of the words that a program, in any language, took from its queue.

mod block;
mod takes;

use super::{
    answer::Goal,
    diagnose::{Gap, passed_over, repeat},
    follow::{Arrival, Following, Manner, Recording, Walk},
    input::LadderInput,
    outline::{Site, SiteKind},
    protocol::SiteEvent,
    quoting::quoted,
    reference::Reference,
    report::{Counterexample, Diagnosis, DiagnosisKind, JudgeReport, ProgramRun},
    value::Value,
};
use crate::{
    search::{Rule, Side},
    wording::{counted, strong},
    words::WordId,
};
use block::Block;
use takes::{MOST_LINES, best_walk, log_lines};

/// A block from the downloaded tests brings its own input, which takes the place of the form's. An error is a sentence.
pub fn read_printed(text: &str, typed: &LadderInput, rule: Rule) -> Result<JudgeReport, String> {
    let block = Block::read(text);
    if block.has_passed && block.input.is_none() {
        return Err("Every case passed, so there is no failing input to follow.".to_owned());
    }
    let is_cut_short = block.is_cut_short || block.log.len() > MOST_LINES;
    let input = block.input.as_ref().unwrap_or(typed);
    let reference = Reference::of_typed(input, block.rule.unwrap_or(rule)).map_err(|error| error.to_string())?;
    let expected = Goal::Length.expected(&reference);
    if let Some((theirs, _)) = block.result.filter(|(theirs, _)| theirs.parse::<u32>().is_ok() && *theirs != expected) {
        return Err(format!(
            "The log expects {theirs}, but from {} to {} the answer is {expected}, so it is of another input or rule. \
             Paste all that the tests printed, or give the form that input.",
            reference.input.start, reference.input.end
        ));
    }
    let got = block.result.map(|(_, got)| quoted(got));
    let is_right = got.as_ref() == Some(&expected);

    let lines = log_lines(&block.log, reference.word_length());
    // A recording knows the words that its events have, so the log's are given to it as one event.
    let value = Value::Sequence(lines.iter().flat_map(|line| &line.words).cloned().map(Value::Text).collect());
    let sites = [Site { kind: SiteKind::Bind, line: 0, name: String::new(), is_in_loop: false }];
    let recording = Recording::new(&reference, &sites, &[SiteEvent { site: 0, value }]);
    let following = best_walk(&lines, &recording).map(|mut walk| {
        let claimed = match &got {
            Some(got) => got.parse().ok().filter(|&length| length > 0),
            None => finishing_step(&walk, &recording).map(|_| reference.length()),
        };
        walk.find_ladder(&recording, claimed);
        Following { recording: &recording, walk, manner: Manner::Queue, is_doubtful: false, is_log: true }
    });

    let mut report = JudgeReport::default();
    if !is_right {
        let breach = following.as_ref().and_then(|following| diagnose_log(following, got.as_deref(), is_cut_short));
        let unknown =
            || got.as_ref().map(|got| of_result(following.as_ref().filter(|_| !is_cut_short), got, &reference));
        // Its lines are the log's, so none of them is at fault.
        report.diagnosis = breach.or_else(unknown).map(|diagnosis| Diagnosis { line: None, ..diagnosis });
    }
    let unfollowed = format!(
        "No line of the log has the start word, {}. Print each word as your program takes it from the queue, one to a line.",
        strong(&reference.input.start)
    );
    report.pasted_case = block.input.and(got.clone()).map(|got| Counterexample {
        input: reference.input.clone(),
        rule: reference.rule,
        expected: expected.clone(),
        got,
    });
    report.run = Some(ProgramRun {
        start: reference.input.start.clone(),
        end: reference.input.end.clone(),
        function: String::new(),
        returned: got,
        expected,
        is_right,
        printed: String::new(),
        search: following.map(|following| following.for_stage(is_cut_short)).ok_or(unfollowed),
        right_search: reference.replay(),
        variables: Vec::new(),
    });
    Ok(report)
}

/// The first take after which a program could know of a ladder.
fn finishing_step(walk: &Walk, recording: &Recording) -> Option<usize> {
    let from_start = walk.first_arrivals(Side::Start, recording);
    let from_end = walk.first_arrivals(Side::End, recording);
    (0..walk.takes.len()).position(|step| {
        let taken = walk.taken(step);
        let theirs = if taken.side == Side::Start { &from_end } else { &from_start };
        let is_goal = |word: WordId| {
            let is_met = theirs[word.index()].is_some_and(|id| walk.position_of(id) <= step);
            is_met || (taken.side == Side::Start && word == recording.end)
        };
        is_goal(taken.word) || recording.allowed_neighbours(taken.word).into_iter().any(is_goal)
    })
}

/// `got` is the wrong answer that the log ends with, if it has one.
fn diagnose_log(following: &Following, got: Option<&str>, is_cut_short: bool) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let finish = finishing_step(walk, recording);
    let shortest = recording.reference.length();
    let claimed = got.map(|got| got.parse::<usize>());
    // Only a breach that could give this answer is named.
    let may_be_short = claimed
        .as_ref()
        .is_none_or(|claimed| claimed.as_ref().is_ok_and(|&length| length > 0 && (shortest == 0 || length < shortest)));
    let may_be_long = claimed.as_ref().is_none_or(|claimed| {
        claimed.as_ref().is_ok_and(|&length| length > shortest && length == walk.ladder_length())
    });
    let may_be_none = claimed.as_ref().is_none_or(|claimed| *claimed == Ok(0));
    let may_be_endless = claimed.as_ref().is_none_or(Result::is_err);

    // A program need not take the end word.
    let waiting = (0..walk.arrivals.len()).filter(|&id| walk.arrivals[id].word != recording.end);
    let passings =
        waiting.filter(|&id| walk.arrivals[id].taken_at.is_some()).filter_map(|id| passed_over(following, id));
    let passings = passings.chain(finish.and_then(|_| single_route(following)));
    // Once two sides have met, a log no longer tells whose word is whose.
    let is_clear =
        |cause: &Diagnosis| walk.end_root().is_none() || finish.is_none_or(|finish| cause.position <= Some(finish + 1));
    let stray = stray_take(following).filter(|_| may_be_short);
    let first = stray
        .into_iter()
        .chain(passings.filter(|cause| may_be_long && is_clear(cause)))
        .min_by_key(|cause| cause.position);
    first
        .or_else(|| repeat(following, Goal::Length).filter(|_| may_be_endless && (finish.is_none() || got.is_some())))
        .or_else(|| never_taken(following).filter(|_| may_be_none && finish.is_none() && !is_cut_short))
}

/// Each word follows from the one before, and another that is nearer is never taken.
fn single_route(following: &Following) -> Option<Diagnosis> {
    let walk = &following.walk;
    let is_single = walk.takes.windows(2).all(|pair| walk.arrivals[pair[1].arrival].parent == Some(pair[0].arrival));
    let depth = walk.taken(walk.takes.len().checked_sub(1)?).depth;
    let is_left = |arrival: &Arrival| arrival.taken_at.is_none() && arrival.depth < depth;
    let left = walk.arrivals.iter().position(is_left).filter(|_| is_single)?;
    let step = walk.arrivals[left].depth + 1;
    let sentence = format!(
        "{}, and never took {}, which is nearer. Either it follows one route at a time, as with a stack, or {1} never \
         joined its queue.",
        following.taking(step),
        following.name(left),
    );
    Some(Diagnosis::new(DiagnosisKind::OutOfOrder, None, sentence).at(step + 1))
}

/// The first take of a word that no ladder may have, or that no earlier take leads to.
fn stray_take(following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    (0..walk.takes.len()).find_map(|step| {
        let taken = walk.taken(step);
        let (kind, fault) = if !recording.is_allowed(taken.word) {
            (DiagnosisKind::NotListed, "is not in the list")
        } else if !recording.are_neighbours(walk.arrivals[taken.parent?].word, taken.word) {
            (DiagnosisKind::NotNeighbour, "is not one letter from any word taken before it")
        } else {
            return None;
        };
        Some(Diagnosis::new(kind, None, format!("{}, which {fault}.", following.taking(step))).at(step + 1))
    })
}

fn never_taken(following: &Following) -> Option<Diagnosis> {
    let gap = Gap::of(following)?;
    let step = gap.step(following)?;
    let sentence =
        format!("{}, but its neighbour {} was never taken.", following.taking(step), following.word(gap.next));
    Some(Diagnosis::new(DiagnosisKind::MissedNeighbour, None, sentence).at(step + 1))
}

/// For a run whose fault the log does not show.
fn of_result(following: Option<&Following>, got: &str, reference: &Reference) -> Diagnosis {
    if got.starts_with("no answer") {
        let list = counted(reference.input.words.len(), "word");
        let sentence =
            format!("It gave {got} on a list of {list}. The log does not show whether it is slow or never ends.");
        return Diagnosis::new(DiagnosisKind::Timeout, None, sentence);
    }
    let is_an_answer = got.parse::<f64>().is_ok() || ["None", "null", "undefined"].contains(&got);
    if !is_an_answer {
        return Diagnosis::new(DiagnosisKind::Error, None, format!("In place of an answer, the tests got: {got}."));
    }
    let last_seen = |following: &Following| {
        let Following { recording, walk, .. } = following;
        let took_end = (0..walk.takes.len()).find(|&step| walk.taken(step).word == recording.end);
        let step = took_end.or_else(|| finishing_step(walk, recording)).filter(|_| walk.end_root().is_none())?;
        let which = match took_end {
            Some(_) => "the end word".to_owned(),
            None => format!("one letter from {}", following.word(recording.end)),
        };
        Some(format!(
            "{}, which is {which}, and the result was {got}. A log does not show how it counts.",
            following.taking(step)
        ))
    };
    Diagnosis::unknown(&following.and_then(last_seen).unwrap_or_default())
}
