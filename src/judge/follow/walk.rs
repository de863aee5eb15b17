//! The search that a program made: which words joined its queue, from where, and when they were taken.

use std::ops::Range;

use super::{recording::Recording, roles::QueueAction};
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
    /// The place in the recording of the event that put it.
    pub place: Option<usize>,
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
    /// Words that were put among many, but are neighbours only of words taken before an earlier such put.
    pub late_puts: usize,
    /// The most words that waited at once. It is 1 for a recursion or a greedy walk.
    pub most_waiting: usize,
    /// Every take was of the word that had joined last.
    pub is_stack: bool,
    /// The take whose word was in hand at the end.
    pub last_hand: Option<usize>,
    /// The puts were not seen, and are those of a right search.
    pub is_assumed: bool,
    /// The queue holds patterns such as `h*t` too.
    pub has_patterns: bool,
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

    /// How many takes are of a shallower word than the take before, on the same side.
    pub fn climbs(&self) -> usize {
        let is_climb = |pair: &&[QueueTake]| {
            let earlier = self.arrivals[pair[0].arrival];
            let later = self.arrivals[pair[1].arrival];
            earlier.side == later.side && later.depth < earlier.depth
        };
        self.takes.windows(2).filter(is_climb).count()
    }

    /// Words in the ladder that it found, or 0.
    pub fn ladder_length(&self) -> usize {
        let has_meeting = self.ladder.last().is_some_and(|&last| self.arrivals[last].side == Side::End);
        self.ladder.len() - usize::from(has_meeting)
    }

    pub fn add_arrival(
        &mut self,
        word: WordId,
        parent: ArrivalId,
        put: Option<QueueAction>,
        is_repeat: bool,
    ) -> ArrivalId {
        let (line, place) = put.map(|put| (put.line, put.place)).unzip();
        let Arrival { side, depth, .. } = self.arrivals[parent];
        let parent = Some(parent);
        self.arrivals.push(Arrival { word, parent, side, depth: depth + 1, line, place, is_repeat, taken_at: None });
        self.arrivals.len() - 1
    }

    /// The places in the recording from a take up to the next.
    pub fn turn(&self, step: usize, recording: &Recording) -> Range<usize> {
        self.takes[step].place..self.takes.get(step + 1).map_or(recording.events.len(), |next| next.place)
    }

    pub fn taken(&self, step: usize) -> Arrival {
        self.arrivals[self.takes[step].arrival]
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
}
