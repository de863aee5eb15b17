//! Plays takes and puts against a queue, to make a [`Walk`].

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    recording::Recording,
    roles::{Parentage, QueueAction, QueueVerb},
    walk::{Arrival, ArrivalId, QueueTake, Walk},
};
use crate::{search::Side, words::WordId};

/// Keeps a very deep recursion from taking quadratic time.
const MOST_BACKTRACK: usize = 1_000;
const MOST_ENTRIES_COMPARED: usize = 20;

#[derive(Clone, Default)]
struct WordHistory {
    waiting: VecDeque<ArrivalId>,
    sides: Vec<Side>,
    /// Its latest place in [`Walk::takes`].
    taken_at: Option<usize>,
}

struct Walker<'a> {
    recording: &'a Recording<'a>,
    parentage: Parentage,
    walk: Walk,
    histories: Vec<WordHistory>,
    /// The first take since words were last added many at once.
    batch_start: usize,
    is_batch_over: bool,
    /// The arrivals that wait, for as long as every take has been of the newest.
    stack: Option<Vec<ArrivalId>>,
    /// The steps of the routes so far.
    tried: FxHashSet<(ArrivalId, WordId)>,
}

pub fn walk(recording: &Recording, actions: &[QueueAction], parentage: Parentage) -> Walk {
    let mut walker = Walker {
        recording,
        parentage,
        walk: Walk {
            is_assumed: parentage == Parentage::Assumed,
            has_patterns: parentage == Parentage::FirstNeighbour,
            ..Walk::default()
        },
        histories: vec![WordHistory::default(); recording.words().count()],
        batch_start: 0,
        is_batch_over: false,
        stack: Some(Vec::new()),
        tried: FxHashSet::default(),
    };
    walker.add_root(recording.start, Side::Start);
    for &action in actions {
        match action.verb {
            QueueVerb::Take => walker.take(action),
            QueueVerb::Append | QueueVerb::Add | QueueVerb::AddMany => walker.put(action),
        }
    }
    Walk { is_stack: walker.stack.is_some(), ..walker.walk }
}

