//! The search that a program made: which words joined its queue, from where, and when they were taken.

use super::recording::Recording;
use crate::{search::Side, words::WordId};

/// A place in [`Walk::arrivals`].
pub type ArrivalId = usize;

/// A word joins the queue.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub word: WordId,
    /// A root has none.
    pub parent: Option<ArrivalId>,
    pub side: Side,
    pub depth: usize,
    /// The line that put it. There is none for a root, or where the put was not seen.
    pub line: Option<u32>,
    /// Its word had joined on this side before.
    pub is_repeat: bool,
    /// Its place in [`Walk::takes`].
    pub taken_at: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct QueueTake {
    pub arrival: ArrivalId,
    pub line: u32,
    /// The place of its event in the recording.
    pub place: usize,
}

#[derive(Debug, Default)]
pub struct Walk {
    /// The start word is the first.
    pub arrivals: Vec<Arrival>,
    pub takes: Vec<QueueTake>,
    /// Words that were taken again without having joined again.
    pub retakes: Vec<WordId>,
    /// Arrivals that were taken although nothing was seen to put them.
    pub unexplained: Vec<ArrivalId>,
    /// The take whose word was in hand at the end.
    pub last_hand: Option<usize>,
    /// The puts were not seen, and are those of a right search.
    pub is_assumed: bool,
    /// From start to end, if the search joined them. Where two sides meet, both arrivals are here.
    pub ladder: Vec<ArrivalId>,
}

impl Walk {
    pub fn end_root(&self) -> Option<ArrivalId> {
        self.arrivals.iter().position(|arrival| arrival.side == Side::End)
    }

    /// The position of the replay at which an arrival appears.
    pub fn position_of(&self, id: ArrivalId) -> usize {
        let parent = self.arrivals[id].parent.map(|parent| self.arrivals[parent]);
        parent.and_then(|parent| parent.taken_at).map_or(0, |step| step + 1)
    }

    /// Words in the ladder that it found, or 0.
    pub fn ladder_length(&self) -> usize {
        let has_meeting = self.ladder.last().is_some_and(|&last| self.arrivals[last].side == Side::End);
        self.ladder.len() - usize::from(has_meeting)
    }

    pub fn add_arrival(&mut self, word: WordId, parent: ArrivalId, line: Option<u32>, is_repeat: bool) -> ArrivalId {
        let Arrival { side, depth, .. } = self.arrivals[parent];
        let parent = Some(parent);
        self.arrivals.push(Arrival { word, parent, side, depth: depth + 1, line, is_repeat, taken_at: None });
        self.arrivals.len() - 1
    }

    /// Many programs return as soon as they see the end word, so if one `has_found` a ladder, its last put is supplied.
    pub fn find_ladder(&mut self, recording: &Recording, has_found: bool) {
        self.ladder = self.joined_ladder(recording, has_found).unwrap_or_default();
        if self.ladder.is_empty() && has_found {
            self.supply_last_put(recording);
            self.ladder = self.joined_ladder(recording, has_found).unwrap_or_default();
        }
    }

    fn joined_ladder(&self, recording: &Recording, has_found: bool) -> Option<Vec<ArrivalId>> {
        // An assumed put is no proof that the program came upon the word.
        let is_real = |arrival: &Arrival| has_found || !self.is_assumed || arrival.taken_at.is_some();
        if self.end_root().is_none() {
            let at_end = |id: &ArrivalId| self.arrivals[*id].word == recording.end && is_real(&self.arrivals[*id]);
            let first_taken = self.takes.iter().map(|take| take.arrival).find(at_end);
            return Some(self.path_to(first_taken.or_else(|| (0..self.arrivals.len()).find(at_end))?));
        }
        let from_end = self.first_arrivals(Side::End, recording);
        let mut meetings = Vec::new();
        for ours in self.first_arrivals(Side::Start, recording).into_iter().flatten() {
            if let Some(theirs) = from_end[self.arrivals[ours].word.index()] {
                meetings.push((ours, theirs));
            }
        }
        let steps = |&(ours, theirs): &(ArrivalId, ArrivalId)| self.arrivals[ours].depth + self.arrivals[theirs].depth;
        let (ours, theirs) = meetings.into_iter().min_by_key(steps)?;
        let mut ladder = self.path_to(ours);
        ladder.extend(self.path_to(theirs).into_iter().rev());
        Some(ladder)
    }

    /// For each word, its first arrival on a side.
    pub fn first_arrivals(&self, side: Side, recording: &Recording) -> Vec<Option<ArrivalId>> {
        let mut firsts = vec![None; recording.words().count()];
        for (id, arrival) in self.arrivals.iter().enumerate() {
            if arrival.side == side {
                firsts[arrival.word.index()].get_or_insert(id);
            }
        }
        firsts
    }

    /// From the word in hand, or else from another of its level, to the end word or to the other side.
    fn supply_last_put(&mut self, recording: &Recording) {
        let Some(hand) = self.last_hand.map(|step| self.takes[step].arrival) else { return };
        let Arrival { side, depth, .. } = self.arrivals[hand];
        let mut targets: Vec<Arrival> = self.arrivals.iter().filter(|other| other.side != side).copied().collect();
        targets.sort_by_key(|target| target.depth);
        let mut target_words: Vec<WordId> = targets.iter().map(|target| target.word).collect();
        if target_words.is_empty() {
            target_words.push(recording.end);
        }
        let is_of_level = |id: &ArrivalId| self.arrivals[*id].side == side && self.arrivals[*id].depth == depth;
        let level: Vec<ArrivalId> = self.takes.iter().map(|take| take.arrival).filter(is_of_level).collect();
        for parent in std::iter::once(hand).chain(level) {
            let word = self.arrivals[parent].word;
            if let Some(&target) = target_words.iter().find(|&&target| recording.are_neighbours(word, target)) {
                self.add_arrival(target, parent, None, false);
                return;
            }
        }
    }

    fn path_to(&self, id: ArrivalId) -> Vec<ArrivalId> {
        let mut path: Vec<ArrivalId> = std::iter::successors(Some(id), |&id| self.arrivals[id].parent).collect();
        path.reverse();
        path
    }
}
