//! A finished trace with its words: all that the page needs to show any moment of a search without the dictionary.

use serde::{Deserialize, Serialize};

use super::{EntryId, Posed, Search, Side, Trace, astar};
use crate::{
    packed,
    words::{Lexicon, Word, WordId},
};

/// Up to this many words, those not reached can be shown by name.
const TINY_LIST: usize = 16;

/// What one press of Next does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Level,
    Word,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Replay {
    pub search: Search,
    pub trace: Trace,
    /// The word of each entry, then the end word, and then the whole list if it is tiny.
    pub words: Lexicon,
    /// Words in the graph that was searched.
    pub list_size: usize,
    /// The rule does not allow the end word, so no search took place.
    pub refused: bool,
    has_end: bool,
    /// The position at which each entry stops waiting in the queue or on the stack.
    #[serde(with = "packed")]
    departures: Vec<u32>,
    /// Entries for a word that an earlier entry has, in order.
    #[serde(with = "packed")]
    repeats: Vec<EntryId>,
}

impl Replay {
    pub fn new(search: Search, posed: &Posed, trace: Trace) -> Self {
        Self { refused: posed.refused, ..Self::over(posed.graph.words(), posed.end, search, trace) }
    }

    /// `end` and the entries of `trace` are ids in `words`.
    pub fn over(words: &Lexicon, end: Option<WordId>, search: Search, trace: Trace) -> Self {
        let mut departures = vec![u32::MAX; trace.entries.len()];
        let mut repeats = Vec::new();
        let mut latest = vec![None; words.count()];
        (0..trace.shown(0)).for_each(|root| latest[trace.entry(root).word as usize] = Some(root));
        for (step, position) in trace.steps.iter().zip(1..) {
            let added = trace.added(position as usize);
            if search != Search::DepthFirst || added.is_empty() {
                departures[step.expanded as usize] = position;
            }
            for id in added {
                let Some(earlier) = latest[trace.entry(id).word as usize].replace(id) else { continue };
                repeats.push(id);
                if search == Search::AStar {
                    departures[earlier as usize] = position;
                }
            }
        }
        Self {
            search,
            words: words.select(
                trace
                    .entries
                    .iter()
                    .map(|entry| entry.word)
                    .chain(end)
                    .chain(words.ids().filter(|_| words.count() <= TINY_LIST)),
            ),
            has_end: end.is_some(),
            list_size: words.count(),
            refused: false,
            trace,
            departures,
            repeats,
        }
    }

    pub fn text(&self, id: EntryId) -> String {
        self.words.text(id)
    }

    /// The end word's place in `words`, which no entry has.
    pub fn end_place(&self) -> Option<u32> {
        self.has_end.then_some(self.trace.next_id())
    }

    pub fn end(&self) -> Option<Word> {
        self.end_place().map(|place| self.words.word(place))
    }

    pub fn is_end(&self, id: EntryId) -> bool {
        self.end_place().is_some_and(|end| self.words.letters(id) == self.words.letters(end))
    }

    /// The position of the letter that changed on the way from the entry's parent.
    pub fn changed_letter(&self, id: EntryId) -> Option<usize> {
        self.words.step(id, self.trace.entry(id).parent)
    }

    pub fn letters_left(&self, id: EntryId) -> u32 {
        self.end_place().map_or(0, |end| self.words.distance(id, end))
    }

    /// Words in the ladder. The word at which two sides meet has two entries.
    pub fn ladder_length(&self) -> usize {
        self.trace.ladder.len() - usize::from(self.search == Search::Bidirectional && self.trace.ladder.len() > 1)
    }