impl Walker<'_> {
    fn history(&mut self, word: WordId) -> &mut WordHistory {
        &mut self.histories[word.index()]
    }

    fn add_root(&mut self, word: WordId, side: Side) {
        let id = self.walk.arrivals.len();
        let root =
            Arrival { word, parent: None, side, depth: 0, line: None, place: None, is_repeat: false, taken_at: None };
        self.walk.arrivals.push(root);
        self.join(word, id);
        self.history(word).sides.push(side);
    }

    fn add_child(&mut self, word: WordId, step: usize, put: Option<QueueAction>) -> ArrivalId {
        let side = self.side_of(step);
        let is_repeat = self.history(word).sides.contains(&side);
        let id = self.walk.add_arrival(word, self.walk.takes[step].arrival, put, is_repeat);
        self.join(word, id);
        if !is_repeat {
            self.history(word).sides.push(side);
        }
        id
    }

    fn join(&mut self, word: WordId, id: ArrivalId) {
        self.history(word).waiting.push_back(id);
        let waiting = self.walk.arrivals.len() - self.walk.takes.len();
        self.walk.most_waiting = self.walk.most_waiting.max(waiting);
        if let Some(stack) = &mut self.stack {
            stack.push(id);
        }
    }

    /// A word may wait more than once. A stack gives up its newest arrival. Otherwise the one that was put with the
    /// same number or path is meant, or else the oldest.
    fn leave(&mut self, word: WordId, place: usize) -> Option<ArrivalId> {
        let newest = *self.history(word).waiting.back()?;
        if self.stack.as_mut().and_then(Vec::pop) == Some(newest) {
            return self.history(word).waiting.pop_back();
        }
        self.stack = None;
        // An object is left out, since it may have changed while it waited.
        let (events, arrivals) = (&self.recording.events, &self.walk.arrivals);
        let is_same = |&id: &ArrivalId| {
            let put_and_take = arrivals[id].place.and_then(|put| events.get(put)).zip(events.get(place));
            put_and_take
                .is_some_and(|(put, take)| put.is_container && put.numbers == take.numbers && put.items == take.items)
        };
        let waiting = &mut self.histories[word.index()].waiting;
        waiting.remove(waiting.iter().take(MOST_ENTRIES_COMPARED).position(is_same).unwrap_or(0))
    }

    fn side_of(&self, step: usize) -> Side {
        self.walk.arrivals[self.walk.takes[step].arrival].side
    }

    fn take(&mut self, action: QueueAction) {
        let word = action.word;
        if std::mem::take(&mut self.is_batch_over) {
            self.batch_start = self.walk.takes.len();
        }
        if self.parentage == Parentage::Route {
            self.extend_route(action);
        } else if self.history(word).sides.is_empty() {
            self.explain(action);
        }
        let Some(arrival) = self.leave(word, action.place) else {
            self.walk.retakes.push(word);
            self.walk.last_hand = self.history(word).taken_at;
            return;
        };
        let step = self.walk.takes.len();
        self.walk.takes.push(QueueTake { arrival, line: action.line, place: action.place });
        self.walk.arrivals[arrival].taken_at = Some(step);
        self.walk.last_hand = Some(step);
        self.history(word).taken_at = Some(step);
        if self.parentage == Parentage::Assumed {
            self.assume_puts(word, step);
        }
    }

    /// Finds a way into the queue for a word that is about to be taken and was never put.
    fn explain(&mut self, action: QueueAction) {
        let word = action.word;
        if word == self.recording.end {
            return self.add_root(word, Side::End);
        }
        // Some programs begin by putting the neighbours of the start word, and never take the word itself.
        if self.walk.takes.is_empty() {
            self.take(QueueAction { word: self.recording.start, ..action });
            self.assume_puts(self.recording.start, 0);
        }
        if self.history(word).sides.is_empty() {
            let hand = self.walk.takes.len() - 1;
            let step = self.first_taken_neighbour(word, hand, 0).unwrap_or(hand);
            let id = self.add_child(word, step, None);
            self.walk.unexplained.push(id);
        }
    }

    fn extend_route(&mut self, action: QueueAction) {
        if self.walk.takes.is_empty() && action.word != self.recording.start {
            self.take(QueueAction { word: self.recording.start, ..action });
        }
        let Some(hand) = self.walk.last_hand else { return };
        let arrivals = &self.walk.arrivals;
        let route = std::iter::successors(Some(self.walk.takes[hand].arrival), |&id| arrivals[id].parent);
        // A call tries each neighbour once, so a second try is that of a call further up.
        let could_try = |&id: &ArrivalId| {
            self.recording.are_neighbours(arrivals[id].word, action.word) && !self.tried.contains(&(id, action.word))
        };
        let nearest = route.take(MOST_BACKTRACK).find(could_try);
        self.tried.extend(nearest.map(|id| (id, action.word)));
        let step = nearest.and_then(|id| arrivals[id].taken_at);
        let id = self.add_child(action.word, step.unwrap_or(hand), None);
        if step.is_none() {
            self.walk.unexplained.push(id);
        }
    }

    fn assume_puts(&mut self, word: WordId, step: usize) {
        for neighbour in self.recording.allowed_neighbours(word) {
            if self.history(neighbour).sides.is_empty() {
                self.add_child(neighbour, step, None);
            }
        }
    }

    fn put(&mut self, action: QueueAction) {
        let word = action.word;
        let Some(hand) = self.walk.last_hand else { return };
        let side = self.side_of(hand);
        let is_many = action.verb == QueueVerb::AddMany;
        self.is_batch_over |= is_many;
        let has_joined = self.history(word).sides.contains(&side);
        if is_many || self.parentage == Parentage::FirstNeighbour {
            if !has_joined {
                self.put_loosely(action, hand);
            }
            return;
        }
        let is_in_hand = self.walk.arrivals[self.walk.takes[hand].arrival].word == word;
        let is_waiting = has_joined && !self.history(word).waiting.is_empty();
        // A set holds a word once, and one that is given the word in hand is only marking it as seen.
        let is_absorbed = action.verb == QueueVerb::Add && (is_waiting || is_in_hand);
        if !is_absorbed {
            self.add_child(word, hand, Some(action));
        }
    }

    /// For a word that need not have come from the word in hand.
    fn put_loosely(&mut self, action: QueueAction, hand: usize) {
        let word = action.word;
        let in_batch = self.first_taken_neighbour(word, hand, self.batch_start);
        let step = in_batch.or_else(|| self.first_taken_neighbour(word, hand, 0));
        // Two sides that swap their sets have not put each other's words.
        let is_of_other_side =
            self.history(self.recording.end).sides.contains(&Side::End) && !self.history(word).sides.is_empty();
        let begins_other_side = action.verb == QueueVerb::AddMany && word == self.recording.end;
        if step.is_none() && (is_of_other_side || begins_other_side) {
            return;
        }
        self.walk.late_puts += usize::from(in_batch.is_none() && step.is_some());
        self.add_child(word, step.unwrap_or(hand), Some(action));
    }

    /// The earliest take, from `first_step` on and on the side of `hand`, of a neighbour of `word`.
    fn first_taken_neighbour(&self, word: WordId, hand: usize, first_step: usize) -> Option<usize> {
        let neighbours = self.recording.graph.neighbours(word);
        let steps = neighbours.into_iter().filter_map(|neighbour| self.histories[neighbour.index()].taken_at);
        steps.filter(|&step| step >= first_step && self.side_of(step) == self.side_of(hand)).min()
    }
}
