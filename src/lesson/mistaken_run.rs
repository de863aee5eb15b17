//! Runs the lesson's listing of breadth-first search line for line, with one mistake in it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use super::parting::Parting;
use super::{
    mistake::Mistake,
    parting::{RunTurn, differing_answers, differing_turns},
};
use crate::{
    search::{EntryId, PreparedQuestion, Trace},
    words::WordId,
};

/// A run is stopped when its queue has taken this many more words than the list has.
const SPARE_ENTRIES: usize = 50_000;
/// Or when it has looked at this many neighbours.
const MOST_LOOKS: u32 = 30_000_000;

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
        let was_stopped = self.returns.is_none();
        let is_right_with_more_work = self.returns == correct.returns && self.joins > correct.joins;
        was_stopped || is_right_with_more_work
    }
}

impl Run {
    pub fn verdict(&self) -> Verdict {
        Verdict { returns: self.returns, turns: self.trace.steps.len(), joins: self.trace.entries.len() }
    }

    /// Where this run first differs from the `correct` one, if it does.
    pub fn parting(&self, correct: &Self, prepared: &PreparedQuestion) -> Option<Parting> {
        for position in 1..=self.trace.steps.len() {
            let expected = correct.turn_before(position);
            // A correct run that was stopped says nothing of what should come next.
            if expected.is_none() && correct.returns.is_none() {
                return None;
            }
            let actual = self.turn_before(position)?;
            if let Some(parting) = differing_turns(position, expected, actual, prepared.graph.words()) {
                return Some(parting);
            }
        }
        differing_answers(self.trace.steps.len(), correct.returns?, self.returns?)
    }

    fn turn_before(&self, position: usize) -> Option<RunTurn> {
        let step = self.trace.step_before(position)?;
        Some(RunTurn {
            taken: self.trace.entry(step.expanded).node,
            added: self.trace.added(position).map(|id| self.trace.entry(id).node).collect(),
            level: self.levels[position - 1],
        })
    }
}

/// With no mistake, this is the listing as it stands.
pub fn run(prepared: &PreparedQuestion, mistake: Option<Mistake>) -> Run {
    let mut program = Program::new(prepared, mistake);
    let returns = program.execute();
    Run { trace: program.trace, returns, levels: program.levels }
}

/// The variables of the pseudocode, and the record of what it has done so far.
struct Program<'a> {
    prepared: &'a PreparedQuestion,
    mistake: Option<Mistake>,
    queue: VecDeque<EntryId>,
    seen: Vec<bool>,
    level: usize,
    /// The first arrival at the end word.
    found: Option<EntryId>,
    looks: u32,
    trace: Trace,
    levels: Vec<usize>,
}

impl<'a> Program<'a> {
    fn new(prepared: &'a PreparedQuestion, mistake: Option<Mistake>) -> Self {
        let mut seen = vec![false; prepared.graph.words().count()];
        seen[prepared.start.index()] = true;
        Self {
            prepared,
            mistake,
            queue: VecDeque::from([EntryId::START]),
            seen,
            level: 1,
            found: None,
            looks: 0,
            trace: Trace::rooted(prepared.start, None),
            levels: Vec::new(),
        }
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// What the pseudocode returns, or `None` if it had to be stopped.
    fn execute(&mut self) -> Option<usize> {
        if self.prepared.is_refused && !self.makes(Mistake::EndUnchecked) {
            return Some(0);
        }
        if Some(self.prepared.start) == self.prepared.end {
            self.trace.ladder = vec![EntryId::START];
            return Some(1);
        }
        while !self.queue.is_empty() {
            self.take_level();
            if self.is_over_cap() {
                return None;
            }
            if let Some(arrival) = self.found {
                self.trace.ladder = self.trace.path_to(arrival);
                let answer = if self.makes(Mistake::Steps) { self.level } else { self.level + 1 };
                return Some(answer);
            }
            if !self.makes(Mistake::Counter) {
                self.level += 1;
            }
        }
        Some(0)
    }

    fn take_level(&mut self) {
        let mut size = self.queue.len();
        let mut taken = 0;
        while taken < size && !self.is_over_cap() {
            self.take_word();
            taken += 1;
            if self.makes(Mistake::LiveSize) {
                size = self.queue.len();
            }
        }
        self.trace.end_level();
    }

    fn take_word(&mut self) {
        let taken = if self.makes(Mistake::Stack) { self.queue.pop_back() } else { self.queue.pop_front() };
        let taken = taken.expect("a level is never longer than the queue");
        let word = self.trace.entry(taken).node;
        if self.makes(Mistake::LateSeen) {
            self.seen[word.index()] = true;
        }
        for next in self.guesses(word) {
            self.looks += 1;
            let is_passed_over = self.seen[next.index()] && !self.makes(Mistake::NoSeen);
            if !is_passed_over && self.can_step(word, next) {
                self.add_word(taken, next);
            }
        }
        self.trace.end_step(taken, self.looks);
        self.levels.push(self.level);
    }

    /// The words that the listing's loops come upon, in their order: position by position, and letter by letter.
    /// At each position that includes the word itself. With some mistakes, the answer depends on both facts.
    fn guesses(&self, word: WordId) -> Vec<WordId> {
        let words = self.prepared.graph.words();
        let mut by_position = vec![vec![word]; words.length()];
        for next in self.prepared.graph.neighbours(word) {
            if let Some(position) = words.step(word, next) {
                by_position[position].push(next);
            }
        }
        for guesses in &mut by_position {
            // Ids are in alphabetical order.
            let place = guesses[1..].partition_point(|&other| other < word);
            guesses[..=place].rotate_left(1);
        }
        by_position.concat()
    }

    fn add_word(&mut self, parent: EntryId, word: WordId) {
        if !self.makes(Mistake::LateSeen) {
            self.seen[word.index()] = true;
        }
        let entry = self.trace.next_id();
        self.trace.add_children(parent, &[word]);
        self.queue.push_back(entry);
        if self.found.is_none() && Some(word) == self.prepared.end {
            self.found = Some(entry);
        }
    }

    /// Whether the pseudocode's `neighbours(word)` would give `next`, which is one of its guesses.
    fn can_step(&self, word: WordId, next: WordId) -> bool {
        // The graph always holds the start word, but the program knows only the list.
        if next == self.prepared.start && !self.prepared.start_listed {
            return false;
        }
        !(self.makes(Mistake::Alphabet) && self.changes_to_z(word, next))
    }

    fn changes_to_z(&self, word: WordId, next: WordId) -> bool {
        let words = self.prepared.graph.words();
        let Some(place) = words.step(word, next) else { return false };
        let new_letter = words.letters(next)[place];
        words.alphabet()[new_letter as usize] == "z"
    }

    fn is_over_cap(&self) -> bool {
        let most_entries = self.prepared.graph.words().count() + SPARE_ENTRIES;
        self.trace.entries.len() > most_entries || self.looks > MOST_LOOKS
    }
}
