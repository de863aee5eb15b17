//! A search that never gets going.

use std::collections::BTreeSet;

use super::{
    Evidence,
    count::{at_return, right_answer},
};
use crate::{
    judge::{
        outline::{Gauge, GaugeKind, SiteKind},
        protocol::Reading,
        quoting::code,
        report::{Diagnosis, DiagnosisKind},
        value::Value,
    },
    wording::strong,
};

/// The calls of a constructor and of the function itself.
const MOST_CALLS_WITHOUT_SEARCH: u64 = 2;

fn loops<'a>(evidence: &'a Evidence) -> impl Iterator<Item = (&'a Gauge, &'a Reading)> {
    evidence.program.gauges.iter().zip(&evidence.result.readings).filter(|(gauge, _)| gauge.kind == GaugeKind::Loop)
}

/// A guard above the search returned.
pub fn guard(evidence: &Evidence) -> Option<Diagnosis> {
    let site = evidence.return_site.filter(|site| !site.is_in_loop)?;
    let is_idle = |(_, reading): (_, &Reading)| reading.amount == 0 && reading.times == 0;
    let has_done_nothing = evidence.result.steps <= MOST_CALLS_WITHOUT_SEARCH && loops(evidence).all(is_idle);
    let mut later_loops = loops(evidence).filter(|(gauge, _)| gauge.line > site.line).peekable();
    let is_above_idle_loops = later_loops.peek().is_some() && later_loops.all(is_idle);
    let has_no_takes = evidence.following.is_some_and(|following| following.walk.takes.is_empty());
    let sentence = format!("Before the search took any word, {}. {}", evidence.returning(), right_answer(evidence));
    let is_early = evidence.program.sites.iter().any(|other| other.kind == SiteKind::Return && other.line > site.line);
    let diagnosis = Diagnosis { line: is_early.then_some(site.line), ..at_return(evidence, sentence).taught_in(None) };
    (has_done_nothing || (has_no_takes && is_above_idle_loops)).then_some(diagnosis)
}

/// It finds no ladder at all, and a loop with others inside it was come to once and passed by.
pub fn idle_loop(evidence: &Evidence) -> Option<Diagnosis> {
    let has_inner =
        |outer: &Gauge| loops(evidence).any(|(inner, _)| inner.line > outer.line && outer.covers(inner.line));
    let (idle, _) =
        loops(evidence).find(|(gauge, reading)| reading.times == 1 && reading.amount == 0 && has_inner(gauge))?;
    let sentence = format!(
        "The loop on line {} did not run even once: {} ended it before it began. So {}.",
        idle.line,
        code(&idle.name),
        evidence.returning()
    );
    let is_cause = evidence.habit.finds_none() && !evidence.claim.has_ladder() && !idle.name.is_empty();
    is_cause.then(|| Diagnosis::new(DiagnosisKind::NoSearch, None, sentence))
}

/// As in `deque(start)` and `new Set(start)`, which hold the letters of the word.
pub fn split_word(evidence: &Evidence) -> Option<Diagnosis> {
    let input = &evidence.reference.input;
    let sites = &evidence.program.sites;
    if !evidence.habit.finds_none() || input.start.chars().count() < 2 {
        return None;
    }
    evidence.result.events.iter().find_map(|event| {
        let site = sites.get(event.site).filter(|site| site.kind == SiteKind::Bind && !site.is_in_loop)?;
        let letters: BTreeSet<String> =
            event.value.items()?.iter().map(|item| Some(item.text()?.to_owned())).collect::<Option<_>>()?;
        let word =
            [&input.start, &input.end].into_iter().find(|word| letters == word.chars().map(String::from).collect())?;
        // A list of letters is also how a word is respelled, but nothing is taken from that.
        let is_taken_from = sites.iter().any(|other| other.kind == SiteKind::Take && other.name == site.name);
        let sentence = format!(
            "Line {} fills {} with the letters of {}, one by one, and not with the word. Put the word in a list first.",
            site.line,
            code(&site.name),
            strong(word)
        );
        (is_taken_from || matches!(event.value, Value::Set(_)))
            .then(|| Diagnosis::new(DiagnosisKind::NoSearch, Some(site.line), sentence))
    })
}