    pub fn last_position(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn last_step(&self, pace: Pace) -> usize {
        match pace {
            Pace::Level => self.trace.level_ends.len(),
            Pace::Word => self.last_position(),
        }
    }

    /// The position after `step` presses of Next, or the last one.
    pub fn position(&self, pace: Pace, step: usize) -> usize {
        match (pace, step.min(self.last_step(pace))) {
            (Pace::Level, step @ 1..) => self.trace.level_ends[step - 1] as usize,
            (_, step) => step,
        }
    }

    /// The last step at this pace that is not past `position`.
    pub fn step_at(&self, pace: Pace, position: usize) -> usize {
        match pace {
            Pace::Level => self.trace.level_ends.partition_point(|&end| end as usize <= position),
            Pace::Word => position,
        }
    }

    /// Distinct words reached.
    pub fn reached(&self, position: usize) -> usize {
        let shown = self.trace.shown(position);
        shown as usize - self.repeats.partition_point(|&id| id < shown)
    }

    /// The places in `words` of the words not reached. Empty unless the list is tiny.
    pub fn unreached(&self, position: usize) -> Vec<u32> {
        let first = self.trace.next_id() + u32::from(self.has_end);
        let is_reached =
            |word| self.trace.entries[..self.trace.shown(position) as usize].iter().any(|entry| entry.word == word);
        (first..self.words.ids().end).filter(|place| !is_reached(place - first)).collect()
    }

    pub fn is_repeat(&self, id: EntryId) -> bool {
        self.repeats.binary_search(&id).is_ok()
    }

    /// For an entry that is shown at `position`.
    #[inline(always)]
    pub fn is_waiting(&self, id: EntryId, position: usize) -> bool {
        self.departures[id as usize] as usize > position
    }

    /// The first `most` waiting entries of a side, the next to be taken first, and how many wait in all.
    pub fn queue(&self, side: Side, position: usize, most: usize) -> (Vec<EntryId>, usize) {
        let key = |id: EntryId| {
            let entry = self.trace.entry(id);
            match self.search {
                Search::AStar => astar::priority(entry.depth, self.letters_left(id), entry.word),
                Search::DepthFirst => (0, 0, !id),
                _ => (0, 0, id),
            }
        };
        let (mut front, mut total) = (Vec::new(), 0);
        let mut worst = None;
        for id in (0..self.trace.shown(position)).filter(|&id| self.is_waiting(id, position)) {
            if self.trace.entry(id).side != side {
                continue;
            }
            total += 1;
            // In a plain queue, nothing later can come before what is there.
            if total > most && matches!(self.search, Search::BreadthFirst | Search::Bidirectional) {
                continue;
            }
            let own = key(id);
            if worst.is_none_or(|worst| own < worst) {
                front.insert(front.partition_point(|&other| key(other) < own), id);
                front.truncate(most);
                worst = front.get(most - 1).map(|&last| key(last));
            }
        }
        (front, total)
    }

    /// The neighbours of the word just taken that its side had already seen, in alphabetical order.
    pub fn seen_neighbours(&self, position: usize) -> Vec<EntryId> {
        let Some(step) = self.trace.step_before(position) else { return Vec::new() };
        let (side, added) = (self.trace.entry(step.expanded).side, self.trace.added(position));
        let is_neighbour =
            |id: EntryId| self.words.step(id, step.expanded).is_some() && self.trace.entry(id).side == side;
        let word = |id: EntryId| self.trace.entry(id).word;
        let mut seen = Vec::new();
        for id in (0..added.start).filter(|&id| is_neighbour(id)) {
            if let Err(place) = seen.binary_search_by_key(&word(id), |&other| word(other)) {
                seen.insert(place, id);
            }
        }
        let added_again = |word| {
            self.trace.entries[added.start as usize..added.end as usize]
                .binary_search_by_key(&word, |entry| entry.word)
                .is_ok()
        };
        seen.retain(|&id| !added_again(word(id)));
        seen
    }

    /// The first entry for `text` among those shown.
    pub fn find(&self, text: &str, position: usize) -> Option<EntryId> {
        let alphabet = self.words.alphabet();
        let spells = |id| {
            self.words.letters(id).iter().try_fold(text, |rest, &letter| rest.strip_prefix(&*alphabet[letter as usize]))
        };
        (0..self.trace.shown(position)).find(|&id| spells(id) == Some(""))
    }
}
