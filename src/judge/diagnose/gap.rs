//! How far along a shortest ladder a search got in good time.

use crate::{
    judge::follow::{Arrival, ArrivalId, Following},
    search::Side,
    words::WordId,
};

/// Which words are on a shortest ladder, and where.
pub struct Rungs {
    from_start: Vec<Option<usize>>,
    from_end: Vec<Option<usize>>,
    length: usize,
}

impl Rungs {
    pub fn of(following: &Following) -> Self {
        let recording = following.recording;
        let (from_start, from_end) =
            (recording.distances_from(recording.start), recording.distances_from(recording.end));
        Self { from_start, from_end, length: recording.reference.length() }
    }

    /// The true number of steps from a side's end to any word.
    pub fn distance(&self, word: WordId, side: Side) -> Option<usize> {
        if side == Side::Start { self.from_start[word.index()] } else { self.from_end[word.index()] }
    }

    /// The same, if the word is on a shortest ladder.
    pub fn due_depth(&self, word: WordId, side: Side) -> Option<usize> {
        let steps = self.distance(word, Side::Start)? + self.distance(word, Side::End)?;
        self.distance(word, side).filter(|_| steps + 1 == self.length)
    }

    pub fn is_in_time(&self, arrival: &Arrival) -> bool {
        self.due_depth(arrival.word, arrival.side) == Some(arrival.depth)
    }
}

/// The step of a shortest ladder that a search did not make. Any cause of a longer answer must account for it.
pub struct Gap {
    /// The furthest word of a shortest ladder that joined by a shortest route.
    pub reached: ArrivalId,
    /// The word after it.
    pub next: WordId,
}

impl Gap {
    pub fn of(following: &Following) -> Option<Self> {
        let Following { recording, walk, .. } = following;
        let rungs = Rungs::of(following);
        // An assumed put proves nothing.
        let is_seen = |arrival: &Arrival| !walk.is_assumed || arrival.taken_at.is_some();
        let furthest_on = |side: Side| {
            let arrivals = walk.arrivals.iter().enumerate().rev();
            let in_time = arrivals.filter(|(_, each)| each.side == side && is_seen(each) && rungs.is_in_time(each));
            let (reached, arrival) = in_time.max_by_key(|(_, each)| (each.depth, each.taken_at.is_some()))?;
            let is_next = |word: &WordId| rungs.due_depth(*word, side) == Some(arrival.depth + 1);
            let next = recording.allowed_neighbours(arrival.word).into_iter().find(is_next);
            Some(Self { reached, next: next.unwrap_or(arrival.word) })
        };
        // With two sides, the one that has had its turn at the gap says more.
        let gaps = [Side::End, Side::Start].into_iter().filter_map(furthest_on);
        gaps.max_by_key(|gap| gap.step(following).is_some())
    }

    /// Where there is no gap, since the end word joined in time, although it joined again later.
    pub fn whole_ladder(&self, following: &Following) -> Option<Vec<ArrivalId>> {
        let walk = &following.walk;
        (walk.arrivals[self.reached].word == self.next && walk.end_root().is_none()).then(|| walk.path_to(self.reached))
    }

    /// The take of the word that was reached, if it was taken and has a word after it.
    pub fn step(&self, following: &Following) -> Option<usize> {
        let reached = following.walk.arrivals[self.reached];
        reached.taken_at.filter(|_| reached.word != self.next)
    }
}
