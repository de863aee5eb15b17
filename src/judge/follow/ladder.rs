//! Finds the ladder on which a program's answer rests.

use super::{
    recording::Recording,
    walk::{Arrival, ArrivalId, Walk},
};
use crate::{search::Side, words::WordId};

/// A put that would complete a ladder.
struct LastPut {
    parent: ArrivalId,
    word: WordId,
    length: usize,
}

impl Walk {
    /// Many programs return as soon as they see the end word, so if a length is `claimed`, the last put is supplied.
    pub fn find_ladder(&mut self, recording: &Recording, claimed: Option<usize>) {
        self.ladder = self.joined_ladder(recording, claimed).unwrap_or_default();
        if self.ladder.is_empty()
            && claimed.is_some()
            && let Some(put) = self.last_put(recording, claimed)
        {
            self.add_arrival(put.word, put.parent, None, false);
            self.ladder = self.joined_ladder(recording, claimed).unwrap_or_default();
        }
    }

    fn joined_ladder(&self, recording: &Recording, claimed: Option<usize>) -> Option<Vec<ArrivalId>> {
        if self.end_root().is_some() { self.met_ladder(recording) } else { self.reached_ladder(recording, claimed) }
    }

    fn reached_ladder(&self, recording: &Recording, claimed: Option<usize>) -> Option<Vec<ArrivalId>> {
        // An assumed put is no proof that the program came upon the word.
        let is_real = |arrival: &Arrival| claimed.is_some() || !self.is_assumed || arrival.taken_at.is_some();
        let at_end = self.arrivals.iter().enumerate().filter(|(_, each)| each.word == recording.end && is_real(each));
        let unlikeliness = |each: &Arrival| (Some(each.depth + 1) != claimed, each.taken_at.unwrap_or(usize::MAX));
        let (id, _) = at_end.min_by_key(|(_, each)| unlikeliness(each))?;
        Some(self.path_to(id))
    }

    fn met_ladder(&self, recording: &Recording) -> Option<Vec<ArrivalId>> {
        let from_start = self.first_arrivals(Side::Start, recording);
        let from_end = self.first_arrivals(Side::End, recording);
        let meetings = from_start.into_iter().zip(from_end).filter_map(|(ours, theirs)| ours.zip(theirs));
        let (ours, theirs) =
            meetings.min_by_key(|&(ours, theirs)| self.arrivals[ours].depth + self.arrivals[theirs].depth)?;
        let mut ladder = self.path_to(ours);
        ladder.extend(self.path_to(theirs).into_iter().rev());
        Some(ladder)
    }

    /// From the word in hand, or else from another of its level, to the end word or to the other side.
    fn last_put(&self, recording: &Recording, claimed: Option<usize>) -> Option<LastPut> {
        let hand = self.takes[self.last_hand?].arrival;
        let Arrival { side, depth, .. } = self.arrivals[hand];
        let other_side = if side == Side::Start { Side::End } else { Side::Start };
        let theirs = self.first_arrivals(other_side, recording);
        let depth_from_other_end = |word: WordId| match theirs[word.index()] {
            Some(id) => Some(self.arrivals[id].depth),
            None => (side == Side::Start && word == recording.end).then_some(0),
        };
        let is_of_level = |&id: &ArrivalId| {
            let other = self.arrivals[id];
            other.side == side && other.depth == depth && recording.is_allowed(other.word)
        };
        let level = self.takes.iter().map(|take| take.arrival).filter(is_of_level);
        std::iter::once(hand).chain(level).find_map(|parent| {
            let put = |word| Some(LastPut { parent, word, length: depth + depth_from_other_end(word)? + 2 });
            let puts = recording.graph.neighbours(self.arrivals[parent].word).into_iter().filter_map(put);
            let puts = puts.filter(|put| recording.is_allowed(put.word) || Some(put.length) == claimed);
            puts.min_by_key(|put| (Some(put.length) != claimed, put.length))
        })
    }

    pub fn path_to(&self, id: ArrivalId) -> Vec<ArrivalId> {
        let mut path: Vec<ArrivalId> = std::iter::successors(Some(id), |&id| self.arrivals[id].parent).collect();
        path.reverse();
        path
    }
}
