//! Runs the pseudocode of breadth-first search line for line, with one mistake in it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Mistake::{self, *};
use crate::{
    search::{Posed, Trace},
    wording::{counted, grouped, listed, strong},
    words::WordId,
};

/// A run is stopped when its queue has taken this many more words than the list has.
const SPARE_ENTRIES: usize = 50_000;
/// Or when it has looked at this many neighbours.
const MOST_LOOKS: usize = 30_000_000;

pub struct Run {
    pub trace: Trace,
    /// `None` when it was stopped at the cap.
    pub returns: Option<usize>,
    /// The value of `level` at each step.
    pub levels: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// `None` when it was stopped at the cap.
    pub returns: Option<usize>,
    /// Words taken from the queue.
    pub turns: usize,
    /// Words put in it.
    joins: usize,
}

impl Verdict {
    pub fn is_slower_than(self, correct: Self) -> bool {
        self.returns.is_none() || (self.returns == correct.returns && self.joins > correct.joins)
    }
}

/// With no mistake, this is the listing as it stands.
pub fn run(posed: &Posed, mistake: Option<Mistake>) -> Run {
    let mut run = Run { trace: Trace::rooted(posed.start, None), returns: None, levels: Vec::new() };
    run.returns = execute(posed, mistake, &mut run);
    if run.trace.level_ends.last().map_or(0, |&end| end as usize) < run.trace.steps.len() {
        run.trace.end_level();
    }
    run
}

fn execute(posed: &Posed, mistake: Option<Mistake>, Run { trace, levels, .. }: &mut Run) -> Option<usize> {
    let makes = |this| mistake == Some(this);
    let words = posed.graph.words();
    if posed.refused && !makes(EndUnchecked) {
        return Some(0);
    }
    if Some(posed.start) == posed.end {
        trace.ladder = vec![0];
        return Some(1);
    }
    let needs_z =
        |word, next| words.step(word, next).is_some_and(|at| words.alphabet()[words.letters(next)[at] as usize] == "z");
    // A start word that is not listed cannot be arrived at.
    let is_listed = |word| posed.start_listed || word != posed.start;
    let mut queue = VecDeque::from([0]);
    let mut seen = vec![false; words.count()];
    seen[posed.start as usize] = true;
    let (mut level, mut found, mut looks) = (1, None, 0);
    while !queue.is_empty() {
        let size = queue.len();
        let mut taken = 0;
        while taken < if makes(LiveSize) { queue.len() } else { size } {
            let id = if makes(Stack) { queue.pop_back() } else { queue.pop_front() }?;
            let word = trace.entry(id).word;
            seen[word as usize] = true;
            for next in posed.graph.neighbours(word) {
                looks += 1;
                if (seen[next as usize] && !makes(NoSeen))
                    || !is_listed(next)
                    || (makes(Alphabet) && needs_z(word, next))
                {
                    continue;
                }
                seen[next as usize] |= !makes(LateSeen);
                queue.push_back(trace.next_id());
                found = found.or((Some(next) == posed.end).then_some(trace.next_id()));
                trace.add_children(id, &[next]);
            }
            trace.end_step(id, looks as u32);
            levels.push(level);
            if trace.entries.len() > words.count() + SPARE_ENTRIES || looks > MOST_LOOKS {
                return None;
            }
            taken += 1;
        }
        trace.end_level();
        if let Some(arrival) = found {
            trace.ladder = trace.path_to(arrival);
            return Some(level + usize::from(!makes(Steps)));
        }
        level += usize::from(!makes(Counter));
    }
    Some(0)
}

impl Run {
    pub fn verdict(&self) -> Verdict {
        Verdict { returns: self.returns, turns: self.trace.steps.len(), joins: self.trace.entries.len() }
    }

    fn step(&self, position: usize) -> Option<(WordId, Vec<WordId>)> {
        let taken = self.trace.entry(self.trace.step_before(position)?.expanded).word;
        Some((taken, self.trace.added(position).map(|id| self.trace.entry(id).word).collect()))
    }

    /// The first position at which this run differs from the `correct` one, and how.
    pub fn parting(&self, correct: &Self, posed: &Posed) -> Option<(usize, String)> {
        let text = |word: &WordId| posed.graph.words().text(*word);
        let names = |words: &[WordId]| {
            if words.is_empty() { "nothing".into() } else { listed(words.iter().take(5).map(text), words.len()) }
        };
        for position in 1.. {
            let how = match (correct.step(position), self.step(position)) {
                (Some((right, _)), Some((wrong, _))) if right != wrong => {
                    format!(
                        "the correct search takes {}; this one takes {}.",
                        strong(text(&right)),
                        strong(text(&wrong))
                    )
                }
                (Some((word, right)), Some((_, wrong))) if right != wrong => {
                    format!(
                        "both take {}. The correct search adds {}; this one adds {}.",
                        strong(text(&word)),
                        names(&right),
                        names(&wrong)
                    )
                }
                (Some((word, _)), Some(_)) => match (correct.levels[position - 1], self.levels[position - 1]) {
                    (right, wrong) if right == wrong => continue,
                    (right, wrong) => format!(
                        "both take {}, but the level being filled is {right}, and this counter says {wrong}.",
                        strong(text(&word))
                    ),
                },
                (None, Some((word, _))) if correct.returns.is_some() => {
                    format!("the correct search has already returned; this one takes {}.", strong(text(&word)))
                }
                _ => break,
            };
            return Some((position, format!("At step {}, {how}", grouped(position))));
        }
        let (right, wrong) = (correct.returns?, self.returns?);
        let steps = self.trace.steps.len().min(correct.trace.steps.len());
        (right != wrong).then(|| {
            (
                steps,
                format!(
                    "They agree for {}. Then the correct search returns {right} and this one returns {wrong}.",
                    counted(steps, "step")
                ),
            )
        })
    }
}
