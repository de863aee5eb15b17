//! How much a walk looks like a search.

use rustc_hash::FxHashSet;

use super::{recording::Recording, roles::Manner, walk::Walk};
use crate::{search::Side, words::WordId};

/// Fewer explained takes than this could be chance.
const ENOUGH_TAKES: usize = 8;
const EXPLAINED_FOR_EACH_UNEXPLAINED: usize = 10;

// Each word counts once for each thing that it shows, so that a site does not win by being busy.
const FOR_SOUND_TAKE: i64 = 5;
const FOR_UNSOUND_TAKE: i64 = 2;
const FOR_SOUND_PUT: i64 = 1;
const FOR_UNEXPLAINED_TAKE: i64 = -2;
const FOR_LATE_PUT: i64 = -3;
const FOR_BLEMISH: i64 = -1;

/// Summed over the walks that one set of roles makes of several recordings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    pub score: i64,
    /// Other than roots.
    arrivals: usize,
    /// Distinct words that were taken after being put.
    explained: usize,
    unexplained: usize,
    /// Of the explained, those that are not neighbours of the word that they came from.
    pub strays: usize,
    /// Of the explained, those that are not in the list.
    pub unlisted: usize,
    pub climbs: usize,
    has_queue: bool,
    has_taken_older: bool,
    has_start_side: bool,
    has_end_side: bool,
}

impl Fit {
    pub fn is_consistent(self) -> bool {
        (self.score >= 0 || self.is_idle()) && self.unexplained * EXPLAINED_FOR_EACH_UNEXPLAINED <= self.explained
    }

    /// Nothing is put, though the start word may be taken again and again.
    fn is_idle(self) -> bool {
        self.arrivals == 0
    }

    pub fn is_convincing(self) -> bool {
        self.is_consistent() && self.explained >= ENOUGH_TAKES
    }

    pub fn has_both_sides(self) -> bool {
        self.has_start_side && self.has_end_side
    }

    pub fn manner(self) -> Manner {
        match (self.explained > 0 && !self.has_queue, self.climbs > 0) {
            (true, true) => Manner::Recursion,
            (true, false) => Manner::Greedy,
            (false, _) if self.has_queue && !self.has_taken_older => Manner::Stack,
            (false, _) => Manner::Queue,
        }
    }

    pub fn add(&mut self, walk: &Walk, recording: &Recording) {
        let mut blemished: FxHashSet<WordId> = walk.retakes.iter().copied().collect();
        for (id, arrival) in walk.arrivals.iter().enumerate() {
            let Some(parent) = arrival.parent else { continue };
            self.arrivals += 1;
            let is_step = recording.are_neighbours(walk.arrivals[parent].word, arrival.word);
            let is_sound = is_step && recording.is_allowed(arrival.word);
            if walk.unexplained.binary_search(&id).is_ok() {
                self.unexplained += 1;
                self.score += FOR_UNEXPLAINED_TAKE;
            } else if arrival.taken_at.is_some() && !arrival.is_repeat {
                self.explained += 1;
                self.strays += usize::from(!is_step);
                self.unlisted += usize::from(!recording.is_allowed(arrival.word));
                self.score += if is_sound { FOR_SOUND_TAKE } else { FOR_UNSOUND_TAKE };
            } else if is_sound && !arrival.is_repeat {
                self.score += FOR_SOUND_PUT;
            } else if arrival.taken_at.is_none() {
                blemished.insert(arrival.word);
            }
            if is_sound && arrival.line.is_some() {
                self.has_start_side |= arrival.side == Side::Start;
                self.has_end_side |= arrival.side == Side::End;
            }
        }
        // Reading ladders back after the search is a search too, but it goes up and down.
        let climbs = walk.climbs();
        self.climbs += climbs;
        self.score += FOR_BLEMISH * (blemished.len() + climbs.min(recording.list.len())) as i64;
        self.score += FOR_LATE_PUT * walk.late_puts as i64;
        self.has_queue |= walk.most_waiting > 1;
        self.has_taken_older |= !walk.is_stack;
    }
}
